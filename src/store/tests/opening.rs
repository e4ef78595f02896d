//! What a replica does with the database that it finds.

use futures_util::future::join_all;

use super::{databases::Database, fixture::*};
use crate::store::*;

async fn open(database: &Database) -> Store {
    Store::open(&Location::Url(database.url.clone()), Arc::default()).await.unwrap()
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn replicas_that_start_at_once_all_come_up() {
    let place = Place::database();
    let replicas = join_all((0..6).map(|_| place.open())).await;
    for probe in join_all(replicas.iter().map(Store::probe)).await {
        probe.unwrap();
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_later_format_is_served_only_while_it_allows_this_release() {
    let running = Fixture::postgres().await;
    running.database().sql("UPDATE store_format SET version = 4");
    running.place.open().await.put(new_game()).await;

    running.database().sql("UPDATE store_format SET oldest_reader = 4");
    for store in [&running.place.open().await, &running] {
        assert!(matches!(store.refusal().await, OpenError::TooNew { needs: 4, knows: 3, .. }));
        assert!(store.append(new_game()).await.is_err());
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_database_with_anothers_table_of_our_name_is_left_untouched() {
    for table in ["results", "store_format"] {
        let database = Database::create();
        database.sql(&format!("CREATE TABLE {table} (score int)"));
        let refusal = open(&database).await.refusal().await.to_string();
        assert!(refusal.contains("a database of its own"), "{refusal}");
        let tables = database.sql("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
        assert_eq!(tables, table);
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_database_that_cannot_hold_every_name_is_refused() {
    let database = Database::create_with("ENCODING LATIN1");
    let refusal = open(&database).await.refusal().await.to_string();
    assert!(refusal.contains("LATIN1"), "{refusal}");
}
