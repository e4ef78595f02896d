//! Gives a replica its turn at a game that another keeps writing.
//!
//! Whoever loses a race must read the winner's events before it tries again, so against a busy
//! replica it would lose every time. Instead it joins a queue in the database. While it is first
//! there, the other replicas' appends lose.

use std::{sync::Arc, time::Duration};

use tokio::{runtime::Handle, time::sleep};

use crate::store::{Database, GameKey, Result, Store};

const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// A place in a game's queue, which is given up when this is dropped.
pub struct WriteTurn {
    database: Arc<dyn Database>,
    ticket: i64,
    game: GameKey,
}

impl Store {
    pub fn write_turn(&self, game: GameKey) -> WriteTurn {
        WriteTurn { database: self.database.clone(), ticket: rand::random_range(0..i64::MAX), game }
    }

    /// A turn lapses after a few seconds, and waiting again renews it.
    pub async fn wait_for(&self, WriteTurn { ticket, game, .. }: &WriteTurn) -> Result<()> {
        while !self.watchdog.read(self.database.join_write_queue(*ticket, *game)).await? {
            sleep(POLL_INTERVAL).await;
        }
        Ok(())
    }
}

impl Drop for WriteTurn {
    fn drop(&mut self) {
        let (database, ticket) = (self.database.clone(), self.ticket);
        if let Ok(runtime) = Handle::try_current() {
            runtime.spawn(async move { database.leave_write_queue(ticket).await });
        }
    }
}
