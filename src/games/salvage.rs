//! Lets a damaged game be found and cancelled.

use std::sync::Arc;

use super::{Address, CommandRequest, Games, change::Change, play::Played};
use crate::{
    error::{Error, Result},
    rules::{Created, Draft, Game, Labels, Refusal},
    store::GameEntry,
};

impl Games {
    /// Finds a game that cannot be opened.
    pub async fn entry(&self, Address { tenant, id, uid, .. }: Address<'_>) -> Result<GameEntry> {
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
        request: &CommandRequest,
    ) -> Result<Option<Played>> {
        let entry = self.entry(address).await?;
        if entry.is_finished {
            return Err(Refusal::Finished.into());
        }
        let mut locked = self.lock(entry.uid).await?;
        locked.empty();
        let row = self.store.game(entry.uid).await?;
        let Some(row) = row.filter(|row| row.version.stamp == entry.stamp) else { return Ok(None) };
        let mut salvaged = None;
        match self.history.replay(&row, &mut salvaged).await {
            Ok(_) | Err(Error::Damaged(_) | Error::HistoryLost) => {}
            Err(error) => return Err(error),
        }
        let game = salvaged.map(|live| Arc::unwrap_or_clone(live.game)).unwrap_or_else(|| {
            let settings = Draft::default().restore().into();
            Game::new(Created { settings, commitment: None, labels: Labels::new() }, self.now())
        });
        let mut change = Change::cancelling(row, game, self.now())?;
        change.set_request_id(request.key);
        let first = change.first.take().unwrap_or_default();
        Ok(self.commit(locked, change).await?.map(|held| (held.snapshot(), first).into()))
    }
}
