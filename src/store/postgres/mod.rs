//! The shared store: any number of replicas on one PostgreSQL database.
//!
//! Calls use unnamed statements and leave nothing in their session, so they also work through a
//! pooler in transaction mode.

mod address;
mod changes;
mod commit;
mod connections;
mod connector;
mod copy;
mod hints;
mod locks;
mod migrate;
mod numbering;
mod parameters;
mod primary;
mod read;
mod tls;
mod upkeep;
mod values;
mod write_queue;

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use futures_util::{
    TryStreamExt,
    future::{try_join_all, try_join3},
};
use tokio::{
    sync::{Mutex, watch},
    time::timeout,
};
use tokio_postgres::Client;
use tokio_util::task::AbortOnDropHandle;

use self::{
    address::Address, connections::Connections, connector::Connector, hints::Hints,
    numbering::Numbering, upkeep::Phase,
};
pub use self::{
    changes::{Changed, Known},
    copy::{Source, Target},
};
use super::{
    Append, Database, GameKey, Hint, OpenError, Query, Result, Row, StoreError,
    engine::{committer::MAX_IN_FLIGHT, watchdog},
};

/// The general pool has one more, for large appends, deletions and the numbering of the feed.
const READERS: usize = 7;

/// How long a write may take. The watchdog gives up reads. It is less than the watchdog's own
/// patience, or a stalled write would raise two alarms, and the second would fail the retries.
const PATIENCE: Duration = watchdog::PATIENCE.saturating_sub(Duration::from_millis(200));

pub struct Postgres {
    /// For messages. It has no password.
    store: String,
    /// What this process goes by in the queues for busy games.
    replica: i64,
    general: Arc<Connections>,
    /// Its own, so that it never waits behind reads.
    committer: Connections,
    /// Held by the batch that uses `committer`.
    committer_turn: Mutex<()>,
    /// Batches that overlap that one borrow from the general pool, but leave enough for reads.
    overlapping: Connections,
    numbering: Arc<Numbering>,
    hints: Arc<Hints>,
    phase: watch::Receiver<Phase>,
    _upkeep: AbortOnDropHandle<()>,
}

impl Postgres {
    /// Returns at once. Until the database has been reached and migrated, every operation fails.
    pub fn open(url: &str) -> Result<Self, OpenError> {
        let connector = Arc::new(Connector::new(Address::parse(url)?)?);
        let (store, hints) = (connector.store.clone(), Arc::new(Hints::new()));
        let (report, phase) = watch::channel(Phase::Connecting);
        let upkeep = tokio::spawn(upkeep::run(connector, hints.clone(), report));
        let general = Arc::new(Connections::new(phase.clone(), READERS + 1));
        Ok(Self {
            store,
            replica: rand::random_range(0..i64::MAX),
            numbering: Numbering::new(general.clone()),
            overlapping: general.with_quota(MAX_IN_FLIGHT - 1),
            general,
            committer: Connections::new(phase.clone(), 1),
            committer_turn: Mutex::new(()),
            hints,
            phase,
            _upkeep: AbortOnDropHandle::new(upkeep),
        })
    }
}

#[async_trait]
impl Database for Postgres {
    fn is_shared(&self) -> bool {
        true
    }

    fn readers(&self) -> usize {
        READERS
    }

    fn distance(&self) -> Duration {
        let Phase::Serving(primary) = &*self.phase.borrow() else { return Duration::ZERO };
        primary.distance().unwrap_or_default()
    }

    async fn query(&self, batch: Vec<Query>) -> Result<Vec<Result<Vec<Row>>>> {
        self.general.read(async move |client| read::read_all(client, &batch).await).await
    }

    async fn execute(&self, queries: Vec<Query>) -> Result<()> {
        within(PATIENCE, self.general.write(async move |client| write(client, &queries).await))
            .await
    }

    async fn commit(&self, batch: Arc<[Append]>) -> Result<Vec<Option<GameKey>>> {
        let is_large = matches!(&*batch, [only] if only.is_large());
        let (connections, _turn) = if is_large {
            (&*self.general, None)
        } else if let Ok(turn) = self.committer_turn.try_lock() {
            (&self.committer, Some(turn))
        } else {
            (&self.overlapping, None)
        };
        let (hint, replica) = (self.hints.about(&batch), self.replica);
        let commit =
            async move |client: &Client| commit::commit(client, &batch, hint, replica).await;
        within(PATIENCE, connections.write(commit)).await
    }

    async fn join_write_queue(&self, ticket: i64, game: GameKey) -> Result<bool> {
        let replica = self.replica;
        self.general
            .write(async move |client| write_queue::join(client, ticket, game, replica).await)
            .await
    }

    async fn leave_write_queue(&self, ticket: i64) -> Result<()> {
        let leave = async move |client: &Client| write_queue::leave(client, ticket).await;
        within(PATIENCE, self.general.write(leave)).await
    }

    fn feed_events_query(&self) -> &'static str {
        "SELECT * FROM feed_events($1, $2::jsonb)"
    }

    async fn number_feed(&self) -> Result<()> {
        self.numbering.catch_up().await
    }

    async fn hint(&self) -> Hint {
        self.hints.next().await
    }

    async fn refusal(&self) -> OpenError {
        let mut phase = self.phase.clone();
        loop {
            if let Phase::Refused(refusal) = &*phase.borrow_and_update() {
                return refusal.clone();
            }
            if phase.changed().await.is_err() {
                return OpenError::failed(&self.store, "the task that keeps it connected has died");
            }
        }
    }
}

async fn within<T>(patience: Duration, work: impl Future<Output = Result<T>>) -> Result<T> {
    let gave_up = |_| StoreError::new(format!("no answer within {patience:.1?}"));
    timeout(patience, work).await.map_err(gave_up)?
}

/// Deletions and erasures take turns, and lock games in the order of their keys as batches do: no deadlocks.
async fn write(client: &Client, queries: &[Query]) -> Result<()> {
    let begin = format!(
        "BEGIN ISOLATION LEVEL READ COMMITTED;
         SET LOCAL idle_in_transaction_session_timeout = '2s';
         SELECT begin_write(), pg_advisory_xact_lock({})",
        locks::GENERAL_WRITE
    );
    let statements = try_join_all(queries.iter().map(async |query| {
        let rows = client.query_typed_raw(&query.sql, values::typed(&query.values)).await?;
        rows.try_collect::<Vec<_>>().await
    }));
    // All are sent, in order, before the first is answered.
    try_join3(client.batch_execute(&begin), statements, client.batch_execute("COMMIT")).await?;
    Ok(())
}
