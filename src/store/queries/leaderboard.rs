//! Reads leaderboards.
//!
//! `win_levels` counts the players who have at least so many wins. A win adds to one row of it, and
//! a rank is one look-up, however many players there are.

use crate::store::{Query, Result, Row, Store, Tenant};

const COLUMNS: &str = "player_id, display_name, wins, games,
    1 + coalesce((SELECT players FROM win_levels AS above
                  WHERE above.tenant = $1 AND above.leaderboard = $2
                    AND above.wins = standings.wins + 1), 0)";

#[derive(Debug)]
pub struct Standing {
    pub player_id: String,
    pub display_name: String,
    pub wins: u32,
    pub games: u32,
    pub rank: u32,
}

impl Standing {
    fn read(row: &mut Row) -> Result<Self> {
        Ok(Self {
            player_id: row.take()?,
            display_name: row.take()?,
            wins: row.take()?,
            games: row.take()?,
            rank: row.take()?,
        })
    }
}

impl Store {
    pub async fn standing(
        &self,
        tenant: &Tenant,
        leaderboard: &str,
        player_id: &str,
    ) -> Result<Option<Standing>> {
        let query = Query::new(format!(
            "SELECT {COLUMNS} FROM standings
             WHERE tenant = $1 AND leaderboard = $2 AND player_id = $3"
        ));
        let query = query.bind(tenant.as_str()).bind(leaderboard).bind(player_id);
        Ok(self.query_as(query, Standing::read).await?.pop())
    }

    /// Most wins first and then by id, from the entry after the one with these wins and this id.
    pub async fn standings(
        &self,
        tenant: &Tenant,
        leaderboard: &str,
        after: Option<(u32, &str)>,
        limit: u32,
    ) -> Result<Vec<Standing>> {
        let (wins, player_id) = after.unwrap_or((u32::MAX, ""));
        let board = "SELECT * FROM standings WHERE tenant = $1 AND leaderboard = $2";
        // Two searches, since one with an OR would walk past everyone with equal wins.
        let query = Query::new(format!(
            "SELECT {COLUMNS} FROM (
                 SELECT * FROM ({board} AND wins = $3 AND player_id > $4
                                ORDER BY player_id LIMIT $5) AS level
                 UNION ALL
                 SELECT * FROM ({board} AND wins < $3
                                ORDER BY wins DESC, player_id LIMIT $5) AS below
             ) AS standings ORDER BY wins DESC, player_id LIMIT $5"
        ));
        let query = query.bind(tenant.as_str()).bind(leaderboard).bind(wins).bind(player_id);
        self.query_as(query.bind(limit), Standing::read).await
    }
}
