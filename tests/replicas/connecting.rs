//! What an operator sees when the database is not the right one.

use crate::common::{Setup, postgres::Database};

/// The last line of a `serve` that does not go on.
fn refusal(store: &str) -> String {
    let setup = Setup::on(store);
    let output = setup.command().output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{errors}");
    assert!(!errors.contains("hunter2"), "{errors}");
    assert_eq!(setup.path("").read_dir().unwrap().count(), 0, "a file was made");
    errors.lines().last().unwrap().to_owned()
}

#[test]
fn a_mistyped_url_is_refused_without_its_password_and_makes_no_file() {
    for (url, advice) in [
        ("mysql://ann:hunter2@127.0.0.1/games", "postgres://"),
        ("postgres:ann:hunter2@127.0.0.1", "postgres://"),
        ("host=127.0.0.1 password=hunter2", "postgres://"),
        ("postgres://ann:x@hunter2@127.0.0.1/games", "%40"),
        ("postgres://ann:hunter2@127.0.0.1:port/games", "port"),
        ("postgres://ann:hunter2@127.0.0.1/games?sslmode=on", "verify-full"),
        ("postgres://ann:hunter2@127.0.0.1/games?sslmode=verify-ca&sslrootcert=ca.pem", "ca.pem"),
    ] {
        let refusal = refusal(url);
        assert!(refusal.contains(advice), "{refusal}");
    }
}

#[test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
fn a_database_that_is_not_ours_ends_the_process() {
    let database = Database::create();
    database.sql("CREATE TABLE games (title text)");
    let refusal = refusal(&database.url);
    assert!(refusal.contains(r#""games" already exists"#), "{refusal}");
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_migration_that_shuts_this_release_out_ends_the_process() {
    let database = Database::create();
    let mut running = Setup::on(&database.url).start().await;
    database.sql("UPDATE store_format SET version = 9, oldest_reader = 9");

    assert_eq!(running.exit_status().await.code(), Some(1));
    running.logged("upgrade snakeladder").await;
    assert!(refusal(&database.url).contains("upgrade snakeladder"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn the_password_may_come_from_the_environment_and_never_reaches_the_log() {
    let database = Database::create();
    let (password, host) = database.url["postgres://postgres:".len()..].split_once('@').unwrap();
    let setup = Setup::on(&format!("postgres://postgres@{host}"));
    let launch = async |password| {
        let mut command = setup.command();
        command.env("PGPASSWORD", password).env("SNAKELADDER_LOG", "trace");
        setup.launch(command).await
    };

    let (right, wrong) = (launch(password).await, launch("hunter2").await);
    right.until_ready(true).await;
    wrong.logged("password authentication failed").await;
    assert!(!right.log().contains(password) && !wrong.log().contains("hunter2"));
}
