//! Questions, answers and their verdicts.

use snakeladder::proto::{ErrorReason::*, *};
use tonic_types::StatusExt;

use super::*;
use crate::hosting::*;

#[tokio::test]
async fn an_answer_earns_its_verdict_once_and_its_repeat_gets_the_same_reply() {
    let service = Service::start().await;
    let caller = service.caller();
    let capital = question("capital")
        .with_choices(["Lyon", "CAPITAL!", "Nice"].map(String::from))
        .with_explanation("So.");
    let game = create(&caller, quiz(race(), [capital])).await.unwrap().game.unwrap();
    let challenges = game.settings.unwrap().rules.unwrap().challenges();
    assert_eq!((game.question_count, challenges), (1, Challenges::EverySquare));
    assert_eq!(reason(&ask(&caller, "g", "ann").await), NoChallenge);

    let asked = caller.roll("g", "ann").await.unwrap().question.unwrap();
    assert_eq!((asked.text.as_str(), asked.choices.len()), ("capital", 3));
    assert_eq!(ask(&caller, "g", "ann").await.unwrap(), asked);
    assert_eq!(reason(&send(&caller, answering("g", "ann", 2, "Lyon")).await), NoChallenge);
    let unfilled = send(&caller, answering("g", "ann", 0, " ")).await;
    assert_eq!(faulty_fields(&unfilled), ["roll_number", "answer"]);

    let wrong = answering("g", "ann", 1, "Lyon").with_request_id("first");
    let reply = send(&caller, wrong.clone()).await.unwrap();
    let resolved = reply.resolved.clone().unwrap();
    assert_eq!((resolved.passed, resolved.to_square), (false, 0));
    assert_eq!((&reply.answers[..], &*reply.explanation), (&[key("capital")][..], "So."));
    assert_eq!(reason(&send(&caller, answering("g", "ann", 1, "CAPITAL!")).await), NoChallenge);
    assert_eq!(
        reason(&send(&caller, wrong.clone().with_answer("CAPITAL!")).await),
        RequestIdReused
    );

    let service = service.crash_and_restart().await;
    let caller = service.caller();
    assert_eq!(send(&caller, wrong).await.unwrap(), reply);
    let answer = batch_command::Command::AnswerQuestion(answering("g", "ann", 2, "CAPITAL!"));
    let results = caller.batch([roll_command("g", "ann"), answer]).await.unwrap();
    assert!(results.iter().all(|result| failure_reason(result).is_none()));
    assert_eq!(caller.get("g").await.unwrap().players[0].square, 1);
}

#[tokio::test]
async fn a_question_stays_on_its_square_and_a_note_of_its_own_is_left_to_the_host() {
    let service = Service::start().await;
    let (caller, mut settings) = (service.caller(), race());
    let song = Note::default().with_square(3).with_text("Sing").with_challenge(true);
    settings.board.get_or_insert_default().notes.push(song);
    create(&caller, quiz(settings, [question("two").with_square(2)])).await.unwrap();

    assert_eq!(caller.roll("g", "ann").await.unwrap().question, None);
    assert_eq!(play(&caller, "g", "ann", None).await.text, "two");
    assert_eq!(caller.roll("g", "ann").await.unwrap().question, None);
    let asked = ask(&caller, "g", "ann").await.unwrap();
    assert_eq!((asked.text.as_str(), asked.judged_by_host), ("Sing", true));
    assert_eq!(reason(&send(&caller, answering("g", "ann", 3, "La")).await), RulesForbid);
    judge(&caller, "g", "ann", true).await;
    let marks = marks_of(&caller, "g").await.unwrap();
    let asked = Vec::from_iter(marks.into_iter().map(|it| (it.question.unwrap().text, it.passed)));
    assert_eq!(asked, [("two".into(), true), ("Sing".into(), true)]);
}

#[tokio::test]
async fn challenges_on_jumps_need_no_deck() {
    let service = Service::start().await;
    let rules = Rules::default().with_free_play(true).with_challenges(Challenges::Jumps);
    let (caller, mut settings) = (service.caller(), race().with_rules(rules).with_seats(1));
    let ladder = Jump::default().with_from_square(2).with_to_square(20);
    settings.board.get_or_insert_default().jumps.push(ladder);
    caller.create("g", settings, &["ann"]).await;
    for square in [1, 2] {
        assert_eq!(caller.roll("g", "ann").await.unwrap().roll.unwrap().to_square, square);
    }
    judge(&caller, "g", "ann", true).await;
    assert_eq!(caller.get("g").await.unwrap().players[0].square, 20);
}

#[tokio::test]
async fn only_a_wrong_answer_pauses_its_player() {
    let service = Service::start().await;
    let caller = service.caller();
    let settings = race().with_clock(Clock::default().with_pause_after_failure(seconds(600.0)));
    create(&caller, quiz(settings, [question("a")])).await.unwrap();
    play(&caller, "g", "ann", None).await;
    play(&caller, "g", "ann", Some("no")).await;
    let refused = caller.roll("g", "ann").await;
    assert_eq!(reason(&refused), Paused);
    assert!(refused.unwrap_err().get_details_retry_info().unwrap().retry_delay.is_some());
    play(&caller, "g", "bob", None).await;
    let players = caller.get("g").await.unwrap().players;
    assert!(players[0].pause_end_time.is_some() && players[1].pause_end_time.is_none());
}

#[tokio::test]
async fn a_faulty_deck_is_refused_by_its_fields_and_is_not_quoted() {
    let service = Service::start().await;
    let caller = service.caller();
    let questions = [
        Question::default(),
        question("secret").with_choices(["a", "a"].map(String::from)),
        question("b").with_tolerance(0.5),
        question("c").with_square(101),
    ];
    let refused = create(&caller, quiz(race(), questions)).await;
    let fields =
        ["0].text", "0].answers", "1].choices[1]", "1].answers[0]", "2].tolerance", "3].square"];
    assert_eq!(faulty_fields(&refused), fields.map(|field| format!("deck.questions[{field}")));
    assert!(!format!("{refused:?}").contains("SECRET"));
    for count in [0, 1001] {
        let refused = create(&caller, quiz(race(), vec![question("a"); count])).await;
        assert_eq!(faulty_fields(&refused), ["deck.questions"]);
    }
}

#[tokio::test]
async fn a_guest_may_bring_the_largest_deck() {
    let service = Service::with(&["--allow-guests"]).await;
    let long = |number| question(&format!("{number}")).with_explanation("x".repeat(990));
    let (host, created) =
        host(&service.caller(), quiz(race(), Vec::from_iter((0..1000).map(long)))).await;
    play(&host, uid(&created), "ann", None).await;
}
