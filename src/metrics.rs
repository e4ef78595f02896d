//! What the service counts. No label takes a caller's text.

use std::sync::atomic::AtomicU64;

use prometheus_client::{
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::{Metric, Registry},
};

type Labels<const N: usize> = [(&'static str, &'static str); N];

type ByWebhook<M> = Family<[(&'static str, String); 1], M>;

pub struct Metrics {
    registry: Registry,
    pub calls: Family<Labels<2>, Counter>,
    pub call_seconds: Family<Labels<1>, Histogram, fn() -> Histogram>,
    pub connections: Gauge,
    pub refused_connections: Counter,
    pub streams: Gauge,
    pub games_in_memory: Gauge,
    pub running_games: Gauge,
    pub guest_storage_bytes: Gauge<u64, AtomicU64>,
    pub guest_storage_limit_bytes: Gauge<u64, AtomicU64>,
    pub commit_seconds: Histogram,
    pub commit_batch_size: Histogram,
    pub store_errors: Counter,
    pub damage: Counter,
    pub task_failures: Family<Labels<1>, Counter>,
    pub deadline_lateness_seconds: Histogram,
    pub broken_files: Gauge,
    pub ready: Gauge,
    webhook_entries: ByWebhook<Counter>,
    webhook_failures: ByWebhook<Counter>,
    webhook_gaps: ByWebhook<Counter>,
    webhook_lag_seconds: ByWebhook<Gauge>,
}

/// One webhook's.
pub struct WebhookMetrics {
    pub entries: Counter,
    pub failures: Counter,
    pub gaps: Counter,
    pub lag_seconds: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        let mut registry = Registry::with_prefix("snakeladder");
        let all = &mut registry;
        let by_method = Family::new_with_constructor(seconds as fn() -> Histogram);
        let sizes = Histogram::new(exponential_buckets(1.0, 2.0, 10));
        Self {
            calls: add(all, "calls", "Calls answered, by method and code", Family::default()),
            call_seconds: add(all, "call_duration_seconds", "Time to answer a call", by_method),
            connections: add(all, "connections", "Open connections", Gauge::default()),
            refused_connections: add(
                all,
                "refused_connections",
                "Connections closed for lack of room",
                Counter::default(),
            ),
            streams: add(all, "streams", "Open streams", Gauge::default()),
            games_in_memory: add(all, "games_in_memory", "Games in memory", Gauge::default()),
            running_games: add(
                all,
                "running_games",
                "Running games in the store",
                Gauge::default(),
            ),
            guest_storage_bytes: add(
                all,
                "guest_storage_bytes",
                "What guests' games take of the store",
                Gauge::default(),
            ),
            guest_storage_limit_bytes: add(
                all,
                "guest_storage_limit_bytes",
                "What guests' games may take of the store",
                Gauge::default(),
            ),
            commit_seconds: add(all, "commit_duration_seconds", "Time of one commit", seconds()),
            commit_batch_size: add(all, "commit_batch_size", "Appends in one commit", sizes),
            store_errors: add(all, "store_errors", "Failed reads and commits", Counter::default()),
            damage: add(all, "damage", "Times that a damaged game was met", Counter::default()),
            task_failures: add(
                all,
                "task_failures",
                "Failed steps of background work, by task",
                Family::default(),
            ),
            deadline_lateness_seconds: add(
                all,
                "deadline_lateness_seconds",
                "Time from a deadline to its stored event",
                seconds(),
            ),
            broken_files: add(
                all,
                "broken_files",
                "Changed key, TLS and webhook files that cannot be used",
                Gauge::default(),
            ),
            ready: add(all, "ready", "1 while the service is ready for calls", Gauge::default()),
            webhook_entries: add(all, "webhook_entries", "Entries acknowledged", Family::default()),
            webhook_failures: add(all, "webhook_failures", "Failed requests", Family::default()),
            webhook_gaps: add(
                all,
                "webhook_gaps",
                "Times that events were missed",
                Family::default(),
            ),
            webhook_lag_seconds: add(
                all,
                "webhook_lag_seconds",
                "Age of the oldest event not yet acknowledged",
                Family::default(),
            ),
            registry,
        }
    }
}

impl Metrics {
    /// Asking for them shows them at 0, so that an alert sees their first rise.
    pub fn webhook(&self, name: &str) -> WebhookMetrics {
        let labels = [("webhook", name.to_owned())];
        WebhookMetrics {
            entries: self.webhook_entries.get_or_create_owned(&labels),
            failures: self.webhook_failures.get_or_create_owned(&labels),
            gaps: self.webhook_gaps.get_or_create_owned(&labels),
            lag_seconds: self.webhook_lag_seconds.get_or_create_owned(&labels),
        }
    }

    /// In Prometheus's text format.
    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::prometheus_text::encode(&mut text, &self.registry)
            .expect("a string takes any text");
        text
    }
}

fn add<M: Metric + Clone>(registry: &mut Registry, name: &str, help: &str, metric: M) -> M {
    registry.register(name, help, metric.clone());
    metric
}

/// From an eighth of a millisecond to 8 s.
fn seconds() -> Histogram {
    Histogram::new(exponential_buckets(0.000_125, 2.0, 17))
}

/// Adds one to a gauge for as long as it lives.
pub struct Counted(Gauge);

impl Counted {
    pub fn new(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
