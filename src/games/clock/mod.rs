//! Fires deadlines: those of turns, lobbies and bots.
//!
//! Deadlines live in the store and not in a task for each game, so one that waits costs nothing
//! and any replica can fire it. The write path sees to it that only one does.
//!
//! The store's index may have a deadline at an earlier time, its *bound*. A sweep that finds the
//! bound due and the deadline not has the bound moved up, only so that it need not read it again.

mod timeout;

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc,
        atomic::{AtomicU32, Ordering::Relaxed},
    },
    time::Duration,
};

use parking_lot::Mutex;
use prometheus_client::metrics::histogram::Histogram;
use tokio::{sync::Notify, task::JoinSet, time::sleep};

use super::Games;
use crate::{
    error::{Error, Result},
    rules::Time,
    store::{Deadline, GameKey, Priority, Stamp, Tenant, Uid},
    workers::{Turns, catch_panic},
};

/// The longest that another replica's deadline goes unseen.
const MAX_INTERVAL: Duration = Duration::from_millis(250);
/// These two keep a stream of near deadlines, or a long backlog, from becoming a stream of queries.
const MIN_INTERVAL: Duration = Duration::from_millis(1);
const INTERVAL_PER_ROW: Duration = Duration::from_micros(4);
const ROWS_IN_PAGE: u32 = 4096;

/// For each tenant. It fills a commit, and a caller's write never queues behind many.
const MAX_FIRING: usize = 256;
/// For each tenant. The rest of a backlog waits in the store.
const MAX_QUEUED: usize = 16_384;

/// Few enough that a roll which meets one of these rows locked does not wait long.
const MAX_TIGHTENED_AT_ONCE: usize = 256;

const RETRY_AFTER_OUTAGE: Duration = Duration::from_secs(1);
/// For a game that is damaged or of a later release. An operator may mend the one or the other.
const RETRY_UNPLAYABLE: Duration = Duration::from_secs(60);
/// After so many sweeps in a row have failed, the replica is not ready.
const MAX_FAILED_SWEEPS: u32 = 4;

/// What the clock shares with the write path and the health check.
pub struct ClockState {
    deadline_is_near: Notify,
    failed_sweeps: AtomicU32,
    ready_since: Mutex<Option<Time>>,
    lateness_seconds: Histogram,
}

pub struct Clock {
    games: Arc<Games>,
    /// The games that a task is firing, or is waiting to.
    queued: HashMap<Tenant, HashSet<Uid>>,
    deferred: HashMap<Uid, Deferral>,
    turns: Arc<Turns<Tenant>>,
    tasks: JoinSet<(Deadline, Option<Deferral>)>,
    /// The games whose bounds the latest sweep found too early.
    loose: Vec<GameKey>,
    /// One task at most.
    tightening: JoinSet<()>,
}

/// Keeps sweeps off a deadline for a while, unless its game has another event.
struct Deferral {
    stamp: Stamp,
    until: Time,
    /// If so, the wait does not count as lateness.
    excuses_lateness: bool,
}

impl ClockState {
    pub(super) fn new(lateness_seconds: Histogram) -> Self {
        let (deadline_is_near, failed_sweeps, ready_since) = Default::default();
        Self { deadline_is_near, failed_sweeps, ready_since, lateness_seconds }
    }

    pub fn is_running(&self) -> bool {
        self.failed_sweeps.load(Relaxed) < MAX_FAILED_SWEEPS
    }

    /// To be called whenever the replica becomes ready for calls, or stops being so.
    pub fn set_ready_since(&self, time: Option<Time>) {
        *self.ready_since.lock() = time;
    }

    /// Wakes the clock for a deadline that comes before its next look.
    pub(super) fn note(&self, deadline: Time, now: Time) {
        if deadline < now + MAX_INTERVAL {
            self.deadline_is_near.notify_one();
        }
    }
}

impl Clock {
    /// Runs until it is dropped.
    pub async fn run(games: Arc<Games>) {
        let turns = Arc::new(Turns::new(MAX_FIRING));
        let (queued, deferred, tasks, loose, tightening) = Default::default();
        Self { games, queued, deferred, turns, tasks, loose, tightening }.keep_time().await;
    }

