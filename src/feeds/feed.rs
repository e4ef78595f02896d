//! Reads pages of a tenant's feed. `store::feed` says why their order holds.

use std::sync::Arc;

use tokio_util::sync::CancellationToken;

use super::{FeedPage, PageLimit, WakeUps, entries::Fetched};
use crate::{
    error::{Error, Result},
    games::Games,
    language::Language,
    rules::Labels,
    store::{FeedMark, Tenant},
    workers::{Turns, Workers},
};

const MAX_READS_OF_TENANT: usize = 4;
/// A page that passes over many events ends after so many listings, however short it is.
const MAX_LISTINGS_IN_PAGE: usize = 16;
const EVENTS_IN_LONG_LISTING: u32 = 1000;
/// An ordinary entry is about so many times as large as its event.
const BYTES_GROWTH: usize = 3;

pub struct Feed {
    pub(super) games: Arc<Games>,
    pub(super) workers: Arc<Workers>,
    pub wake_ups: Arc<WakeUps>,
    reads: Turns<Tenant>,
    pub(super) stopping: CancellationToken,
}

/// Which games a reader wants, and how their events are to be told.
#[derive(Default)]
pub struct FeedQuery {
    /// A game must have all of these.
    pub labels: Labels,
    /// In place of each game's own.
    pub language: Option<Language>,
}

impl Feed {
    pub fn new(games: Arc<Games>, workers: Arc<Workers>) -> Arc<Self> {
        let reads = Turns::new(MAX_READS_OF_TENANT);
        let wake_ups = WakeUps::new(games.store.clone(), workers.clone());
        Arc::new(Self { games, workers, wake_ups, reads, stopping: CancellationToken::new() })
    }

    /// Ends every wait for a page, now and from now on, so that none outlasts a shutdown.
    pub fn stop_waiting(&self) {
        self.stopping.cancel();
    }

    /// What follows `after`, of all that was committed before the call.
    pub(super) async fn page(
        &self,
        tenant: &Tenant,
        after: FeedMark,
        query: &FeedQuery,
        limit: PageLimit,
    ) -> Result<FeedPage> {
        let store = &self.games.store;
        store.number_feed().await?;
        let mut page = FeedPage::empty(after, false);
        for round in 0..MAX_LISTINGS_IN_PAGE {
            // A page that is still short after its first listing is passing events over.
            let events = if round == 0 { limit.entries } else { EVENTS_IN_LONG_LISTING };
            let _turn = store.unless_failing(self.reads.wait(tenant.clone())).await?;
            if !self.extend(&mut page, tenant, events, query, limit).await? {
                break;
            }
        }
        Ok(page)
    }

    /// Adds what one listing has, and says whether the page has room for more that is ready.
    async fn extend(
        &self,
        page: &mut FeedPage,
        tenant: &Tenant,
        events: u32,
        query: &FeedQuery,
        limit: PageLimit,
    ) -> Result<bool> {
        let (store, after) = (&self.games.store, page.end);
        let listing = store.feed_after(tenant, after, events, limit.bytes / BYTES_GROWTH).await?;
        let listing = listing.ok_or(Error::FeedCursorLost)?;
        if listing.lost > 0 {
            self.games.history.feed_damaged(tenant, listing.lost);
        }
        if !listing.events.is_empty() {
            let mut fetched = Fetched::load(&self.games, tenant, &listing.events).await?;
            // A trim or a failover since the listing could have taken games away, or changed them.
            let marks = (store.feed_has(tenant, after), store.feed_has(tenant, listing.end));
            match tokio::try_join!(marks.0, marks.1)? {
                (false, _) => return Err(Error::FeedCursorLost),
                (true, false) => return Ok(true),
                (true, true) => {}
            }
            for &listed in &listing.events {
                if let Some(entry) = fetched.entry(listed, query).await?
                    && !page.add(entry, limit)
                {
                    return Ok(false);
                }
                page.end = listed.mark;
            }
        }
        (page.end, page.is_caught_up) = (listing.end, !listing.has_more);
        Ok(listing.has_more && page.len() < limit.entries)
    }
}
