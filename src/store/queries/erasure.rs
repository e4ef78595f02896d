//! Finds what names a player, and writes over it.

use crate::{
    rules::PlayerId,
    store::{
        EventRow, GameRow, Query, Result, Row, Store, Tenant, Uid, queries::games::read_damaged_uid,
    },
};

const EVENTS_IN_STATEMENT: usize = 250;

/// A game with an alias in place of one player. Its sequences and stamps stay as they are.
pub struct Rewrite {
    /// As it was read.
    pub before: GameRow,
    /// With a new edition and a new token version.
    pub after: GameRow,
    pub alias: PlayerId,
    /// Only those that changed.
    pub events: Vec<EventRow>,
    pub result: Option<Vec<u8>>,
}

impl Store {
    /// Some of the games, deleted or not, whose events or result name the player.
    pub async fn games_naming(
        &self,
        tenant: &Tenant,
        player: &PlayerId,
        limit: u32,
    ) -> Result<Vec<Uid>> {
        let query = Query::new(
            "SELECT uid FROM games WHERE id IN (
                 SELECT game FROM players WHERE tenant = $1 AND player_id = $2 AND state > 0
                 ORDER BY state, game LIMIT $3)
             UNION SELECT * FROM (
                 SELECT uid FROM former_players WHERE tenant = $1 AND player_id = $2
                 ORDER BY uid LIMIT $3) AS former",
        );
        let query = query.bind(tenant.as_str()).bind(player.as_str()).bind(limit);
        self.query_as(query, read_damaged_uid).await
    }

    /// The tenant and the body of a game's result, unless it has none or that was trimmed.
    pub async fn result_of(&self, game: Uid) -> Result<Option<(Tenant, Vec<u8>)>> {
        let query =
            Query::new("SELECT tenant, body FROM results WHERE uid = $1 AND body IS NOT NULL");
        let read = |row: &mut Row| Ok((row.take::<String>()?.as_str().into(), row.take()?));
        Ok(self.query_as(query.bind(game.0), read).await?.pop())
    }

    /// Stores all of it, or nothing if the game has changed since it was read.
    pub async fn rewrite(&self, player: &PlayerId, rewrite: Rewrite) -> Result<()> {
        let Rewrite { before, after, alias, events, result } = rewrite;
        self.tail.forget(before.uid);
        let mut writes = vec![
            Query::new(
                "UPDATE games SET edition = $1, token_version = $2, generations = $3, format = $4
                 WHERE uid = $5 AND stamp = $6 AND token_version = $7",
            )
            .bind(after.edition)
            .bind(after.version.token_version)
            .bind(after.generations.to_bytes())
            .bind(after.format)
            .bind(before.uid.0)
            .bind(before.version.stamp.0)
            .bind(before.version.token_version),
        ];
        // The new token version is random, so the game has it only if that first statement won.
        let if_won = |sql: &str| {
            let won =
                "WITH won AS (SELECT id, uid FROM games WHERE uid = $1 AND token_version = $2)";
            Query::new(format!("{won} {sql}")).bind(after.uid.0).bind(after.version.token_version)
        };
        for events in events.chunks(EVENTS_IN_STATEMENT) {
            let rows = (0..events.len()).map(|at| format!("(${}, ${})", 3 + 2 * at, 4 + 2 * at));
            let (first, last) = (events[0].sequence, events[events.len() - 1].sequence);
            let update = if_won(&format!(
                "UPDATE events SET body = changed.column2 FROM (VALUES {}) AS changed
                 WHERE game = (SELECT id FROM won) AND sequence BETWEEN {first} AND {last}
                   AND sequence = changed.column1",
                rows.collect::<Vec<_>>().join(", ")
            ));
            writes.push(events.iter().fold(update, |update, event| {
                update.bind(event.sequence).bind(event.body.to_vec())
            }));
        }
        let seat = "UPDATE players SET player_id = $3 WHERE game = (SELECT id FROM won) AND player_id = $4";
        let former =
            "DELETE FROM former_players WHERE uid = (SELECT uid FROM won) AND player_id = $3";
        writes.push(if_won(seat).bind(alias.as_str()).bind(player.as_str()));
        writes.push(if_won(former).bind(player.as_str()));
        let typed = "UPDATE answers SET player_id = '', answer = $3
                     WHERE game = (SELECT id FROM won) AND player_id = $4";
        writes.push(if_won(typed).bind(Vec::new()).bind(player.as_str()));
        let update =
            "UPDATE results SET body = $3 WHERE uid = (SELECT uid FROM won) AND body IS NOT NULL";
        writes.extend(result.map(|body| if_won(update).bind(body)));
        self.execute_all(writes).await
    }

    /// Changes a deleted game's result from the first body to the second, and forgets that the
    /// player was in that game. It does neither if the result has changed since it was read.
    pub async fn rewrite_deleted(
        &self,
        player: &PlayerId,
        game: Uid,
        result: Option<[Vec<u8>; 2]>,
    ) -> Result<()> {
        let [before, after] = result.unwrap_or_default();
        let update = Query::new("UPDATE results SET body = $1 WHERE uid = $2 AND body = $3");
        let forget = Query::new(
            "DELETE FROM former_players WHERE uid = $1 AND player_id = $2
             AND NOT EXISTS (SELECT 1 FROM results WHERE uid = $1 AND body <> $3)
             AND NOT EXISTS (SELECT 1 FROM games WHERE uid = $1)",
        );
        let update = update.bind(after.clone()).bind(game.0).bind(before);
        self.execute_all(vec![update, forget.bind(game.0).bind(player.as_str()).bind(after)]).await
    }

    /// Takes the player off one of their leaderboards, and says whether they were on any.
    pub async fn remove_standing(&self, tenant: &Tenant, player: &PlayerId) -> Result<bool> {
        let theirs = "FROM standings WHERE tenant = $1 AND player_id = $2 AND games > 0";
        let about = |sql: String| Query::new(sql).bind(tenant.as_str()).bind(player.as_str());
        let found = self
            .query_as(about(format!("SELECT leaderboard {theirs} LIMIT 1")), Row::take::<String>);
        let Some(leaderboard) = found.await?.pop() else { return Ok(false) };
        let entry = format!("{theirs} AND leaderboard = $3");
        let lower = format!(
            "UPDATE win_levels SET players = players - 1
             WHERE tenant = $1 AND wins <= (SELECT wins {entry}) AND leaderboard = $3"
        );
        self.execute_all(vec![
            // Whoever changes a tenant's standings holds this row's lock.
            Query::new("UPDATE feeds SET head = head WHERE tenant = $1").bind(tenant.as_str()),
            about(lower).bind(&*leaderboard),
            about(format!("DELETE {entry}")).bind(&*leaderboard),
        ])
        .await?;
        Ok(true)
    }

    /// Removes from the store's files what has been deleted or written over. `false` if a long
    /// read, such as a copy, is in the way.
    pub async fn scrub(&self) -> Result<bool> {
        self.watchdog.write(self.database.scrub()).await
    }
}
