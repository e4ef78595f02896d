//! A quiz through restarts, copies, erasures and deletion.

use snakeladder::proto::{ErrorReason::*, *};

use super::*;
use crate::{erasure::stored, hosting::*};

fn alphabet() -> Vec<Question> {
    ('a'..='z').map(|letter| question(&letter.to_string())).collect()
}

#[tokio::test]
async fn a_restart_a_backup_and_a_saved_game_all_go_on_with_the_same_question_and_marks() {
    let service = Service::start().await;
    let caller = service.caller();
    create(&caller, quiz(race().with_dice(Dice::default()), alphabet())).await.unwrap();
    play(&caller, "g", "ann", None).await;
    play(&caller, "g", "bob", Some("nearly")).await;
    accept(&caller, 2, false).await.unwrap();
    let open = caller.roll("g", "ann").await.unwrap().question.unwrap();
    let (marks, record) =
        (marks_of(&caller, "g").await.unwrap(), caller.export("g").await.unwrap());
    let copy = import(&caller, record.clone()).await.unwrap().uid;

    let backup = service.back_up().start().await;
    let service = service.crash_and_restart().await;
    for (caller, game) in
        [(service.caller(), "g"), (backup.caller(), "g"), (service.caller(), &copy)]
    {
        assert_eq!(ask(&caller, game, "ann").await.unwrap(), open);
        assert_eq!(marks_of(&caller, game).await.unwrap(), marks);
        let answered = send(&caller, answering(game, "ann", 3, &key(&open.text))).await;
        assert!(answered.unwrap().resolved.unwrap().passed);
    }
    end(&service.caller(), "g").await;
    assert_eq!(verify(&service, "g", |saved| saved), 0);

    let mut spoilt = record;
    spoilt.quiz.as_mut().unwrap().answers[0].roll_number = 3;
    assert_eq!(reason(&import(&service.caller(), spoilt).await), InvalidRecord);
}

#[tokio::test]
async fn an_erasure_removes_what_a_pupil_typed_and_deletion_removes_the_deck() {
    let service = Service::start().await;
    let caller = service.caller();
    create(&caller, quiz(race(), [question("planted")])).await.unwrap();
    play(&caller, "g", "ann", Some("my home address")).await;
    play(&caller, "g", "bob", Some("a wild guess")).await;
    let is_stored = |text: &str| {
        let store = stored(&service.setup);
        store.contains(text) || store.contains(&hex::encode(text))
    };
    assert!(is_stored("my home address") && is_stored("PLANTED!"));

    erase(&caller, "ann").await;
    let marks = marks_of(&caller, "g").await.unwrap();
    let left = Vec::from_iter(marks.iter().map(|it| (it.player_id.as_str(), it.answer.as_str())));
    assert_eq!(left, [("erased-1", ""), ("bob", "a wild guess")]);
    assert!(!is_stored("my home address"));

    end(&caller, "g").await;
    caller.delete("g").await.unwrap();
    // An erasure ends by clearing SQLite's log of what was deleted.
    erase(&caller, "nobody").await;
    assert!(!is_stored("PLANTED!") && !is_stored("a wild guess"));
}

#[tokio::test]
async fn the_next_game_has_the_deck_too() {
    let service = Service::start().await;
    let caller = service.caller();
    create(&caller, quiz(race(), alphabet())).await.unwrap();
    end(&caller, "g").await;
    let next = caller.games().play_again(PlayAgainRequest::default().with_game_id("g")).await;
    play(&caller, &next.unwrap().into_inner().game.unwrap().uid, "bob", None).await;
}
