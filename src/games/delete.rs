//! What goes beside the write path: deleting a game, and writing over its history.

use std::sync::Arc;

use super::{Address, Freshness, Games, Held};
use crate::{
    error::{Error, Result},
    rules::{PlayerId, State},
    store::{GameEntry, Rewrite},
};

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
        let turn =
            self.store.unless_failing(self.workers.bulk_writes.wait(address.party())).await?;
        let games = self.clone();
        self.run_to_end(async move {
            let _turn = turn;
            games.delete_entries(&[entry]).await
        })
        .await
    }

    pub async fn delete_entries(&self, mut games: &[GameEntry]) -> Result<()> {
        while !games.is_empty() {
            let deleted = self.store.delete_games(games).await;
            // After an error, any of them may be gone.
            for game in &games[..*deleted.as_ref().unwrap_or(&games.len())] {
                self.cache.lock(game.uid).await.empty();
            }
            let (tried, rest) = games.split_at(deleted?);
            for GameEntry { uid, .. } in tried {
                // The store keeps a game that has had an event since it was listed.
                if self.heads.known(*uid).is_some() && self.store.was_deleted(*uid).await? {
                    self.heads.announce_gone(*uid);
                }
            }
            games = rest;
        }
        Ok(())
    }

    pub async fn rewrite(
        self: &Arc<Self>,
        mut held: Held,
        player: PlayerId,
        rewrite: Rewrite,
    ) -> Result<()> {
        let games = self.clone();
        self.run_to_end(async move {
            let uid = held.row.uid;
            held.locked.empty();
            let written = games.store.rewrite(&player, rewrite).await;
            drop(held);
            // Loading it again tells its streams, which check their tokens and drop what they hold.
            if games.heads.known(uid).is_some() {
                games.open_uid(uid, Freshness::Current).await?;
            }
            Ok(written?)
        })
        .await
    }
}
