//! Lists the guests' games, and measures what they take of the store.

use super::games::ENTRY_COLUMNS;
use crate::{
    rules::{State, Time},
    store::{GameEntry, GameKey, Query, Result, Row, Store, Tenant, append::state_number},
};

/// What an event takes besides its body: the other columns, and its entry in the index.
pub const BYTES_IN_BARE_EVENT: u64 = 64;
const MAX_GAMES_IN_PAGE: u32 = 256;
const MAX_EVENTS_MEASURED_AT_ONCE: i64 = 1000;

pub struct GuestGame {
    pub entry: GameEntry,
    /// The second of its latest event, or of its deadline if that is later.
    pub active: i64,
    /// How many of its events `bytes` covers.
    measured: i64,
    pub bytes: i64,
}

impl Store {
    /// Some of the guests' games that follow `after`, in the order of their keys.
    pub async fn guest_games(&self, state: State, after: GameKey) -> Result<Vec<GuestGame>> {
        let size = |column| {
            format!(
                "coalesce((SELECT {column} FROM guest_games AS sizes WHERE uid = games.uid), 0)"
            )
        };
        let query = Query::new(format!(
            "SELECT {ENTRY_COLUMNS}, active + active_slack, deadline + deadline_slack, {}, {}
             FROM games
             WHERE tenant = $1 AND state = $2 AND id > $3 ORDER BY id LIMIT $4",
            size("sizes.sequence"),
            size("sizes.bytes"),
        ));
        let query = query.bind(Tenant::guests().as_str()).bind(state_number(state)).bind(after.0);
        self.query_as(query.bind(MAX_GAMES_IN_PAGE), |row| {
            let entry = GameEntry::read(row)?;
            let (active, deadline): (i64, Option<i64>) = (row.take()?, row.take()?);
            let active = active.max(deadline.map_or(0, |deadline| Time(deadline).second()));
            Ok(GuestGame { entry, active, measured: row.take()?, bytes: row.take()? })
        })
        .await
    }

    /// Brings the games' sizes up to date, and stores them so that no event is measured twice.
    pub async fn measure(&self, games: &mut [GuestGame]) -> Result<()> {
        let mut sizes = Vec::new();
        for game in games.iter_mut().filter(|game| game.measured < game.entry.events) {
            while game.measured < game.entry.events {
                self.measure_some(game).await?;
            }
            let size = Query::new(
                "INSERT INTO guest_games SELECT uid, $1, $2 FROM games WHERE uid = $3
                 ON CONFLICT (uid) DO UPDATE SET sequence = excluded.sequence, bytes = excluded.bytes",
            );
            sizes.push(size.bind(game.measured).bind(game.bytes).bind(game.entry.uid.0));
        }
        if sizes.is_empty() { Ok(()) } else { self.execute_all(sizes).await }
    }

    async fn measure_some(&self, game: &mut GuestGame) -> Result<()> {
        let last = game.entry.events.min(game.measured + MAX_EVENTS_MEASURED_AT_ONCE);
        let query = Query::new(format!(
            "WITH own AS (SELECT id FROM games WHERE uid = $1)
             SELECT coalesce(sum(bytes + {BYTES_IN_BARE_EVENT}), 0) FROM (
                 SELECT length(body) AS bytes FROM events
                 WHERE game = (SELECT id FROM own) AND sequence > $2 AND sequence <= $3
                 UNION ALL SELECT length(answer) + length(player_id) FROM answers
                 WHERE game = (SELECT id FROM own) AND sequence > $2 AND sequence <= $3
                 UNION ALL SELECT length(body) FROM decks WHERE game = (SELECT id FROM own) AND $2 = 0
             ) AS stored"
        ));
        let query = query.bind(game.entry.uid.0).bind(game.measured).bind(last);
        game.bytes += self.query_as(query, Row::take::<i64>).await?.pop().unwrap_or(0);
        game.measured = last;
        Ok(())
    }
}
