//! Work that a replica gives up leaves no backend behind on the server.

use std::time::Duration;

use futures_util::future::{join, join_all};
use snakeladder::proto::ErrorReason;
use tokio::time::sleep;
use tokio_postgres::{Client, NoTls};

use crate::{
    common::{Caller, Distance, Setup, eventually, reason, scripted},
    rig::{Break, Cluster, Fleet, pgbouncer},
};

/// As documented.
const MAX_CONNECTIONS: usize = 10;

/// Enough reads at once to want every connection. Each gives its error.
async fn read_missing_games(caller: &Caller) -> Vec<ErrorReason> {
    join_all((0..32).map(async |number| reason(&caller.get(&format!("none-{number}")).await))).await
}

async fn connect(url: &str) -> Client {
    let (client, socket) = tokio_postgres::connect(url, NoTls).await.unwrap();
    tokio::spawn(socket);
    client
}

async fn give_up_commits(server: &Cluster, url: &str) {
    let service = Setup::on(url).start().await;
    let (caller, games) = (service.caller(), ["first", "second", "third"]);
    for game in games {
        caller.create(game, scripted(10, &[1]), &["ann", "bob"]).await;
    }
    let events = || server.sql("SELECT count(*) FROM events");
    let (before, sequence) = (events(), caller.get("first").await.unwrap().sequence);

    server.require_standby("absent").await;
    for game in games {
        let unanswered = caller.roll_once(game, "ann", "once").await;
        assert_eq!(reason(&unanswered), ErrorReason::StoreUnavailable);
    }
    assert_eq!(server.backends("wait_event = 'SyncRep' AND query LIKE '%commit_batch%'"), 1);
    assert!(server.backends("true") <= MAX_CONNECTIONS);
    assert_eq!(events(), before, "a commit that no standby has is visible");

    server.require_standby("").await;
    for game in games {
        let retry = async || caller.roll_once(game, "ann", "once").await.ok();
        assert_eq!(eventually("the roll is answered", retry).await.sequence, sequence + 1);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer: run .ci/with-postgres"]
async fn commits_that_wait_for_an_absent_standby_neither_pile_up_nor_show() {
    let (direct, pooled) = (Cluster::started().await, Cluster::started().await);
    // If the service went by this, it would acknowledge commits that the standby lacks.
    direct.sql("ALTER DATABASE postgres SET statement_timeout = '3s'");
    let pooler = pgbouncer(&pooled.url()).await;
    join(give_up_commits(&direct, &direct.url()), give_up_commits(&pooled, &pooler.address)).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn overlapping_commits_that_wait_for_a_standby_leave_connections_for_reads() {
    let server = Cluster::started().await;
    let distance = Distance::to(&server.url(), Duration::from_millis(10));
    let service = Setup::on(&distance.url).start().await;
    let (caller, games) = (service.caller(), Vec::from_iter((0..16).map(|at| at.to_string())));
    join_all(games.iter().map(|game| caller.create(game, scripted(10, &[1]), &["ann", "bob"])))
        .await;

    server.require_standby("absent").await;
    // The second wave comes when the first has been given up, and still holds its connections.
    for wave in games.chunks(8) {
        let rolls = (0..).zip(wave).map(async |(place, game)| {
            sleep(Duration::from_millis(100) * place).await;
            assert_eq!(reason(&caller.roll(game, "ann").await), ErrorReason::StoreUnavailable);
        });
        join_all(rolls).await;
    }
    let waiting = server.backends("wait_event = 'SyncRep' AND query LIKE '%commit_batch%'");
    assert!((2..=5).contains(&waiting), "{waiting} commits are waiting");
    assert!(read_missing_games(&caller).await.contains(&ErrorReason::GameNotFound));
    assert!(server.backends("true") <= MAX_CONNECTIONS);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn reads_that_wait_for_a_lock_do_not_pile_up() {
    let server = Cluster::started().await;
    let service = Setup::on(&server.url()).start().await;
    let holder = connect(&server.url()).await;

    holder.batch_execute("BEGIN; LOCK TABLE games, store_format").await.unwrap();
    for _ in 0..3 {
        assert!(
            read_missing_games(&service.caller()).await.contains(&ErrorReason::StoreUnavailable)
        );
        assert!(server.backends("true") <= MAX_CONNECTIONS);
    }
    holder.batch_execute("COMMIT").await.unwrap();
    service.until_ready(true).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn the_backends_of_connections_that_fell_silent_are_ended() {
    let server = Cluster::started().await;
    let fleet = Fleet::start(&server.url(), 1).await;
    let [caller] = fleet.each_caller();
    read_missing_games(&caller).await;

    let silenced = format!("backend_start < '{}'", server.sql("SELECT now()"));
    fleet.0[0].relay.break_all(Break::Silence);
    let are_ended = async || {
        read_missing_games(&caller).await;
        (server.backends(&silenced) == 0).then_some(())
    };
    eventually("the silent backends are gone", are_ended).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL and PgBouncer: run .ci/with-postgres"]
async fn behind_a_pooler_no_backend_is_ended_since_it_may_be_another_clients() {
    let server = Cluster::started().await;
    let pooler = pgbouncer(&server.url()).await;
    let service = Setup::on(&pooler.address).start().await;
    read_missing_games(&service.caller()).await;
    let (other, holder) = (connect(&pooler.address).await, connect(&server.url()).await);

    other.batch_execute("BEGIN; CREATE TABLE work_of_another ()").await.unwrap();
    holder.batch_execute("BEGIN; LOCK TABLE games").await.unwrap();
    for _ in 0..2 {
        assert!(
            read_missing_games(&service.caller()).await.contains(&ErrorReason::StoreUnavailable)
        );
    }
    holder.batch_execute("COMMIT").await.unwrap();
    other.batch_execute("COMMIT").await.unwrap();
    service.until_ready(true).await;
    assert_eq!(server.sql("SELECT sum(sessions_killed) FROM pg_stat_database"), "0");
    assert!(service.log().contains("behind a pooler"));
}
