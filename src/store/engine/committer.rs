//! Group commit: each transaction takes what queued while the last one was syncing.
//!
//! A distant database would be idle for most of that time, so there the batches overlap. To the
//! database that is no different from the batches of several replicas.
//!
//! Large appends and deletions go beside the batches, one at a time, so a batch waits for one of
//! them at most.

use std::{
    panic::AssertUnwindSafe,
    sync::Arc,
    time::{Duration, Instant},
};

use futures_util::{FutureExt, TryFutureExt};
use tokio::{
    sync::{Mutex, broadcast, mpsc, oneshot},
    task::JoinSet,
    time::sleep,
};
use tokio_util::sync::CancellationToken;

use crate::{
    metrics::Metrics,
    store::{Append, Database, GameKey, Hint, Query, Result, StoreError, Tail, Watchdog},
};

const MAX_IN_BATCH: usize = 512;
const MAX_QUEUED: usize = 65_536;

/// Nearer than this, smaller batches cost more in CPU than they save in waiting.
const MIN_DISTANCE_TO_OVERLAP: Duration = Duration::from_millis(2);
const BATCHES_IN_ROUND_TRIP: u32 = 4;
/// One more than leave in a round trip, since the database takes some time too.
pub const MAX_IN_FLIGHT: usize = BATCHES_IN_ROUND_TRIP as usize + 1;

type Outcome = Result<Option<GameKey>>;
type Reply = oneshot::Sender<Outcome>;
type Queued = (Append, Reply);

pub struct Committer {
    writer: Arc<Writer>,
    queue: mpsc::Sender<Queued>,
    bulk_turn: Mutex<()>,
    closed: CancellationToken,
}

struct Writer {
    database: Arc<dyn Database>,
    watchdog: Arc<Watchdog>,
    hints: broadcast::Sender<Arc<Hint>>,
    tail: Arc<Tail>,
    metrics: Arc<Metrics>,
}

impl Committer {
    /// The task that this starts ends when the committer is dropped.
    pub fn start(
        database: Arc<dyn Database>,
        watchdog: Arc<Watchdog>,
        hints: broadcast::Sender<Arc<Hint>>,
        tail: Arc<Tail>,
        metrics: Arc<Metrics>,
    ) -> Self {
        let (queue, queued) = mpsc::channel(MAX_QUEUED);
        let writer = Arc::new(Writer { database, watchdog, hints, tail, metrics });
        let (draining, closed) = (writer.clone().drain(queued), CancellationToken::new());
        let closing = closed.clone().drop_guard();
        tokio::spawn(async move {
            draining.await;
            drop(closing);
        });
        Self { writer, queue, bulk_turn: Mutex::new(()), closed }
    }

    pub fn closed(&self) -> impl Future<Output = ()> + use<> {
        self.closed.clone().cancelled_owned()
    }

    /// Queues the append at once, so that the future need not hold it.
    pub fn append(&self, append: Append) -> impl Future<Output = Outcome> {
        if append.is_large() {
            let alone = self.in_bulk_turn(self.writer.commit(Arc::new([append])));
            return Box::pin(alone).map_ok(|keys| keys[0]).left_future();
        }
        let (reply, outcome) = oneshot::channel();
        let queued = self.queue.try_send((append, reply)).map_err(StoreError::new);
        async {
            queued?;
            outcome.await.map_err(StoreError::new)?
        }
        .right_future()
    }

    pub async fn execute(&self, queries: Vec<Query>) -> Result<()> {
        let Writer { database, watchdog, .. } = &*self.writer;
        self.in_bulk_turn(watchdog.write(database.execute(queries))).await
    }

    async fn in_bulk_turn<T>(&self, write: impl Future<Output = Result<T>>) -> Result<T> {
        let _turn = self.writer.watchdog.unless_failing(self.bulk_turn.lock()).await?;
        write.await
    }
}

impl Writer {
    async fn drain(self: Arc<Self>, mut queue: mpsc::Receiver<Queued>) {
        let (mut queued, mut in_flight) = (Vec::new(), JoinSet::new());
        while queue.recv_many(&mut queued, MAX_IN_BATCH).await > 0 {
            let (batch, replies): (Vec<_>, Vec<_>) = queued.drain(..).unzip();
            let commit = self.clone().commit_and_reply(batch.into(), replies);
            let distance = self.database.distance();
            if distance < MIN_DISTANCE_TO_OVERLAP {
                commit.await;
                continue;
            }
            in_flight.spawn(commit);
            // Batches that left together would return together, and the rest would wait that long.
            sleep(distance / BATCHES_IN_ROUND_TRIP).await;
            // Those that have ended count too, until they are joined here.
            if in_flight.len() == MAX_IN_FLIGHT {
                in_flight.join_next().await;
            }
        }
        in_flight.join_all().await;
    }

    async fn commit_and_reply(self: Arc<Self>, batch: Arc<[Append]>, replies: Vec<Reply>) {
        for (reply, outcome) in replies.into_iter().zip(self.commit_each(batch).await) {
            _ = reply.send(outcome);
        }
    }

    /// Halves a batch that meets damage, until only the appends that meet it fail.
    async fn commit_each(&self, batch: Arc<[Append]>) -> Vec<Outcome> {
        let mut outcomes = Vec::with_capacity(batch.len());
        let mut parts = vec![batch];
        while let Some(part) = parts.pop() {
            match self.commit(part.clone()).await {
                Ok(keys) => outcomes.extend(keys.into_iter().map(Ok)),
                Err(error) if error.is_damage() && part.len() > 1 => {
                    let (first, second) = part.split_at(part.len() / 2);
                    parts.extend([second.into(), first.into()]);
                }
                Err(error) => outcomes.extend(vec![Err(error); part.len()]),
            }
        }
        outcomes
    }

    async fn commit(&self, batch: Arc<[Append]>) -> Result<Vec<Option<GameKey>>> {
        self.metrics.commit_batch_size.observe(batch.len() as f64);
        let began = Instant::now();
        // A panic fails its own batch, and leaves the queue with someone to drain it.
        let commit = AssertUnwindSafe(self.database.commit(batch.clone())).catch_unwind();
        let commit =
            commit.map(|done| done.unwrap_or_else(|_| Err(StoreError::new("a commit panicked"))));
        let outcome = self.watchdog.write(commit).await;
        self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        let stored = batch.iter().zip(outcome.iter().flatten()).filter(|(_, key)| key.is_some());
        self.tail.extend(stored.map(|(append, _)| append));
        _ = self.hints.send(Hint::of_feeds(&batch).into());
        outcome
    }
}
