//! Finds games.
//!
//! The indexed columns `deadline` and `active` are lower bounds, which most rolls on PostgreSQL
//! leave alone. The true values are `deadline + deadline_slack` and `active + active_slack`.

use std::sync::Arc;

use crate::{
    rules::{Secret, State, Time},
    store::{
        CreationKey, GameKey, Generations, IdempotencyKey, Pool, Query, RequestKey, Result, Row,
        Stamp, Store, Tenant, Uid, Version, append::state_number,
    },
};

pub const GAME_COLUMNS: &str = "id, uid, tenant, name, sequence, stamp, token_version, generations,
                            pool, secret, token_key, format, edition,
                            coalesce((SELECT questions FROM decks WHERE game = games.id), 0)";
pub const ENTRY_COLUMNS: &str = "id, uid, sequence, stamp, state";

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
    /// The oldest format whose release can play the game.
    pub format: u32,
    /// Grows whenever an erasure rewrites the events.
    pub edition: i64,
    /// How many its deck has, or 0.
    pub questions: u32,
}

impl GameRow {
    /// The key comes apart, since a list must get past a row whose other columns are damaged.
    pub(super) fn read(row: &mut Row) -> Result<(GameKey, Result<Self>)> {
        let key = GameKey(row.take()?);
        Ok((key, Self::read_rest(key, row)))
    }

    fn read_rest(key: GameKey, row: &mut Row) -> Result<Self> {
        Ok(Self {
            key,
            uid: Uid(row.take()?),
            tenant: row.take::<String>()?.as_str().into(),
            name: row.take::<Option<String>>()?.map(Arc::from),
            version: Version {
                sequence: row.take()?,
                stamp: Stamp(row.take()?),
                token_version: row.take()?,
            },
            generations: Generations::from_bytes(&row.take::<Vec<u8>>()?),
            pool: row.take::<Option<_>>()?.map(Pool),
            secret: row.take::<Option<_>>()?.map(Secret),
            token_key: Secret(row.take()?),
            format: row.take()?,
            edition: row.take()?,
            questions: row.take()?,
        })
    }
}

/// Enough of a game's row to delete it. It can be read even if the rest of the row cannot.
#[derive(Clone, Copy, Debug)]
pub struct GameEntry {
    pub key: GameKey,
    pub uid: Uid,
    pub events: i64,
    pub stamp: Stamp,
    pub is_finished: bool,
}

impl GameEntry {
    pub(super) fn read(row: &mut Row) -> Result<Self> {
        Ok(Self {
            key: GameKey(row.take()?),
            uid: read_damaged_uid(row)?,
            events: row.take()?,
            stamp: Stamp(row.take()?),
            is_finished: row.take::<i64>()? == state_number(State::Finished),
        })
    }
}

#[derive(Clone, Debug)]
pub struct Deadline {
    pub time: Time,
    /// Where the index has it, which is at `time` or earlier.
    pub bound: Time,
    pub key: GameKey,
    pub game: Uid,
    pub tenant: Tenant,
    /// That of the event which set the deadline.
    pub stamp: Stamp,
}

fn read_uid(row: &mut Row) -> Result<Uid> {
    row.take().map(Uid)
}

/// A uid of the wrong length becomes one that names no game, so that a sweep gets past its row.
pub fn read_damaged_uid(row: &mut Row) -> Result<Uid> {
    Ok(Uid(row.take::<Vec<u8>>()?.try_into().unwrap_or_default()))
}

impl Store {
    pub async fn game(&self, uid: Uid) -> Result<Option<GameRow>> {
        let query = Query::new(format!("SELECT {GAME_COLUMNS} FROM games WHERE uid = $1"));
        self.query_as(query.bind(uid.0), GameRow::read).await?.pop().map(|(_, row)| row).transpose()
    }

    pub async fn entry(&self, tenant: &Tenant, uid: Uid) -> Result<Option<GameEntry>> {
        let query = format!("SELECT {ENTRY_COLUMNS} FROM games WHERE uid = $1 AND tenant = $2");
        let query = Query::new(query).bind(uid.0).bind(tenant.as_str());
        Ok(self.query_as(query, GameEntry::read).await?.pop())
    }

