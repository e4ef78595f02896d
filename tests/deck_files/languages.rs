//! Each folder of `locales/` gives words for sheets, and for what is said about them.

use std::fs;

use serde_json::{Value, json};
use snakeladder::proto::{ReadBoardRequest, ReadDeckRequest};

use crate::{
    common::Service,
    convert, outline, run,
    saving::awkward_deck,
    writing::{rows, xlsx},
};

fn tags() -> Vec<String> {
    let folders = fs::read_dir("locales").unwrap().flatten().filter(|it| it.path().is_dir());
    folders.map(|folder| folder.file_name().into_string().unwrap()).collect()
}

/// A message that stands on one line.
fn message(tag: &str, file: &str, id: &str) -> String {
    let text = fs::read_to_string(format!("locales/{tag}/{file}.ftl")).unwrap();
    let value = text.lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
    value.unwrap().trim().to_owned()
}

/// `sheet`, with the language's first word for each `{id}`.
fn in_words(tag: &str, sheet: &str) -> String {
    let word = |id| {
        let words = message(tag, "headings", &format!("headings-{id}"));
        words.split([',', '،', '，', '、']).next().unwrap().to_owned()
    };
    let pieces = sheet.split(['{', '}']).enumerate();
    pieces
        .map(|(index, piece)| if index % 2 == 0 { piece.to_owned() } else { word(piece) })
        .collect()
}

#[test]
fn a_board_may_be_in_any_language_whatever_the_readers() {
    let sheet = "{size},30\n{square},{kind},{to},{text},{question}\n4,{ladder},14,,\n16,{snake},6,,\n\
                 7,{miss-turn},,,\n8,{roll-again},,,\n9,,,Why?,{yes}\n10,,,Good,{no}\n21,{back} 3,,,";
    let expected = json!({
        "squares": 30,
        "columns": 6,
        "jumps": [
            {"fromSquare": 4, "toSquare": 14},
            {"fromSquare": 16, "toSquare": 6},
            {"fromSquare": 21, "toSquare": 18},
        ],
        "specials": [
            {"square": 7, "kind": "SPECIAL_KIND_MISS_TURN"},
            {"square": 8, "kind": "SPECIAL_KIND_BOOSTER"},
        ],
        "notes": [{"square": 9, "text": "Why?", "challenge": true}, {"square": 10, "text": "Good"}],
    });
    for tag in tags() {
        let output = run("board", in_words(&tag, sheet), &[]);
        let board = serde_json::from_slice::<Value>(&output.stdout).ok();
        assert_eq!(
            board.as_ref(),
            Some(&expected),
            "{tag}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
    }
}

#[test]
fn a_deck_may_be_in_any_language_and_is_saved_in_the_readers() {
    let sheet = "{question},{choice} 1,{choice} 2,{correct}\nA bird?,Wren,Bat,{letters}\n\
                 {question},{answer}\nIce floats.,{true}";
    for tag in tags() {
        let (deck, _) = convert(in_words(&tag, sheet), &["--language", &tag]).unwrap();
        let truth = in_words(&tag, "Ice floats. [*{true}|{false}]");
        assert_eq!(outline(&deck), ["A bird? [*Wren|Bat]", &truth], "{tag}");

        let flags = ["--format", "csv", "--language", &tag];
        let saved =
            String::from_utf8(run("deck", awkward_deck().to_string(), &flags).stdout).unwrap();
        assert!(saved.contains(&in_words(&tag, "{question},{choice} 1,")), "{saved}");
        assert_eq!(convert(saved, &[]).unwrap().0, awkward_deck(), "{tag}");
    }
}

#[test]
fn a_number_that_a_file_stores_gets_the_readers_decimal_sign() {
    for tag in tags() {
        let expected = format!("Pi? = 3{}142", message(&tag, "quiz", "quiz-decimal-sign"));
        for file in [xlsx(&[("One", rows("Question,Answer\nPi?,3.142"))]), "Pi? {#3.142}".into()] {
            assert_eq!(outline(&convert(file, &["--language", &tag]).unwrap().0), [&*expected]);
        }
    }
}

#[test]
fn english_in_a_western_code_page_keeps_its_pounds() {
    for text in ["What is half of £12?", "A café’s naïve bill: £4 for 2 m³?", "£1 + £2 + £3?"]
    {
        let sheet = format!("Question,Answer\r\n{text},£6\r\n");
        let (deck, _) = convert(encoding_rs::WINDOWS_1252.encode(&sheet).0, &[]).unwrap();
        assert_eq!(outline(&deck), [format!("{text} = £6")]);
    }
}

#[tokio::test]
async fn a_refusal_is_in_the_language_of_the_call_or_the_command() {
    fn asking<M>(tag: &str, message: M) -> tonic::Request<M> {
        let mut request = tonic::Request::new(message);
        request.metadata_mut().insert("accept-language", tag.parse().unwrap());
        request
    }
    let service = Service::start().await;
    for tag in tags() {
        let (empty, mut boards) =
            (message(&tag, "files", "files-empty"), service.caller().boards());
        let deck = boards.read_deck(asking(&tag, ReadDeckRequest::default())).await;
        let board = boards.read_board(asking(&tag, ReadBoardRequest::default())).await;
        let said = [
            deck.unwrap_err().message().to_owned(),
            board.unwrap_err().message().to_owned(),
            convert("", &["--language", &tag]).unwrap_err(),
            String::from_utf8(run("board", "", &["--language", &tag]).stderr).unwrap(),
        ];
        assert!(said.iter().all(|it| it.contains(&empty)), "{tag}: {said:?}");
    }
}
