//! Reading marks, and changing them afterwards.

use snakeladder::proto::{ErrorReason::*, *};

use super::*;
use crate::hosting::*;

async fn table(host: &Caller, table: MarksTable) -> String {
    let request = ExportMarksRequest::default().with_game_id("g").with_table(table);
    host.games().export_marks(request).await.unwrap().into_inner().csv
}

#[tokio::test]
async fn marks_add_up_and_an_accepted_answer_changes_them_but_not_the_board() {
    let service = Service::start().await;
    let caller = service.caller();
    let questions = [question("easy").with_square(1), question("hard").with_square(2)];
    create(&caller, quiz(race(), questions)).await.unwrap();
    let given = [
        ("ann", None),
        ("bob", None),
        ("bob", Some("=1+1")),
        ("ann", Some("Tough")),
        ("bob", Some(" tough")),
        ("ann", None),
    ];
    for (id, answer) in given {
        play(&caller, "g", id, answer).await;
    }
    end(&caller, "g").await;
    let marks = marks_of(&caller, "g").await.unwrap();
    let listed = marks.iter().map(|mark| (mark.roll_number, mark.player_id.as_str(), mark.passed));
    let expected = (1..).zip(given).map(|(roll, (id, answer))| (roll, id, answer.is_none()));
    assert_eq!(Vec::from_iter(listed), Vec::from_iter(expected));
    assert_eq!(
        table(&caller, MarksTable::Questions).await,
        "\u{feff}Question,Right answer,Answered,Right,Percent right,Commonest wrong answer,Times given\r\n\
         hard,HARD!,4,1,25%,Tough,2\r\neasy,EASY!,2,2,100%,,\r\n"
    );
    assert!(table(&caller, MarksTable::Answers).await.contains("\r\nbob,hard,'=1+1,HARD!,0\r\n"));

    let before = caller.get("g").await.unwrap();
    assert_eq!(reason(&accept(&caller, 1, false).await), NoChallenge);
    assert_eq!(accept(&caller, 5, false).await.unwrap(), 2);
    assert!(
        table(&caller, MarksTable::Players)
            .await
            .ends_with("\r\nann,3,3,100%,\r\nbob,3,2,67%,\r\n")
    );
    let request = SummarizeMarksRequest::default().with_game_id("g");
    let summary = caller.games().summarize_marks(request).await.unwrap().into_inner();
    let wrong = &summary.questions[0].wrong_answers;
    let wrong = Vec::from_iter(wrong.iter().map(|it| (it.answer.as_str(), it.count, it.accepted)));
    assert_eq!(wrong, [("=1+1", 1, false), ("Tough", 2, true)]);
    assert_eq!(caller.get("g").await.unwrap(), before);

    accept(&caller, 4, true).await.unwrap();
    assert_eq!(marks_of(&caller, "g").await.unwrap(), marks);
}

#[tokio::test]
async fn an_undone_roll_loses_its_mark_and_its_question_is_not_asked_again_at_once() {
    let service = Service::start().await;
    let caller = service.caller();
    let settings = scripted(100, &[1]).with_rules(Rules::default().with_allow_undo(true));
    create(&caller, quiz(settings, [question("a"), question("b")])).await.unwrap();
    let first = play(&caller, "g", "ann", Some("no")).await;
    caller.games().undo_roll(UndoRollRequest::default().with_game_id("g")).await.unwrap();
    assert_eq!(marks_of(&caller, "g").await.unwrap(), []);
    let second = play(&caller, "g", "ann", None).await;
    assert_ne!(second.text, first.text);
    let marks = marks_of(&caller, "g").await.unwrap();
    assert_eq!(Vec::from_iter(marks.iter().map(|mark| mark.roll_number)), [2]);
}

#[tokio::test]
async fn a_long_games_marks_are_whole_in_its_copy() {
    let service = Service::start().await;
    let caller = service.caller();
    create(&caller, quiz(race(), [question("a")])).await.unwrap();
    for batch in 0..3 {
        let rolls = (1..=400).map(|roll| batch * 400 + roll).flat_map(|roll| {
            let answer = answering("g", "ann", roll, &format!("try {roll}"));
            [roll_command("g", "ann"), batch_command::Command::AnswerQuestion(answer)]
        });
        caller.batch(rolls).await.unwrap();
    }
    let record = caller.export("g").await.unwrap();
    let saved = record.quiz.clone().unwrap();
    assert_eq!((saved.answers.len(), saved.answers[1199].answer.as_str()), (1200, "try 1200"));
    let copy = import(&caller, record).await.unwrap();
    assert_eq!(caller.export(&copy.uid).await.unwrap().quiz, Some(saved));
    assert_eq!(table(&caller, MarksTable::Answers).await.lines().count(), 1201);
}
