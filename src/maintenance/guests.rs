//! Sweeps up the guests' games.

use std::time::Duration;

use tokio::time::{sleep, timeout};

use super::Retention;
use crate::{error::Result, store::Tenant};

const MAX_GAMES: u32 = 2000;
const LIFETIME: Duration = Duration::from_hours(30 * 24);
const SWEEP_INTERVAL: Duration = Duration::from_mins(10);
/// A burst of new games is tidied up after in a few sweeps, and not in one each.
const PAUSE_AFTER_SWEEP: Duration = Duration::from_secs(1);
const MAX_DELETED_AT_ONCE: u32 = 64;

impl Retention {
    /// Deletes the guests' games that are too old or too many. Runs until it is dropped.
    pub async fn delete_guests_games(self) {
        loop {
            self.workers
                .repeat_while_busy("guests", || self.delete_some_of_guests(MAX_GAMES))
                .await;
            sleep(PAUSE_AFTER_SWEEP).await;
            _ = timeout(SWEEP_INTERVAL, self.games.guests.game_was_created.notified()).await;
        }
    }

    /// Says whether there may be more to do.
    pub async fn delete_some_of_guests(&self, kept: u32) -> Result<bool> {
        let (guests, now) = (Tenant::guests(), self.games.now());
        let cutoff = (now - LIFETIME).second();
        let idle =
            self.games.store.longest_idle(&guests, kept, cutoff, MAX_DELETED_AT_ONCE).await?;
        self.games.delete_entries(&idle).await?;
        // Nobody can read the guests' results, so none is kept.
        Ok(self.games.store.trim_results(&guests, now).await? || !idle.is_empty())
    }
}
