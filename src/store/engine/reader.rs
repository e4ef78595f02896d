//! Queues reads, and sends those that have gathered to the database as one batch.
//!
//! Only a batch that has been sent can time out. So a long queue that moves is never taken for an
//! outage: it sheds what has waited too long, and the replica stays ready.

use std::{collections::VecDeque, panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::{sync::oneshot, time::Instant};

use crate::store::{
    Database, Failure, Query, Result, Row, StoreError, Watchdog, engine::watchdog::SLOW_READ,
};

/// Enough to hide a distant database's round trip, and few enough that nobody waits long for others.
const MAX_IN_BATCH: usize = 32;
const MAX_WAIT: Duration = Duration::from_secs(3);

/// How a read fares when there are more than the database can take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    /// It goes to the front. This is for the probe and the clocks, whose reads are bounded in number.
    Urgent,
    /// It waits for as long as it takes. This is for work that has no caller to try again.
    Patient,
    /// It is shed if it waits too long.
    Normal,
}

tokio::task_local! {
    static PRIORITY: Priority;
}

impl Priority {
    /// Gives this priority to every read that `work` makes.
    pub fn scope<T>(self, work: impl Future<Output = T>) -> impl Future<Output = T> {
        PRIORITY.scope(self, work)
    }
}

pub struct Reader {
    database: Arc<dyn Database>,
    watchdog: Arc<Watchdog>,
    queue: Mutex<Queue>,
}

#[derive(Default)]
struct Queue {
    urgent: VecDeque<Waiting>,
    others: VecDeque<Waiting>,
    /// How many tasks are draining it, each with a connection.
    workers: usize,
}

struct Waiting {
    query: Query,
    reply: oneshot::Sender<Result<Vec<Row>>>,
    shed_after: Option<Instant>,
}

impl Reader {
    pub fn new(database: Arc<dyn Database>, watchdog: Arc<Watchdog>) -> Self {
        Self { database, watchdog, queue: Mutex::default() }
    }

    pub async fn read(self: &Arc<Self>, query: Query) -> Result<Vec<Row>> {
        let priority = PRIORITY.try_get().unwrap_or(Priority::Normal);
        let shed_after = (priority == Priority::Normal).then(|| Instant::now() + MAX_WAIT);
        let (reply, rows) = oneshot::channel();
        if self.queue.lock().push(
            Waiting { query, reply, shed_after },
            priority,
            self.database.readers(),
        ) {
            tokio::spawn(self.clone().drain());
        }
        rows.await.map_err(StoreError::new)?
    }

    /// It runs in a task of its own, so a caller who hangs up abandons no query.
    async fn drain(self: Arc<Self>) {
        while let Some(batch) = self.next_batch() {
            let (queries, replies): (Vec<_>, Vec<_>) =
                batch.into_iter().map(|read| (read.query, read.reply)).unzip();
            let read = AssertUnwindSafe(self.database.query(queries)).catch_unwind();
            let read =
                read.map(|done| done.unwrap_or_else(|_| Err(StoreError::new("a read panicked"))));
            let began = Instant::now();
            match self.watchdog.read(read).await {
                Ok(outcomes) => {
                    for (reply, outcome) in replies.into_iter().zip(outcomes) {
                        _ = reply.send(outcome.inspect_err(|_| self.watchdog.count_failure()));
                    }
                }
                Err(error) => {
                    // The queue would take too long to learn, a batch at a time, that nobody answers.
                    let queued =
                        (began.elapsed() >= SLOW_READ).then(|| self.queue.lock().take_all());
                    let queued = queued.into_iter().flatten().map(|read| read.reply);
                    for reply in replies.into_iter().chain(queued) {
                        _ = reply.send(Err(error.clone()));
                    }
                }
            }
        }
    }

    /// `None` when the queue is empty, and then the worker no longer counts.
    fn next_batch(&self) -> Option<Vec<Waiting>> {
        let (mut queue, mut batch, now) = (self.queue.lock(), Vec::new(), Instant::now());
        while batch.len() < MAX_IN_BATCH
            && let Some(read) = queue.urgent.pop_front().or_else(|| queue.others.pop_front())
        {
            if read.shed_after.is_some_and(|limit| limit < now) {
                _ = read
                    .reply
                    .send(Err(StoreError::of_kind(Failure::Busy, "too many reads are waiting")));
            } else if !read.reply.is_closed() {
                batch.push(read);
            }
        }
        if batch.is_empty() {
            queue.workers -= 1;
            return None;
        }
        Some(batch)
    }
}

impl Queue {
    /// Says whether the caller must start another worker.
    fn push(&mut self, read: Waiting, priority: Priority, max_workers: usize) -> bool {
        match priority {
            Priority::Urgent => self.urgent.push_back(read),
            Priority::Patient | Priority::Normal => self.others.push_back(read),
        }
        let needs_worker = self.workers < max_workers;
        self.workers += usize::from(needs_worker);
        needs_worker
    }

    fn take_all(&mut self) -> impl Iterator<Item = Waiting> + use<> {
        std::mem::take(&mut self.urgent).into_iter().chain(std::mem::take(&mut self.others))
    }
}
