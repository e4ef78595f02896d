//! What matchmaking reads and writes besides appends. Each read serves many callers at once.

use std::collections::{HashMap, HashSet};

use crate::{
    rules::PlayerId,
    store::{Pool, Query, RequestKey, Result, Row, Stamp, Store, Tenant, Uid, database::Value},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lobby {
    pub uid: Uid,
    /// That of its latest event, when it was found.
    pub stamp: Stamp,
}

impl Lobby {
    fn read(row: &mut Row) -> Result<Self> {
        Ok(Self { uid: Uid(row.take()?), stamp: Stamp(row.take()?) })
    }
}

/// The lobbies of a pool that concern some players. A damaged row fails only those sent to it.
#[derive(Default)]
pub struct Lobbies {
    by_waiting_player: HashMap<String, Result<Lobby>>,
    oldest_vacant: Option<Result<Lobby>>,
}

impl Lobbies {
    /// The lobby in which the player waits, or else the oldest with a vacancy.
    pub fn for_player(&self, player: &PlayerId) -> Result<Option<Lobby>> {
        let own = self.by_waiting_player.get(player.as_str());
        own.or(self.oldest_vacant.as_ref()).cloned().transpose()
    }
}

impl Store {
    pub async fn lobbies(
        &self,
        tenant: &Tenant,
        pool: Pool,
        players: &[&PlayerId],
    ) -> Result<Lobbies> {
        let mut query = Query::new("").bind(pool.0).bind(tenant.as_str());
        let players = place_list(&mut query, players.iter().map(|player| player.as_str()));
        // To SQLite, CROSS JOIN means that the players are looked up first.
        query.sql = format!(
            "SELECT player_id, uid, stamp FROM players CROSS JOIN games
             WHERE games.id = players.game AND pool = $1
               AND players.tenant = $2 AND player_id IN ({players}) AND players.state = 1
             UNION ALL
             SELECT NULL, uid, stamp FROM games
             WHERE id = (SELECT id FROM games WHERE pool = $1 AND vacant = 1 ORDER BY id LIMIT 1)"
        )
        .into();
        let mut lobbies = Lobbies::default();
        for mut row in self.query(query).await? {
            match row.take()? {
                Some(player) => _ = lobbies.by_waiting_player.insert(player, Lobby::read(&mut row)),
                None => lobbies.oldest_vacant = Some(Lobby::read(&mut row)),
            }
        }
        Ok(lobbies)
    }

    /// Those of `keys` for which the tenant has a claim.
    pub async fn claimed_among(
        &self,
        tenant: &Tenant,
        keys: &[RequestKey],
    ) -> Result<HashSet<RequestKey>> {
        if keys.is_empty() {
            return Ok(HashSet::new());
        }
        let mut query = Query::new("").bind(tenant.as_str());
        let keys = place_list(&mut query, keys.iter().copied());
        query.sql =
            format!("SELECT request FROM claims WHERE tenant = $1 AND request IN ({keys})").into();
        Ok(HashSet::from_iter(self.query_as(query, Row::take).await?))
    }

    /// Takes a damaged lobby out of its pool, which can then have a new one.
    pub async fn close_lobby(&self, uid: Uid) -> Result<()> {
        self.execute(Query::new("UPDATE games SET pool = NULL WHERE uid = $1").bind(uid.0)).await
    }
}

/// Binds the list of an `IN`. Nulls pad it to a power of two, since SQLite keeps a prepared
/// statement for each length.
fn place_list(query: &mut Query, list: impl Iterator<Item: Into<Value>>) -> String {
    let mut places = Vec::from_iter(list.map(|value| query.place(value)));
    places.resize(places.len().next_power_of_two(), "NULL".into());
    places.join(", ")
}