    async fn keep_time(mut self) {
        let (games, mut last_began) = (self.games.clone(), Time(0));
        loop {
            let began = games.now();
            let step = std::mem::replace(&mut last_began, began).since(began);
            if step > Duration::from_secs(1) {
                tracing::warn!(?step, "the system's clock went back, which delays deadlines");
            }
            let (next, rows) = match Priority::Urgent.scope(self.sweep(began)).await {
                Ok(swept) => {
                    games.clock.failed_sweeps.store(0, Relaxed);
                    swept
                }
                Err(error) => {
                    games.workers.task_failed("clock", &error);
                    if games.clock.failed_sweeps.fetch_add(1, Relaxed) + 1 == MAX_FAILED_SWEEPS {
                        tracing::error!(
                            cause = error.cause(),
                            "clocks have stopped: deadlines cannot be read"
                        );
                    }
                    sleep(MAX_INTERVAL).await;
                    continue;
                }
            };
            self.tighten();
            sleep((INTERVAL_PER_ROW * rows).clamp(MIN_INTERVAL, MAX_INTERVAL)).await;
            tokio::select! {
                () = sleep(next.since(games.now()).min(MAX_INTERVAL)) => {}
                () = games.clock.deadline_is_near.notified() => {}
                // The sweep may have passed over this game's next deadline.
                Some(Ok(fired)) = self.tasks.join_next() => self.note(fired),
            }
            while let Some(Ok(fired)) = self.tasks.try_join_next() {
                self.note(fired);
            }
        }
    }

    /// Sets off all that is due. Gives the time to look again, and how many bounds were due.
    async fn sweep(&mut self, now: Time) -> Result<(Time, u32)> {
        self.deferred.retain(|_, deferral| deferral.until + RETRY_UNPLAYABLE > now);
        self.loose.clear();
        let horizon = now + MAX_INTERVAL;
        let (mut next, mut rows, mut after) = (horizon, 0, None);
        loop {
            let page = self.games.store.deadlines(after.as_ref(), horizon, ROWS_IN_PAGE).await?;
            after = page.get(ROWS_IN_PAGE as usize - 1).cloned();
            for mut deadline in page {
                if deadline.time > now && deadline.time == deadline.bound {
                    return Ok((next.min(deadline.time), rows));
                }
                rows += 1;
                if deadline.time > now {
                    next = next.min(deadline.time);
                    self.loose.extend((deadline.time > horizon).then_some(deadline.key));
                    continue;
                }
                match self.deferred.get(&deadline.game).filter(|old| old.stamp == deadline.stamp) {
                    Some(deferral) if deferral.until > now => {
                        next = next.min(deferral.until);
                        continue;
                    }
                    Some(deferral) if deferral.excuses_lateness => deadline.time = deferral.until,
                    _ => {}
                }
                self.set_off(deadline);
            }
            if after.is_none() {
                return Ok((next, rows));
            }
        }
    }

    /// No sweep waits for this, and the next one finds again whatever it leaves undone.
    fn tighten(&mut self) {
        self.tightening.try_join_next();
        if self.loose.is_empty() || !self.tightening.is_empty() {
            return;
        }
        let (games, loose) = (self.games.clone(), std::mem::take(&mut self.loose));
        self.tightening.spawn(async move {
            for some in loose.chunks(MAX_TIGHTENED_AT_ONCE) {
                if let Err(error) = games.store.tighten_deadlines(some).await {
                    games.workers.task_failed("clock", &error.into());
                    return sleep(RETRY_AFTER_OUTAGE).await;
                }
            }
        });
    }

    fn set_off(&mut self, deadline: Deadline) {
        let queued = self.queued.entry(deadline.tenant.clone()).or_default();
        if queued.len() >= MAX_QUEUED || !queued.insert(deadline.game) {
            return;
        }
        let (games, turns) = (self.games.clone(), self.turns.clone());
        self.tasks.spawn(async move {
            let _turn = turns.wait(deadline.tenant.clone()).await;
            let fire = Priority::Urgent.scope(games.fire(&deadline));
            let (until, excuses_lateness) = match catch_panic(fire).await {
                Ok(until) => (until, true),
                Err(Error::Store(_)) => (Some(games.now() + RETRY_AFTER_OUTAGE), false),
                Err(error) => {
                    tracing::error!(uid = %deadline.game, cause = error.cause(), "cannot fire a deadline");
                    (Some(games.now() + RETRY_UNPLAYABLE), false)
                }
            };
            let deferral = until.map(|until| Deferral { stamp: deadline.stamp, until, excuses_lateness });
            (deadline, deferral)
        });
    }

    fn note(&mut self, (deadline, deferral): (Deadline, Option<Deferral>)) {
        self.queued.entry(deadline.tenant).or_default().remove(&deadline.game);
        match deferral {
            Some(deferral) => self.deferred.insert(deadline.game, deferral),
            None => self.deferred.remove(&deadline.game),
        };
    }
}
