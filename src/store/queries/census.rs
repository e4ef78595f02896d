//! Counts games for the metrics.

use crate::{
    rules::State,
    store::{Query, Result, Row, Store, Tenant, append::state_number},
};

impl Store {
    /// It goes tenant by tenant, as the index does, and so reads nothing of the finished games.
    pub async fn running_games(&self) -> Result<i64> {
        // No name comes before that of the unfinished imports, which are left out.
        let (mut tenant, mut total) = (Tenant::STAGING.to_owned(), 0);
        while let Some((next, running)) = self.running_games_of_next(&tenant).await? {
            (tenant, total) = (next, total + running);
        }
        Ok(total)
    }

    async fn running_games_of_next(&self, tenant: &str) -> Result<Option<(String, i64)>> {
        let running = state_number(State::Running);
        let query = Query::new(format!(
            "SELECT tenant, (SELECT count(*) FROM games
                             WHERE games.tenant = later.tenant AND state = {running})
             FROM (SELECT tenant FROM games WHERE tenant > $1 AND state > 0
                   ORDER BY tenant LIMIT 1) AS later"
        ));
        let read = |row: &mut Row| Ok((row.take()?, row.take()?));
        Ok(self.query_as(query.bind(tenant), read).await?.pop())
    }
}
