//! Reads and trims the feeds of results.
//!
//! A tenant's results are numbered 1, 2, 3, ... with no gap, in the order of their commits. The
//! last one trimmed stays as a row without a body, so that a cursor on it can still be checked.

use crate::{
    rules::Time,
    store::{Query, Result, Row, Store, Tenant, Uid},
};

const MAX_RESULTS_IN_PAGE: u32 = 256;
const MAX_BYTES_IN_PAGE: usize = 64 << 10;
const MAX_TRIMMED_AT_ONCE: u32 = 1000;

/// A place in a feed. The game and its time tell it from the same position in another history:
/// after a restore, a game that was still running in the backup ends a second time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mark {
    pub position: i64,
    pub game: Uid,
    pub ended: Time,
}

impl Mark {
    /// Before the first result ever.
    pub const ORIGIN: Self = Self { position: 0, game: Uid([0; 16]), ended: Time(0) };

    fn read(row: &mut Row) -> Result<Self> {
        Ok(Self { position: row.take()?, game: Uid(row.take()?), ended: Time(row.take()?) })
    }
}

#[derive(Debug)]
pub struct ResultRow {
    pub mark: Mark,
    /// An `EndedGame` of the contract, encoded.
    pub body: Vec<u8>,
}

impl Store {
    /// The next results. `None` if one of them was trimmed, or `after` is not of this history.
    pub async fn results_after(
        &self,
        tenant: &Tenant,
        after: Mark,
    ) -> Result<Option<Vec<ResultRow>>> {
        let query = Query::new(
            "SELECT position, uid, ended, CASE WHEN position > $1 THEN body END FROM results
             WHERE tenant = $2 AND position >= $1 ORDER BY position LIMIT $3",
        );
        let query = query.bind(after.position).bind(tenant.as_str()).bind(MAX_RESULTS_IN_PAGE);
        let read = |row: &mut Row| Ok((Mark::read(row)?, row.take::<Option<Vec<u8>>>()?));
        let mut rows = self.query_as(query.most_bytes(MAX_BYTES_IN_PAGE), read).await?.into_iter();
        if after != Mark::ORIGIN && rows.next().is_none_or(|(mark, _)| mark != after) {
            return Ok(None);
        }
        Ok(rows.map(|(mark, body)| Some(ResultRow { mark, body: body? })).collect())
    }

    /// Just before the oldest result kept.
    pub async fn results_start(&self, tenant: &Tenant) -> Result<Mark> {
        let query = Query::new(
            "SELECT position, uid, ended FROM results WHERE tenant = $1 AND body IS NULL
             AND position = (SELECT min(position) FROM results WHERE tenant = $1)",
        );
        self.mark(query.bind(tenant.as_str())).await
    }

    pub async fn results_end(&self, tenant: &Tenant) -> Result<Mark> {
        let query = Query::new(
            "SELECT position, uid, ended FROM results WHERE tenant = $1
             ORDER BY position DESC LIMIT 1",
        );
        self.mark(query.bind(tenant.as_str())).await
    }

    async fn mark(&self, query: Query) -> Result<Mark> {
        Ok(self.query_as(query, Mark::read).await?.pop().unwrap_or(Mark::ORIGIN))
    }

    /// Every tenant that has had a result, and the mark of its latest.
    pub async fn latest_results(&self) -> Result<Vec<(Tenant, Mark)>> {
        let latest = "FROM results WHERE results.tenant = feeds.tenant AND position = head";
        let query = Query::new(format!(
            "SELECT tenant, head, (SELECT uid {latest}), (SELECT ended {latest}) FROM feeds"
        ));
        self.query_as(query, |row| {
            // A damaged mark must not hide the other tenants'.
            Ok((row.take::<String>()?.as_str().into(), Mark::read(row).unwrap_or(Mark::ORIGIN)))
        })
        .await
    }

    /// Trims some of the results from before `cutoff`, and says whether there were any.
    pub async fn trim_results(&self, tenant: &Tenant, cutoff: Time) -> Result<bool> {
        let query = Query::new(
            "SELECT position, ended FROM results WHERE tenant = $1 AND body IS NOT NULL
             ORDER BY position LIMIT $2",
        );
        let query = query.bind(tenant.as_str()).bind(MAX_TRIMMED_AT_ONCE);
        let oldest =
            self.query_as(query, |row| Ok((row.take::<i64>()?, Time(row.take()?)))).await?;
        let Some((last, ended)) =
            oldest.into_iter().take_while(|(_, ended)| *ended < cutoff).last()
        else {
            return Ok(false);
        };
        // A trigger deletes the rows before it.
        let trim = Query::new(
            "UPDATE results SET body = NULL WHERE tenant = $1 AND position = $2 AND ended = $3",
        );
        self.execute(trim.bind(tenant.as_str()).bind(last).bind(ended.0)).await?;
        Ok(true)
    }
}
