//! What `StreamResults` sends, and from where.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use snakeladder::proto::{ErrorReason as Reason, *};

use crate::{calls::*, common::*};

#[tokio::test]
async fn a_result_tells_the_whole_outcome_and_outlives_its_game() {
    let service = Service::start().await;
    let caller = service.caller();
    let labels = BTreeMap::from([("table".to_owned(), "7".to_owned())]);
    let create = CreateGameRequest::default().with_game_id("friday").with_labels(labels.clone());
    let create = create.with_settings(ranked("weekly")).with_players(players(&["ann", "bob"]));
    caller.games().create_game(create).await.unwrap();
    caller.roll("friday", "ann").await.unwrap();
    let game = caller.leave("friday", "ann").await.unwrap();
    let expected = EndedGame::default()
        .with_game_id("friday")
        .with_uid(game.uid)
        .with_result(game.result.unwrap())
        .with_end_time(caller.events("friday").await.pop().unwrap().time.unwrap())
        .with_players(Vec::from_iter(game.players.into_iter().filter_map(|seat| seat.player)))
        .with_labels(labels)
        .with_leaderboard("weekly");

    caller.delete("friday").await.unwrap();
    caller.end_games(&["friday"]).await;
    let (ended, _) = caller.ended_after("").await.unwrap();
    assert_eq!((ended.len(), &ended[0]), (2, &expected));
    assert_ne!(ended[1].uid, expected.uid);
    assert_eq!(ended[1].result.as_ref().unwrap().reason(), EndReason::Cancelled);
}

#[tokio::test]
async fn results_come_in_the_order_of_ending_and_resume_from_every_cursor() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("slow", seats(2), &[]).await;
    caller.end_games(&["a", "b"]).await;
    let mut feed = caller.feed_after("").await.unwrap();
    caller.cancel("slow").await.unwrap();
    let (ids, cursors): (Vec<_>, Vec<_>) = feed.take(3).await.into_iter().unzip();
    assert_eq!(ids, ["a", "b", "slow"]);

    let service = service.crash_and_restart().await;
    for (at, cursor) in cursors.iter().enumerate() {
        assert_eq!(service.caller().ids_after(cursor).await.unwrap(), ids[at + 1..]);
    }
}

#[tokio::test]
async fn live_and_late_readers_get_racing_results_once_and_in_one_order() {
    let service = Service::start().await;
    let caller = service.caller();
    // More than the store gives in one page.
    let ids: Vec<_> = (0..300).map(|number| format!("{number:03}")).collect();
    let mut live = service.caller().feed_after("").await.unwrap();
    let mut stalled = service.caller().feed_after("").await.unwrap();
    let endings = join_all(ids.iter().map(async |id| caller.end_games(&[id]).await));
    let (seen, _) = tokio::join!(live.take(ids.len()), endings);

    assert_eq!(stalled.take(ids.len()).await, seen);
    let mut seen: Vec<_> = seen.into_iter().map(|(id, _)| id).collect();
    assert_eq!(caller.ids_after("").await.unwrap(), seen);
    seen.sort();
    assert_eq!(seen, ids);
}

#[tokio::test]
async fn results_larger_than_a_page_of_the_store_get_through() {
    let service = Service::start().await;
    let caller = service.caller();
    let long = "x".repeat(256);
    let wordy = |seat| player(&format!("{seat:0128}")).with_display_name(&long).with_entropy(&long);
    for game_id in ["a", "b", "c"] {
        let create = CreateGameRequest::default().with_players(Vec::from_iter((0..100).map(wordy)));
        caller.games().create_game(create.with_game_id(game_id)).await.unwrap();
        join_all(
            (1..100).map(async |seat| caller.leave(game_id, &wordy(seat).player_id).await.unwrap()),
        )
        .await;
    }
    assert_eq!(caller.ids_after("").await.unwrap(), ["a", "b", "c"]);
}

#[tokio::test]
async fn from_now_leaves_out_the_past_unless_there_is_a_cursor() {
    let service = Service::start().await;
    let caller = service.caller();
    let from_now = || StreamResultsRequest::default().with_from_now(true);
    let mut first = caller.feed(from_now()).await.unwrap();
    caller.end_games(&["a", "b"]).await;
    let mut second = caller.feed(from_now()).await.unwrap();
    caller.end_games(&["c"]).await;

    let (id, cursor) = first.next().await;
    assert_eq!([id, second.next().await.0], ["a", "c"]);
    assert_eq!(caller.feed(from_now().with_cursor(cursor)).await.unwrap().next().await.0, "b");
}

#[tokio::test]
async fn heartbeats_carry_a_cursor_that_misses_nothing() {
    let service = Service::start().await;
    let caller = service.caller();
    let quiet_cursor = async || {
        let mut feed = caller.feed(with_heartbeats().with_from_now(true)).await.unwrap();
        let (first, second) = (feed.try_next().await.unwrap(), feed.try_next().await.unwrap());
        assert!(first.game.is_none() && !first.cursor.is_empty());
        assert_eq!(first, second);
        first.cursor
    };
    let while_empty = quiet_cursor().await;
    caller.end_games(&["a"]).await;
    let after_one = quiet_cursor().await;
    caller.end_games(&["b"]).await;
    assert_eq!(caller.ids_after(&while_empty).await.unwrap(), ["a", "b"]);
    assert_eq!(caller.ids_after(&after_one).await.unwrap(), ["b"]);
}

#[tokio::test]
async fn importing_a_finished_game_adds_no_result() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.end_games(&["original"]).await;
    let import = ImportGameRequest::default().with_record(caller.export("original").await.unwrap());
    caller.games().import_game(import).await.unwrap();
    assert_eq!(caller.ids_after("").await.unwrap(), ["original"]);
}

#[tokio::test]
async fn a_tenant_sees_only_its_own_results() {
    let (_service, [red, blue]) = two_tenants().await;
    red.end_games(&["a"]).await;
    blue.end_games(&["b"]).await;
    red.end_games(&["c"]).await;
    assert_eq!(red.ids_after("").await.unwrap(), ["a", "c"]);
    assert_eq!(blue.ids_after("").await.unwrap(), ["b"]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_shutdown_tells_readers_to_resume() {
    let service = Service::start().await;
    let mut feed = service.caller().feed_after("").await.unwrap();
    service.signal(Signal::TERM);
    assert_eq!(reason(&feed.try_next().await), Reason::ShuttingDown);
}
