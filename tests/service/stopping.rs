//! SIGTERM and Ctrl-C.

use std::fs;

use rustix::process::Signal;
use snakeladder::proto::{ErrorReason as Reason, *};
use tonic_health::pb::{
    HealthCheckRequest, health_check_response::ServingStatus, health_client::HealthClient,
};

use crate::{common::*, streams::stalled_watcher};

#[tokio::test]
async fn health_turns_streams_end_and_the_store_is_left_as_one_file() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut service = Setup::on_sqlite().start().await;
        let caller = service.caller();
        caller.create("game", GameSettings::default(), &["ann", "bob"]).await;
        let mut watcher = caller.watch("game", 4).await.unwrap();
        let health = HealthClient::new(caller.channel()).watch(HealthCheckRequest::default()).await;
        let mut health = health.unwrap().into_inner();
        assert_eq!(health.message().await.unwrap().unwrap().status(), ServingStatus::Serving);

        service.signal(signal);
        assert_eq!(health.message().await.unwrap().unwrap().status(), ServingStatus::NotServing);
        assert_eq!(reason(&watcher.next().await), Reason::ShuttingDown);
        assert!(service.exit_status().await.success());
        assert!(!fs::exists(service.setup.path("games.db-wal")).unwrap());
    }
}

#[tokio::test]
async fn a_call_in_flight_is_answered() {
    let mut service = Setup::on_sqlite().start().await;
    let caller = service.caller();
    caller.create("game", GameSettings::default(), &["ann", "bob"]).await;
    let intruder = rusqlite::Connection::open(&service.setup.store).unwrap();
    intruder.execute_batch("BEGIN IMMEDIATE").unwrap();

    let (roll, ()) = tokio::join!(caller.roll("game", "ann"), async {
        let committing = async || (service.metric("commit_batch_size_count") == 2.0).then_some(());
        eventually("the roll waits for the store", committing).await;
        service.signal(Signal::TERM);
        service.logged("shutting down").await;
        drop(intruder);
    });
    assert_eq!(roll.unwrap().sequence, 5);
    assert!(service.exit_status().await.success());
}

#[tokio::test]
async fn stalled_clients_do_not_keep_the_process_alive() {
    let mut service = Service::start().await;
    let caller = service.caller();
    caller.create("game", scripted(500, &[1]).with_seats(1), &["bot"]).await;
    let _stalled = stalled_watcher(&service, "game").await;
    let _silent = std::net::TcpStream::connect(service.address).unwrap();
    caller.watch("game", 0).await.unwrap().rest().await;

    service.signal(Signal::TERM);
    assert!(service.exit_status().await.success());
}
