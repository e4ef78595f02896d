//! Makes connections, and pools them.

use std::{
    future::poll_fn,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use deadpool::managed::{Manager, Metrics, Pool, PoolError, RecycleError, RecycleResult};
use tokio::time::timeout;
use tokio_postgres::{AsyncMessage, Client, Config, config::SslMode};
use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_util::task::AbortOnDropHandle;

use super::{Address, tls};
use crate::store::{OpenError, Result, StoreError};

/// A connection in doubt is replaced unless it answers within this.
const PING_PATIENCE: Duration = Duration::from_millis(300);

pub struct Connector {
    /// For messages. It has no password.
    pub store: String,
    config: Config,
    attempts: &'static [SslMode],
    tls: MakeRustlsConnect,
    /// Counts the operations that failed or were given up. Each puts every connection in doubt,
    /// since those to a server that has vanished look as good as any.
    mishaps: AtomicU64,
}

pub struct Connection {
    pub client: Client,
    /// The count when it was last known to work.
    mishaps: u64,
    _driver: AbortOnDropHandle<()>,
}

impl Connector {
    pub fn new(address: Address) -> Result<Self, OpenError> {
        let store = address.to_string();
        let tls = tls::connector(address.mode, &address.roots)
            .map_err(|cause| OpenError::failed(&store, cause))?;
        let attempts = address.mode.attempts();
        Ok(Self { store, config: address.config, attempts, tls, mishaps: AtomicU64::new(0) })
    }

    pub async fn connect(&self) -> Result<Connection> {
        self.connect_and_hear(|_| {}).await
    }

    /// `hear` gets the payload of each notification.
    pub async fn connect_and_hear(
        &self,
        hear: impl Fn(&str) + Send + 'static,
    ) -> Result<Connection> {
        let mishaps = self.mishaps.load(Relaxed);
        let mut causes = Vec::new();
        for &mode in self.attempts {
            match self.config.clone().ssl_mode(mode).connect(self.tls.clone()).await {
                Ok((client, mut socket)) => {
                    let driver = tokio::spawn(async move {
                        while let Some(Ok(message)) = poll_fn(|cx| socket.poll_message(cx)).await {
                            if let AsyncMessage::Notification(notification) = message {
                                hear(notification.payload());
                            }
                        }
                    });
                    let _driver = AbortOnDropHandle::new(driver);
                    return Ok(Connection { client, mishaps, _driver });
                }
                Err(error) => causes.push(StoreError::from(error).to_string()),
            }
        }
        causes.dedup();
        Err(StoreError::new(causes.join("; then ")))
    }
}

pub struct Connections(Pool<Supplier>);

impl Connections {
    pub fn new(connector: Arc<Connector>, most: usize) -> Self {
        let pool = Pool::builder(Supplier(connector)).max_size(most).build();
        Self(pool.expect("a pool without timeouts needs no runtime"))
    }

    pub async fn run<T>(&self, work: impl AsyncFnOnce(&Client) -> Result<T>) -> Result<T> {
        let connection = self.0.get().await.map_err(|error| match error {
            PoolError::Backend(error) => error,
            other => StoreError::new(other),
        })?;
        let unfinished = Mishap(&self.0.manager().0);
        let done = work(&connection.client).await?;
        std::mem::forget(unfinished);
        Ok(done)
    }
}

/// Counts when it is dropped.
struct Mishap<'a>(&'a Connector);

impl Drop for Mishap<'_> {
    fn drop(&mut self) {
        self.0.mishaps.fetch_add(1, Relaxed);
    }
}

struct Supplier(Arc<Connector>);

impl Manager for Supplier {
    type Type = Connection;
    type Error = StoreError;

    async fn create(&self) -> Result<Connection> {
        self.0.connect().await
    }

    async fn recycle(&self, connection: &mut Connection, _: &Metrics) -> RecycleResult<StoreError> {
        let (client, mishaps) = (&connection.client, self.0.mishaps.load(Relaxed));
        let works = if connection.mishaps == mishaps {
            !client.is_closed()
        } else {
            matches!(timeout(PING_PATIENCE, client.batch_execute("")).await, Ok(Ok(())))
        };
        connection.mishaps = mishaps;
        works.then_some(()).ok_or(RecycleError::message("the connection is lost"))
    }
}
