//! Webhooks: the feed, pushed to the URLs that the operator lists.
//!
//! A lease lets one replica send to a webhook at a time. Its holder renews it every second, and
//! stores how far the receiver has come as it does. No two clocks are compared: the holder stops
//! sending [`LEASE`] after it began its last renewal, and another replica takes over only once it
//! has itself seen no renewal for the longer [`TAKEOVER`].

mod backoff;
mod body;
mod file;
mod post;
mod sender;

use std::{collections::HashMap, path::Path, sync::Arc, time::Duration};

use futures_util::future::try_join_all;
use tokio::{
    sync::{Mutex, watch},
    time::{Instant, sleep_until, timeout},
};
use tokio_util::task::AbortOnDropHandle;
use tracing::Instrument;

use self::{
    file::{Listed, Webhook, WebhookFile},
    post::Poster,
    sender::{Progress, Sender},
};
use super::Feed;
use crate::{
    error::Result,
    metrics::Metrics,
    reloading::FileError,
    store::{FeedMark, Priority, Store, WebhookId, WebhookRow},
};

const RENEWAL_INTERVAL: Duration = Duration::from_secs(1);
const LEASE: Duration = Duration::from_secs(5);
const TAKEOVER: Duration = Duration::from_secs(6);

pub struct Webhooks {
    pub file: Arc<WebhookFile>,
    feed: Arc<Feed>,
    poster: Arc<Poster>,
    metrics: Arc<Metrics>,
    /// What this replica goes by in a lease.
    holder: i64,
    leases: Mutex<Leases>,
}

#[derive(Default)]
struct Leases {
    held: HashMap<WebhookId, Held>,
    /// Each webhook's beat, and when this replica first saw it.
    beats: HashMap<WebhookId, (i64, Instant)>,
}

struct Held {
    sender: Arc<Sender>,
    expiry: watch::Sender<Instant>,
    task: AbortOnDropHandle<()>,
}

impl Webhooks {
    pub fn open(
        path: &Path,
        feed: Arc<Feed>,
        metrics: Arc<Metrics>,
    ) -> Result<Arc<Self>, FileError> {
        let games = feed.games.clone();
        let (file, poster) = (file::open(path, move || games.now())?, Arc::new(Poster::new()));
        let holder = rand::random_range(1..=i64::MAX);
        Ok(Arc::new(Self { file, feed, poster, metrics, holder, leases: Mutex::default() }))
    }

    /// Runs until it is dropped.
    pub async fn keep_leases(self: Arc<Self>) {
        let mut file = self.file.subscribe();
        loop {
            let listed = file.borrow_and_update().clone();
            let mut leases = self.leases.lock().await;
            if let Err(error) = Priority::Urgent.scope(self.renew(&mut leases, &listed)).await {
                self.feed.workers.task_failed("webhooks", &error);
            }
            leases.held.values().for_each(|held| self.report_lag(&held.sender));
            drop(leases);
            _ = timeout(RENEWAL_INTERVAL, file.changed()).await;
        }
    }

    /// Stops sending, and lets another replica go on at once from where this one was.
    pub async fn release(&self) -> Result<()> {
        let held = std::mem::take(&mut self.leases.lock().await.held);
        let sent: HashMap<_, _> = held.into_iter().map(|(id, held)| (id, held.sent())).collect();
        if sent.is_empty() {
            return Ok(());
        }
        let own =
            self.store().webhooks().await?.into_iter().filter(|row| row.holder == self.holder);
        let released = Vec::from_iter(own.filter_map(|row| {
            Some(WebhookRow { holder: WebhookRow::NOBODY, sent: *sent.get(&row.id)?, ..row })
        }));
        if !released.is_empty() {
            self.store().lease_webhooks(&released).await?;
        }
        Ok(())
    }

    fn store(&self) -> &Store {
        &self.feed.games.store
    }

