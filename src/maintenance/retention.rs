//! Deletes games, and cancels abandoned ones, a bounded amount at a time.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use crate::{
    error::{Error, Result},
    games::Games,
    rules::{Command, Game, State, Time},
    store::Uid,
    workers::Workers,
};

const SWEEP_INTERVAL: Duration = Duration::from_secs(1);
/// A deletion on this replica starts a purge at once. This is for what a crash left.
const PURGE_INTERVAL: Duration = Duration::from_secs(60);
/// Few enough that callers' writes are not held up.
const MAX_AT_ONCE: u32 = 64;

/// Longer than any stream could take to hear that its game is gone.
const DELETION_REMEMBERED: Duration = Duration::from_hours(24);
/// An import that is still staged after this long has lost its replica.
const MAX_IMPORT_TIME: Duration = Duration::from_hours(1);

#[derive(Clone)]
pub struct Retention {
    pub games: Arc<Games>,
    pub workers: Arc<Workers>,
}

impl Retention {
    /// Deletes games and results `retain` after their end. Runs until it is dropped.
    pub async fn delete_old(self, retain: Duration) {
        loop {
            self.workers
                .repeat_while_busy("retain", || self.delete_some(self.games.now() - retain))
                .await;
            sleep(SWEEP_INTERVAL).await;
        }
    }

    /// Cancels games with no deadline and no event for `idle`. Runs until it is dropped.
    pub async fn cancel_abandoned(self, idle: Duration) {
        loop {
            self.workers
                .repeat_while_busy("abandon", || self.cancel_some(self.games.now() - idle))
                .await;
            sleep(SWEEP_INTERVAL).await;
        }
    }

    /// Removes what deleted games and broken imports have left. Runs until it is dropped.
    pub async fn purge(self) {
        loop {
            self.workers.repeat_while_busy("purge", || self.purge_some()).await;
            _ = timeout(PURGE_INTERVAL, self.games.store.deletion()).await;
            sleep(SWEEP_INTERVAL).await;
        }
    }

    async fn delete_some(&self, cutoff: Time) -> Result<bool> {
        let old =
            self.games.store.idle_games(State::Finished, cutoff.second(), MAX_AT_ONCE).await?;
        // A game goes only once its feed has been trimmed past it, or a reader would pass over it.
        if self.games.store.trim_feeds(cutoff.second()).await? {
            return Ok(true);
        }
        self.games.delete_entries(&old).await?;
        let mut found_any = !old.is_empty();
        for (tenant, _) in self.games.store.latest_results().await? {
            found_any |= self.games.store.trim_results(&tenant, cutoff).await?;
        }
        Ok(found_any)
    }

    async fn purge_some(&self) -> Result<bool> {
        let now = self.games.now();
        let broken =
            self.games.store.staged_games((now - MAX_IMPORT_TIME).second(), MAX_AT_ONCE).await?;
        self.games.delete_entries(&broken).await?;
        let forgot = self.games.store.forget_deleted((now - DELETION_REMEMBERED).second()).await?;
        Ok(self.games.store.purge_events().await? || forgot)
    }

    async fn cancel_some(&self, cutoff: Time) -> Result<bool> {
        let mut idle = Vec::new();
        for state in [State::Waiting, State::Running] {
            idle.extend(self.games.store.idle_games(state, cutoff.second(), MAX_AT_ONCE).await?);
        }
        let outcomes =
            join_all(idle.iter().map(|game| self.cancel_if_idle(game.uid, cutoff))).await;
        outcomes.into_iter().try_fold(false, |any, cancelled| Ok(any | cancelled?))
    }

    async fn cancel_if_idle(&self, uid: Uid, cutoff: Time) -> Result<bool> {
        let is_abandoned = |game: &Game| {
            game.state() != State::Finished && game.deadline().is_none() && game.updated() < cutoff
        };
        match self.games.act_if(uid, &Command::Cancel, is_abandoned).await {
            Ok(acted) => Ok(acted.is_some_and(|(_, cancelled)| cancelled)),
            // Such games would otherwise fill every sweep.
            Err(Error::Damaged(_) | Error::LaterRelease) => {
                self.games.store.touch(uid, self.games.now().second()).await?;
                Ok(false)
            }
            Err(error) => Err(error),
        }
    }
}
