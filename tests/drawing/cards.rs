//! A printed board's question cards and answer key.

use std::{collections::BTreeMap, fs};

use snakeladder::proto::*;

use crate::{
    common::{Service, binary, faulty_fields},
    reply, texts_in,
};

/// The right choice is at `place`.
fn times_table(number: usize, place: usize) -> Question {
    let mut choices = [0, 1, 2, 3].map(|error| (7 * number + error).to_string());
    choices.swap(0, place);
    Question::default()
        .with_text(format!("7 × {number}?"))
        .with_answers([choices[place].clone()])
        .with_choices(choices)
}

fn typed(text: &str, answer: &str) -> Question {
    Question::default().with_text(text).with_answers([answer.to_owned()])
}

fn with_deck(
    questions: impl IntoIterator<Item = Question>,
    keep_order: bool,
) -> RenderBoardRequest {
    let deck = Deck::default().with_questions(Vec::from_iter(questions));
    RenderBoardRequest::default()
        .with_page(Page::default().with_deck(deck.with_keep_choice_order(keep_order)))
}

fn all_in(sheets: &[String], class: &str) -> Vec<Vec<String>> {
    sheets.iter().flat_map(|sheet| texts_in(sheet, Some(class))).collect()
}

#[tokio::test]
async fn the_key_matches_the_cards_whose_order_of_choices_tells_nothing() {
    let service = Service::start().await;
    let caller = service.caller();
    let deck = |place| (1..=200).map(move |number| times_table(number, place));
    let printed = reply(&caller, with_deck(deck(0), false)).await;
    assert_eq!(printed, reply(&caller, with_deck(deck(3), false)).await);
    assert_eq!((printed.cards.len(), printed.answer_key.len()), (20, 3));

    let (cards, key) =
        (all_in(&printed.cards, "sl-card"), all_in(&printed.answer_key, "sl-list").concat());
    assert_eq!((cards.len(), key.len()), (200, 400));
    let mut letters = BTreeMap::<_, usize>::new();
    for (number, (card, key)) in (1..).zip(cards.iter().zip(key.chunks(2))) {
        assert_eq!(card[..2], [format!("Card {number}"), format!("7 × {number}?")]);
        let right =
            card[2..].chunks(2).find(|choice| choice[1] == (7 * number).to_string()).unwrap();
        assert_eq!(key, [number.to_string(), right.join(". ")]);
        *letters.entry(&right[0]).or_default() += 1;
    }
    assert!(letters.len() == 4 && letters.values().all(|count| *count > 30), "{letters:?}");

    let kept = reply(&caller, with_deck([times_table(1, 2)], true)).await;
    assert_eq!(all_in(&kept.cards, "sl-card")[0][2..], ["A", "9", "B", "8", "C", "7", "D", "10"]);
}

#[tokio::test]
async fn only_the_key_has_the_answers_and_the_board_says_how_to_use_the_cards() {
    let service = Service::start().await;
    let question =
        typed("</text> & the capital of Peru?", "Lima").with_explanation("By the Pacific.");
    let pi = typed("Pi?", "3.14").with_tolerance(0.01).with_square(12);
    let printed = reply(&service.caller(), with_deck([question, pi], false)).await;

    let cards = all_in(&printed.cards, "sl-card");
    assert_eq!(cards[0][1..].join(" "), "</text> & the capital of Peru?");
    assert_eq!(cards[1], ["Card 2, for square 12", "Pi?"]);
    let key = all_in(&printed.answer_key, "sl-list").concat();
    assert_eq!(key, ["1", "Lima", "By the Pacific.", "2", "3.14", "It may be out by 0.01."]);
    let handed_out = printed.cards.concat() + &printed.svg;
    assert!(!handed_out.contains("Lima") && !handed_out.contains("Pacific"));
    assert_eq!(printed.svg.matches("#sl-ask").count(), 1);
    assert!(texts_in(&printed.svg, None)[0].join(" ").contains("If a card names your square"));
}

#[tokio::test]
async fn the_longest_question_is_printed_whole_and_what_cannot_be_is_refused() {
    let service = Service::start().await;
    let caller = service.caller();
    let words = |word: &str, count| vec![word; count].join(" ");
    let choices = Vec::from_iter((0..8).map(|number| words(&format!("choice{number}"), 37)));
    let long = typed(&words("question", 111), &choices[0]).with_choices(choices);
    let answers = Vec::from_iter((10..30).map(|number| words(&format!("answer{number}"), 33)));
    let printed =
        reply(&caller, with_deck([long, typed("Name one", "").with_answers(answers)], false)).await;
    let cards = printed.cards.concat();
    assert_eq!((cards.matches("question").count(), cards.matches("choice").count()), (111, 8 * 37));
    assert_eq!(printed.answer_key.concat().matches("answer").count(), 20 * 33);

    let cases = [
        (vec![typed(&"a\n".repeat(500), "b")], "page.deck.questions[0]"),
        (vec![typed("a", "b").with_explanation(words(&"&".repeat(19), 49)); 1_000], "page.deck"),
        (vec![typed("a", "b").with_square(101)], "page.deck.questions[0].square"),
        (vec![], "page.deck.questions"),
    ];
    for (questions, field) in cases {
        let refusal = caller.boards().render_board(with_deck(questions, false)).await;
        assert_eq!(faulty_fields(&refusal), [field]);
    }
}

#[test]
fn the_command_writes_the_cards_and_the_key_beside_the_board() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("deck.csv"), "Question,Answer\nCapital of Peru?,Lima\n").unwrap();
    fs::write(
        folder.path().join("board.csv"),
        "Square,Question,Answer\n4,Capital of Mali?,Bamako\n",
    )
    .unwrap();
    let cases = [
        (["starter", "--deck", "deck.csv"], "Peru", "Lima"),
        (["board.csv", "--squares", "30"], "Mali", "Bamako"),
    ];
    for (arguments, question, answer) in cases {
        let mut print = binary();
        print.args(["board", "print", "--output", "page.svg"]).args(arguments).current_dir(&folder);
        let output = print.output().unwrap();
        assert!(output.status.success(), "{output:?}");
        let [page, cards, key] = ["page.svg", "page-cards.html", "page-answers.html"]
            .map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
        assert!(cards.contains(question) && key.contains(answer));
        assert!(!page.contains(answer) && !cards.contains(answer));
    }
}

#[tokio::test]
async fn an_answer_and_its_explanation_keep_their_direction_in_the_key() {
    let service = Service::start().await;
    let question = typed("?", "باريس.").with_choices(["باريس.".to_owned(), "ليون".to_owned()]);
    let printed =
        reply(&service.caller(), with_deck([question.with_explanation("منذ 987.")], true)).await;
    let key = all_in(&printed.answer_key, "sl-list").concat();
    assert_eq!(key, ["1", "A. \u{2068}باريس.\u{2069}", "\u{2067}منذ 987.\u{2069}"]);
}
