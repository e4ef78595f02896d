//! Notices that the store is failing, and releases the calls that wait for it.
//!
//! A call has no timer of its own: a long queue that moves is no outage, and one that has stopped
//! is given up all at once.

use std::{
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use tokio::{
    sync::Notify,
    time::{sleep, timeout},
};

use crate::{
    metrics::Metrics,
    store::{Result, StoreError},
};

/// Leaves room within the 5 s in which a caller is promised an answer.
pub const PATIENCE: Duration = Duration::from_secs(4);
pub const SLOW_READ: Duration = Duration::from_secs(1);

pub struct Watchdog {
    alarm: Notify,
    last_write_failed: AtomicBool,
    metrics: Arc<Metrics>,
}

impl Watchdog {
    pub fn new(metrics: Arc<Metrics>) -> Self {
        Self { alarm: Notify::new(), last_write_failed: AtomicBool::new(false), metrics }
    }

    pub fn last_write_failed(&self) -> bool {
        self.last_write_failed.load(Relaxed)
    }

    pub async fn unless_failing<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        tokio::select! {
            biased;
            done = work => Ok(done),
            () = self.alarm.notified() => Err(StoreError::new("the store is failing")),
        }
    }

    pub async fn read<T>(&self, read: impl Future<Output = Result<T>>) -> Result<T> {
        let outcome = tokio::select! {
            biased;
            outcome = read => outcome,
            error = self.give_up_read() => Err(error),
        };
        outcome.inspect_err(|_| _ = self.metrics.store_errors.inc())
    }

    /// Counts one read of a batch that failed by itself.
    pub fn count_failure(&self) {
        self.metrics.store_errors.inc();
    }

    /// A slow read goes with any alarm. Left to its own timeout, it would raise a second alarm for
    /// the same outage, and fail calls that the store is serving again.
    async fn give_up_read(&self) -> StoreError {
        sleep(SLOW_READ).await;
        if let Err(failing) = self.unless_failing(sleep(PATIENCE - SLOW_READ)).await {
            return failing;
        }
        self.alarm.notify_waiters();
        stalled()
    }

    /// Never gives `write` up: it might still land, and its game must stay locked until it has.
    pub async fn write<T>(&self, write: impl Future<Output = Result<T>>) -> Result<T> {
        let mut write = pin!(write);
        loop {
            match timeout(PATIENCE, &mut write).await {
                Ok(Ok(written)) => {
                    self.last_write_failed.store(false, Relaxed);
                    return Ok(written);
                }
                // The database has answered, so this is no outage.
                Ok(Err(error)) if error.is_damage() => {
                    self.count_failure();
                    return Err(error);
                }
                Ok(Err(error)) => {
                    self.raise(&error);
                    return Err(error);
                }
                Err(_) => self.raise(&stalled()),
            }
        }
    }

    fn raise(&self, error: &StoreError) {
        if !self.last_write_failed.swap(true, Relaxed) {
            tracing::error!(%error, "writes to the store are failing");
        }
        self.metrics.store_errors.inc();
        self.alarm.notify_waiters();
    }
}

fn stalled() -> StoreError {
    StoreError::new(format!("no answer within {PATIENCE:?}"))
}

#[cfg(test)]
mod tests {
    use std::future::pending;

    use tokio::time::Instant;

    use super::*;

    /// When a read that is never answered is given up, if a write fails `after` it began.
    async fn read_beside_failure(after: Duration) -> Duration {
        let (watchdog, began) = (Watchdog::new(Arc::default()), Instant::now());
        let write = watchdog.write::<()>(async {
            sleep(after).await;
            Err(StoreError::new("the disk is full"))
        });
        let read = async {
            watchdog.read::<()>(pending()).await.unwrap_err();
            began.elapsed()
        };
        tokio::join!(read, write).0
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_read_goes_with_a_failed_write_and_a_young_one_gets_its_time() {
        assert_eq!(read_beside_failure(SLOW_READ * 2).await, SLOW_READ * 2);
        assert_eq!(read_beside_failure(SLOW_READ / 2).await, PATIENCE);
    }
}
