//! Removes and cancels old games, where the operator has asked for it.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;

use super::{Games, Result, now};
use crate::rules::{Command, Game, State, Time};

const BETWEEN_SWEEPS: Duration = Duration::from_secs(1);
/// Few enough that callers' writes are not held up.
const MOST_AT_ONCE: u32 = 64;

impl Games {
    /// Deletes games and results `retain` after their end. Runs until it is dropped.
    pub async fn delete_old(self: Arc<Self>, retain: Duration) {
        sweep("delete old games", || self.delete_some(now() - retain)).await;
    }

    /// Cancels games with no deadline and no event for `patience`. Runs until it is dropped.
    pub async fn cancel_abandoned(self: Arc<Self>, patience: Duration) {
        sweep("cancel abandoned games", || self.cancel_some(now() - patience)).await;
    }

    async fn delete_some(&self, cutoff: Time) -> Result<bool> {
        let old = self.store.idle_games(State::Finished, cutoff.second(), MOST_AT_ONCE).await?;
        let mut found_any = !old.is_empty();
        if found_any {
            let keys: Vec<_> = old.iter().map(|row| row.key).collect();
            let deleted = self.store.delete_games(&keys).await;
            for row in &old {
                self.cache.lock(row.uid).await.empty();
            }
            deleted?;
        }
        for (tenant, _) in self.store.feeds().await? {
            found_any |= self.store.trim_results(&tenant, cutoff).await?;
        }
        Ok(found_any)
    }

    async fn cancel_some(self: &Arc<Self>, cutoff: Time) -> Result<bool> {
        let is_abandoned = |game: &Game| {
            game.state() != State::Finished && game.deadline().is_none() && game.updated() < cutoff
        };
        let mut idle = Vec::new();
        for state in [State::Waiting, State::Running] {
            idle.extend(self.store.idle_games(state, cutoff.second(), MOST_AT_ONCE).await?);
        }
        let cancels = idle.iter().map(|row| self.act_if(row.uid, &Command::Cancel, is_abandoned));
        let outcomes = join_all(cancels).await;
        // One game that cannot be cancelled must not slow the rest.
        if outcomes.iter().any(|outcome| matches!(outcome, Ok(true))) {
            return Ok(true);
        }
        outcomes.into_iter().find(Result::is_err).unwrap_or(Ok(false))
    }
}

/// Repeats `step` at once for as long as it finds work, and otherwise now and then.
async fn sweep<Step: Future<Output = Result<bool>>>(task: &str, step: impl Fn() -> Step) {
    loop {
        let found_work = step().await.unwrap_or_else(|error| {
            tracing::warn!(?error, "cannot {task}");
            false
        });
        if !found_work {
            tokio::time::sleep(BETWEEN_SWEEPS).await;
        }
    }
}
