use super::fixture::*;
use crate::{
    rules::Time,
    store::{
        copy::{CopyError, tables},
        *,
    },
};

on_both_stores!(
    a_copy_in_a_file_has_every_row_and_goes_on_from_the_last_key,
    a_target_that_is_being_served_is_refused,
    a_target_that_holds_only_results_is_refused,
    a_source_of_a_later_format_is_refused,
);

/// Leaves a row in every table but the queue, which a copy empties anyway. It leaves the highest key to a game that is gone.
async fn fill(store: &Store) -> GameKey {
    store.play("ann", "bob").await;
    store.trim_results(&acme(), Time(101)).await.unwrap();
    store.play("bob", "🐍").await;
    let lobby = new_game().named("final").lobby_of(1).claiming(1).with(|append| {
        (append.labels, append.leavers) = (vec![Label([3; 16])], vec!["cy".into()]);
        append.summary.deadline = Some(Time(5));
        append.events[0].receipt = Some(receipt(2));
    });
    store.put(lobby).await;
    store.execute(Query::new("INSERT INTO unindexed SELECT uid FROM games")).await.unwrap();
    let deleted = store.put(new_game()).await;
    store.delete(&deleted).await;
    store.number_feed().await.unwrap();
    let sent = store.feed_end(&acme()).await.unwrap();
    store.add_webhooks(&[(WebhookId([4; 16]), &acme(), sent)]).await.unwrap();
    deleted.key
}

async fn rows(store: &Store, table: &str) -> Vec<String> {
    let rows = store.query(Query::new(format!("SELECT * FROM {table}"))).await.unwrap();
    let mut rows: Vec<_> = rows.iter().map(|row| format!("{row:?}")).collect();
    rows.sort();
    rows
}

async fn check_copy(source: Fixture, place: Place) {
    let last_key = fill(&source).await;
    let copied = copy(&source.place.location(), &place.location()).await.unwrap();
    assert_eq!(copied, Copied { games: 3, events: 5 });

    let target = place.open().await;
    for table in tables(2) {
        assert_eq!(rows(&source, table).await.is_empty(), table == "feed_queue", "{table}");
        assert_eq!(rows(&target, table).await, rows(&source, table).await);
    }
    assert!(target.put(new_game()).await.key > last_key);
}

async fn a_copy_in_a_file_has_every_row_and_goes_on_from_the_last_key(source: Fixture) {
    check_copy(source, Place::file()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_copy_in_a_database_has_every_row_and_goes_on_from_the_last_key() {
    check_copy(Fixture::sqlite().await, Place::database()).await;
    check_copy(Fixture::postgres().await, Place::database()).await;
}

#[tokio::test]
async fn no_table_is_left_out_of_a_copy() {
    let sql = "SELECT name FROM sqlite_schema
               WHERE type = 'table' AND name NOT IN ('store_format', 'sqlite_sequence')";
    let found = Fixture::sqlite().await.query_as(Query::new(sql), Row::take::<String>).await;
    assert_eq!(found.unwrap(), tables(3));
}

async fn a_target_that_is_being_served_is_refused(target: Fixture) {
    let source = Fixture::sqlite().await;
    let outcome = copy(&source.place.location(), &target.place.location()).await;
    assert!(matches!(outcome, Err(CopyError::Open(OpenError::InUse { .. }))), "{outcome:?}");
}

async fn a_target_that_holds_only_results_is_refused(like: Fixture) {
    let game = like.play("ann", "bob").await;
    like.delete(&game).await;
    let target = if like.is_shared() { Place::database() } else { Place::file() };
    copy(&like.place.location(), &target.location()).await.unwrap();

    let again = copy(&like.place.location(), &target.location()).await;
    assert!(matches!(again, Err(CopyError::TargetNotEmpty(_))), "{again:?}");
}

async fn a_source_of_a_later_format_is_refused(source: Fixture) {
    source.execute(Query::new("UPDATE store_format SET version = 4")).await.unwrap();
    let outcome = copy(&source.place.location(), &Place::file().location()).await;
    assert!(matches!(outcome, Err(CopyError::OtherFormat { has: 4, .. })), "{outcome:?}");
}
