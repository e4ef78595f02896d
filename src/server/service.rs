//! The service without its sockets: the store, the games and the gate, and the tasks behind them.

use std::sync::Arc;

use tokio::task::JoinSet;

use super::{Options, ServerError, connection::Connections, health::Health, tls};
use crate::{
    games::Games,
    grpc::{Gate, KeyFile, Limits},
    metrics::Metrics,
    rules::Dice,
    store::Store,
};

pub struct Service {
    pub connections: Arc<Connections>,
    pub games: Arc<Games>,
    pub health: Health,
    pub metrics: Arc<Metrics>,
    gate: Arc<Gate>,
    keys: Option<Arc<KeyFile>>,
}

impl Service {
    pub async fn open(options: &Options, dice: Option<Arc<dyn Dice>>) -> Result<Self, ServerError> {
        let keys = options.api_keys.as_deref().map(KeyFile::at).transpose();
        let keys = keys.map_err(ServerError::new)?;
        let tls = tls::open(options).map_err(ServerError::new)?;
        let metrics = Arc::new(Metrics::default());
        let Ok(location) = options.store.parse();
        let store = Store::open(&location, metrics.clone()).await.map_err(ServerError::new)?;
        let games = Games::new(store, dice, options.cache_games, metrics.clone());
        let health = Health::new(metrics.clone()).await;
        tokio::select! {
            biased;
            refusal = games.store.refusal() => return Err(ServerError::new(refusal)),
            () = health.probe(&games) => {}
        }

        let limits = Limits {
            calls: options.max_calls,
            streams: options.max_streams,
            connections: options.max_connections,
            calls_a_second: options.rate_limit,
        };
        let reporter = health.reporter.clone();
        let gate = Gate::new(
            games.clone(),
            keys.clone(),
            limits,
            reporter,
            metrics.clone(),
            options.is_traced,
        );
        let gate = Arc::new(gate);
        let connections = Arc::new(Connections::new(gate.clone(), tls, options));
        Ok(Self { connections, games, health, metrics, gate, keys })
    }

    /// They run until the set is dropped.
    pub fn start_tasks(&self, options: &Options) -> JoinSet<()> {
        let mut tasks = JoinSet::new();
        tasks.spawn(self.games.clone().keep_time());
        tasks.spawn(self.games.clone().follow_replicas());
        tasks.spawn(self.health.clone().follow(self.games.clone()));
        tasks.spawn(self.gate.clone().clean_up());
        if let Some(keys) = &self.keys {
            tasks.spawn(keys.clone().follow(self.metrics.broken_files.clone()));
        }
        if let Some(tls) = &self.connections.tls {
            tasks.spawn(tls.clone().follow(self.metrics.broken_files.clone()));
        }
        if let Some(retain) = options.retain {
            tasks.spawn(self.games.clone().delete_old(retain));
        }
        if let Some(patience) = options.abandon_after {
            tasks.spawn(self.games.clone().cancel_abandoned(patience));
        }
        tasks
    }
}
