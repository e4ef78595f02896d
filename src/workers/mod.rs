//! Shares out slow work, so that one party's never holds up another's.

mod background;
mod limiter;
mod party;
mod pool;
mod queues;
mod turns;
mod uncancellable;

use std::sync::Arc;

use tokio_util::task::AbortOnDropHandle;

pub use limiter::{Lane, WorkLimiter};
pub use party::{ClientAddress, Party};
pub use pool::{Permit, Pool, reserve_for};
pub use queues::{MAX_IN_ROUND, Pending, Queues, Waiter, catch_panic};
pub use turns::{Turn, Turns};
pub use uncancellable::Uncancellable;

use crate::{
    error::Result,
    metrics::Metrics,
    store::{Priority, Tenant},
};

/// For each tenant. It hides a distant store's round trips, and leaves the thread to the others.
const MAX_LONG_REPLAYS: usize = 16;
/// For each tenant. It keeps the store busy, and another's write waits for a few commits at most.
const MAX_BATCHED_GAMES: usize = 1024;

/// One replica's threads and queues for slow work.
pub struct Workers {
    /// For work that keeps a core busy.
    pub compute: WorkLimiter,
    /// For reads that gather megabytes.
    pub bulk_reads: WorkLimiter,
    /// Lines up a party's imports and deletions, so that another's wait behind one at most.
    pub bulk_writes: Turns<Party>,
    pub long_replays: Turns<Tenant>,
    /// For each game of a batch.
    pub batched_games: Turns<Party>,
    metrics: Arc<Metrics>,
}

impl Workers {
    pub fn new(metrics: Arc<Metrics>) -> Arc<Self> {
        let half_the_cores = std::thread::available_parallelism().map_or(1, |all| all.get() / 2);
        Arc::new(Self {
            compute: WorkLimiter::new(
                "analyses, imports and large requests",
                half_the_cores.clamp(1, 4),
            ),
            bulk_reads: WorkLimiter::new("lists and exports", 2),
            bulk_writes: Turns::new(1),
            long_replays: Turns::new(MAX_LONG_REPLAYS),
            batched_games: Turns::new(MAX_BATCHED_GAMES),
            metrics,
        })
    }
}

/// Does a stream's read in a task of its own. A stream whose reader stalls is not polled, and must
/// not be left holding a game's lock. The read is never shed, since that would end the stream.
pub async fn spawn_read<T: Send + 'static>(
    read: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    AbortOnDropHandle::new(tokio::spawn(Priority::Patient.scope(read))).await?
}
