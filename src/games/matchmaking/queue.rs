//! Lines up each pool's callers, and hands them to one round after another.
//!
//! There is no timer: a round takes those who came while the last one was at work.

use std::{collections::VecDeque, panic::AssertUnwindSafe, sync::Arc};

use dashmap::{DashMap, Entry};
use futures_util::FutureExt;
use tokio::sync::oneshot;

use super::{Answer, Matchmaker, Search};
use crate::{
    error::{Error, Result},
    store::Pool,
};

/// Bounds one pool's share of a commit, so that a rush on it does not hold up other games.
const MAX_IN_ROUND: usize = 64;

/// A pool has a queue for exactly as long as a task is serving it.
#[derive(Default)]
pub struct Queues(DashMap<Pool, VecDeque<Seeker>>);

pub(super) struct Seeker {
    pub search: Arc<Search>,
    reply: Option<oneshot::Sender<Result<Answer>>>,
}

impl Seeker {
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

impl Matchmaker {
    pub(super) async fn queue_up(self: &Arc<Self>, search: Arc<Search>) -> Result<Answer> {
        let (pool, (reply, answer)) = (search.pool, oneshot::channel());
        if self.pools.push(pool, Seeker { search, reply: Some(reply) }) {
            tokio::spawn(self.clone().serve_pool(pool));
        }
        self.games.store.unless_failing(answer).await?.map_err(|_| Error::ShuttingDown)?
    }

    /// It runs in a task of its own, so a caller who hangs up abandons nobody.
    async fn serve_pool(self: Arc<Self>, pool: Pool) {
        let mut round = Vec::new();
        while self.pools.refill(pool, &mut round) {
            // A panic fails its own round, and leaves the queue with someone to serve it.
            let outcome = AssertUnwindSafe(self.seat_round(&mut round)).catch_unwind().await;
            let panicked = |_| Err(Error::Internal("a round of matchmaking panicked".into()));
            if let Err(error) = outcome.unwrap_or_else(panicked) {
                round.iter_mut().for_each(|seeker| seeker.answer(Err(error.clone())));
            }
        }
    }
}

impl Queues {
    /// Says whether the queue is new, and so needs a task.
    fn push(&self, pool: Pool, seeker: Seeker) -> bool {
        let entry = self.0.entry(pool);
        let is_new = matches!(entry, Entry::Vacant(_));
        entry.or_default().push_back(seeker);
        is_new
    }

    /// Those whom the last round left keep their places at the front. If there is nobody at all,
    /// this removes the queue and gives `false`.
    fn refill(&self, pool: Pool, round: &mut Vec<Seeker>) -> bool {
        round.retain(Seeker::is_waiting);
        self.0.remove_if_mut(&pool, |_, queue| {
            let arrivals = std::iter::from_fn(|| queue.pop_front()).filter(Seeker::is_waiting);
            round.extend(arrivals.take(MAX_IN_ROUND - round.len()));
            round.is_empty()
        });
        !round.is_empty()
    }
}
