//! A cursor over a tenant's feed, which can wait for more.

use std::{future::pending, sync::Arc, time::Duration};

use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use super::{Feed, FeedPage, FeedQuery, PageLimit, Start};
use crate::{
    error::{Error, Result},
    rules::Faults,
    scope::Scope,
    store::{FeedMark, Tenant},
    workers::spawn_read,
};

/// A reader who has caught up looks again no sooner than this. A busy feed then costs a few large
/// reads, and not one for every commit.
const MIN_READ_INTERVAL: Duration = Duration::from_millis(10);

pub struct FeedReader {
    feed: Arc<Feed>,
    tenant: Tenant,
    query: Arc<FeedQuery>,
    news: watch::Receiver<FeedMark>,
    /// Only its first read moves it from `Oldest` or `Now`.
    place: Start<FeedMark>,
    /// When the latest read began, if it found nothing more.
    caught_up: Option<Instant>,
}

impl FeedReader {
    pub fn new(
        feed: &Arc<Feed>,
        tenant: &Tenant,
        start: Start<FeedMark>,
        query: FeedQuery,
    ) -> Self {
        Self {
            feed: feed.clone(),
            tenant: tenant.clone(),
            query: query.into(),
            news: feed.wake_ups.watch_feed(tenant),
            place: start,
            caught_up: None,
        }
    }

    /// The next page, at once, even if it is empty.
    pub async fn read(&mut self, limit: PageLimit) -> Result<FeedPage> {
        self.news.mark_unchanged();
        let (feed, tenant, query) = (self.feed.clone(), self.tenant.clone(), self.query.clone());
        let (place, began) = (self.place, Instant::now());
        let page = spawn_read(async move {
            loop {
                let after = find(&feed, &tenant, place).await?;
                match feed.page(&tenant, after, &query, limit).await {
                    // A trim came between the reads, and this caller has no cursor to lose.
                    Err(Error::FeedCursorLost) if !matches!(place, Start::After(_)) => {}
                    page => return page,
                }
            }
        });
        let page = page.await?;
        (self.place, self.caught_up) = (Start::After(page.end), page.is_caught_up.then_some(began));
        Ok(page)
    }

    /// The next page that has entries, or an empty one at `deadline` or at a shutdown.
    pub async fn next(&mut self, limit: PageLimit, deadline: Option<Instant>) -> Result<FeedPage> {
        loop {
            if let (Some(began), Start::After(end)) = (self.caught_up, self.place) {
                if !self.wait_for_news(deadline).await {
                    return Ok(FeedPage::empty(end, true));
                }
                sleep_until(began + MIN_READ_INTERVAL).await;
            }
            let page = self.read(limit).await?;
            let is_late = deadline.is_some_and(|deadline| deadline <= Instant::now());
            if !page.is_empty() || is_late || self.is_stopping() {
                return Ok(page);
            }
        }
    }

    pub fn is_stopping(&self) -> bool {
        self.feed.stopping.is_cancelled()
    }

    /// Says whether news came in time.
    async fn wait_for_news(&mut self, deadline: Option<Instant>) -> bool {
        let time_is_up = async {
            match deadline {
                Some(deadline) => sleep_until(deadline).await,
                None => pending().await,
            }
        };
        tokio::select! {
            biased;
            _ = self.news.changed() => true,
            () = time_is_up => false,
            () = self.feed.stopping.cancelled() => false,
        }
    }
}

async fn find(feed: &Feed, tenant: &Tenant, place: Start<FeedMark>) -> Result<FeedMark> {
    let store = &feed.games.store;
    Ok(match place {
        Start::Oldest => store.feed_start(tenant).await?,
        Start::Now => {
            store.number_feed().await?;
            store.feed_end(tenant).await?
        }
        Start::After(mark) => mark,
    })
}

pub(super) fn scope(tenant: &Tenant) -> Scope {
    Scope::new(tenant, &["feed"])
}

/// `None` for an empty cursor, and for a bad one, which is a fault.
pub fn read_cursor(tenant: &Tenant, cursor: &str, faults: &mut Faults) -> Option<FeedMark> {
    let read = |bytes: &[u8]| bytes.try_into().ok().map(FeedMark::from_bytes);
    let mark = |bytes: &[u8]| read(bytes).filter(|mark| mark.position >= 0);
    scope(tenant).open("cursor", cursor, faults, mark)
}
