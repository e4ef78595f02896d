//! Pools connections to the primary.

use std::sync::Arc;

use deadpool::managed::{Manager, Metrics, Object, Pool, PoolError, RecycleError, RecycleResult};
use futures_util::future::try_join;
use tokio::{
    runtime::Handle,
    sync::{OwnedSemaphorePermit, Semaphore, watch},
};
use tokio_postgres::Client;

use super::{connector::Connection, primary::Primary, upkeep::Phase};
use crate::store::{Result, StoreError};

pub struct Connections {
    pool: Pool<Supplier>,
    /// Limits how many of the pool's connections are taken through this handle.
    quota: Option<Arc<Semaphore>>,
}

impl Connections {
    pub fn new(phase: watch::Receiver<Phase>, size: usize) -> Self {
        let pool = Pool::builder(Supplier(phase)).max_size(size).build();
        Self { pool: pool.expect("a pool without timeouts needs no runtime"), quota: None }
    }

    /// The same pool, for work that may hold no more than `quota` of its connections.
    pub fn with_quota(&self, quota: usize) -> Self {
        Self { pool: self.pool.clone(), quota: Some(Arc::new(Semaphore::new(quota))) }
    }

    /// A read-only server refuses writes by itself, but would answer a read from stale data. So a
    /// check travels with each read, in the same round trip.
    pub async fn read<T>(&self, work: impl AsyncFnOnce(&Client) -> Result<T>) -> Result<T> {
        self.run(async move |Pooled { primary, connection, .. }| {
            let client = &connection.client;
            Ok(try_join(primary.check_writable(client), work(client)).await?.1)
        })
        .await
    }

    pub async fn write<T>(&self, work: impl AsyncFnOnce(&Client) -> Result<T>) -> Result<T> {
        self.run(async move |pooled| work(&pooled.connection.client).await).await
    }

    async fn run<T>(&self, work: impl AsyncFnOnce(&Pooled) -> Result<T>) -> Result<T> {
        let permit = match self.quota.clone() {
            Some(quota) => Some(quota.acquire_owned().await.map_err(StoreError::new)?),
            None => None,
        };
        let pooled = self.pool.get().await.map_err(|error| match error {
            PoolError::Backend(error) => error,
            other => StoreError::new(other),
        })?;
        let mut guard = FailureGuard(None);
        let (pooled, _) = guard.0.insert((pooled, permit));
        let done = work(pooled).await?;
        guard.0 = None;
        Ok(done)
    }
}

struct Pooled {
    connection: Connection,
    primary: Arc<Primary>,
    /// The primary's count when the connection was last known to work.
    failures: u64,
}

/// Dropped with a connection in it, it stands for an operation that failed or was given up. The
/// server may still be working on that, so the connection keeps its place in the pool and in
/// its quota meanwhile.
struct FailureGuard(Option<(Object<Supplier>, Option<OwnedSemaphorePermit>)>);

impl Drop for FailureGuard {
    fn drop(&mut self) {
        let (Some((pooled, permit)), Ok(runtime)) = (self.0.take(), Handle::try_current()) else {
            return;
        };
        pooled.primary.count_failure();
        runtime.spawn(async move {
            if !pooled.primary.recover(&pooled.connection).await {
                drop(Object::take(pooled));
            }
            drop(permit);
        });
    }
}

struct Supplier(watch::Receiver<Phase>);

impl Manager for Supplier {
    type Type = Pooled;
    type Error = StoreError;

    async fn create(&self) -> Result<Pooled> {
        loop {
            let primary = Phase::primary(self.0.clone()).await?;
            let failures = primary.failures();
            match primary.connect().await {
                Err(_) if primary.is_left() => {}
                connection => return Ok(Pooled { connection: connection?, primary, failures }),
            }
        }
    }

    async fn recycle(&self, pooled: &mut Pooled, _: &Metrics) -> RecycleResult<StoreError> {
        let Pooled { connection, primary, failures } = pooled;
        let before = std::mem::replace(failures, primary.failures());
        let works = !connection.closed.is_cancelled()
            && (before == *failures || primary.recover(connection).await);
        works.then_some(()).ok_or(RecycleError::message("the connection is lost"))
    }
}
