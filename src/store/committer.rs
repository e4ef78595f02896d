//! Group commit, with no timer: each transaction takes what queued while the last one was syncing.

use std::{sync::Arc, time::Instant};

use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::{Append, Database, GameKey, Result, StoreError, Watchdog};
use crate::metrics::Metrics;

const MOST_IN_BATCH: usize = 512;
const MOST_QUEUED: usize = 65_536;

/// An append of more events than this is an import, and is kept out of the others' batches.
pub const MOST_EVENTS_SHARING: usize = 1000;

type Queued = (Append, oneshot::Sender<Result<Option<GameKey>>>);

pub struct Committer {
    writer: Arc<Writer>,
    queue: mpsc::Sender<Queued>,
    closed: CancellationToken,
}

struct Writer {
    database: Arc<dyn Database>,
    watchdog: Arc<Watchdog>,
    metrics: Arc<Metrics>,
}

impl Committer {
    /// The task that this starts ends when the committer is dropped.
    pub fn start(
        database: Arc<dyn Database>,
        watchdog: Arc<Watchdog>,
        metrics: Arc<Metrics>,
    ) -> Self {
        let (queue, queued) = mpsc::channel(MOST_QUEUED);
        let writer = Arc::new(Writer { database, watchdog, metrics });
        let (draining, closed) = (writer.clone().drain(queued), CancellationToken::new());
        let closing = closed.clone().drop_guard();
        tokio::spawn(async move {
            draining.await;
            drop(closing);
        });
        Self { writer, queue, closed }
    }

    pub fn closed(&self) -> impl Future<Output = ()> + use<> {
        self.closed.clone().cancelled_owned()
    }

    pub async fn append(&self, append: Append) -> Result<Option<GameKey>> {
        if append.events.len() > MOST_EVENTS_SHARING {
            return Ok(Box::pin(self.writer.commit(vec![append])).await?[0]);
        }
        let (reply, outcome) = oneshot::channel();
        self.queue.try_send((append, reply)).map_err(StoreError::new)?;
        outcome.await.map_err(StoreError::new)?
    }
}

impl Writer {
    async fn drain(self: Arc<Self>, mut queue: mpsc::Receiver<Queued>) {
        let mut queued = Vec::new();
        while queue.recv_many(&mut queued, MOST_IN_BATCH).await > 0 {
            let (batch, replies): (Vec<_>, Vec<_>) = queued.drain(..).unzip();
            let outcome = self.commit(batch).await;
            for (index, reply) in replies.into_iter().enumerate() {
                _ = reply.send(outcome.as_ref().map(|keys| keys[index]).map_err(Clone::clone));
            }
        }
    }

    async fn commit(&self, batch: Vec<Append>) -> Result<Vec<Option<GameKey>>> {
        self.metrics.commit_batch_size.observe(batch.len() as f64);
        let began = Instant::now();
        let outcome = self.watchdog.write(self.database.commit(batch)).await;
        self.metrics.commit_seconds.observe(began.elapsed().as_secs_f64());
        outcome
    }
}
