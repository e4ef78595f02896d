//! Lists a tenant's games, newest first, always by way of an index.

use crate::{
    rules::{PlayerId, State},
    store::{
        GameKey, GameRow, Label, Query, Result, Store, Tenant, append::state_number,
        queries::games::GAME_COLUMNS,
    },
};

/// These two bound the work of one page whose filters have few games in common.
const CANDIDATES_IN_ROUND: u32 = 2048;
const MAX_ROUNDS: usize = 16;

#[derive(Clone, Copy)]
pub struct Filter<'a> {
    pub tenant: &'a Tenant,
    pub state: Option<State>,
    pub player: Option<&'a PlayerId>,
    pub labels: &'a [Label],
}

#[derive(Default)]
pub struct GamePage {
    /// A damaged row is an error beside its key, so that a list can get past it.
    pub games: Vec<(GameKey, Result<GameRow>)>,
    /// The key that the next page lies before, if there may be one.
    pub next: Option<GameKey>,
}

/// Gives keys of games in order, from one index.
#[derive(Clone, Copy)]
enum Index {
    StateAndPlayer,
    Label(Label),
}

impl Store {
    /// Up to `size` games with keys below `before`. With labels, a page may be short or empty.
    pub async fn list_games(
        &self,
        filter: Filter<'_>,
        before: Option<GameKey>,
        size: u32,
    ) -> Result<GamePage> {
        let (mut before, mut games) = (before.map_or(i64::MAX, |key| key.0), Vec::new());
        for _ in 0..MAX_ROUNDS {
            let wanted = size + 1 - games.len() as u32;
            let (index, candidates, lowest) = match filter.labels {
                [] => (Index::StateAndPlayer, wanted, None),
                _ => self.sparsest(filter, before).await?,
            };
            let query = filter.games_among(index, before, candidates, wanted);
            games.extend(self.query_as(query, GameRow::read).await?);
            if games.len() > size as usize {
                games.truncate(size as usize);
                return Ok(GamePage { next: games.last().map(|(key, _)| *key), games });
            }
            let Some(lowest) = lowest else { return Ok(GamePage { games, next: None }) };
            before = lowest;
        }
        Ok(GamePage { games, next: Some(GameKey(before)) })
    }

    /// The index whose next candidates reach furthest back, their number, and the lowest of them
    /// unless the index ends there.
    async fn sparsest(&self, filter: Filter<'_>, before: i64) -> Result<(Index, u32, Option<i64>)> {
        let mut best = (Index::StateAndPlayer, CANDIDATES_IN_ROUND, Some(i64::MAX));
        for index in filter.labels.iter().copied().map(Index::Label).chain([Index::StateAndPlayer])
        {
            let mut query = Query::new("");
            let keys = filter.keys(index, before, CANDIDATES_IN_ROUND, &mut query);
            query.sql = format!("SELECT count(*), min(id) FROM ({keys}) AS candidates").into();
            let reach =
                self.query_as(query, |row| Ok((row.take::<u32>()?, row.take::<Option<i64>>()?)));
            match reach.await?[0] {
                (CANDIDATES_IN_ROUND, lowest) if lowest < best.2 => {
                    (best.0, best.2) = (index, lowest)
                }
                (CANDIDATES_IN_ROUND, _) => {}
                _ => return Ok((index, CANDIDATES_IN_ROUND, None)),
            }
        }
        Ok(best)
    }
}

impl Filter<'_> {
    /// The SQL for the first keys of `index` below `before`. Its values are added to `query`.
    fn keys(self, index: Index, before: i64, limit: u32, query: &mut Query) -> String {
        if let Index::Label(label) = index {
            let [label, before, limit] =
                [query.place(label.0), query.place(before), query.place(limit)];
            return format!(
                "SELECT game AS id FROM labels WHERE label = {label} AND game < {before}
                 ORDER BY game DESC LIMIT {limit}"
            );
        }
        let (tenant, before) = (query.place(self.tenant.as_str()), query.place(before));
        let (key, source) = match self.player.map(|player| query.place(player.as_str())) {
            Some(id) => (
                "game",
                format!("players WHERE tenant = {tenant} AND game < {before} AND player_id = {id}"),
            ),
            None => ("id", format!("games WHERE tenant = {tenant} AND id < {before}")),
        };
        // The indexes are ordered by state first, so each state is searched by itself.
        let limit = query.place(limit);
        let searches = [State::Waiting, State::Running, State::Finished]
            .into_iter()
            .filter(|each| self.state.is_none_or(|state| state == *each))
            .map(state_number)
            .map(|state| {
                format!(
                    "SELECT * FROM (SELECT {key} AS id FROM {source} AND state = {state}
                                    ORDER BY {key} DESC LIMIT {limit}) AS newest"
                )
            });
        let searches = searches.collect::<Vec<_>>().join(" UNION ALL ");
        format!("{searches} ORDER BY id DESC LIMIT {limit}")
    }

    /// Those of an index's next `candidates` that pass the whole filter.
    fn games_among(self, index: Index, before: i64, candidates: u32, limit: u32) -> Query {
        let mut query = Query::new("");
        let mut conditions =
            vec![format!("id IN ({})", self.keys(index, before, candidates, &mut query))];
        // A label's digest has the tenant in it. A count keeps the planner to one look-up a candidate.
        let has = |row: String| format!("(SELECT count(*) FROM {row} AND game = games.id) > 0");
        if let Index::Label(_) = index {
            conditions
                .extend(self.state.map(|state| format!("state + 0 = {}", state_number(state))));
            let player = self.player.map(|player| query.place(player.as_str()));
            conditions.extend(player.map(|id| has(format!("players WHERE player_id = {id}"))));
        }
        for label in self.labels {
            conditions.push(has(format!("labels WHERE label = {}", query.place(label.0))));
        }
        let (conditions, limit) = (conditions.join(" AND "), query.place(limit));
        query.sql = format!(
            "SELECT {GAME_COLUMNS} FROM games WHERE {conditions} ORDER BY id DESC LIMIT {limit}"
        )
        .into();
        query
    }
}
