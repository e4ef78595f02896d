//! What a release stored, and what it gave its callers, stays good in every later one.
//!
//! The files here were written by the release that introduced their format, and never change.

mod format_2;

use std::{thread, time::Duration};

use rusqlite::Connection;
use snakeladder::proto::{ErrorReason as Reason, *};

use crate::{
    common::{postgres::psql, *},
    erasure::{assert_no_trace, erase},
};

const ANNS_TOKEN: &str = "st_AaKtWo4VTd9p7aSlqeffSAAAAAIAAAAAepmGzUpL-p-8VPjZfeAxXamfQC5ctmgy";
const BOBS_OLD_TOKEN: &str = "st_AaKtWo4VTd9p7aSlqeffSAAAAAMAAAAAA7bH5xli7EwN52AariZPrCzDsEazh2Ei";
const BOBS_TOKEN: &str = "st_AaKtWo4VTd9p7aSlqeffSAAAAAMAAAABdui-WgpMw40P_HrpZgSUfQFp6_4We2rR";
const CURSOR: &str = "AAAAAAAAAAEABmN1Kbl0rwGirVqMUeCkVN8YtA_pe1ZerWcKoV6RsA";
const PAGE_TOKEN: &str = "AAAAAAAAAAKRy3jLjggyKw";

const FORMAT: &str = "SELECT version FROM store_format";

fn file_of_format_1() -> Setup {
    let setup = Setup::on_sqlite();
    Connection::open(&setup.store).unwrap().execute_batch(include_str!("store-1.sql")).unwrap();
    setup
}

fn database_of_format_1() -> Setup {
    let setup = Setup::on_postgres();
    psql(&setup.store, include_str!("store-1-postgres.sql"));
    setup
}

fn format_of_file(setup: &Setup) -> i64 {
    Connection::open(&setup.store).unwrap().query_row(FORMAT, [], |row| row.get(0)).unwrap()
}

fn copy(from: &Setup, to: &Setup) -> std::process::Output {
    binary().args(["copy", "--from", &from.store, "--to", &to.store]).output().unwrap()
}

