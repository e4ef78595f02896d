//! A replica's standing connection: it waits for the database, migrates it, and listens for hints.

use std::{convert::Infallible, sync::Arc, time::Duration};

use tokio::{
    sync::watch,
    time::{sleep, timeout},
};
use tokio_postgres::Client;

use super::{
    Connector, Hints, PATIENCE, locks,
    migrate::{self, MIGRATIONS, Setback},
    within,
};
use crate::store::{OpenError, Result, StoreError};

const BETWEEN_ATTEMPTS: Duration = Duration::from_millis(500);
const BETWEEN_CHECKS: Duration = Duration::from_secs(2);

pub enum Phase {
    /// For the first time.
    Connecting,
    /// The database has never been reached, for this reason.
    Waiting(StoreError),
    Migrated,
    Refused(OpenError),
}

impl Phase {
    pub fn check(&self) -> Result<()> {
        match self {
            Self::Migrated => Ok(()),
            Self::Connecting => Err(StoreError::new("the database has not been reached")),
            Self::Waiting(cause) => Err(cause.clone()),
            Self::Refused(refusal) => Err(StoreError::new(refusal)),
        }
    }
}

pub async fn run(connector: Arc<Connector>, hints: Arc<Hints>, phase: watch::Sender<Phase>) {
    loop {
        match attend(&connector, hints.clone(), &phase).await {
            Err(Setback::Lasting(refusal)) => {
                return drop(phase.send_replace(Phase::Refused(refusal)));
            }
            Err(Setback::Passing(error)) => phase.send_modify(|phase| match phase {
                Phase::Migrated => tracing::debug!(%error, "not listening to other replicas"),
                Phase::Waiting(last) if *last == error => {}
                _ => {
                    tracing::warn!(store = connector.store, %error, "waiting for the database");
                    *phase = Phase::Waiting(error);
                }
            }),
        }
        sleep(BETWEEN_ATTEMPTS).await;
    }
}

async fn attend(
    connector: &Connector,
    hints: Arc<Hints>,
    phase: &watch::Sender<Phase>,
) -> Result<Infallible, Setback> {
    let store = &connector.store;
    let connecting = connector.connect_and_hear(move |text| hints.hear(text));
    let connection = within(PATIENCE, connecting).await?;
    let client = &connection.client;
    // Only once. Tables that vanish later are being restored, and must not be made anew.
    if phase.borrow().check().is_err() {
        migrate::migrate(client, store).await?;
    }
    within(PATIENCE, listen(client)).await?;
    phase.send_replace(Phase::Migrated);
    loop {
        sleep(BETWEEN_CHECKS).await;
        // This finds both a dead connection and a later release's migration that shuts us out.
        let format = timeout(PATIENCE, migrate::format(client, store)).await;
        format.map_err(StoreError::new)??.pending(&MIGRATIONS, store)?;
    }
}

/// Behind a pooler it does nothing, since the session would pass to other clients.
async fn listen(client: &Client) -> Result<()> {
    // A pooler does not pass our name on at start-up, but sets it afterwards.
    let is_direct = "SELECT FROM pg_settings WHERE name = 'application_name' AND source = 'client'";
    if client.query_typed_opt(is_direct, &[]).await?.is_none() {
        tracing::info!("behind a pooler, other replicas' writes are found by polling alone");
        return Ok(());
    }
    let listen = format!("SELECT pg_advisory_lock_shared({}); LISTEN snakeladder", locks::SERVING);
    Ok(client.batch_execute(&listen).await?)
}
