//! Reports damage, and keeps it to the game that has it.

use std::fmt::Display;

use prost::Message;

use super::History;
use crate::{
    error::Error,
    proto::EndedGame,
    store::{GameKey, StoreError, Tenant, Uid},
};

impl History {
    /// Logs and counts the damage, and gives the caller's error for it.
    pub fn damaged(&self, game: Uid, cause: impl Display) -> Error {
        self.report_damage(Some(game), None, &cause);
        Error::Damaged(format!("{game}: {cause}"))
    }

    /// For a row that cannot be read, and so is known only by its key.
    pub fn row_damaged(&self, key: GameKey, cause: impl Display) {
        self.report_damage(None, Some(key), &cause);
    }

    fn report_damage(&self, uid: Option<Uid>, key: Option<GameKey>, cause: &dyn Display) {
        let (uid, id) = (uid.map(tracing::field::display), key.map(|key| key.0));
        tracing::error!(uid, id, %cause, "a game is damaged");
        self.damage.inc();
    }

    /// For the feed's own rows.
    pub fn feed_damaged(&self, tenant: &Tenant, events: i64) {
        tracing::error!(tenant = tenant.as_str(), events, "a feed is damaged, and lacks events");
        self.damage.inc();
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
    pub fn blame(&self, game: Uid, error: StoreError) -> Error {
        if error.is_damage() { self.damaged(game, error) } else { error.into() }
    }
}
