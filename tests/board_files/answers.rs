//! A board whose sheet has the answers to its questions.

use snakeladder::proto::{Question, ReadBoardRequest, ReadBoardResponse};

use crate::{
    common::Service,
    remarks,
    writing::{rows, xlsx},
};

async fn read(service: &Service, file: impl Into<Vec<u8>>) -> ReadBoardResponse {
    let request = ReadBoardRequest::default().with_file(file.into()).with_squares(30);
    service.caller().boards().read_board(request).await.unwrap().into_inner()
}

fn asked(square: i32, text: &str, choices: &[&str], answer: &str) -> Question {
    let mut question = Question::default().with_square(square).with_text(text);
    question.choices.extend(choices.iter().map(|choice| choice.to_string()));
    question.answers.push(answer.to_owned());
    question
}

#[tokio::test]
async fn answers_go_into_a_deck_and_never_into_the_board() {
    let service = Service::start().await;
    let sheet = "Square,Go to,Text,A,B,Correct,Explanation\n\
                 4,14,Which is a bird?,Bat,Wren,B,Feathers\n\
                 9,,Largest planet?,,,Jupiter,\n\
                 12,,Well done,,,,\n";
    for file in [sheet.into(), xlsx(&[("One", rows(sheet))])] {
        let ReadBoardResponse { board, remarks, deck, .. } = read(&service, file).await;
        let bird =
            asked(4, "Which is a bird?", &["Bat", "Wren"], "Wren").with_explanation("Feathers");
        assert_eq!(deck.unwrap().questions, [bird, asked(9, "Largest planet?", &[], "Jupiter")]);
        assert_eq!(remarks, [""; 0]);

        let board = board.unwrap();
        let notes = board.notes.iter().map(|note| (&*note.text, note.challenge));
        assert!(notes.eq([
            ("Which is a bird?", true),
            ("Largest planet?", true),
            ("Well done", false)
        ]));
        assert_eq!(board.jumps.len(), 1);
    }
}

#[tokio::test]
async fn a_question_whose_answer_cannot_be_read_is_left_to_the_host() {
    let service = Service::start().await;
    let reply = read(&service, "Square,Question,Answer\n4,Why?,\n9,Half of 8?,4\n11,,7").await;
    assert_eq!(reply.deck.unwrap().questions, [asked(9, "Half of 8?", &[], "4")]);
    let expected = [
        "Row 4: this answer has no question, so it was left out.",
        "The questions on these squares have no answer, so the host will judge them: 4.",
    ];
    assert_eq!(reply.remarks, expected);

    for (sheet, cause) in [
        ("Square,Question,A,B,Correct\n4,Odd?,2,1,1", r#"Row 2: "1" could mean"#),
        ("Square,Question,A,B\n4,Odd?,2,1", "Row 1: no column says which choice is right"),
    ] {
        let ReadBoardResponse { board, remarks, deck, .. } = read(&service, sheet).await;
        assert_eq!((deck, &*board.unwrap().notes[0].text), (None, "Odd?"));
        assert!(
            remarks[0].contains("the host will judge") && remarks[1].contains(cause),
            "{remarks:?}"
        );
    }
}

#[tokio::test]
async fn a_board_in_json_may_have_its_deck_beside_it() {
    let saved = r#"{"notes": [{"square": 4, "text": "Half of 8?", "challenge": true}],
        "deck": {"questions": [{"text": "Half of 8?", "answers": ["4"], "square": 4}]}}"#;
    let reply = read(&Service::start().await, saved).await;
    assert_eq!(reply.deck.unwrap().questions, [asked(4, "Half of 8?", &[], "4")]);
}

#[test]
fn a_board_that_is_printed_without_its_answers_says_so() {
    let said = remarks("Square,Question,Answer\n4,Half of 8?,4", &["--squares", "9"]);
    assert!(said.starts_with("The answers were left out, since they are no part"), "{said}");
}
