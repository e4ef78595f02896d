//! A service that cannot start says why in one line, and harms nothing.

use std::fs;

use rusqlite::Connection;
use snakeladder::proto::GameSettings;

use crate::common::*;

#[track_caller]
fn assert_refused(setup: &Setup, flags: &[&str], cause: &str) {
    let output = setup.command().args(flags).output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), errors.lines().count()), (Some(1), 1), "{errors}");
    assert!(errors.contains(cause), "{errors}");
}

#[cfg(unix)]
#[tokio::test]
async fn a_port_or_a_store_in_use_is_refused() {
    let service = Setup::on_sqlite().start().await;
    let other = Setup::on_sqlite();
    assert_refused(&other, &["--listen", &service.address.to_string()], "in use");
    assert!(!fs::exists(&other.store).unwrap());

    let link = other.path("link.db");
    std::os::unix::fs::symlink(&service.setup.store, &link).unwrap();
    for path in [service.setup.store.as_str(), link.to_str().unwrap()] {
        assert_refused(&other, &["--store", path], "another process is serving");
    }
    service.caller().create("game", GameSettings::default(), &[]).await;
}

#[test]
fn a_path_that_cannot_be_written_is_refused() {
    let setup = Setup::on_sqlite();
    assert_refused(
        &setup,
        &["--store", "missing/games.db"],
        "cannot open the store missing/games.db",
    );
    assert_refused(&setup, &["--store", "."], "not a file");
}

#[test]
fn a_file_that_is_not_a_store_is_left_as_it_is() {
    let setup = Setup::on_sqlite();
    fs::write(setup.path("notes"), "a shopping list\n".repeat(100)).unwrap();
    fs::write(setup.path("short"), "x").unwrap();
    Connection::open(setup.path("foreign")).unwrap().execute_batch("CREATE TABLE t (x)").unwrap();
    for name in ["notes", "short", "foreign"] {
        let before = fs::read(setup.path(name)).unwrap();
        assert_refused(&setup, &["--store", name], "is not a snakeladder store");
        assert_eq!(fs::read(setup.path(name)).unwrap(), before);
    }
    assert_eq!(fs::read_dir(setup.path("")).unwrap().count(), 3);
}

#[tokio::test]
async fn a_newer_store_is_served_only_if_it_allows_this_release() {
    let setup = Setup::on_sqlite();
    setup.start().await.caller().create("game", GameSettings::default(), &[]).await;
    let set = |sql| Connection::open(&setup.store).unwrap().execute_batch(sql).unwrap();
    set("UPDATE store_format SET version = 900");
    setup.start().await.caller().join("game", "ann").await.unwrap();

    set("UPDATE store_format SET oldest_reader = 900");
    let before = fs::read(&setup.store).unwrap();
    assert_refused(&setup, &[], "upgrade snakeladder");
    assert_eq!(fs::read(&setup.store).unwrap(), before);
}

#[test]
fn listening_beyond_loopback_takes_keys_or_consent() {
    assert_refused(&Setup::on_sqlite(), &["--listen", "0.0.0.0:0"], "--allow-anonymous");
}
