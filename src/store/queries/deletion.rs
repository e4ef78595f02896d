//! Deletes games, in statements of bounded size, so that none holds up other writes for long.
//!
//! Deleting a game's row sets off a trigger, which takes its players, its claims and a short
//! game's events, and notes the game in `deleted_games`. A long game's events are purged afterwards.

use crate::store::{GameEntry, Query, Result, Row, Store, Uid};

/// The triggers have the same figure.
const MAX_EVENTS_AT_ONCE: u32 = 1000;
const MAX_NOTES_AT_ONCE: u32 = 1000;

impl Store {
    /// Deletes the first of `games`, as many as one statement has room for, and says how many that
    /// is. A game that has had an event since it was read is left alone.
    pub async fn delete_games(&self, games: &[GameEntry]) -> Result<usize> {
        let mut events = 0;
        let has_room = |game: &&GameEntry| {
            let had_room = events < i64::from(MAX_EVENTS_AT_ONCE);
            events = game.events.saturating_add(events);
            had_room
        };
        let games: Vec<_> = games.iter().take_while(has_room).collect();
        games.iter().for_each(|game| self.tail.forget(game.uid));
        let places = |first: usize| {
            (first..first + games.len()).map(|at| format!("${at}")).collect::<Vec<_>>().join(", ")
        };
        let (keys, stamps) = (places(1), places(1 + games.len()));
        let delete = format!("DELETE FROM games WHERE id IN ({keys}) AND stamp IN ({stamps})");
        let values =
            games.iter().map(|game| game.key.0).chain(games.iter().map(|game| game.stamp.0));
        self.execute(values.fold(Query::new(delete), Query::bind)).await?;
        self.game_was_deleted.notify_one();
        Ok(games.len())
    }

    /// Waits until this replica deletes a game, which may leave events to purge.
    pub async fn deletion(&self) {
        self.game_was_deleted.notified().await;
    }

    /// Whether the game was deleted, and that has not been forgotten yet.
    pub async fn was_deleted(&self, game: Uid) -> Result<bool> {
        let query = Query::new("SELECT id FROM deleted_games WHERE uid = $1");
        Ok(!self.query(query.bind(game.0)).await?.is_empty())
    }

    /// Purges some events of deleted games, and says whether there was any such game.
    pub async fn purge_events(&self) -> Result<bool> {
        let oldest = "SELECT uid FROM deleted_games WHERE has_events = 1 ORDER BY deleted LIMIT 1";
        let Some(uid) = self.query_as(Query::new(oldest), Row::take::<Vec<u8>>).await?.pop() else {
            return Ok(false);
        };
        self.purge(uid).await.map(|()| true)
    }

    /// Purges some events of one deleted game, and says whether it was still waiting for that.
    pub async fn purge_events_of(&self, game: Uid) -> Result<bool> {
        let waiting = Query::new("SELECT id FROM deleted_games WHERE uid = $1 AND has_events = 1");
        if self.query(waiting.bind(game.0)).await?.is_empty() {
            return Ok(false);
        }
        self.purge(game.0.into()).await.map(|()| true)
    }

    async fn purge(&self, uid: Vec<u8>) -> Result<()> {
        let of_game = "game = (SELECT id FROM deleted_games WHERE uid = $1)";
        let first = format!("SELECT min(sequence) FROM events WHERE {of_game}");
        let first = Query::new(first).bind(uid.clone());
        let purge = match self.query_as(first, Row::take::<Option<i64>>).await?.pop().flatten() {
            Some(first) => {
                let delete = format!("DELETE FROM events WHERE {of_game} AND sequence < $2");
                Query::new(delete).bind(uid).bind(first.saturating_add(MAX_EVENTS_AT_ONCE.into()))
            }
            None => Query::new("UPDATE deleted_games SET has_events = 0 WHERE uid = $1").bind(uid),
        };
        self.execute(purge).await
    }

    /// Forgets some of the games that were deleted before `second`, and says whether there were any.
    pub async fn forget_deleted(&self, second: i64) -> Result<bool> {
        let old = "SELECT uid FROM deleted_games WHERE has_events = 0 AND deleted < $1 LIMIT $2";
        if self.query(Query::new(old).bind(second).bind(1_u32)).await?.is_empty() {
            return Ok(false);
        }
        let forget = Query::new(format!("DELETE FROM deleted_games WHERE uid IN ({old})"));
        self.execute(forget.bind(second).bind(MAX_NOTES_AT_ONCE)).await?;
        Ok(true)
    }
}
