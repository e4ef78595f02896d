//! The service without its sockets: the store, the games and the stack, and the tasks behind them.

use std::sync::Arc;

use super::{Options, ServerError, connection::Connections, health::Health, tasks::Tasks, tls};
use crate::{
    access::{Authenticator, Capacity, KeyFile, Limits, TrustedProxies},
    feeds::{Feed, WakeUps, Webhooks},
    games::{Clock, Games, Guests, Matchmaker, follow_replicas, system_time},
    grpc::Handlers,
    http::{Context, Stack},
    maintenance::{Backfill, Census, Eraser, Retention},
    metrics::Metrics,
    rules::Dice,
    store::Store,
    workers::Workers,
};

pub struct Service {
    pub connections: Arc<Connections>,
    pub games: Arc<Games>,
    pub feed: Arc<Feed>,
    pub webhooks: Option<Arc<Webhooks>>,
    pub health: Health,
    pub limits: Arc<Limits>,
    pub metrics: Arc<Metrics>,
    keys: Option<Arc<KeyFile>>,
    backfill: Backfill,
    retention: Retention,
}

impl Service {
    pub async fn open(options: &Options, dice: Option<Arc<dyn Dice>>) -> Result<Self, ServerError> {
        let keys = options.api_keys.as_deref().map(KeyFile::at).transpose();
        let keys = keys.map_err(ServerError::new)?;
        let guest_policy = options.guest_policy()?;
        let tls = tls::open(options).map_err(ServerError::new)?;
        let metrics = Arc::new(Metrics::default());
        let Ok(location) = options.store.parse();
        let store = Store::open(&location, metrics.clone()).await.map_err(ServerError::new)?;
        let (workers, clock) = (Workers::new(metrics.clone()), Box::new(system_time));
        let (cache, guests) = (options.cache_games, Guests::new(options.guest_storage));
        let games = Games::new(store, workers.clone(), clock, dice, cache, guests, metrics.clone());
        let feed = Feed::new(games.clone(), workers.clone());
        let backfill = Backfill { history: games.history.clone(), workers: workers.clone() };
        let retention = Retention { games: games.clone(), workers: workers.clone() };
        let open_webhooks = |path| Webhooks::open(path, feed.clone(), metrics.clone());
        let webhooks = options.webhooks.as_deref().map(open_webhooks).transpose();
        let webhooks = webhooks.map_err(ServerError::new)?;
        let health = Health::new(metrics.clone()).await;
        tokio::select! {
            biased;
            refusal = games.store.refusal() => return Err(ServerError::new(refusal)),
            () = health.probe(&games) => {}
        }

        let capacity = Capacity {
            calls: options.max_calls,
            streams: options.max_streams,
            connections: options.max_connections,
            calls_a_second: options.rate_limit,
        };
        let limits = Arc::new(Limits::new(capacity, &metrics));
        let stack = Stack::new(Context {
            handlers: Arc::new(Handlers {
                games: games.clone(),
                matchmaker: Matchmaker::new(games.clone()),
                feed: feed.clone(),
                eraser: Eraser::new(games.clone(), backfill.clone()),
                backfill: backfill.clone(),
                workers: workers.clone(),
                limits: limits.clone(),
                metrics: metrics.clone(),
            }),
            workers,
            authenticator: Authenticator::new(
                keys.clone(),
                guest_policy,
                TrustedProxies(options.trusted_proxy.clone()),
                games.clone(),
                options.max_calls,
            ),
            limits: limits.clone(),
            metrics: metrics.clone(),
            health: health.reporter.clone(),
            allowed_origins: options.allow_origin.clone(),
            page: options.page,
            is_traced: options.is_traced,
        });
        let connections = Arc::new(Connections::new(stack, tls, options));
        Ok(Self {
            connections,
            games,
            feed,
            webhooks,
            health,
            limits,
            metrics,
            keys,
            backfill,
            retention,
        })
    }

    pub fn start_tasks(&self, options: &Options) -> Tasks {
        let (mut tasks, games) = (Tasks::new(self.metrics.clone()), &self.games);
        tasks.supervise("clock", games, Clock::run);
        tasks.supervise("follow", games, follow_replicas);
        tasks.supervise("feed", &self.feed.wake_ups, WakeUps::run);
        tasks.supervise("backfill", &self.backfill, Backfill::run);
        tasks.supervise("purge", &self.retention, Retention::purge);
        let guest_retain = options.guest_retain;
        tasks.supervise("guests", &self.retention, move |it| it.sweep_guests(guest_retain));
        tasks.supervise("health", &(self.health.clone(), games.clone()), |(health, games)| {
            health.follow(games)
        });
        tasks.supervise("limits", &self.limits, Limits::clean_up);
        if options.metrics_listen.is_some() {
            self.metrics.guest_storage_limit_bytes.set(options.guest_storage);
            let (workers, metrics) = (self.retention.workers.clone(), self.metrics.clone());
            tasks.supervise(
                "census",
                &Census { games: games.clone(), workers, metrics },
                Census::run,
            );
        }
        if let Some(keys) = &self.keys {
            let broken = self.metrics.broken_files.clone();
            tasks.supervise("keys", keys, move |keys| keys.follow(broken.clone()));
        }
        if let Some(tls) = &self.connections.tls {
            let broken = self.metrics.broken_files.clone();
            tasks.supervise("tls", tls, move |tls| tls.follow(broken.clone()));
        }
        if let Some(webhooks) = &self.webhooks {
            let broken = self.metrics.broken_files.clone();
            tasks.supervise("webhooks", webhooks, Webhooks::keep_leases);
            tasks.supervise("webhooks_file", &webhooks.file, move |file| {
                file.follow(broken.clone())
            });
        }
        if let Some(retain) = options.retain {
            tasks.supervise("retain", &self.retention, move |it| it.delete_old(retain));
        }
        if let Some(idle) = options.abandon_after {
            tasks.supervise("abandon", &self.retention, move |it| it.cancel_abandoned(idle));
        }
        tasks
    }
}