    pub async fn game_named(&self, tenant: &Tenant, name: &str) -> Result<Option<Uid>> {
        let query = Query::new("SELECT uid FROM games WHERE tenant = $1 AND name = $2");
        Ok(self.query_as(query.bind(tenant.as_str()).bind(name), read_uid).await?.pop())
    }

    pub async fn claim(
        &self,
        tenant: &Tenant,
        key: RequestKey,
    ) -> Result<Option<(Uid, CreationKey)>> {
        let query = Query::new(
            "SELECT games.uid, content, seat, generation
             FROM claims JOIN games ON games.id = claims.game
             WHERE claims.tenant = $1 AND request = $2",
        );
        let Some(mut row) = self.query(query.bind(tenant.as_str()).bind(key)).await?.pop() else {
            return Ok(None);
        };
        let (game, receipt) = (read_uid(&mut row)?, IdempotencyKey { key, content: row.take()? });
        Ok(Some((game, CreationKey { receipt, seat: row.take()?, generation: row.take()? })))
    }

    /// The deadlines that follow `after` and whose bounds are no later than `until`, in the order
    /// of their bounds.
    pub async fn deadlines(
        &self,
        after: Option<&Deadline>,
        until: Time,
        limit: u32,
    ) -> Result<Vec<Deadline>> {
        let (bound, key) = after.map_or((i64::MIN, 0), |after| (after.bound.0, after.key.0));
        let query = Query::new(
            "SELECT deadline, deadline_slack, id, uid, tenant, stamp FROM games
             WHERE (deadline, id) > ($1, $2) AND deadline <= $3 ORDER BY deadline, id LIMIT $4",
        );
        self.query_as(query.bind(bound).bind(key).bind(until.0).bind(limit), |row| {
            let bound = Time(row.take()?);
            Ok(Deadline {
                time: Time(bound.0.saturating_add(row.take()?)),
                bound,
                key: GameKey(row.take()?),
                game: read_damaged_uid(row)?,
                tenant: row.take::<String>()?.as_str().into(),
                stamp: Stamp(row.take()?),
            })
        })
        .await
    }

    /// Moves the bounds of these games' deadlines up to the deadlines, whatever those now are.
    pub async fn tighten_deadlines(&self, games: &[GameKey]) -> Result<()> {
        let keys = Vec::from_iter(games.iter().map(|key| key.0.to_string())).join(", ");
        self.execute(Query::new(format!(
            "UPDATE games SET deadline = deadline + deadline_slack, deadline_slack = 0
             WHERE id IN ({keys}) AND deadline_slack > 0"
        )))
        .await
    }

    /// Games that have no deadline, and whose latest event was in a second before `second`.
    pub async fn idle_games(
        &self,
        state: State,
        second: i64,
        limit: u32,
    ) -> Result<Vec<GameEntry>> {
        let query = Query::new(format!(
            "SELECT {ENTRY_COLUMNS} FROM games
             WHERE deadline IS NULL AND state = $1 AND active < $2 AND active + active_slack < $2
             AND tenant <> $3 ORDER BY active LIMIT $4"
        ));
        let query = query.bind(state_number(state)).bind(second).bind(Tenant::STAGING).bind(limit);
        self.query_as(query, GameEntry::read).await
    }

    /// Makes a game that cannot be played count as active in `second`, so that sweeps get past it.
    pub async fn touch(&self, uid: Uid, second: i64) -> Result<()> {
        let touch = Query::new("UPDATE games SET active = $1, active_slack = 0 WHERE uid = $2");
        self.execute(touch.bind(second).bind(uid.0)).await
    }

    /// Imports that were begun before `second`, and have been neither finished nor deleted.
    pub async fn staged_games(&self, second: i64, limit: u32) -> Result<Vec<GameEntry>> {
        let query = Query::new(format!(
            "SELECT {ENTRY_COLUMNS} FROM games WHERE tenant = $1 AND state = 1 AND active < $2 LIMIT $3"
        ));
        self.query_as(query.bind(Tenant::STAGING).bind(second).bind(limit), GameEntry::read).await
    }
}
