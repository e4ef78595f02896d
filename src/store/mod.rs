//! Where games are kept. This module holds all the SQL.
//!
//! Reads are written once, in SQL that every [`Database`] understands. Writes are [`Append`]s,
//! which each database commits in its own way, many at a time.

mod append;
mod copy;
mod database;
mod engine;
mod error;
mod format;
mod hint;
mod ids;
mod postgres;
mod queries;
mod sqlite;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::{convert::Infallible, path::PathBuf, str::FromStr, sync::Arc};

use futures_util::FutureExt;
use tokio::sync::{Notify, broadcast};

pub use append::{
    AnswerRow, Append, CreationKey, DeckRow, Ending, EventRow, NewGame, Ranked, Summary, Target,
};
pub use copy::{Copied, copy};
pub use engine::reader::Priority;
pub use error::{Failure, OpenError, StoreError};
pub use hint::{Hint, TenantTag};
pub use ids::{
    EventId, GameKey, Generations, IdempotencyKey, Label, Pool, RequestKey, Stamp, Tenant, Uid,
    Version,
};
pub use postgres::{Changed, Known};
pub use queries::{
    backfill::IndexRows,
    erasure::Rewrite,
    events::EventPage,
    feed::{FeedGame, FeedMark, Listed, Span},
    games::{Deadline, GameEntry, GameRow},
    guests::BYTES_IN_BARE_EVENT,
    leaderboard::Standing,
    listing::{Filter, GamePage},
    pools::Lobby,
    results::{Mark, ResultRow},
    webhooks::{WebhookId, WebhookRow},
};

use self::{
    database::{Database, Query, Row},
    engine::{committer::Committer, reader::Reader, watchdog::Watchdog},
    postgres::Postgres,
    queries::feed::Tail,
    sqlite::Sqlite,
};
use crate::metrics::Metrics;

type Result<T, E = StoreError> = std::result::Result<T, E>;

/// Polls make up for any beyond these.
const MAX_HINTS_UNHEARD: usize = 256;

/// What `--store` names. It has no `Debug`, since a URL may hold a password.
#[derive(Clone)]
pub enum Location {
    Memory,
    File(PathBuf),
    /// Checked when it is opened: the parser of arguments would quote a value that it refused.
    Url(String),
}

impl FromStr for Location {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        // So that a mistyped URL does not become a file, with a password in its name.
        let marks = ["://", "postgres:", "postgresql:", "password="];
        Ok(match text {
            ":memory:" => Self::Memory,
            url if marks.iter().any(|mark| url.contains(mark)) => Self::Url(url.into()),
            path => Self::File(path.into()),
        })
    }
}

pub struct Store {
    database: Arc<dyn Database>,
    committer: Committer,
    reader: Arc<Reader>,
    watchdog: Arc<Watchdog>,
    hints: broadcast::Sender<Arc<Hint>>,
    tail: Arc<Tail>,
    game_was_deleted: Notify,
}

impl Store {
    /// Opens a store to serve from, and creates or migrates it as needed.
    pub async fn open(location: &Location, metrics: Arc<Metrics>) -> Result<Self, OpenError> {
        let database: Arc<dyn Database> = match location {
            Location::Memory => Arc::new(Sqlite::in_memory()?),
            Location::File(path) => Arc::new(Sqlite::open(path)?),
            Location::Url(url) => Arc::new(Postgres::open(url)?),
        };
        Ok(Self::on(database, metrics))
    }

    fn on(database: Arc<dyn Database>, metrics: Arc<Metrics>) -> Self {
        let watchdog = Arc::new(Watchdog::new(metrics.clone()));
        let reader = Arc::new(Reader::new(database.clone(), watchdog.clone()));
        let (hints, tail) = (broadcast::Sender::new(MAX_HINTS_UNHEARD), Arc::<Tail>::default());
        let committer = Committer::start(
            database.clone(),
            watchdog.clone(),
            hints.clone(),
            tail.clone(),
            metrics,
        );
        Self { database, committer, reader, watchdog, hints, tail, game_was_deleted: Notify::new() }
    }

    /// Ends once the store has been dropped, and has let go of its database.
    pub fn closed(&self) -> impl Future<Output = ()> + use<> {
        self.committer.closed()
    }

    /// Whether other processes write here too, so that a copy in memory may be out of date.
    pub fn is_shared(&self) -> bool {
        self.database.is_shared()
    }

    /// Waits for word of other replicas' writes, and passes it on to [`Self::hints`]. Some never comes.
    pub async fn hint(&self) -> Arc<Hint> {
        let hint = Arc::new(self.database.hint().await);
        _ = self.hints.send(hint.clone());
        hint
    }

    /// Word of the feeds that any replica has added to, this one too.
    pub fn hints(&self) -> broadcast::Receiver<Arc<Hint>> {
        self.hints.subscribe()
    }

    /// Ends if a database that was out of reach at first, or has been migrated by a later release
    /// since, must not be used.
    pub async fn refusal(&self) -> OpenError {
        self.database.refusal().await
    }

    /// Gives the game's key once the append is on disk, or `None` if it lost a race and wrote
    /// nothing. After an error it may have been written or not.
    ///
    /// It waits for as long as the disk takes; see [`Self::unless_failing`].
    pub fn append(&self, append: Append) -> impl Future<Output = Result<Option<GameKey>>> {
        match matches!(append.target, Target::New(_)) && append.is_large() {
            true => Box::pin(self.append_in_parts(append)).left_future(),
            false => self.committer.append(append).right_future(),
        }
    }

    /// Waits for `work`, which depends on the store, but not through an outage.
    pub async fn unless_failing<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        self.watchdog.unless_failing(work).await
    }

    /// Whether the store works. After a failed write only a write can tell, and a replica that is
    /// not ready gets none from callers.
    pub async fn probe(&self) -> Result<()> {
        if self.watchdog.last_write_failed() {
            let write = Query::new("UPDATE store_format SET probes = probes + 1");
            self.watchdog.write(self.database.execute(vec![write])).await
        } else {
            let read = self.query(Query::new("SELECT version FROM store_format"));
            Priority::Urgent.scope(read).await.map(drop)
        }
    }

    async fn query(&self, query: Query) -> Result<Vec<Row>> {
        self.reader.read(query).await
    }

    async fn query_as<T>(&self, query: Query, read: fn(&mut Row) -> Result<T>) -> Result<Vec<T>> {
        self.query(query).await?.iter_mut().map(read).collect()
    }

    async fn execute(&self, query: Query) -> Result<()> {
        self.execute_all(vec![query]).await
    }

    /// They are one transaction.
    async fn execute_all(&self, queries: Vec<Query>) -> Result<()> {
        self.committer.execute(queries).await
    }
}
