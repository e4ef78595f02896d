//! Keeps the metrics that describe the whole store, and not one replica.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;

use crate::{error::Result, games::Games, metrics::Metrics, workers::Workers};

/// A count reads an entry of an index for each running game.
const COUNT_INTERVAL: Duration = Duration::from_secs(30);
const STORAGE_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Census {
    pub games: Arc<Games>,
    pub workers: Arc<Workers>,
    pub metrics: Arc<Metrics>,
}

impl Census {
    /// Runs until it is dropped.
    pub async fn run(self) {
        let count = async {
            loop {
                self.workers.repeat_while_busy("census", || self.count_games()).await;
                sleep(COUNT_INTERVAL).await;
            }
        };
        let measure = async {
            loop {
                self.metrics.guest_storage_bytes.set(self.games.guests.stored_bytes());
                sleep(STORAGE_INTERVAL).await;
            }
        };
        tokio::join!(count, measure);
    }

    /// It leaves nothing to do.
    async fn count_games(&self) -> Result<bool> {
        self.metrics.running_games.set(self.games.store.running_games().await?);
        Ok(false)
    }
}
