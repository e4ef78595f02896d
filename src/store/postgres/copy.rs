//! A database as the source or the target of a copy. Each is one transaction.

use std::pin::pin;

use async_trait::async_trait;
use futures_util::TryStreamExt;
use tokio_postgres::binary_copy::BinaryCopyInWriter;

use super::{
    Address, Connector,
    connector::Connection,
    locks,
    migrate::{self, ConnectError, MIGRATIONS},
    values,
};
use crate::store::{
    OpenError,
    copy::{self, Chunk, ChunkWriter, CopyError, CopyTarget, Result, Snapshot},
};

const KEYS: &str = "pg_get_serial_sequence('games', 'id')";

/// Gives the store's name too.
async fn begin(url: &str, mode: &str) -> Result<(Connection, String)> {
    let connector = Connector::new(Address::parse(url)?)?;
    let connection = connector.connect().await;
    let connection = connection.map_err(|error| OpenError::failed(&connector.store, error))?;
    let begin = format!(
        "BEGIN ISOLATION LEVEL {mode};
         SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
    );
    connection.client.batch_execute(&begin).await?;
    Ok((connection, connector.store))
}

pub struct Source {
    connection: Connection,
    format: usize,
}

impl Source {
    pub async fn open(url: &str) -> Result<Self> {
        let (connection, store) = begin(url, "REPEATABLE READ READ ONLY").await?;
        let format = migrate::format(&connection.client, &store).await?;
        Ok(Self { connection, format: copy::check_source(format, &store)? })
    }
}

#[async_trait(?Send)]
impl Snapshot for Source {
    fn format(&self) -> usize {
        self.format
    }

    async fn last_key(&self) -> Result<i64> {
        let sql = format!("SELECT coalesce(pg_sequence_last_value({KEYS}), 0)");
        Ok(self.connection.client.query_typed_one(&sql, &[]).await?.try_get(0)?)
    }

    async fn read(&self, table: &str, into: &mut ChunkWriter<'_>) -> Result<()> {
        let sql = format!("SELECT * FROM {table}");
        let mut rows =
            pin!(self.connection.client.query_typed_raw(&sql, values::typed(&[])).await?);
        while let Some(row) = rows.try_next().await? {
            into.push(values::of(&row)?).await?;
        }
        Ok(())
    }
}

/// Even its tables are made in the transaction, so a copy that is cut short leaves nothing.
pub struct Target {
    connection: Connection,
    /// Their names, with commas between.
    tables: String,
}

impl Target {
    pub async fn open(url: &str, format: usize) -> Result<Self> {
        let (connection, store) = begin(url, "READ COMMITTED").await?;
        let client = &connection.client;
        let alone = format!("SELECT pg_try_advisory_xact_lock({})", locks::SERVING);
        if !client.query_typed_one(&alone, &[]).await?.try_get(0)? {
            return Err(OpenError::InUse { store }.into());
        }
        let has = migrate::format(client, &store).await?.version;
        if has > format as i64 {
            return Err(CopyError::TargetTooNew { store, has, source_has: format });
        }
        migrate::migrate_in_transaction(client, &MIGRATIONS[..format], &store).await?;
        let tables = copy::tables(format).join(", ");
        // A replica behind a pooler holds no lock that shows it, but this keeps it out.
        client.batch_execute(&format!("LOCK TABLE {tables}")).await?;
        if client.query_typed_opt(&copy::any_row(format), &[]).await?.is_some() {
            return Err(CopyError::TargetNotEmpty(store));
        }
        Ok(Self { connection, tables })
    }
}

#[async_trait(?Send)]
impl CopyTarget for Target {
    async fn write(&self, table: &str, rows: Chunk) -> Result<()> {
        let sink =
            self.connection.client.copy_in(&format!("COPY {table} FROM STDIN BINARY")).await?;
        let types: Vec<_> = rows[0].iter().map(values::type_of).collect();
        let mut writer = pin!(BinaryCopyInWriter::new(sink, &types));
        for row in rows {
            writer.as_mut().write_raw(row).await?;
        }
        writer.finish().await?;
        Ok(())
    }

    async fn finish(self: Box<Self>, last_key: i64) -> Result<()> {
        // The queue's ids begin again here, so it must be empty before anything is added to it.
        if self.tables.contains("feed_queue") {
            self.connection
                .client
                .batch_execute("SELECT begin_write(), number_queued(NULL)")
                .await?;
        }
        let finish = format!(
            "SELECT setval({KEYS}, greatest({last_key}, nextval({KEYS})));
             ANALYZE {};
             SELECT set_config('synchronous_commit', 'on', true)
             WHERE current_setting('synchronous_commit') = 'off';
             COMMIT",
            self.tables
        );
        Ok(self.connection.client.batch_execute(&finish).await?)
    }
}

impl From<tokio_postgres::Error> for CopyError {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Failed(error.into())
    }
}

impl From<ConnectError> for CopyError {
    fn from(failure: ConnectError) -> Self {
        match failure {
            ConnectError::Passing(error) => error.into(),
            ConnectError::Lasting(refusal) => refusal.into(),
        }
    }
}
