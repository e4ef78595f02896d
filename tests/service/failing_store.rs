//! A SQLite file that cannot be written for a while.

use futures_util::future::join_all;
use rusqlite::Connection;
use snakeladder::proto::{ErrorReason as Reason, *};
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

use crate::{common::*, playing::kinds};

async fn health(caller: &Caller, service: &str) -> ServingStatus {
    let request = HealthCheckRequest { service: service.to_owned() };
    HealthClient::new(caller.channel()).check(request).await.unwrap().into_inner().status()
}

#[tokio::test]
async fn calls_are_unavailable_while_the_store_is_stuck_and_then_served_again() {
    let service = Setup::on_sqlite().start().await;
    let caller = service.caller();
    caller.create("game", scripted(10, &[2]), &["ann", "bob"]).await;
    let mut watcher = caller.watch("game", 4).await.unwrap();

    let intruder = Connection::open(&service.setup.store).unwrap();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();
    // All wait for one game's lock, and one failed commit must release them all.
    let outcomes = join_all((0..50).map(|_| caller.roll_once("game", "ann", "roll"))).await;
    assert_eq!(outcomes.iter().map(reason).collect::<Vec<_>>(), [Reason::StoreUnavailable; 50]);
    assert!(service.metric("store_errors_total") < 10.0);
    let line = service.logged("the store failed a call").await;
    assert!(
        line.contains(r#""game_id":"game""#) && line.contains(r#""request_id":"roll""#),
        "{line}"
    );
    service.until_ready(false).await;
    assert_eq!(health(&caller, "").await, ServingStatus::NotServing);
    assert_eq!(health(&caller, "liveness").await, ServingStatus::Serving);

    drop(intruder);
    service.until_ready(true).await;
    assert_eq!(health(&caller, "").await, ServingStatus::Serving);
    assert_eq!(caller.roll_once("game", "ann", "roll").await.unwrap().sequence, 5);
    assert_eq!(watcher.next().await.unwrap().unwrap().sequence, 5);
    assert_eq!(caller.get("game").await.unwrap().sequence, 5);
}

#[tokio::test]
async fn one_failed_commit_ends_a_whole_batch() {
    let service = Setup::on_sqlite().start().await;
    let caller = service.caller();
    caller.create("game", scripted(10_000, &[1]).with_seats(1), &["ann"]).await;
    let intruder = Connection::open(&service.setup.store).unwrap();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();

    let commands = (0..1000).map(|at| roll_command("game", if at == 0 { "" } else { "ann" }));
    let results = caller.batch(commands).await.unwrap();
    let reasons = Vec::from_iter(results.iter().filter_map(failure_reason));
    assert_eq!(reasons[0], Reason::InvalidField);
    assert_eq!(reasons[1..], [Reason::StoreUnavailable; 999]);
    assert!(service.metric("store_errors_total") < 5.0);
}

#[tokio::test]
async fn a_write_that_fails_half_way_leaves_nothing() {
    let service = Setup::on_sqlite().start().await;
    let caller = service.caller();
    let settings = scripted(6, &[6]);
    caller.create("game", settings, &["ann", "bob"]).await;
    let intruder = Connection::open(&service.setup.store).unwrap();
    let fail = "CREATE TRIGGER full BEFORE INSERT ON results BEGIN SELECT RAISE(FAIL, 'full'); END";
    intruder.execute_batch(fail).unwrap();

    assert_eq!(reason(&caller.roll("game", "ann").await), Reason::StoreUnavailable);
    assert_eq!(caller.events("game").await.len(), 4);
    assert_eq!(caller.get("game").await.unwrap().state(), GameState::Running);
    service.logged("writes to the store are failing").await;

    intruder.execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(caller.roll("game", "ann").await.unwrap().roll.unwrap().roll_number, 1);
    assert_eq!(kinds(&caller.events("game").await[4..]), ["rolled", "finished"]);
}

#[tokio::test]
async fn a_damaged_game_fails_alone() {
    let service = Setup::on_sqlite().flags(&["--cache-games", "0"]).start().await;
    let caller = service.caller();
    let hourly = Clock::default().with_turn_timeout(seconds(3600.0));
    caller.create("damaged", GameSettings::default().with_clock(hourly), &["ann", "bob"]).await;
    let damage = "UPDATE events SET body = x'ff' WHERE sequence = 3; UPDATE games SET deadline = 1";
    Connection::open(&service.setup.store).unwrap().execute_batch(damage).unwrap();

    for _ in 0..2 {
        assert_eq!(reason(&caller.get("damaged").await), Reason::Internal);
    }
    service.logged("cannot fire a deadline").await;
    caller.create("sound", scripted(12, &[6]), &["bot-a", "bot-b"]).await;
    assert_eq!(caller.watch("sound", 0).await.unwrap().rest().await.len(), 8);
}