#[tokio::test]
async fn a_store_of_format_1_keeps_its_games_dice_request_ids_tokens_and_cursors() {
    check_format_1(file_of_format_1()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn so_does_one_on_postgresql() {
    check_format_1(database_of_format_1()).await;
}

#[tokio::test]
async fn a_copy_of_format_1_stays_of_format_1_until_it_is_served() {
    let (source, backup) = (file_of_format_1(), Setup::on_sqlite());
    assert!(copy(&source, &backup).status.success());
    assert_eq!([&source, &backup].map(format_of_file), [1, 1]);
    check_format_1(backup).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_backup_of_format_1_is_restored_to_a_database_that_has_no_later_tables() {
    let (backup, restored, served) =
        (file_of_format_1(), Setup::on_postgres(), Setup::on_postgres());
    assert!(copy(&backup, &restored).status.success());
    check_format_1(restored).await;

    drop(served.start().await);
    let is_refused = async || {
        let error = String::from_utf8(copy(&backup, &served).stderr).unwrap();
        error.contains("name a database that has no tables").then_some(())
    };
    eventually("its replica's connection has closed", is_refused).await;
}

#[tokio::test]
async fn a_migration_that_fails_half_way_leaves_the_file_as_it_was() {
    let setup = file_of_format_1();
    let run = |sql| Connection::open(&setup.store).unwrap().execute_batch(sql).unwrap();
    run("CREATE TABLE deleted_games (in_the_way)");
    assert!(!setup.command().output().unwrap().status.success());
    assert_eq!(format_of_file(&setup), 1);
    run("DROP TABLE deleted_games");
    check_format_1(setup).await;
}

#[tokio::test]
async fn a_start_that_is_killed_at_any_moment_of_the_migration_loses_nothing() {
    let setup = file_of_format_1();
    // Each start lives a little longer than the last, until one gets through.
    for lifetime in (0..).map(|attempt: u64| Duration::from_micros(20 * attempt * attempt)) {
        let start = Process(setup.command().stderr(std::process::Stdio::null()).spawn().unwrap());
        thread::sleep(lifetime);
        drop(start);
        if format_of_file(&setup) > 1 {
            break;
        }
    }
    check_format_1(setup).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_replica_that_is_killed_half_way_through_the_migration_loses_nothing() {
    let setup = database_of_format_1();
    let (holder, socket) =
        tokio_postgres::connect(&setup.store, tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(socket);
    // The migration changes the games before it gets to the events.
    holder.batch_execute("BEGIN; LOCK TABLE events").await.unwrap();
    let replica = Process(setup.command().stderr(std::process::Stdio::null()).spawn().unwrap());
    let waiting =
        "SELECT count(*) > 0 FROM pg_locks WHERE NOT granted AND relation = 'events'::regclass";
    eventually("it is half-way", async || (psql(&setup.store, waiting) == "t").then_some(())).await;
    drop(replica);
    holder.batch_execute("COMMIT").await.unwrap();

    assert_eq!(psql(&setup.store, "SELECT count(revocations) FROM games"), "2");
    assert_eq!(psql(&setup.store, FORMAT), "1");
    check_format_1(setup).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_replica_of_format_1_that_is_still_running_can_write_nothing_after_the_migration() {
    let setup = database_of_format_1();
    let (old, socket) = tokio_postgres::connect(&setup.store, tokio_postgres::NoTls).await.unwrap();
    tokio::spawn(socket);
    // These are an empty batch, and what its deletions, trims and probes begin with.
    let batch = format!("CALL commit_batch({}'[]', NULL)", "'{}', ".repeat(15));
    let writes = [batch.as_str(), "SELECT prepare_to_write()"];
    for write in writes {
        old.batch_execute(write).await.unwrap();
    }
    let _new = setup.start().await;
    for write in writes {
        assert!(old.batch_execute(write).await.is_err(), "{write}");
    }
}

async fn check_format_1(setup: Setup) {
    let service = setup.start().await;
    let caller = service.caller();

    let create = CreateGameRequest::default().with_game_id("running").with_request_id("make");
    let again = caller.games().create_game(create.with_players(players(&["ann", "bob"]))).await;
    assert_eq!(again.unwrap().into_inner().seat_tokens["ann"], ANNS_TOKEN);
    let again = caller.with_key(ANNS_TOKEN).roll_once("running", "ann", "roll").await.unwrap();
    assert_eq!((again.sequence, again.roll.unwrap().faces), (5, vec![2]));
    let void = caller.with_key(BOBS_OLD_TOKEN).get("running").await;
    assert_eq!(reason(&void), Reason::BadCredentials);
    let next = caller.with_key(BOBS_TOKEN).roll("running", "bob").await.unwrap();
    assert_eq!(next.roll.unwrap().faces, [4]);

    assert_eq!(caller.get("over").await.unwrap().result.unwrap().winner_id, "ann");
    let weekly = GetLeaderboardRequest::default().with_leaderboard("weekly");
    let entries = caller.results().get_leaderboard(weekly).await.unwrap().into_inner().entries;
    let ranks: Vec<_> = entries.iter().map(|entry| (entry.rank, &*entry.player_id)).collect();
    assert_eq!(ranks, [(1, "ann"), (2, "bob")]);

    let second_page = ListGamesRequest::default().with_page_token(PAGE_TOKEN);
    let listed = caller.games().list_games(second_page).await.unwrap().into_inner().games;
    assert_eq!(Vec::from_iter(listed.iter().map(|game| &game.game_id)), ["over"]);

    caller.cancel("running").await.unwrap();
    let resume = StreamResultsRequest::default().with_cursor(CURSOR);
    let mut results = caller.results().stream_results(resume).await.unwrap().into_inner();
    assert_eq!(results.message().await.unwrap().unwrap().game.unwrap().game_id, "running");
}

/// Between them, those of format 2 have every kind of event and step that it added.
#[tokio::test]
async fn records_verify_and_import_whatever_the_date() {
    let service = Service::start().await;
    let server = format!("--server={}", service.address);
    // An erasure leaves the dice's mix to be taken on trust, which `verify` reports with 3.
    for (name, format, verdict, reason) in [
        ("record-1", 1, 0, EndReason::Won),
        ("record-2", 2, 0, EndReason::Stopped),
        ("record-2-erased", 2, 3, EndReason::Stopped),
    ] {
        let record = format!("tests/service/released/{name}.json");
        let verified = binary().args(["verify", &record]).output().unwrap();
        assert_eq!(verified.status.code(), Some(verdict));

        let import = binary().args(["import", &record, "--game-id", name, &server]).output();
        assert!(import.unwrap().status.success());
        let result = service.caller().get(name).await.unwrap().result.unwrap();
        assert_eq!((result.reason(), result.winner_id.as_str()), (reason, "ann"));
        assert_eq!(service.caller().export(name).await.unwrap().format_version, format);
    }
}

/// In `people-1.sql`, the player left one lobby, is in another, and won a game that was deleted.
async fn check_labels_and_erasure_in_format_1(setup: Setup) {
    let service = setup.start().await;
    let caller = service.caller();
    let labelled =
        ListGamesRequest::default().with_labels([("channel".to_owned(), "red".to_owned())]);
    let listed = caller.games().list_games(labelled).await.unwrap().into_inner().games;
    assert_eq!(Vec::from_iter(listed.iter().map(|game| &game.game_id)), ["waiting", "left"]);

    erase(&caller, "zelda-id").await;
    assert_no_trace(&service, &["zelda", "Zelda"]).await;
    assert_eq!(caller.events("left").await.len(), 3);
}

/// The deleted rows leave the player's name in free pages, as the release of format 1 did.
fn people_of_format_1() -> Setup {
    let setup = Setup::on_sqlite();
    let file = Connection::open(&setup.store).unwrap();
    file.execute_batch(include_str!("people-1.sql")).unwrap();
    let litter = "INSERT INTO events VALUES (0, 1, CAST(printf('%.*c', 99999, 'x') || 'Zelda' AS BLOB), NULL);
                  DELETE FROM events WHERE game = 0";
    file.execute_batch(litter).unwrap();
    setup
}

#[tokio::test]
async fn the_games_of_format_1_are_found_by_label_and_their_players_can_be_erased() {
    check_labels_and_erasure_in_format_1(people_of_format_1()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn so_are_those_on_postgresql() {
    let setup = Setup::on_postgres();
    assert!(copy(&people_of_format_1(), &setup).status.success());
    check_labels_and_erasure_in_format_1(setup).await;
}
