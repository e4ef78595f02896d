//! Damaged rows and pages, as a caller and an operator see them.

use rusqlite::Connection;
use snakeladder::proto::{ErrorReason as Reason, *};

use crate::common::*;

/// In SQL that both stores understand, but for the bytes of `GARBAGE`.
pub fn damage(setup: &Setup, sql: &str) {
    if setup.store.starts_with("postgres") {
        postgres::psql(&setup.store, &sql.replace("GARBAGE", r"'\xff'"));
    } else {
        let file = Connection::open(&setup.store).unwrap();
        file.execute_batch(&sql.replace("GARBAGE", "x'ff'")).unwrap();
    }
}

fn hourly() -> GameSettings {
    GameSettings::default().with_clock(Clock::default().with_turn_timeout(seconds(3600.0)))
}

#[tokio::test]
async fn a_damaged_lobby_blocks_neither_its_pool_nor_the_list_and_can_be_removed() {
    let service = Service::with(&["--cache-games", "0"]).await;
    let caller = service.caller();
    let find = async |id| {
        let found =
            caller.games().find_game(FindGameRequest::default().with_player(player(id))).await;
        found.unwrap().into_inner().game.unwrap().uid
    };
    let lobby = find("ann").await;
    damage(&service.setup, "UPDATE events SET body = GARBAGE WHERE sequence = 2");

    let next = find("bob").await;
    assert_eq!(find("ann").await, next);
    let listed = caller.games().list_games(ListGamesRequest::default()).await.unwrap().into_inner();
    assert_eq!(Vec::from_iter(listed.games.into_iter().map(|game| game.uid)), [next]);
    assert!(service.logged("a game is damaged").await.contains(&lobby));
    assert!(service.metric("damage_total") >= 2.0);

    let cancelled = caller.cancel(&lobby).await.unwrap();
    assert_eq!(cancelled.result.unwrap().reason(), EndReason::Cancelled);
    caller.delete(&lobby).await.unwrap();
    assert_eq!(reason(&caller.get(&lobby).await), Reason::GameNotFound);
}

#[tokio::test]
async fn the_clock_names_a_game_whose_last_event_is_missing() {
    let service = Service::with(&["--cache-games", "0"]).await;
    let game = service.caller().create("game", hourly(), &["ann", "bob"]).await;
    damage(&service.setup, "DELETE FROM events WHERE sequence = 4; UPDATE games SET deadline = 1");
    let line = service.logged("cannot fire a deadline").await;
    assert!(line.contains(&game.uid) && line.contains("4 is missing"), "{line}");
    assert_eq!(reason(&service.caller().get("game").await), Reason::Internal);
}

#[tokio::test]
async fn a_game_in_memory_streams_no_garbage_from_the_store() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("game", hourly(), &["ann", "bob"]).await;
    damage(&service.setup, "UPDATE events SET body = GARBAGE WHERE sequence = 1");
    assert_eq!(reason(&caller.watch("game", 0).await.unwrap().next().await), Reason::Internal);
    assert_eq!(reason(&caller.export("game").await), Reason::Internal);
}

#[tokio::test]
async fn a_reader_of_results_gets_past_a_damaged_one() {
    let service = Service::start().await;
    let caller = service.caller();
    let mut uids = Vec::new();
    for id in ["first", "second"] {
        caller.create(id, hourly(), &[]).await;
        uids.push(caller.cancel(id).await.unwrap().uid);
    }
    damage(&service.setup, "UPDATE results SET body = GARBAGE WHERE position = 1");

    let results = caller.results().stream_results(StreamResultsRequest::default()).await;
    let mut results = results.unwrap().into_inner();
    for (uid, has_result) in uids.into_iter().zip([false, true]) {
        let game = results.message().await.unwrap().unwrap().game.unwrap();
        assert_eq!((game.uid, game.result.is_some()), (uid, has_result));
    }
    assert_eq!(service.metric("damage_total"), 1.0);
}

#[cfg(unix)]
#[tokio::test]
async fn a_damaged_index_of_deadlines_is_logged_counted_and_fails_readiness() {
    use std::{fs::OpenOptions, os::unix::fs::FileExt};

    let setup = Setup::on_sqlite();
    let mut service = setup.start().await;
    service.caller().create("timed", hourly(), &["ann", "bob"]).await;
    service.signal(Signal::TERM);
    service.exit_status().await;

    let start = "SELECT (rootpage - 1) * page_size FROM sqlite_schema, pragma_page_size
                 WHERE name = 'games_by_deadline'";
    let start: i64 =
        Connection::open(&setup.store).unwrap().query_row(start, [], |row| row.get(0)).unwrap();
    let file = OpenOptions::new().write(true).open(&setup.store).unwrap();
    file.write_all_at(&[0xff; 64], start as u64).unwrap();

    let service = setup.launch(setup.command()).await;
    assert!(service.logged("clocks have stopped: deadlines").await.contains("malformed"));
    service.until_ready(false).await;
    assert!(service.metric(r#"task_failures_total{task="clock"}"#) >= 4.0);

    // A copy reads the tables and builds the indexes anew, which is the remedy in the docs.
    drop(service);
    let mended = Setup::on_sqlite();
    let copy = binary().args(["copy", "--from", &setup.store, "--to", &mended.store]).output();
    assert!(copy.unwrap().status.success());
    mended.start().await.caller().roll("timed", "ann").await.unwrap();
}
