//! Searches all that a classmate or a spectator can reach for what was planted in a quiz.

use snakeladder::proto::{ErrorReason::*, render_board_request::Subject, *};

use super::*;
use crate::hosting::*;

const PLANTED: [&str; 3] = ["XYZZY", "plugh", "frobnitz"];

/// The reply or the refusal of every call that reads a game.
async fn everything(caller: &Caller) -> String {
    let (mut games, game_id) = (caller.games(), || "g".to_owned());
    let get = GetGameRequest::default().with_game_id("g").with_with_instructions(true);
    let export = ExportGameRequest::default().with_game_id("g").with_with_text(true);
    let mut found = vec![
        format!("{:?}", games.get_game(get).await.unwrap()),
        format!("{:?}", games.export_game(export).await.unwrap()),
        format!("{:?}", marks_of(caller, "g").await),
        format!("{:?}", games.get_odds(GetOddsRequest::default().with_game_id("g")).await),
        format!(
            "{:?}",
            games.summarize_marks(SummarizeMarksRequest::default().with_game_id("g")).await
        ),
        format!("{:?}", accept(caller, 1, false).await),
    ];
    for id in ["ann", "bob"] {
        found.push(format!("{:?}", ask(caller, "g", id).await));
    }
    // Repeating a classmate's call would give the classmate's reply.
    let repeat = answering("g", "ann", 1, PLANTED[2]).with_request_id("anns");
    found.push(format!("{:?}", send(caller, repeat).await));
    let table = ExportMarksRequest::default().with_game_id("g").with_table(MarksTable::Answers);
    found.push(format!("{:?}", games.export_marks(table).await));
    for format in [RenderFormat::Text, RenderFormat::Svg] {
        let draw = RenderBoardRequest::default()
            .with_subject(Subject::GameId(game_id()))
            .with_format(format);
        found.push(format!("{:?}", caller.boards().render_board(draw.clone()).await.unwrap()));
        found.push(format!(
            "{:?}",
            caller.boards().render_board(draw.with_page(Page::default())).await
        ));
    }
    let stream = StreamEventsRequest::default().with_game_id("g").with_until_latest(true);
    let stream = games.stream_events(stream.with_with_text(true).with_with_update(true));
    let mut stream = stream.await.unwrap().into_inner();
    while let Some(reply) = stream.message().await.unwrap() {
        found.push(format!("{reply:?}"));
    }
    found.join("\n")
}

#[tokio::test]
async fn no_answer_explanation_or_typing_reaches_a_classmate_a_spectator_the_feed_or_the_log() {
    let service = Service::with(&["--log", "trace"]).await;
    let owner = service.caller();
    let secret =
        question("riddle").with_answers([PLANTED[0].to_owned()]).with_explanation(PLANTED[1]);
    let created = create(&owner, quiz(race(), [secret])).await.unwrap();
    let [ann, bob] = ["ann", "bob"].map(|id| owner.with_key(&created.seat_tokens[id]));
    let (watcher, invited) =
        (spectator(&owner, "g").await, owner.with_key(&invite(&owner, "g").await.0));

    ann.roll("g", "ann").await.unwrap();
    assert_eq!(reason(&send(&bob, answering("g", "ann", 1, "x")).await), NotAllowed);
    send(&ann, answering("g", "ann", 1, PLANTED[2]).with_request_id("anns")).await.unwrap();
    // Bob has a mark, but has given no answer.
    bob.roll("g", "bob").await.unwrap();
    judge(&owner, "g", "bob", false).await;
    bob.roll("g", "bob").await.unwrap();
    assert_eq!(reason(&marks_of(&watcher, "g").await), NotAllowed);
    assert_eq!(marks_of(&bob, "g").await.unwrap().len(), 1);

    for is_over in [false, true] {
        if is_over {
            end(&owner, "g").await;
        }
        let feed = owner.feeds().read_feed(ReadFeedRequest::default()).await.unwrap();
        let shared = ExportGameRequest::default().with_game_id("g").with_without_answers(true);
        let shared = owner.games().export_game(shared).await.unwrap();
        let mut reached = vec![format!("{feed:?} {shared:?}"), service.log()];
        for caller in [&bob, &watcher, &invited] {
            reached.push(everything(caller).await);
        }
        let [by_ann, by_owner] = [everything(&ann).await, everything(&owner).await];
        for planted in PLANTED {
            assert!(reached.iter().all(|text| !text.contains(planted)), "{planted}: {reached:?}");
            assert!(by_ann.contains(planted) && by_owner.contains(planted), "{planted}");
        }
    }
}
