//! Reads and deletes games.

use std::{ops::RangeInclusive, sync::Arc};

use super::{
    Claim, EventRow, GameKey, Generations, Pool, Query, Receipt, RequestKey, Result, Row, Store,
    Tenant, Uid, Version, append::state_number,
};
use crate::rules::{PlayerId, Secret, Sequence, State, Time};

const MOST_EVENTS_IN_PAGE: u32 = 512;

const GAME_COLUMNS: &str =
    "id, uid, tenant, name, sequence, revocations, generations, pool, secret, token_key";

/// What the store keeps of a game besides its events.
#[derive(Clone, Debug)]
pub struct GameRow {
    pub key: GameKey,
    pub uid: Uid,
    pub tenant: Tenant,
    pub name: Option<Arc<str>>,
    pub version: Version,
    pub generations: Generations,
    pub pool: Option<Pool>,
    pub secret: Option<Secret>,
    pub token_key: Secret,
}

impl GameRow {
    fn read(row: &mut Row) -> Result<Self> {
        Ok(Self {
            key: GameKey(row.take()?),
            uid: Uid(row.take()?),
            tenant: row.take::<String>()?.as_str().into(),
            name: row.take::<Option<String>>()?.map(Arc::from),
            version: Version { sequence: row.take()?, revocations: row.take()? },
            generations: Generations::from_bytes(&row.take::<Vec<u8>>()?),
            pool: row.take::<Option<_>>()?.map(Pool),
            secret: row.take::<Option<_>>()?.map(Secret),
            token_key: Secret(row.take()?),
        })
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Deadline {
    pub time: Time,
    pub key: GameKey,
    pub game: Uid,
}

fn read_uid(row: &mut Row) -> Result<Uid> {
    row.take().map(Uid)
}

impl Store {
    pub async fn game(&self, uid: Uid) -> Result<Option<GameRow>> {
        let query = Query::new(format!("SELECT {GAME_COLUMNS} FROM games WHERE uid = $1"));
        Ok(self.query_as(query.bind(uid.0), GameRow::read).await?.pop())
    }

    pub async fn game_named(&self, tenant: &Tenant, name: &str) -> Result<Option<Uid>> {
        let query = Query::new("SELECT uid FROM games WHERE tenant = $1 AND name = $2");
        Ok(self.query_as(query.bind(tenant.as_str()).bind(name), read_uid).await?.pop())
    }

    /// A page from the start of `range`: at least one event, unless the game has been deleted.
    pub async fn events(
        &self,
        game: GameKey,
        range: RangeInclusive<Sequence>,
        most_bytes: usize,
    ) -> Result<Vec<EventRow>> {
        let (first, last) = range.into_inner();
        let query = Query::new(
            "SELECT sequence, body, receipt FROM events
             WHERE game = $1 AND sequence BETWEEN $2 AND $3 ORDER BY sequence",
        );
        let query = query.bind(game.0).bind(first).bind(last.min(first + MOST_EVENTS_IN_PAGE - 1));
        self.query_as(query.most_bytes(most_bytes), |row| {
            Ok(EventRow {
                sequence: row.take()?,
                body: row.take::<Vec<u8>>()?.into(),
                receipt: row.take::<Option<_>>()?.map(Receipt::from_bytes),
            })
        })
        .await
    }

    pub async fn claim(&self, tenant: &Tenant, key: RequestKey) -> Result<Option<(Uid, Claim)>> {
        let query = Query::new(
            "SELECT games.uid, content, seat, generation
             FROM claims JOIN games ON games.id = claims.game
             WHERE claims.tenant = $1 AND request = $2",
        );
        let Some(mut row) = self.query(query.bind(tenant.as_str()).bind(key)).await?.pop() else {
            return Ok(None);
        };
        let (game, receipt) = (read_uid(&mut row)?, Receipt { key, content: row.take()? });
        Ok(Some((game, Claim { receipt, seat: row.take()?, generation: row.take()? })))
    }

    /// The pool's lobby in which the player waits, or else its oldest with a vacancy.
    pub async fn lobby(
        &self,
        tenant: &Tenant,
        pool: Pool,
        player: &PlayerId,
    ) -> Result<Option<Uid>> {
        let query = Query::new(
            "SELECT coalesce(
                 (SELECT uid FROM players JOIN games ON games.id = players.game
                  WHERE players.tenant = $1 AND player_id = $2 AND players.state = 1 AND pool = $3
                  LIMIT 1),
                 (SELECT uid FROM games WHERE pool = $3 AND vacant = 1 ORDER BY id LIMIT 1))",
        );
        let query = query.bind(tenant.as_str()).bind(player.as_str()).bind(pool.0);
        let found = self.query_as(query, |row| row.take::<Option<_>>()).await?;
        Ok(found.into_iter().flatten().next().map(Uid))
    }

    /// Newest first, from the game before `before`.
    pub async fn list_games(
        &self,
        tenant: &Tenant,
        state: Option<State>,
        player: Option<&PlayerId>,
        before: Option<GameKey>,
        limit: u32,
    ) -> Result<Vec<GameRow>> {
        let (key, source) = match player {
            Some(_) => ("game", "players WHERE tenant = $1 AND game < $2 AND player_id = $3"),
            None => ("id", "games WHERE tenant = $1 AND id < $2"),
        };
        // The indexes are ordered by state first, so each state is searched by itself.
        let limit_at = if player.is_some() { "$4" } else { "$3" };
        let searches = [State::Waiting, State::Running, State::Finished]
            .into_iter()
            .filter(|each| state.is_none_or(|state| state == *each))
            .map(state_number)
            .map(|state| {
                format!(
                    "SELECT * FROM (SELECT {key} FROM {source} AND state = {state}
                                    ORDER BY {key} DESC LIMIT {limit_at}) AS newest"
                )
            });
        let searches = searches.collect::<Vec<_>>().join(" UNION ALL ");
        let mut query = Query::new(format!(
            "SELECT {GAME_COLUMNS} FROM games WHERE id IN ({searches})
             ORDER BY id DESC LIMIT {limit_at}"
        ))
        .bind(tenant.as_str())
        .bind(before.map_or(i64::MAX, |key| key.0));
        query.values.extend(player.map(|player| player.as_str().into()));
        self.query_as(query.bind(limit), GameRow::read).await
    }

