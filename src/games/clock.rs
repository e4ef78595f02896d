//! Fires deadlines: those of turns, lobbies and bots.
//!
//! Deadlines live in the store and not in a task for each game, so one that waits costs nothing
//! and any replica can fire it. The write path sees to it that only one does.

use std::{sync::Arc, time::Duration};

use dashmap::DashSet;
use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task::JoinSet,
    time::{sleep, timeout},
};

use super::{
    Error, Games, Result,
    live::Live,
    now,
    write::{Decision, Outcome},
};
use crate::{
    rules::{Command, Game, Time},
    store::Uid,
};

/// The longest that another replica's deadline goes unseen.
pub const LONGEST_NAP: Duration = Duration::from_millis(250);
/// Keeps a stream of near deadlines from becoming a stream of queries.
const SHORTEST_NAP: Duration = Duration::from_millis(1);

/// Enough to fill a commit, and few enough that a caller's write never queues behind many.
const MOST_FIRING: u32 = 256;
/// After so many rolls, a game of bots lets the other games have a turn.
const MOST_IN_A_ROW: usize = 8;
const REST_AFTER_FAILURE: Duration = Duration::from_secs(1);

struct Clock {
    games: Arc<Games>,
    firing: Arc<DashSet<Uid>>,
    room: Arc<Semaphore>,
    tasks: JoinSet<()>,
}

impl Games {
    /// Runs until it is dropped.
    pub async fn keep_time(self: Arc<Self>) {
        let room = Arc::new(Semaphore::new(MOST_FIRING as usize));
        let mut clock = Clock { games: self, firing: Arc::default(), room, tasks: JoinSet::new() };
        loop {
            // The store's health reports a store that fails.
            let next = clock.sweep().await.unwrap_or(now() + LONGEST_NAP);
            sleep(SHORTEST_NAP).await;
            _ = timeout(next.since(now()), clock.games.deadline_is_near.notified()).await;
        }
    }

    /// Writes `command` if `is_due` holds for the game, and says whether it did.
    pub(super) async fn act_if(
        self: &Arc<Self>,
        uid: Uid,
        command: &Command,
        is_due: impl Fn(&Game) -> bool,
    ) -> Result<bool> {
        let open = |freshness| async move {
            let held = self.open_uid(uid, freshness).await?;
            held.ok_or_else(|| Error::GameNotFound(uid.to_string()))
        };
        let decide = |live: &Live| match is_due(&live.game) {
            true => self.played(live, command).map(Decision::Write),
            false => Ok(Decision::Pass(())),
        };
        match self.write(open, decide).await {
            Ok((_, outcome)) => Ok(matches!(outcome, Outcome::Written(_))),
            Err(Error::GameNotFound(_)) => Ok(false),
            Err(error) => Err(error),
        }
    }

    async fn fire(self: &Arc<Self>, uid: Uid, first: Time) -> Result<()> {
        let is_due = |game: &Game| game.deadline().is_some_and(|deadline| deadline <= now());
        for in_a_row in 0..MOST_IN_A_ROW {
            if !self.act_if(uid, &Command::Timeout, is_due).await? {
                break;
            }
            if in_a_row == 0 {
                self.metrics.deadline_lateness_seconds.observe(now().since(first).as_secs_f64());
            }
        }
        Ok(())
    }
}

impl Clock {
    /// Sets off all that is due, and gives the time to look again.
    async fn sweep(&mut self) -> Result<Time> {
        let began = now();
        let (horizon, mut after) = (began + LONGEST_NAP, None);
        loop {
            while self.tasks.try_join_next().is_some() {}
            let page = self.games.store.deadlines(after, horizon, MOST_FIRING).await?;
            for deadline in &page {
                if deadline.time > began {
                    return Ok(deadline.time);
                }
                if self.firing.insert(deadline.game) {
                    let room = self.room.clone().acquire_owned().await.expect("never closed");
                    let firing = Firing {
                        games: self.games.clone(),
                        all: self.firing.clone(),
                        game: deadline.game,
                    };
                    self.tasks.spawn(firing.run(deadline.time, room));
                }
            }
            if page.len() < MOST_FIRING as usize {
                return Ok(horizon);
            }
            after = page.last().copied();
        }
    }
}

/// Keeps later sweeps off a game.
struct Firing {
    games: Arc<Games>,
    all: Arc<DashSet<Uid>>,
    game: Uid,
}

impl Firing {
    async fn run(self, deadline: Time, room: OwnedSemaphorePermit) {
        let fired = self.games.fire(self.game, deadline).await;
        drop(room);
        if let Err(error) = fired {
            if !matches!(error, Error::Store(_)) {
                tracing::error!(uid = %self.game, ?error, "cannot fire a deadline");
            }
            sleep(REST_AFTER_FAILURE).await;
        }
    }
}

impl Drop for Firing {
    fn drop(&mut self) {
        self.all.remove(&self.game);
        // A sweep may have passed over the game's next deadline meanwhile.
        self.games.deadline_is_near.notify_one();
    }
}
