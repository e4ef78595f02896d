//! Keeps damage to the game that has it, reports it, and lets that game be cancelled.

use std::{fmt::Display, sync::Arc};

use prost::Message;

use super::{Address, Games, Held, Order, change::Change};
use crate::{
    error::{Error, Result},
    proto::{self, EndedGame},
    rules::{Created, Draft, Game, Labels, Refusal},
    store::{GameEntry, GameKey, StoreError, Tenant, Uid},
};

impl Games {
    /// Logs and counts the damage, and gives the caller's error for it.
    pub fn damaged(&self, game: Uid, cause: impl Display) -> Error {
        self.report_damage(Some(game), None, &cause);
        Error::Damaged(format!("{game}: {cause}"))
    }

    /// For a row that cannot be read, and so is known only by its key.
    pub(super) fn row_damaged(&self, key: GameKey, cause: impl Display) {
        self.report_damage(None, Some(key), &cause);
    }

    fn report_damage(&self, uid: Option<Uid>, key: Option<GameKey>, cause: &dyn Display) {
        let (uid, id) = (uid.map(tracing::field::display), key.map(|key| key.0));
        tracing::error!(uid, id, %cause, "a game is damaged");
        self.metrics.damage.inc();
    }

    /// For the feed's own rows.
    pub fn feed_damaged(&self, tenant: &Tenant, events: i64) {
        tracing::error!(tenant = tenant.as_str(), events, "a feed is damaged, and lacks events");
        self.metrics.damage.inc();
    }

    /// A damaged result gives only its uid, so that its reader can get past it.
    pub fn ended_game(&self, game: Uid, body: &[u8]) -> EndedGame {
        let uid = game.to_string();
        EndedGame::decode(body).ok().filter(|ended| ended.uid == uid).unwrap_or_else(|| {
            self.damaged(game, "its result is garbled");
            EndedGame { uid, ..EndedGame::default() }
        })
    }

    /// For an error in reading or writing one game.
    pub(super) fn blame(&self, game: Uid, error: StoreError) -> Error {
        if error.is_damage() { self.damaged(game, error) } else { error.into() }
    }

    /// Finds a game that cannot be opened.
    pub(super) async fn entry(
        &self,
        Address { tenant, id, uid, .. }: Address<'_>,
    ) -> Result<GameEntry> {
        let not_found = || Error::GameNotFound(id.to_owned());
        let uid = match uid {
            Some(uid) => uid,
            None => self.store.game_named(tenant, id).await?.ok_or_else(not_found)?,
        };
        self.store.entry(tenant, uid).await?.ok_or_else(not_found)
    }

    /// Ends a game from as much of its history as can be read, so that it has a result and gives up
    /// its deadline and its place in a pool. `None` if it lost a race.
    pub(super) async fn cancel_damaged(
        self: &Arc<Self>,
        address: Address<'_>,
        order: &Order,
    ) -> Result<Option<(Held, proto::Event)>> {
        let entry = self.entry(address).await?;
        if entry.is_finished {
            return Err(Refusal::Finished.into());
        }
        let mut locked = self.lock(entry.uid).await?;
        locked.empty();
        let row = self.store.game(entry.uid).await?;
        let Some(row) = row.filter(|row| row.version.stamp == entry.stamp) else { return Ok(None) };
        let mut salvaged = None;
        match self.replay(&row, &mut salvaged).await {
            Ok(_) | Err(Error::Damaged(_) | Error::HistoryLost) => {}
            Err(error) => return Err(error),
        }
        let game = salvaged.map(|live| live.game).unwrap_or_else(|| {
            let settings = Draft::default().restore().into();
            Game::new(Created { settings, commitment: None, labels: Labels::new() }, self.now())
        });
        let mut change = Change::cancelling(row, game, self.now())?;
        change.set_request_id(order.receipt);
        let first = change.first.take().unwrap_or_default();
        Ok(self.commit(locked, change).await?.map(|held| (held, first)))
    }
}
