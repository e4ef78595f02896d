//! The one server that all of a replica's connections use, for as long as it accepts writes.

use std::{
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::{Duration, Instant, SystemTime},
};

use parking_lot::Mutex;
use tokio::time::{sleep, timeout};
use tokio_postgres::{Client, SimpleQueryMessage, types::Type};
use tokio_util::sync::CancellationToken;

use super::{
    address::Endpoint,
    connector::{Backend, Connection, Connector, DialError},
};
use crate::store::{Result, StoreError};

/// A connection in doubt is replaced unless it answers within this.
const PING_TIMEOUT: Duration = Duration::from_millis(300);
const MIN_POLL_INTERVAL: Duration = Duration::from_millis(5);
const MAX_POLL_INTERVAL: Duration = Duration::from_millis(250);

/// Gives a row while the backend exists. One that may be committing is left to finish: ending its
/// wait for a synchronous standby would show everyone a commit that the standby lacks.
const END_BACKEND: &str = "
    SELECT CASE WHEN backend_xid IS NULL OR wait_event = 'ClientRead'
                THEN pg_terminate_backend(pid) END
    FROM pg_stat_activity WHERE pid = $1 AND backend_start = $2";

/// Behind a pooler, any of the role's backends that is held up may be running our statement.
const ANY_BACKEND_HELD_UP: &str = "
    SELECT FROM pg_stat_activity
    WHERE usename = session_user AND datname = current_database()
      AND (wait_event_type = 'Lock' OR wait_event = 'SyncRep')
      AND query_start < now() - interval '200 ms'
    LIMIT 1";

pub struct Primary {
    connector: Arc<Connector>,
    pub endpoint: Endpoint,
    started: SystemTime,
    /// Cancelled when the replica leaves this server, which closes the pools' connections to it.
    pub left: CancellationToken,
    /// The replica's standing connection, unless the latest attempt to make one failed.
    monitor: Mutex<Option<Arc<Connection>>>,
    /// Counts the operations that failed or were given up. Each puts every connection in doubt,
    /// since those to a server that has vanished look as good as any.
    failures: AtomicU64,
    /// The shortest round trip so far. Longer ones measure the load, and not the network.
    distance: Mutex<Option<Duration>>,
}

impl Primary {
    /// The server that `connection` has reached.
    pub fn new(
        connector: Arc<Connector>,
        connection: &Connection,
        left: CancellationToken,
    ) -> Self {
        Self {
            connector,
            endpoint: connection.endpoint.clone(),
            started: connection.server_started,
            left,
            monitor: Mutex::new(None),
            failures: AtomicU64::new(0),
            distance: Mutex::new(None),
        }
    }

    pub fn is_reached_by(&self, connection: &Connection) -> bool {
        (&connection.endpoint, connection.server_started) == (&self.endpoint, self.started)
    }

    pub fn is_left(&self) -> bool {
        self.left.is_cancelled()
    }

    /// Stops all use of this server. Gives the error for the operation that found the cause.
    pub fn leave(&self, cause: impl std::fmt::Display) -> StoreError {
        if !self.is_left() {
            self.left.cancel();
            tracing::warn!(host = %self.endpoint, %cause, "leaving the database server");
        }
        StoreError::new(format!("{}: {cause}", self.endpoint))
    }

    /// Gives the connection that this one replaces.
    pub fn set_monitor(&self, monitor: Option<Arc<Connection>>) -> Option<Arc<Connection>> {
        std::mem::replace(&mut self.monitor.lock(), monitor)
    }

    pub fn failures(&self) -> u64 {
        self.failures.load(Relaxed)
    }

    pub fn count_failure(&self) {
        self.failures.fetch_add(1, Relaxed);
    }

    pub fn distance(&self) -> Option<Duration> {
        *self.distance.lock()
    }

    fn note_round_trip(&self, time: Duration) {
        let mut distance = self.distance.lock();
        *distance = Some(distance.map_or(time, |shortest| shortest.min(time)));
    }

    pub async fn connect(&self) -> Result<Connection> {
        let dialling = self.connector.dial(&self.endpoint, &self.left, |_| {});
        match self.left.run_until_cancelled(dialling).await {
            Some(Ok(connection)) if self.is_reached_by(&connection) => Ok(connection),
            Some(Ok(_)) => Err(self.leave("it has restarted, or another has taken its address")),
            Some(Err(cause @ DialError::ReadOnly)) => Err(self.leave(cause)),
            Some(Err(cause)) => Err(StoreError::new(format!("{}: {cause}", self.endpoint))),
            None => Err(StoreError::new("the replica has left the server")),
        }
    }

    /// Fails, and leaves the server, if it has turned read-only: another may have later writes.
    pub async fn check_writable(&self, client: &Client) -> Result<()> {
        let began = Instant::now();
        let replies = client.simple_query("SHOW transaction_read_only").await?;
        self.note_round_trip(began.elapsed());
        let is_read_only = replies.iter().any(|reply| {
            matches!(reply, SimpleQueryMessage::Row(row) if matches!(row.try_get(0), Ok(Some("on"))))
        });
        if is_read_only { Err(self.leave(DialError::ReadOnly)) } else { Ok(()) }
    }

    /// Says whether a connection in doubt can be used again. If it cannot, this first waits until
    /// its backend is gone, so that the replacement is not one connection too many.
    pub async fn recover(&self, connection: &Connection) -> bool {
        let mut ping = pin!(self.check_writable(&connection.client));
        let answer = timeout(PING_TIMEOUT, &mut ping).await;
        match (answer, connection.backend) {
            (Ok(Ok(())), _) => true,
            (Ok(Err(_)), None) => false,
            // A backend that we know of is being ended, so a late answer must not save it.
            (answer, backend) => tokio::select! {
                late = ping, if answer.is_err() && backend.is_none() => late.is_ok(),
                () = self.until_free(connection) => false,
            },
        }
    }

    async fn until_free(&self, connection: &Connection) {
        let mut interval = MIN_POLL_INTERVAL;
        while !self.is_left() && self.may_be_busy(connection).await {
            sleep(interval).await;
            interval = MAX_POLL_INTERVAL.min(interval * 2);
        }
    }

    async fn may_be_busy(&self, connection: &Connection) -> bool {
        let Some(monitor) = self.monitor.lock().clone() else {
            return !connection.closed.is_cancelled();
        };
        let found = match connection.backend {
            Some(Backend { pid, started }) => {
                let backend = [(&pid as _, Type::INT4), (&started as _, Type::TIMESTAMPTZ)];
                monitor.client.query_typed_opt(END_BACKEND, &backend).await
            }
            None => monitor.client.query_typed_opt(ANY_BACKEND_HELD_UP, &[]).await,
        };
        // A monitor that is lost will be replaced, but a refusal would only be repeated.
        found.map_or_else(|error| error.as_db_error().is_none(), |row| row.is_some())
    }
}
