//! Fills the indexes of labels and of former players for what format 1 stored.

use crate::{
    rules::PlayerId,
    store::{Label, Query, Result, Row, Store, Tenant},
};

/// What the indexes lack of one game, or of the result of a deleted one.
#[derive(Default)]
pub struct IndexRows {
    pub labels: Vec<Label>,
    pub former_players: Vec<(Tenant, PlayerId)>,
}

impl Store {
    /// Some of the games and results that are not indexed yet, newest first.
    pub async fn unindexed(&self, limit: u32) -> Result<Vec<Vec<u8>>> {
        let query = Query::new("SELECT uid FROM unindexed ORDER BY uid DESC LIMIT $1");
        self.query_as(query.bind(limit), Row::take).await
    }

    /// A uid is given as it was stored, so that a damaged one is taken off the list too.
    pub async fn backfill(&self, found: Vec<(Vec<u8>, IndexRows)>) -> Result<()> {
        let mut writes = Vec::new();
        for (uid, IndexRows { labels, former_players }) in found {
            let write = |sql| Query::new(sql).bind(uid.clone());
            writes.extend(labels.into_iter().map(|Label(label)| {
                let sql = "INSERT INTO labels SELECT $1, id FROM games WHERE uid = $2
                           ON CONFLICT DO NOTHING";
                Query::new(sql).bind(label).bind(uid.clone())
            }));
            writes.extend(former_players.into_iter().map(|(tenant, player)| {
                // Another replica may have indexed the game, and the player been erased, meanwhile.
                let sql =
                    "INSERT INTO former_players SELECT $1, $2, $3 FROM unindexed WHERE uid = $1
                           ON CONFLICT DO NOTHING";
                write(sql).bind(player.as_str()).bind(tenant.as_str())
            }));
            writes.push(write("DELETE FROM unindexed WHERE uid = $1"));
        }
        self.execute_all(writes).await
    }
}
