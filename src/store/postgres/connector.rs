//! Makes connections, and searches a URL's hosts for the server that accepts writes.
//!
//! The driver can try several hosts by itself, but it waits for ever on one that says nothing,
//! and reports only the last one's error.

use std::{
    future::poll_fn,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, SystemTime},
};

use futures_util::future::join_all;
use tokio::net::lookup_host;
use tokio_postgres::{
    AsyncMessage, Client, Config,
    config::{Host, SslMode},
    types::Type,
};
use tokio_postgres_rustls::MakeRustlsConnect;
use tokio_util::sync::CancellationToken;

use super::{
    PATIENCE,
    address::{Address, Endpoint},
    tls::{self, Mode},
    within,
};
use crate::store::{OpenError, Result, StoreError};

/// The default when there is another endpoint to try.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);

/// We log in under a random name, `$1`. A backend that was started with that name is ours alone: a
/// pooler starts its backends under a name of its own, and sets ours afterwards, if at all. Either
/// way, the session then takes its lasting name, `$2`.
///
/// A session of our own gets no statement timeout, which would end a commit's wait for a
/// synchronous standby.
const BEGIN_SESSION: &str = "
    SELECT current_setting('transaction_read_only') = 'on', pg_postmaster_start_time(),
           is_direct, pg_backend_pid(),
           (SELECT backend_start FROM pg_stat_activity WHERE pid = pg_backend_pid()),
           CASE WHEN is_direct THEN set_config('statement_timeout', '0', false) END,
           CASE WHEN has_our_name THEN set_config('application_name', $2, false) END
    FROM (SELECT reset_val = $1, setting = $1 FROM pg_settings WHERE name = 'application_name')
        AS session (is_direct, has_our_name)";

pub struct Connector {
    /// For messages. It has no password.
    pub store: String,
    address: Address,
    tls: MakeRustlsConnect,
    /// Whether the latest connection fell back to plain text, so that the log says it once.
    fell_back: AtomicBool,
}

/// A session on a server that accepted writes when it began. Dropping it closes it.
pub struct Connection {
    pub client: Client,
    pub endpoint: Endpoint,
    /// Tells apart the servers that answer at one endpoint in turn.
    pub server_started: SystemTime,
    pub is_behind_pooler: bool,
    /// Unknown behind a pooler, and to a role that may not see its own session.
    pub backend: Option<Backend>,
    /// Cancelling it closes the connection, and it is cancelled when the connection ends.
    pub closed: CancellationToken,
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.closed.cancel();
    }
}

