//! Brings a database to this release's format, and leaves one that is not ours untouched.

use tokio_postgres::{Client, error::SqlState, types::Type};

use super::locks;
use crate::store::{OpenError, StoreError, format::Format};

pub const MIGRATIONS: [&str; 3] = [
    concat!(include_str!("migrations/001_games.sql"), include_str!("migrations/001_routines.sql")),
    concat!(
        include_str!("migrations/002_stamps.sql"),
        include_str!("migrations/002_feed.sql"),
        include_str!("migrations/002_indexes.sql"),
        include_str!("migrations/002_routines.sql")
    ),
    concat!(
        include_str!("migrations/003_guests.sql"),
        include_str!("migrations/003_write_queue.sql"),
        include_str!("migrations/003_lessons.sql")
    ),
];

#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    /// Worth another try.
    #[error(transparent)]
    Passing(#[from] StoreError),
    #[error(transparent)]
    Lasting(#[from] OpenError),
}

impl ConnectError {
    fn of(error: tokio_postgres::Error, store: &str) -> Self {
        match error.code().cloned() {
            Some(
                SqlState::DUPLICATE_TABLE
                | SqlState::DUPLICATE_OBJECT
                | SqlState::DUPLICATE_FUNCTION
                | SqlState::UNDEFINED_COLUMN,
            ) => {
                let cause = StoreError::from(error);
                let advice = "give snakeladder a database of its own";
                OpenError::failed(store, format!("it holds something else ({cause}); {advice}"))
                    .into()
            }
            Some(SqlState::INSUFFICIENT_PRIVILEGE | SqlState::INVALID_SCHEMA_NAME) => {
                OpenError::failed(store, StoreError::from(error)).into()
            }
            _ => Self::Passing(error.into()),
        }
    }
}

/// That of a database without our tables is 0.
pub async fn format(client: &Client, store: &str) -> Result<Format, ConnectError> {
    let read = async {
        // Unlike `to_regclass`, this sees a table that was made while we waited for a lock.
        let exists = "SELECT FROM pg_class
                      WHERE relname = 'store_format' AND pg_table_is_visible(oid)";
        if client.query_typed_opt(exists, &[]).await?.is_none() {
            return Ok(Format::default());
        }
        let sql = "SELECT version, oldest_reader FROM store_format";
        let row = client.query_typed_one(sql, &[]).await?;
        Ok(Format { version: row.try_get(0)?, oldest_reader: row.try_get(1)? })
    };
    read.await.map_err(|error| ConnectError::of(error, store))
}

/// Safe for many replicas at once: one migrates, and the others find nothing left to do.
pub async fn migrate(client: &Client, store: &str) -> Result<(), ConnectError> {
    if format(client, store).await?.pending(&MIGRATIONS, store)?.is_empty() {
        return Ok(());
    }
    // A replica that freezes here must not keep the others from starting.
    let begin = "BEGIN ISOLATION LEVEL READ COMMITTED;
                 SET LOCAL idle_in_transaction_session_timeout = '4s'";
    client.batch_execute(begin).await.map_err(StoreError::from)?;
    migrate_in_transaction(client, &MIGRATIONS, store).await?;
    Ok(client.batch_execute("COMMIT").await.map_err(StoreError::from)?)
}

pub async fn migrate_in_transaction(
    client: &Client,
    migrations: &[&str],
    store: &str,
) -> Result<(), ConnectError> {
    let failure = |error| ConnectError::of(error, store);
    let lock = format!(
        "SELECT current_setting('server_encoding'), pg_advisory_xact_lock({})",
        locks::MIGRATING
    );
    let locked = client.query_typed_one(&lock, &[]).await.map_err(failure)?;
    // In any other, one player's name could fail a whole batch.
    let encoding: &str = locked.try_get(0).map_err(failure)?;
    if !matches!(encoding, "UTF8" | "SQL_ASCII") {
        let cause = format!("its encoding is {encoding}; create it with the encoding UTF8");
        return Err(OpenError::failed(store, cause).into());
    }
    let pending = format(client, store).await?.pending(migrations, store)?;
    for migration in pending {
        client.batch_execute(migration).await.map_err(failure)?;
    }
    if !pending.is_empty() {
        close_to_other_roles(client, migrations).await.map_err(failure)?;
    }
    Ok(())
}

/// The tables hold the dice's secrets and the keys that sign tokens. A host's default privileges may
/// grant each new table to other roles, and Supabase serves those roles to the public.
async fn close_to_other_roles(
    client: &Client,
    migrations: &[&str],
) -> Result<(), tokio_postgres::Error> {
    let definitions = migrations.concat();
    let rows =
        client.query_typed(include_str!("privileges.sql"), &[(&definitions, Type::TEXT)]).await?;
    let statements: Result<Vec<&str>, _> = rows.iter().map(|row| row.try_get(0)).collect();
    // Batches lock games first, so this waits for those under way and cannot deadlock with them.
    client.batch_execute(&format!("LOCK TABLE games; {}", statements?.join("; "))).await
}
