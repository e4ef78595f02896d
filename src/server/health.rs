//! Readiness follows the store and the clocks. Liveness does not, so an outage there restarts no pod.

use std::{sync::Arc, time::Duration};

use tonic_health::{ServingStatus, server::HealthReporter};

use crate::{games::Games, metrics::Metrics, proto::DESCRIPTORS};

const BETWEEN_PROBES: Duration = Duration::from_secs(1);
const LIVENESS: &str = "liveness";

#[derive(Clone)]
pub struct Health {
    pub reporter: HealthReporter,
    metrics: Arc<Metrics>,
}

impl Health {
    /// Alive, and not ready yet.
    pub async fn new(metrics: Arc<Metrics>) -> Self {
        let health = Self { reporter: HealthReporter::new(), metrics };
        health.reporter.set_service_status(LIVENESS, ServingStatus::Serving).await;
        health.set_ready(false).await;
        health
    }

    pub fn is_ready(&self) -> bool {
        self.metrics.ready.get() == 1
    }

    pub async fn set_ready(&self, is_ready: bool) {
        let status = if is_ready { ServingStatus::Serving } else { ServingStatus::NotServing };
        self.metrics.ready.set(is_ready.into());
        self.reporter.set_service_status("", status).await;
        for service in DESCRIPTORS.services() {
            self.reporter.set_service_status(service.full_name(), status).await;
        }
    }

    pub async fn probe(&self, games: &Games) {
        let probe = games.store.unless_failing(games.store.probe()).await.flatten();
        let is_ready = probe.is_ok() && games.clock.is_running();
        match probe {
            Err(error) => tracing::warn!(%error, "not ready: the store is unavailable"),
            Ok(()) if !is_ready => tracing::warn!("not ready: clocks have stopped"),
            Ok(()) => {}
        }
        if is_ready != self.is_ready() {
            games.clock.set_ready_since(is_ready.then(|| games.now()));
            self.set_ready(is_ready).await;
        }
    }

    /// Runs until it is dropped.
    pub async fn follow(self, games: Arc<Games>) {
        loop {
            tokio::time::sleep(BETWEEN_PROBES).await;
            self.probe(&games).await;
        }
    }
}
