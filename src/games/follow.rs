//! Wakes this replica's streams for what the others write.
//!
//! A hint says at once which games to look at. Hints can be lost, so a poll looks at all that are
//! watched. Either way it is one query, however many games and streams there are.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures_util::future::join;
use tokio::time::sleep;

use super::{Games, Result, feeds::MOST_RECENT};
use crate::store::{Changed, GameKey, Tenant, Version};

const BETWEEN_POLLS: Duration = Duration::from_millis(500);

impl Games {
    /// Runs until it is dropped. It has nothing to do unless the store is shared.
    pub async fn follow_replicas(self: Arc<Self>) {
        if !self.store.is_shared() {
            return std::future::pending().await;
        }
        // Side by side, so that a poll of many games delays no hint. Both drop their errors: the
        // store's health reports them, and the next poll makes up for them.
        join(self.poll(), self.follow_hints()).await;
    }

    async fn poll(&self) {
        let mut positions = HashMap::new();
        loop {
            _ = self.follow_games(&self.feeds.watched()).await;
            _ = self.follow_results(&mut positions).await;
            sleep(BETWEEN_POLLS).await;
        }
    }

    async fn follow_hints(&self) {
        let mut positions = HashMap::new();
        loop {
            let hint = self.store.hint().await;
            _ = self.follow_games(&self.feeds.watched_among(hint.games)).await;
            if hint.has_results {
                _ = self.follow_results(&mut positions).await;
            }
        }
    }

    async fn follow_games(&self, watched: &[(GameKey, Version)]) -> Result<()> {
        if watched.is_empty() {
            return Ok(());
        }
        for (game, changed) in self.store.changes(watched, MOST_RECENT as u32).await? {
            match changed {
                Changed::Deleted => self.feeds.announce_deleted(game),
                Changed::Advanced { version, finished, latest } => {
                    self.feeds.announce(game, version, finished, &latest);
                }
            }
        }
        Ok(())
    }

    /// `positions` has each tenant's latest result as of the last look.
    async fn follow_results(&self, positions: &mut HashMap<Tenant, i64>) -> Result<()> {
        if !self.feeds.are_results_watched() {
            return Ok(());
        }
        for (tenant, position) in self.store.feeds().await? {
            if positions.insert(tenant.clone(), position) != Some(position) {
                self.feeds.announce_result(&tenant);
            }
        }
        Ok(())
    }
}
