//! Deletes the guests' games whose time is up, and measures the rest.

use std::time::Duration;

use tokio::time::sleep;

use super::Retention;
use crate::{
    error::Result,
    rules::State,
    store::{GameKey, Tenant},
};

const SWEEP_INTERVAL: Duration = Duration::from_mins(10);
/// For their feed and their results, which `--guest-storage` does not count.
const FEEDS_LIFETIME: Duration = Duration::from_hours(1);

impl Retention {
    /// Deletes each game `retain` after its last event or its deadline. Runs until it is dropped.
    pub async fn sweep_guests(self, retain: Duration) {
        loop {
            self.workers.repeat_while_busy("guests", || self.sweep_guests_games(retain)).await;
            let (store, guests) = (&self.games.store, Tenant::guests());
            let cutoff = self.games.now() - FEEDS_LIFETIME;
            let trim = async || {
                Ok(store.trim_results(&guests, cutoff).await?
                    | store.trim_feed(&guests, cutoff).await?)
            };
            self.workers.repeat_while_busy("guests", trim).await;
            sleep(SWEEP_INTERVAL).await;
        }
    }

    /// It leaves nothing to do.
    async fn sweep_guests_games(&self, retain: Duration) -> Result<bool> {
        let (store, mut bytes) = (&self.games.store, 0);
        let cutoff = (self.games.now() - retain).second();
        // In this order, a game that starts or ends meanwhile is not missed.
        for state in [State::Waiting, State::Running, State::Finished] {
            let mut games = store.guest_games(state, GameKey(0)).await?;
            while let Some(last) = games.last().map(|game| game.entry.key) {
                let expired = games.extract_if(.., |game| game.active < cutoff);
                let expired = Vec::from_iter(expired.map(|game| game.entry));
                self.games.delete_entries(&expired).await?;
                store.measure(&mut games).await?;
                bytes += games.iter().map(|game| game.bytes as u64).sum::<u64>();
                games = store.guest_games(state, last).await?;
            }
        }
        self.games.guests.note_sweep(bytes);
        Ok(false)
    }
}
