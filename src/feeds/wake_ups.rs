//! Wakes the readers of a tenant's feed or results when there may be more.
//!
//! A hint does so at once. A poll makes up for lost hints and for commits whose outcome was never
//! heard, and finds a failover.

use std::{collections::HashMap, sync::Arc, time::Duration};

use dashmap::DashMap;
use futures_util::future::{join, try_join_all};
use tokio::{sync::watch, time::sleep};

use crate::{
    store::{FeedMark, Mark, Priority, Store, StoreError, Tenant, TenantTag},
    workers::Workers,
};

const POLL_INTERVAL: Duration = Duration::from_millis(500);

pub struct WakeUps {
    store: Arc<Store>,
    workers: Arc<Workers>,
    tenants: DashMap<Tenant, Channels>,
}

/// Each holds its end as the last poll found it, which means nothing to a reader.
#[derive(Clone)]
struct Channels {
    tenant: Tenant,
    tag: TenantTag,
    feed: watch::Sender<FeedMark>,
    results: watch::Sender<Option<Mark>>,
}

impl WakeUps {
    pub fn new(store: Arc<Store>, workers: Arc<Workers>) -> Arc<Self> {
        Arc::new(Self { store, workers, tenants: DashMap::new() })
    }

    pub fn watch_feed(&self, tenant: &Tenant) -> watch::Receiver<FeedMark> {
        self.channels(tenant).feed.subscribe()
    }

    pub fn watch_results(&self, tenant: &Tenant) -> watch::Receiver<Option<Mark>> {
        self.channels(tenant).results.subscribe()
    }

    fn channels(&self, tenant: &Tenant) -> Channels {
        let (feed, results) = Default::default();
        let new = Channels { tenant: tenant.clone(), tag: TenantTag::of(tenant), feed, results };
        self.tenants.entry(tenant.clone()).or_insert(new).clone()
    }

    /// Runs until it is dropped.
    pub async fn run(self: Arc<Self>) {
        join(self.follow_hints(), self.keep_polling()).await;
    }

    async fn follow_hints(&self) {
        let mut hints = self.store.hints();
        loop {
            let Ok(hint) = hints.recv().await else { continue };
            for channels in self.tenants.iter().filter(|it| hint.feeds.contains(&it.tag)) {
                channels.feed.send_modify(|_| {});
                channels.results.send_if_modified(|_| hint.has_results);
            }
        }
    }

    async fn keep_polling(&self) {
        loop {
            sleep(POLL_INTERVAL).await;
            if let Err(error) = Priority::Patient.scope(self.poll()).await {
                self.workers.task_failed("feed", &error.into());
            }
        }
    }

    /// It also keeps the store's queue of rows without a position short.
    async fn poll(&self) -> Result<(), StoreError> {
        self.store.number_feed().await?;
        let all = Vec::from_iter(self.tenants.iter().map(|channels| channels.clone()));
        let watched = all.iter().filter(|channels| !channels.feed.is_closed());
        try_join_all(watched.map(async |Channels { tenant, feed, .. }| {
            self.store.feed_end(tenant).await.map(|end| announce(feed, end))
        }))
        .await?;
        if all.iter().any(|channels| !channels.results.is_closed()) {
            let latest: HashMap<_, _> = self.store.latest_results().await?.into_iter().collect();
            for Channels { tenant, results, .. } in &all {
                announce(results, Some(*latest.get(tenant).unwrap_or(&Mark::ORIGIN)));
            }
        }
        Ok(())
    }
}

/// Wakes the readers if the end has moved, forwards or backwards.
fn announce<End: Copy + PartialEq>(channel: &watch::Sender<End>, end: End) {
    channel.send_if_modified(|known| std::mem::replace(known, end) != end);
}