    /// Takes or renews every lease that is to be had, and runs a sender for exactly those.
    async fn renew(&self, leases: &mut Leases, listed: &Listed) -> Result<()> {
        let webhooks: HashMap<_, _> = listed.webhooks.iter().map(|hook| (hook.id, hook)).collect();
        leases.held.retain(|id, _| webhooks.contains_key(id));
        let mut rows = self.rows(listed).await?;
        rows.retain(|row| webhooks.contains_key(&row.id));

        let (began, is_shared) = (Instant::now(), self.store().is_shared());
        let (mut wanted, mut has_news) = (Vec::new(), is_shared);
        for row in rows {
            let seen = leases.beats.entry(row.id).or_insert((row.beat, began));
            if seen.0 != row.beat {
                *seen = (row.beat, began);
            }
            let is_own = row.holder == self.holder;
            let is_free = row.holder == WebhookRow::NOBODY || began - seen.1 >= TAKEOVER;
            if !is_own {
                leases.held.remove(&row.id);
            }
            if is_own || is_free || !is_shared {
                let sent = leases.held.get(&row.id).map_or(row.sent, Held::sent);
                has_news |= !is_own || sent != row.sent;
                wanted.push(WebhookRow { holder: self.holder, sent, ..row });
            }
        }
        // With no other replica, a lease needs no write to last.
        if has_news && !wanted.is_empty() {
            self.store().lease_webhooks(&wanted).await?;
            let beats: HashMap<_, _> = wanted.iter().map(|row| (row.id, row.beat + 1)).collect();
            wanted = self.store().webhooks().await?;
            wanted.retain(|row| row.holder == self.holder && beats.get(&row.id) == Some(&row.beat));
        }
        for row in wanted {
            self.hold(leases, webhooks[&row.id], row.sent, began + LEASE);
        }
        Ok(())
    }

    /// The store's rows, after adding the webhooks that are new to it.
    async fn rows(&self, listed: &Listed) -> Result<Vec<WebhookRow>> {
        let store = self.store();
        let rows = store.webhooks().await?;
        let is_new = |webhook: &&Arc<Webhook>| rows.iter().all(|row| row.id != webhook.id);
        let new = Vec::from_iter(listed.webhooks.iter().filter(is_new));
        if new.is_empty() {
            return Ok(rows);
        }
        store.number_feed().await?;
        let starts = new.iter().map(|webhook| store.feed_at(&webhook.tenant, listed.read_at));
        let starts = new.iter().zip(try_join_all(starts).await?);
        let new = starts.map(|(webhook, start)| (webhook.id, &webhook.tenant, start));
        store.add_webhooks(&Vec::from_iter(new)).await?;
        Ok(store.webhooks().await?)
    }

    fn hold(&self, leases: &mut Leases, webhook: &Arc<Webhook>, sent: FeedMark, until: Instant) {
        match leases.held.get(&webhook.id) {
            Some(held) if held.sender.webhook == *webhook && !held.task.is_finished() => {
                held.expiry.send_replace(until);
            }
            _ => {
                // The old one takes its gauge with it, so it must go first.
                leases.held.remove(&webhook.id);
                leases.held.insert(webhook.id, self.start(webhook.clone(), sent, until));
            }
        }
    }

    fn start(&self, webhook: Arc<Webhook>, sent: FeedMark, until: Instant) -> Held {
        let (tenant, name, host) = (webhook.tenant.as_str(), webhook.name(), webhook.url.host());
        // At this level, the span is on a line whatever level is logged.
        let span = tracing::error_span!("webhook", tenant, webhook = name, host);
        span.in_scope(|| tracing::info!("this replica now sends to a webhook"));
        let sender = Arc::new(Sender {
            feed: self.feed.clone(),
            poster: self.poster.clone(),
            metrics: self.metrics.webhook(&name),
            progress: Progress { sent, waiting_since: None }.into(),
            webhook,
        });
        let (expiry, renewals) = watch::channel(until);
        let sending = send_until_expiry(sender.clone(), renewals).instrument(span);
        Held { sender, expiry, task: AbortOnDropHandle::new(tokio::spawn(sending)) }
    }

    fn report_lag(&self, sender: &Sender) {
        let (since, now) = (sender.progress.lock().waiting_since, self.feed.games.now());
        sender
            .metrics
            .lag_seconds
            .set(since.map_or(0, |since| now.second() - since.second()).max(0));
    }
}

impl Held {
    fn sent(&self) -> FeedMark {
        self.sender.progress.lock().sent
    }
}

/// Only the replica that sends knows the lag.
impl Drop for Held {
    fn drop(&mut self) {
        self.sender.metrics.lag_seconds.set(0);
    }
}

async fn send_until_expiry(sender: Arc<Sender>, expiry: watch::Receiver<Instant>) {
    let expired = async {
        loop {
            let until = *expiry.borrow();
            if until <= Instant::now() {
                return;
            }
            sleep_until(until).await;
        }
    };
    // After a freeze, the expiry must be seen before anything more is sent.
    tokio::select! {
        biased;
        () = expired => tracing::warn!("the lease of a webhook has run out"),
        never = sender.run() => match never {},
    }
}
