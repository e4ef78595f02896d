//! Sends one webhook its feed, in order and at least once.

use std::{convert::Infallible, sync::Arc, time::Duration};

use parking_lot::Mutex;
use sha2::{Digest, Sha256};
use tokio::{task::spawn_blocking, time::sleep};

use super::{
    backoff::{Backoff, BodySize},
    body::body,
    file::Webhook,
    post::{Poster, Refusal},
};
use crate::{
    error::{Error, Result},
    feeds::{Feed, FeedQuery, FeedReader, PageLimit, Start},
    metrics::WebhookMetrics,
    rules::Time,
    store::FeedMark,
};

/// Express refuses more than 100 KB by default.
const MAX_BYTES_IN_BODY: usize = 64 << 10;
/// JSON seldom takes more than three times the bytes.
const MAX_BYTES_IN_PAGE: usize = MAX_BYTES_IN_BODY / 4;

const WAIT_FOR_STORE: Duration = Duration::from_millis(500);

#[derive(Clone, Copy)]
pub struct Progress {
    /// The receiver has acknowledged the feed this far.
    pub sent: FeedMark,
    /// The time of the oldest event that has been read and not acknowledged.
    pub waiting_since: Option<Time>,
}

pub struct Sender {
    pub feed: Arc<Feed>,
    pub poster: Arc<Poster>,
    pub webhook: Arc<Webhook>,
    pub metrics: WebhookMetrics,
    pub progress: Mutex<Progress>,
}

enum Failure {
    Receiver(Refusal, BodySize),
    Feed(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Feed(error)
    }
}

impl Sender {
    pub async fn run(&self) -> Infallible {
        let mut backoff = Backoff::new();
        loop {
            // Each attempt reads afresh, so a name that was erased meanwhile is not sent.
            let Err(failure) = self.send_all(&mut backoff).await;
            match failure {
                Failure::Receiver(cause, size) => {
                    let (wait, BodySize { entries, bytes }) = (backoff.fail(&cause, size), size);
                    self.metrics.failures.inc();
                    tracing::warn!(%cause, entries, bytes, retry_in = ?wait, "a webhook failed");
                    sleep(wait).await;
                }
                Failure::Feed(error) => {
                    let recovered = match error {
                        Error::FeedCursorLost => self.find_place().await,
                        error => Err(error),
                    };
                    if let Err(error) = recovered {
                        self.feed.workers.task_failed("webhooks", &error);
                        sleep(WAIT_FOR_STORE).await;
                    }
                }
            }
        }
    }

    async fn send_all(&self, backoff: &mut Backoff) -> Result<Infallible, Failure> {
        let mut reader = self.reader();
        let mut limit = PageLimit { entries: backoff.max_entries, bytes: MAX_BYTES_IN_PAGE };
        loop {
            let page = reader.next(limit, None).await?;
            if page.is_empty() {
                return Err(Error::ShuttingDown.into());
            }
            let since = page.first_time.map(|time| Time(time.seconds.saturating_mul(1_000_000)));
            self.progress.lock().waiting_since = since;
            let (end, entries) = (page.end, page.len());
            let reply = page.into_read_reply(&self.webhook.tenant);
            let (room, span) = (backoff.max_entry_bytes, tracing::Span::current());
            let writing = spawn_blocking(move || span.in_scope(|| body(&reply, room)));
            let body = writing.await.map_err(Error::from)??;
            if body.len() > MAX_BYTES_IN_BODY && entries > 1 {
                (reader, limit.entries) = (self.reader(), entries / 2);
                continue;
            }
            let (now, size) = (self.feed.games.now(), BodySize { entries, bytes: body.len() });
            let posted = self.poster.post(&self.webhook, &self.message_id(end), now, body).await;
            posted.map_err(|refusal| Failure::Receiver(refusal, size))?;
            self.metrics.entries.inc_by(entries.into());
            *self.progress.lock() = Progress { sent: end, waiting_since: None };
            if backoff.failures > 0 {
                tracing::info!("a webhook works again");
            }
            backoff.succeed();
            limit.entries = backoff.max_entries;
        }
    }

    fn reader(&self) -> FeedReader {
        let start = Start::After(self.progress.lock().sent);
        FeedReader::new(&self.feed, &self.webhook.tenant, start, FeedQuery::default())
    }

    /// The same for a retry that covers the same part of the feed, and for no other request.
    fn message_id(&self, end: FeedMark) -> String {
        let parts = [self.webhook.id.0, self.progress.lock().sent.to_bytes(), end.to_bytes()];
        format!("msg_{}", hex::encode(&Sha256::digest(parts.as_flattened())[..16]))
    }

    /// Finds where to go on, when the feed no longer has the place that was reached.
    async fn find_place(&self) -> Result<()> {
        let (store, Webhook { id, tenant, .. }) = (&self.feed.games.store, &*self.webhook);
        let oldest = store.feed_start(tenant).await?;
        let stored = store.webhooks().await?.into_iter().find(|row| row.id == *id);
        // Without a row, the next round of leases adds one and starts this sender anew.
        let stored = stored.ok_or(Error::FeedCursorLost)?.sent;
        let sent = if store.feed_has(tenant, stored).await? {
            tracing::warn!("the store has lost events that a webhook was sent");
            stored
        } else {
            let events = (oldest.position - self.progress.lock().sent.position).max(0);
            tracing::error!(events, "a webhook has missed events that --retain removed");
            self.metrics.gaps.inc();
            oldest
        };
        *self.progress.lock() = Progress { sent, waiting_since: None };
        Ok(())
    }
}
