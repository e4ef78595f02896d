//! Deletes games, and cancels abandoned ones, a bounded amount at a time.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};

use super::{Address, Freshness, Games};
use crate::{
    error::{Error, Result},
    rules::{Command, Game, State, Time},
    store::{GameEntry, Priority, Uid},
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

impl Games {
    pub async fn delete(self: &Arc<Self>, address: Address<'_>) -> Result<()> {
        let entry = match self.open(address, Freshness::Current).await {
            Ok(held) => match self.end_if_out_of_time(held).await? {
                held if held.game.state() == State::Finished => held.entry(),
                _ => return Err(Error::GameNotFinished),
            },
            // It can never finish, so it need not have.
            Err(Error::Damaged(_)) if address.token.is_none() => self.entry(address).await?,
            Err(error) => return Err(error),
        };
        let turn = self.store.unless_failing(self.bulk_writes.wait(address.tenant.clone())).await?;
        let games = self.clone();
        self.run_to_end(async move {
            let _turn = turn;
            games.delete_entries(&[entry]).await
        })
        .await
    }

    /// Deletes games and results `retain` after their end. Runs until it is dropped.
    pub async fn delete_old(self: Arc<Self>, retain: Duration) {
        loop {
            self.repeat_while_busy("retain", || self.delete_some(self.now() - retain)).await;
            sleep(SWEEP_INTERVAL).await;
        }
    }

    /// Cancels games with no deadline and no event for `idle`. Runs until it is dropped.
    pub async fn cancel_abandoned(self: Arc<Self>, idle: Duration) {
        loop {
            self.repeat_while_busy("abandon", || self.cancel_some(self.now() - idle)).await;
            sleep(SWEEP_INTERVAL).await;
        }
    }

    /// Removes what deleted games and broken imports have left. Runs until it is dropped.
    pub async fn purge(self: Arc<Self>) {
        loop {
            self.repeat_while_busy("purge", || self.purge_some()).await;
            _ = timeout(PURGE_INTERVAL, self.game_was_deleted.notified()).await;
            sleep(SWEEP_INTERVAL).await;
        }
    }

    pub(super) async fn repeat_while_busy<Step>(&self, task: &'static str, step: impl Fn() -> Step)
    where
        Step: Future<Output = Result<bool>>,
    {
        loop {
            match Priority::Patient.scope(step()).await {
                Ok(true) => {}
                Ok(false) => return,
                Err(error) => return self.task_failed(task, &error),
            }
        }
    }

    pub(super) async fn delete_entries(&self, mut games: &[GameEntry]) -> Result<()> {
        while !games.is_empty() {
            let deleted = self.store.delete_games(games).await;
            // After an error, any of them may be gone.
            for game in &games[..*deleted.as_ref().unwrap_or(&games.len())] {
                self.cache.lock(game.uid).await.empty();
                // A finished game's streams have heard of its end, and need not be woken again.
                if deleted.is_ok() && !game.is_finished {
                    self.heads.announce_gone(game.uid);
                }
            }
            games = &games[deleted?..];
            self.game_was_deleted.notify_one();
        }
        Ok(())
    }

    async fn delete_some(&self, cutoff: Time) -> Result<bool> {
        let old = self.store.idle_games(State::Finished, cutoff.second(), MAX_AT_ONCE).await?;
        // A game goes only once its feed has been trimmed past it, or a reader would pass over it.
        if self.store.trim_feeds(cutoff.second()).await? {
            return Ok(true);
        }
        self.delete_entries(&old).await?;
        let mut found_any = !old.is_empty();
        for (tenant, _) in self.store.latest_results().await? {
            found_any |= self.store.trim_results(&tenant, cutoff).await?;
        }
        Ok(found_any)
    }

    async fn purge_some(&self) -> Result<bool> {
        let now = self.now();
        let broken = self.store.staged_games((now - MAX_IMPORT_TIME).second(), MAX_AT_ONCE).await?;
        self.delete_entries(&broken).await?;
        let forgot = self.store.forget_deleted((now - DELETION_REMEMBERED).second()).await?;
        Ok(self.store.purge_events().await? || forgot)
    }

    async fn cancel_some(self: &Arc<Self>, cutoff: Time) -> Result<bool> {
        let mut idle = Vec::new();
        for state in [State::Waiting, State::Running] {
            idle.extend(self.store.idle_games(state, cutoff.second(), MAX_AT_ONCE).await?);
        }
        let outcomes =
            join_all(idle.iter().map(|game| self.cancel_if_idle(game.uid, cutoff))).await;
        outcomes.into_iter().try_fold(false, |any, cancelled| Ok(any | cancelled?))
    }

    async fn cancel_if_idle(self: &Arc<Self>, uid: Uid, cutoff: Time) -> Result<bool> {
        let is_abandoned = |game: &Game| {
            game.state() != State::Finished && game.deadline().is_none() && game.updated() < cutoff
        };
        match self.act_if(uid, &Command::Cancel, is_abandoned).await {
            Ok(acted) => Ok(acted.is_some_and(|(_, cancelled)| cancelled)),
            // Such games would otherwise fill every sweep.
            Err(Error::Damaged(_) | Error::LaterRelease) => {
                self.store.touch(uid, self.now().second()).await?;
                Ok(false)
            }
            Err(error) => Err(error),
        }
    }
}