/// The server's process for one session. A pid alone may be given out again.
#[derive(Clone, Copy)]
pub struct Backend {
    pub pid: i32,
    pub started: SystemTime,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DialError {
    #[error("the server is read-only")]
    ReadOnly,
    #[error(transparent)]
    Failed(#[from] StoreError),
}

impl From<tokio_postgres::Error> for DialError {
    fn from(error: tokio_postgres::Error) -> Self {
        Self::Failed(error.into())
    }
}

#[derive(Default)]
pub struct Search {
    pub found: Option<Connection>,
    pub passed_over: Vec<(Endpoint, DialError)>,
}

impl Search {
    /// Names each endpoint that was passed over, with its error.
    pub fn errors(&self) -> String {
        let errors = self.passed_over.iter().map(|(at, error)| format!("{at}: {error}"));
        errors.collect::<Vec<_>>().join("; ")
    }
}

impl Connector {
    pub fn new(address: Address) -> Result<Self, OpenError> {
        let store = address.to_string();
        let tls = tls::connector(address.mode, &address.roots)
            .map_err(|cause| OpenError::failed(&store, cause))?;
        Ok(Self { store, address, tls, fell_back: AtomicBool::new(false) })
    }

    /// One connection to the first server that accepts writes.
    pub async fn connect(&self) -> Result<Connection> {
        let search = self.search(None, &CancellationToken::new(), |_| {}).await;
        let errors = search.errors();
        search.found.ok_or_else(|| StoreError::new(errors))
    }

    /// Tries `first`, and then the other endpoints in the URL's order. See [`Self::dial`].
    pub async fn search(
        &self,
        first: Option<&Endpoint>,
        closing: &CancellationToken,
        hear: impl Fn(&str) + Clone + Send + Sync + 'static,
    ) -> Search {
        let (mut search, mut endpoints) = (Search::default(), Vec::new());
        let named = &self.address.endpoints;
        let resolving = named.iter().map(|at| within(self.timeout(named.len()), resolve(at)));
        for (endpoint, resolved) in named.iter().zip(join_all(resolving).await) {
            match resolved {
                Ok(resolved) => endpoints.extend(resolved),
                Err(error) => search.passed_over.push((endpoint.clone(), error.into())),
            }
        }
        endpoints.sort_by_key(|endpoint| Some(endpoint) != first);

        let timeout = self.timeout(endpoints.len());
        for endpoint in endpoints {
            let dialling = async { Ok(self.dial(&endpoint, closing, hear.clone()).await) };
            match within(timeout, dialling).await.unwrap_or_else(|error| Err(error.into())) {
                Ok(connection) => return Search { found: Some(connection), ..search },
                Err(error) => search.passed_over.push((endpoint, error)),
            }
        }
        search
    }

    fn timeout(&self, endpoints: usize) -> Duration {
        let default = if endpoints > 1 { CONNECT_TIMEOUT } else { PATIENCE };
        self.address.config.get_connect_timeout().copied().unwrap_or(default)
    }

    /// The connection lasts until `closing` is cancelled. `hear` gets each notification's payload.
    pub async fn dial(
        &self,
        endpoint: &Endpoint,
        closing: &CancellationToken,
        hear: impl Fn(&str) + Send + 'static,
    ) -> Result<Connection, DialError> {
        let login_name = format!("snakeladder-{:x}", rand::random::<u64>());
        let (client, mut socket) = self.negotiate(endpoint, &login_name).await?;
        let closed = closing.child_token();
        let driver = closed.clone().run_until_cancelled_owned(async move {
            while let Some(Ok(message)) = poll_fn(|cx| socket.poll_message(cx)).await {
                if let AsyncMessage::Notification(notification) = message {
                    hear(notification.payload());
                }
            }
        });
        let ending = closed.clone().drop_guard();
        tokio::spawn(async move {
            driver.await;
            drop(ending);
        });

        let unless_begun = closed.drop_guard();
        let name = self.address.config.get_application_name();
        let names = [(&login_name as _, Type::TEXT), (&name as _, Type::TEXT)];
        let session = client.query_typed_one(BEGIN_SESSION, &names).await?;
        if session.try_get(0)? {
            return Err(DialError::ReadOnly);
        }
        let (is_direct, pid): (bool, _) = (session.try_get(2)?, session.try_get(3)?);
        let started = session.try_get::<_, Option<_>>(4)?.filter(|_| is_direct);
        Ok(Connection {
            client,
            endpoint: endpoint.clone(),
            server_started: session.try_get(1)?,
            is_behind_pooler: !is_direct,
            backend: started.map(|started| Backend { pid, started }),
            closed: unless_begun.disarm(),
        })
    }

    /// Logs in with TLS or without, in the order that `sslmode` gives.
    async fn negotiate(&self, endpoint: &Endpoint, name: &str) -> Result<(Client, Socket)> {
        let mut config = self.config_for(endpoint);
        config.application_name(name);
        let is_tcp = matches!(endpoint.host, Host::Tcp(_));
        let mode = if is_tcp { self.address.mode } else { Mode::Disable };
        let mut causes = Vec::new();
        for &attempt in mode.attempts() {
            match config.ssl_mode(attempt).connect(self.tls.clone()).await {
                Ok(connected) => {
                    let fell_back = mode == Mode::Prefer && attempt == SslMode::Disable;
                    if !self.fell_back.swap(fell_back, Relaxed) && fell_back {
                        let (host, cause) = (endpoint.to_string(), causes.concat());
                        tracing::warn!(host, cause, "sslmode=prefer fell back to plain text");
                    }
                    return Ok(connected);
                }
                Err(error) => causes.push(StoreError::from(error).to_string()),
            }
        }
        causes.dedup();
        Err(StoreError::new(match &causes[..] {
            // The first often says no more than that the server lacks TLS.
            [first, last] => format!("{last} (at the first attempt: {first})"),
            only => only.concat(),
        }))
    }

    fn config_for(&self, endpoint: &Endpoint) -> Config {
        let mut config = self.address.config.clone();
        match &endpoint.host {
            Host::Tcp(name) => config.host(name),
            #[cfg(unix)]
            Host::Unix(folder) => config.host_path(folder),
        };
        if let Some(ip) = endpoint.ip {
            config.hostaddr(ip);
        }
        config.port(endpoint.port);
        config
    }
}

type Socket = tokio_postgres::Connection<
    tokio_postgres::Socket,
    <MakeRustlsConnect as tokio_postgres::tls::MakeTlsConnect<tokio_postgres::Socket>>::Stream,
>;

/// A name may stand for several servers, so each of its addresses is an endpoint of its own.
async fn resolve(endpoint: &Endpoint) -> Result<Vec<Endpoint>> {
    let (Host::Tcp(name), None) = (&endpoint.host, endpoint.ip) else {
        return Ok(vec![endpoint.clone()]);
    };
    let found = lookup_host((name.as_str(), endpoint.port)).await.map_err(StoreError::new)?;
    Ok(found.map(|address| Endpoint { ip: Some(address.ip()), ..endpoint.clone() }).collect())
}
