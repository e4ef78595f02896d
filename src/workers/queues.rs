//! Lines up callers by a key, for a task that serves them in rounds.
//!
//! There is no timer: a round takes those who came while the last one was at work.

use std::{collections::VecDeque, hash::Hash, panic::AssertUnwindSafe};

use dashmap::{DashMap, Entry};
use foldhash::fast::RandomState;
use futures_util::FutureExt;
use tokio::sync::oneshot;

use crate::error::{Error, Result};

/// Bounds one key's share of a commit, so that a rush on it does not hold up the others.
pub const MAX_IN_ROUND: usize = 64;

/// A key has a queue for exactly as long as a task is serving it.
pub struct Queues<Key, Request, Answer>(
    DashMap<Key, VecDeque<Waiter<Request, Answer>>, RandomState>,
);

pub struct Waiter<Request, Answer> {
    pub request: Request,
    reply: Option<oneshot::Sender<Result<Answer>>>,
}

impl<Request, Answer> Waiter<Request, Answer> {
    /// Whether the caller has had no answer, and has not hung up.
    pub fn is_waiting(&self) -> bool {
        self.reply.as_ref().is_some_and(|reply| !reply.is_closed())
    }

    /// Only the first answer counts.
    pub fn answer(&mut self, answer: Result<Answer>) {
        if let Some(reply) = self.reply.take() {
            _ = reply.send(answer);
        }
    }
}

impl<Key: Eq + Hash, Request, Answer> Queues<Key, Request, Answer> {
    pub fn new() -> Self {
        Self(DashMap::default())
    }

    /// Queues the request at once. If the queue is new, the future that `serve` gives is spawned,
    /// so a caller who hangs up abandons nobody.
    pub fn push<Task: Future<Output = ()> + Send + 'static>(
        &self,
        key: Key,
        request: Request,
        serve: impl FnOnce() -> Task,
    ) -> Pending<Answer> {
        let ((reply, answer), entry) = (oneshot::channel(), self.0.entry(key));
        let is_new = matches!(entry, Entry::Vacant(_));
        let queue = || VecDeque::with_capacity(1);
        entry.or_insert_with(queue).push_back(Waiter { request, reply: Some(reply) });
        if is_new {
            tokio::spawn(serve());
        }
        Pending(answer)
    }

    /// Those whom the last round left keep their places at the front. If there is nobody at all,
    /// this removes the queue and gives `false`.
    pub fn refill(&self, key: &Key, round: &mut Vec<Waiter<Request, Answer>>) -> bool {
        round.retain(Waiter::is_waiting);
        self.0.remove_if_mut(key, |_, queue| {
            let arrivals = std::iter::from_fn(|| queue.pop_front()).filter(Waiter::is_waiting);
            round.extend(arrivals.take(MAX_IN_ROUND - round.len()));
            round.is_empty()
        });
        !round.is_empty()
    }
}

pub struct Pending<Answer>(oneshot::Receiver<Result<Answer>>);

impl<Answer> Pending<Answer> {
    pub async fn answer(self) -> Result<Answer> {
        self.0.await.map_err(|_| Error::ShuttingDown)?
    }
}

/// A panic then fails only its own work, and leaves the task that runs it alive.
pub fn catch_panic<T>(work: impl Future<Output = Result<T>>) -> impl Future<Output = Result<T>> {
    let panicked = |_| Err(Error::Internal("a panic".into()));
    AssertUnwindSafe(work).catch_unwind().map(move |outcome| outcome.unwrap_or_else(panicked))
}
