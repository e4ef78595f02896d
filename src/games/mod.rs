//! Live games: the copies in memory, the one write path, streams, clocks and matchmaking.
//!
//! Every command, from a caller, a clock or a bot, goes through [`write`]: lock, decide, append,
//! apply, publish. The lock only orders calls within this process. The store has the last word.

mod cache;
mod change;
mod clock;
mod create;
mod ending;
mod error;
mod event_stream;
mod feeds;
mod follow;
mod lanes;
mod live;
mod load;
mod matchmaking;
mod play;
mod read;
mod result_stream;
mod retention;
mod seat_token;
mod shared_settings;
mod write;

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use tokio::sync::{Mutex, Notify};
use tokio_util::task::AbortOnDropHandle;

pub use cache::Held;
pub use create::{Naming, Seated};
pub use error::Error;
pub use event_stream::{EventStream, Following};
pub use lanes::Lanes;
pub use load::{Address, Freshness};
pub use play::Order;
pub use result_stream::{ResultStream, Start};
pub use seat_token::SeatToken;

use self::{cache::Cache, feeds::Feeds, shared_settings::SharedSettings};
use crate::{
    metrics::Metrics,
    rules::{Dice, Time},
    store::Store,
};

type Result<T, E = Error> = std::result::Result<T, E>;

pub struct Games {
    pub store: Store,
    /// For work that keeps a core busy.
    pub compute: Lanes,
    /// For reads that gather megabytes.
    bulk_reads: Lanes,
    cache: Arc<Cache>,
    feeds: Feeds,
    settings: SharedSettings,
    /// An embedder's, in place of the checkable dice.
    dice: Option<Arc<dyn Dice>>,
    /// Tells the clock of a deadline that comes before its next look.
    deadline_is_near: Notify,
    /// Lines up the callers of one pool, who would otherwise all race for one seat.
    pool_locks: [Mutex<()>; 64],
    metrics: Arc<Metrics>,
}

impl Games {
    pub fn new(
        store: Store,
        dice: Option<Arc<dyn Dice>>,
        cache_games: usize,
        metrics: Arc<Metrics>,
    ) -> Arc<Self> {
        let half_the_cores = std::thread::available_parallelism().map_or(1, |all| all.get() / 2);
        Arc::new(Self {
            store,
            compute: Lanes::new("analyses, imports and large requests", half_the_cores.clamp(1, 4)),
            bulk_reads: Lanes::new("lists and exports", 2),
            cache: Arc::new(Cache::new(cache_games, metrics.games_in_memory.clone())),
            feeds: Feeds::default(),
            settings: SharedSettings::default(),
            dice,
            deadline_is_near: Notify::new(),
            pool_locks: std::array::from_fn(|_| Mutex::new(())),
            metrics,
        })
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
async fn within(heartbeat: Option<Duration>, news: impl Future) -> bool {
    match heartbeat {
        Some(heartbeat) => tokio::time::timeout(heartbeat, news).await.is_ok(),
        None => {
            news.await;
            true
        }
    }
}

/// Does a stream's read in a task of its own. A stream whose reader stalls is not polled, and must
/// not be left holding a game's lock or a connection to the store.
async fn apart<T: Send + 'static>(
    read: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    AbortOnDropHandle::new(tokio::spawn(read)).await?
}

fn now() -> Time {
    Time(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_micros() as i64)
}