    /// The deadlines that follow `after` and are no later than `until`, earliest first.
    pub async fn deadlines(
        &self,
        after: Option<Deadline>,
        until: Time,
        limit: u32,
    ) -> Result<Vec<Deadline>> {
        let (time, key) = after.map_or((i64::MIN, 0), |after| (after.time.0, after.key.0));
        let query = Query::new(
            "SELECT deadline, id, uid FROM games WHERE (deadline, id) > ($1, $2) AND deadline <= $3
             ORDER BY deadline, id LIMIT $4",
        );
        self.query_as(query.bind(time).bind(key).bind(until.0).bind(limit), |row| {
            Ok(Deadline {
                time: Time(row.take()?),
                key: GameKey(row.take()?),
                game: read_uid(row)?,
            })
        })
        .await
    }

    /// Games that have no deadline, and whose latest event was in a second before `second`.
    pub async fn idle_games(&self, state: State, second: i64, limit: u32) -> Result<Vec<GameRow>> {
        let query = Query::new(format!(
            "SELECT {GAME_COLUMNS} FROM games WHERE deadline IS NULL AND state = $1 AND active < $2
             ORDER BY active LIMIT $3"
        ));
        self.query_as(query.bind(state_number(state)).bind(second).bind(limit), GameRow::read).await
    }

    /// A trigger takes each game's events, players and claims with it.
    pub async fn delete_games(&self, games: &[GameKey]) -> Result<()> {
        let places: Vec<_> = (1..=games.len()).map(|place| format!("${place}")).collect();
        let query = Query::new(format!("DELETE FROM games WHERE id IN ({})", places.join(", ")));
        self.execute(games.iter().fold(query, |query, game| query.bind(game.0))).await
    }
}
