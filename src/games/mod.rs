//! Live games: the copies in memory, the one write path, streams, clocks and matchmaking.
//!
//! Every command, from a caller, a clock or a bot, goes through [`write`]: lock, decide, append,
//! apply, publish. The lock only orders calls within this process. The store has the last word.

mod cache;
mod change;
mod clock;
mod create;
mod delete;
mod ending;
mod export;
mod guests;
mod history;
mod live;
mod load;
pub mod marks;
mod matchmaking;
mod names;
mod next_game;
mod past;
mod play;
mod quiz;
mod read;
mod round;
mod salvage;
mod streams;
#[cfg(test)]
mod tests;
mod tokens;
mod write;

use std::{sync::Arc, time::SystemTime};

pub use cache::Held;
pub use clock::Clock;
pub use create::{GameIdentity, Seated, Setup};
pub use export::{Export, Extras};
pub use guests::Guests;
pub use history::History;
pub use live::Live;
pub use load::{Address, Freshness};
pub use matchmaking::Matchmaker;
pub use play::CommandRequest;
pub use streams::{EventStream, Following, Narration, Next, follow_replicas, within};
pub use tokens::{Access, Claims, Token};

use self::{
    cache::Cache,
    clock::ClockState,
    round::{Outcome, Waiting},
    streams::{NarratorCache, heads::Heads},
};
use crate::{
    error::{Error, Result},
    metrics::Metrics,
    rules::{Dice, Time},
    store::{Store, Uid},
    workers::{Lane, Party, Queues, Workers},
};

/// Tells the time of day. Tests give one that they can stop and move.
pub type WallClock = Box<dyn Fn() -> Time + Send + Sync>;

pub fn system_time() -> Time {
    Time::default() + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
}

pub struct Games {
    pub store: Arc<Store>,
    pub history: Arc<History>,
    pub narrators: NarratorCache,
    pub clock: ClockState,
    pub guests: Guests,
    cache: Arc<Cache>,
    /// The commands that wait for each game.
    waiting: Queues<Uid, Waiting, Outcome>,
    heads: Heads,
    workers: Arc<Workers>,
    /// An embedder's, in place of the checkable dice.
    dice: Option<Arc<dyn Dice>>,
    wall_clock: WallClock,
}

impl Games {
    pub fn new(
        store: Store,
        workers: Arc<Workers>,
        wall_clock: WallClock,
        dice: Option<Arc<dyn Dice>>,
        cache_games: usize,
        guests: Guests,
        metrics: Arc<Metrics>,
    ) -> Arc<Self> {
        let store = Arc::new(store);
        let history = History::new(store.clone(), workers.clone(), metrics.damage.clone());
        Arc::new(Self {
            store,
            narrators: NarratorCache::new(history.clone()),
            history,
            clock: ClockState::new(metrics.deadline_lateness_seconds.clone()),
            guests,
            cache: Arc::new(Cache::new(cache_games, metrics.games_in_memory.clone())),
            waiting: Queues::new(),
            heads: Heads::default(),
            workers,
            dice,
            wall_clock,
        })
    }

    pub fn now(&self) -> Time {
        (self.wall_clock)()
    }

    /// Waits for the party's turn at a read that gathers megabytes.
    async fn begin_bulk_read(&self, party: Party) -> Result<Lane> {
        self.store.unless_failing(self.workers.bulk_reads.enter(party)).await?
    }
}
