//! How far each webhook has come, and which replica has its lease.

use crate::store::{FeedMark, Query, Result, Store, Tenant};

/// A digest of a webhook's tenant and URL.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WebhookId(pub [u8; 16]);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WebhookRow {
    pub id: WebhookId,
    /// The receiver has acknowledged the feed at least this far.
    pub sent: FeedMark,
    /// The replica that has the lease, or [`Self::NOBODY`].
    pub holder: i64,
    /// Grows whenever the lease is taken or renewed.
    pub beat: i64,
}

impl WebhookRow {
    pub const NOBODY: i64 = 0;
}

impl Store {
    pub async fn webhooks(&self) -> Result<Vec<WebhookRow>> {
        let query = Query::new("SELECT id, sent, holder, beat FROM webhooks");
        self.query_as(query, |row| {
            Ok(WebhookRow {
                id: WebhookId(row.take::<Vec<u8>>()?.try_into().unwrap_or_default()),
                // A damaged place becomes the feed's start, so its webhook repeats and skips nothing.
                sent: FeedMark::from_bytes(row.take::<Vec<u8>>()?.try_into().unwrap_or_default()),
                holder: row.take()?,
                beat: row.take()?,
            })
        })
        .await
    }

    /// Leaves alone any that another replica has added meanwhile.
    pub async fn add_webhooks(&self, new: &[(WebhookId, &Tenant, FeedMark)]) -> Result<()> {
        let rows = rows(new.len(), 3);
        let insert = Query::new(format!(
            "WITH new (id, tenant, sent) AS (VALUES {rows})
             INSERT INTO webhooks SELECT id, tenant, sent, 0, 0 FROM new WHERE true
             ON CONFLICT DO NOTHING"
        ));
        let bind = |query: Query, (id, tenant, sent): &(WebhookId, &Tenant, FeedMark)| {
            query.bind(id.0).bind(tenant.as_str()).bind(sent.to_bytes())
        };
        self.execute(new.iter().fold(insert, bind)).await
    }

    /// Gives each webhook that is still at the `beat` given its `holder`, its `sent` and the next
    /// beat. A place that a failover has taken back is not stored.
    pub async fn lease_webhooks(&self, wanted: &[WebhookRow]) -> Result<()> {
        let rows = rows(wanted.len(), 6);
        let update = Query::new(format!(
            "WITH wanted (id, holder, beat, sent, position, stamp) AS (VALUES {rows})
             UPDATE webhooks SET holder = wanted.holder, beat = wanted.beat + 1, sent = CASE
                 WHEN wanted.stamp = (
                     SELECT stamp FROM feed_batches
                     WHERE tenant = webhooks.tenant AND position >= wanted.position
                     ORDER BY position LIMIT 1)
                 THEN wanted.sent ELSE webhooks.sent END
             FROM wanted WHERE webhooks.id = wanted.id AND webhooks.beat = wanted.beat"
        ));
        let bind = |query: Query, &WebhookRow { id, sent, holder, beat }: &WebhookRow| {
            let query = query.bind(id.0).bind(holder).bind(beat);
            query.bind(sent.to_bytes()).bind(sent.position).bind(sent.stamp.0)
        };
        self.execute(wanted.iter().fold(update, bind)).await
    }
}

/// `($1, $2), ($3, $4)` for two rows of two columns.
fn rows(count: usize, columns: usize) -> String {
    let row = |row: usize| {
        let places = (1..=columns).map(|column| format!("${}", row * columns + column));
        format!("({})", Vec::from_iter(places).join(", "))
    };
    Vec::from_iter((0..count).map(row)).join(", ")
}
