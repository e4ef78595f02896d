//! Copies a store as it was at one moment, table by table, between any two kinds of database.
//!
//! Rows keep their keys and positions, so tokens, request ids and cursors stay good. A copy also
//! keeps its source's format, so the release that served the source can serve a backup of it.

use async_trait::async_trait;

use super::{Location, OpenError, StoreError, database::Value, format::Format, postgres, sqlite};

/// The tables that each format added, but for `store_format`. Their columns are in the same order
/// in every database.
const TABLES: [&[&str]; 3] = [
    &["games", "events", "players", "claims", "feeds", "results", "standings", "win_levels"],
    &[
        "deleted_games",
        "feed_batches",
        "feed_queue",
        "webhooks",
        "labels",
        "former_players",
        "unindexed",
    ],
    &["guest_games", "decks", "answers", "join_codes"],
];

const MAX_BYTES_IN_CHUNK: usize = 1 << 20;

pub type Chunk = Vec<Vec<Value>>;
pub type Result<T, E = CopyError> = std::result::Result<T, E>;

#[derive(Debug, thiserror::Error)]
pub enum CopyError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("the copy failed: {0}")]
    Failed(#[from] StoreError),
    #[error("there is no store at {0}")]
    NoSource(String),
    #[error("{0} holds games or results already; name a new file or an empty database")]
    TargetNotEmpty(String),
    #[error(
        "{store} has store format {has}, and this release knows {knows}; \
         copy it with the release that last served it"
    )]
    OtherFormat { store: String, has: i64, knows: i64 },
    #[error(
        "{store} has the tables of store format {has}, and the source is of format {source_has}; \
         name a database that has no tables"
    )]
    TargetTooNew { store: String, has: i64, source_has: usize },
    #[error(":memory: lasts only as long as its process; name a file or a postgres:// URL")]
    InMemory,
}

/// A store as it was when this was opened.
#[async_trait(?Send)]
pub trait Snapshot {
    fn format(&self) -> usize;

    /// The highest key that a game was ever given.
    async fn last_key(&self) -> Result<i64>;

    async fn read(&self, table: &str, into: &mut ChunkWriter<'_>) -> Result<()>;
}

/// An empty store. Nothing shows in it until it is finished.
#[async_trait(?Send)]
pub trait CopyTarget {
    async fn write(&self, table: &str, rows: Chunk) -> Result<()>;

    async fn finish(self: Box<Self>, last_key: i64) -> Result<()>;
}

/// How many rows a copy has carried.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Copied {
    pub games: usize,
    pub events: usize,
}

pub async fn copy(from: &Location, to: &Location) -> Result<Copied> {
    let source: Box<dyn Snapshot> = match from {
        Location::Memory => return Err(CopyError::InMemory),
        Location::File(path) => Box::new(sqlite::Source::open(path)?),
        Location::Url(url) => Box::new(postgres::Source::open(url).await?),
    };
    let format = source.format();
    let target: Box<dyn CopyTarget> = match to {
        Location::Memory => return Err(CopyError::InMemory),
        Location::File(path) => Box::new(sqlite::Target::open(path, format)?),
        Location::Url(url) => Box::new(postgres::Target::open(url, format).await?),
    };
    let mut copied = Copied::default();
    for table in tables(format) {
        let mut writer =
            ChunkWriter { target: &*target, table, chunk: Vec::new(), bytes: 0, rows: 0 };
        source.read(table, &mut writer).await?;
        writer.flush().await?;
        match table {
            "games" => copied.games = writer.rows,
            "events" => copied.events = writer.rows,
            _ => {}
        }
    }
    target.finish(source.last_key().await?).await?;
    Ok(copied)
}

pub fn tables(format: usize) -> Vec<&'static str> {
    TABLES[..format.min(TABLES.len())].concat()
}

/// Gives the source's format. A later one has tables or columns that a copy would lose.
pub fn check_source(format: Format, store: &str) -> Result<usize> {
    match (format.version, TABLES.len() as i64) {
        (..=0, _) => Err(CopyError::NoSource(store.into())),
        (has, knows) if has <= knows => Ok(has as usize),
        (has, knows) => Err(CopyError::OtherFormat { store: store.into(), has, knows }),
    }
}

/// Gives a row if any table has one.
pub fn any_row(format: usize) -> String {
    let selects = tables(format).into_iter().map(|table| format!("SELECT 1 FROM {table}"));
    selects.collect::<Vec<_>>().join(" UNION ALL ") + " LIMIT 1"
}

/// Takes one table's rows to the target, a bounded chunk at a time.
pub struct ChunkWriter<'a> {
    target: &'a dyn CopyTarget,
    table: &'a str,
    chunk: Chunk,
    bytes: usize,
    rows: usize,
}

impl ChunkWriter<'_> {
    pub async fn push(&mut self, row: Vec<Value>) -> Result<()> {
        self.bytes += row.iter().map(Value::bytes).sum::<usize>();
        self.rows += 1;
        self.chunk.push(row);
        if self.bytes >= MAX_BYTES_IN_CHUNK { self.flush().await } else { Ok(()) }
    }

    async fn flush(&mut self) -> Result<()> {
        if !self.chunk.is_empty() {
            self.target.write(self.table, std::mem::take(&mut self.chunk)).await?;
        }
        self.bytes = 0;
        Ok(())
    }
}
