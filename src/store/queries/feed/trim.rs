//! Trims the feeds, ahead of the games that retention deletes.
//!
//! A reader takes a game that is missing for one that its tenant deleted, and passes over it. So
//! before retention deletes a game, the feed must have been trimmed up to that game's last event.
//! The last row trimmed stays without its runs, so that a cursor on it can still be checked.

use std::collections::BTreeMap;

use crate::{
    rules::Time,
    store::{Query, Result, Row, Store, Tenant},
};

const MAX_ENDINGS_AT_ONCE: u32 = 256;
const MAX_ROWS_AT_ONCE: u32 = 1000;

impl Store {
    /// Trims some of what leads up to the games that ended before `second`, and says whether there
    /// was any. It knows of every game that had ended when it was called.
    pub async fn trim_feeds(&self, second: i64) -> Result<bool> {
        self.number_feed().await?;
        let endings = Query::new(
            "SELECT tenant, position, stamp FROM feed_batches WHERE ended < $1
             ORDER BY ended LIMIT $2",
        );
        let read =
            |row: &mut Row| Ok((row.take::<String>()?, (row.take::<i64>()?, row.take::<i64>()?)));
        let mut endings =
            self.query_as(endings.bind(second).bind(MAX_ENDINGS_AT_ONCE), read).await?;
        endings.sort();
        let last_of_each = BTreeMap::from_iter(endings);
        for (tenant, (position, stamp)) in &last_of_each {
            // A trigger deletes the rows before it.
            let trim = Query::new(
                "UPDATE feed_batches SET runs = NULL, ended = NULL WHERE tenant = $1 AND position = (
                     SELECT max(position) FROM (
                         SELECT position FROM feed_batches WHERE tenant = $1 AND position <= $2
                         ORDER BY position LIMIT $3) AS oldest)
                 AND EXISTS (
                     SELECT 1 FROM feed_batches WHERE tenant = $1 AND position = $2 AND stamp = $4)",
            );
            let trim = trim.bind(tenant.as_str()).bind(*position).bind(MAX_ROWS_AT_ONCE);
            self.execute(trim.bind(*stamp)).await?;
        }
        Ok(!last_of_each.is_empty())
    }

    /// Trims some of a tenant's feed from before `cutoff`, and says whether there was any.
    pub async fn trim_feed(&self, tenant: &Tenant, cutoff: Time) -> Result<bool> {
        self.number_feed().await?;
        let query = Query::new(
            "SELECT position, stamp, written FROM feed_batches
             WHERE tenant = $1 AND runs IS NOT NULL ORDER BY position LIMIT $2",
        );
        let read = |row: &mut Row| Ok((row.take::<i64>()?, row.take::<i64>()?, Time(row.take()?)));
        let oldest =
            self.query_as(query.bind(tenant.as_str()).bind(MAX_ROWS_AT_ONCE), read).await?;
        let old = oldest.into_iter().take_while(|(.., written)| *written < cutoff);
        let Some((position, stamp, _)) = old.last() else { return Ok(false) };
        // A trigger deletes the rows before it.
        let trim = Query::new(
            "UPDATE feed_batches SET runs = NULL, ended = NULL
             WHERE tenant = $1 AND position = $2 AND stamp = $3",
        );
        self.execute(trim.bind(tenant.as_str()).bind(position).bind(stamp)).await?;
        Ok(true)
    }
}
