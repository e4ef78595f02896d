//! Live games: the copies in memory, the one write path, streams, clocks and matchmaking.
//!
//! Every command, from a caller, a clock or a bot, goes through [`write`]: lock, decide, append,
//! apply, publish. The lock only orders calls within this process. The store has the last word.

mod backfill;
mod cache;
mod cast;
mod change;
mod clock;
mod create;
mod damage;
mod ending;
mod erasure;
mod event_stream;
mod follow;
mod guests;
mod heads;
mod history;
mod issue;
mod live;
mod load;
mod matchmaking;
mod play;
mod read;
mod retention;
mod shared_settings;
#[cfg(test)]
mod tests;
mod timeout;
mod token;
mod write;

use std::{
    sync::{
        Arc,
        atomic::{AtomicU32, AtomicU64},
    },
    time::{Duration, SystemTime},
};

use parking_lot::Mutex;
use tokio::sync::Notify;

pub use cache::Held;
pub use cast::Cast;
pub use create::{Naming, Seated};
pub use erasure::Erased;
pub use event_stream::{EventStream, Following};
pub use load::{Address, Freshness};
pub use play::Order;
pub use token::{Access, Claims, Token};

use self::{
    cache::Cache, cast::Casts, guests::Guests, heads::Heads, matchmaking::Queues,
    shared_settings::SharedSettings,
};
use crate::{
    error::{Error, Result},
    metrics::Metrics,
    rules::{Dice, Time},
    store::{Store, Tenant},
    workers::{Turns, WorkLimiter},
};

/// For each tenant. It hides a distant store's round trips, and leaves the thread to the others.
const MAX_LONG_REPLAYS: usize = 16;

/// Tells the time of day. Tests give one that they can stop and move.
pub type WallClock = Box<dyn Fn() -> Time + Send + Sync>;

pub struct Games {
    pub store: Store,
    pub heads: Heads,
    /// For work that keeps a core busy.
    pub compute: WorkLimiter,
    /// For reads that gather megabytes.
    bulk_reads: WorkLimiter,
    /// Lines up a tenant's imports and deletions, so that another tenant's wait behind one at most.
    bulk_writes: Turns<Tenant>,
    erasures: Turns<Tenant>,
    long_replays: Turns<Tenant>,
    pools: Queues,
    cache: Arc<Cache>,
    guests: Guests,
    casts: Casts,
    /// How many refreshes of copies in memory have begun.
    refreshes: AtomicU64,
    settings: SharedSettings,
    /// An embedder's, in place of the checkable dice.
    dice: Option<Arc<dyn Dice>>,
    clock: WallClock,
    /// Tells the clock of a deadline that comes before its next look.
    deadline_is_near: Notify,
    failed_sweeps: AtomicU32,
    ready_since: Mutex<Option<Time>>,
    game_was_deleted: Notify,
    metrics: Arc<Metrics>,
}

impl Games {
    pub fn new(
        store: Store,
        dice: Option<Arc<dyn Dice>>,
        cache_games: usize,
        metrics: Arc<Metrics>,
    ) -> Arc<Self> {
        let clock =
            || Time(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as i64);
        Self::with_clock(Box::new(clock), store, dice, cache_games, metrics)
    }

    pub fn with_clock(
        clock: WallClock,
        store: Store,
        dice: Option<Arc<dyn Dice>>,
        cache_games: usize,
        metrics: Arc<Metrics>,
    ) -> Arc<Self> {
        let half_the_cores = std::thread::available_parallelism().map_or(1, |all| all.get() / 2);
        Arc::new(Self {
            store,
            heads: Heads::default(),
            compute: WorkLimiter::new(
                "analyses, imports and large requests",
                half_the_cores.clamp(1, 4),
            ),
            bulk_reads: WorkLimiter::new("lists and exports", 2),
            bulk_writes: Turns::new(1),
            erasures: Turns::new(1),
            long_replays: Turns::new(MAX_LONG_REPLAYS),
            pools: Queues::default(),
            cache: Arc::new(Cache::new(cache_games, metrics.games_in_memory.clone())),
            guests: Guests::default(),
            casts: Casts::default(),
            refreshes: AtomicU64::new(0),
            settings: SharedSettings::default(),
            dice,
            clock,
            deadline_is_near: Notify::new(),
            failed_sweeps: AtomicU32::new(0),
            ready_since: Mutex::new(None),
            game_was_deleted: Notify::new(),
            metrics,
        })
    }

    pub fn now(&self) -> Time {
        (self.clock)()
    }

    /// Reports a step of background work that failed. The health probe logs a store that is away.
    pub fn task_failed(&self, task: &'static str, error: &Error) {
        self.metrics.task_failures.get_or_create(&[("task", task)]).inc();
        match error {
            Error::Store(_) if self.ready_since.lock().is_none() => {}
            _ => tracing::warn!(task, cause = error.cause(), "background work failed"),
        }
    }
}

/// What a stream gives next.
pub enum Next<T> {
    Item(T),
    /// Nothing has happened for the length of a heartbeat.
    Quiet,
    End,
}

/// Waits for `news`, and says whether it came before a heartbeat was due.
pub async fn within(heartbeat: Option<Duration>, news: impl Future) -> bool {
    match heartbeat {
        Some(heartbeat) => tokio::time::timeout(heartbeat, news).await.is_ok(),
        None => {
            news.await;
            true
        }
    }
}
