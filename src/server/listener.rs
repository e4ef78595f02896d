//! Takes connections within the file descriptors that it may use, and outlasts a lack of them.
//!
//! tonic's own server does not do: it has no bound on connections, cannot choose which one to close
//! or tell a stream why, and cannot take up a renewed certificate.

use std::{
    fmt::Display,
    io,
    net::{IpAddr, SocketAddr},
    sync::Arc,
    time::{Duration, Instant},
};

use prometheus_client::metrics::counter::Counter;
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    sync::{OwnedSemaphorePermit, Semaphore},
};

use super::{ServerError, error::Cause};

const BACKLOG: u32 = 4096;
const REST_AFTER_FAILURE: Duration = Duration::from_millis(100);
const BETWEEN_WARNINGS: Duration = Duration::from_secs(10);

pub struct Listener {
    socket: TcpListener,
    pub address: SocketAddr,
    room: Arc<Semaphore>,
    warned: Option<Instant>,
}

impl Listener {
    /// `flag` is the one that gave the address.
    pub async fn bind(
        flag: &'static str,
        address: &str,
        loopback_only: bool,
        max_sockets: usize,
    ) -> Result<Self, ServerError> {
        let failed =
            |error| ServerError::new(Cause::Listen { flag, address: address.into(), error });
        let resolved = resolve(address).await.map_err(failed)?;
        if loopback_only && !resolved.ip().to_canonical().is_loopback() {
            return Err(ServerError::new(Cause::Exposed(resolved)));
        }
        let socket = listen(resolved).map_err(failed)?;
        let address = socket.local_addr().map_err(failed)?;
        Ok(Self { socket, address, room: Semaphore::new(max_sockets).into(), warned: None })
    }

    /// Closes connections past the bound at once, so that their callers try another replica.
    pub async fn accept(&mut self, refused: &Counter) -> (TcpStream, IpAddr, OwnedSemaphorePermit) {
        loop {
            match (self.socket.accept().await, self.room.clone().try_acquire_owned()) {
                (Ok((connection, peer)), Ok(room)) => {
                    _ = connection.set_nodelay(true);
                    return (connection, peer.ip(), room);
                }
                (Ok(_), Err(_)) => {
                    refused.inc();
                    self.refusing("too many are open");
                }
                (Err(error), _) => {
                    self.refusing(error);
                    tokio::time::sleep(REST_AFTER_FAILURE).await;
                }
            }
        }
    }

    fn refusing(&mut self, cause: impl Display) {
        if self.warned.is_none_or(|warned| warned.elapsed() > BETWEEN_WARNINGS) {
            self.warned = Some(Instant::now());
            tracing::warn!(address = %self.address, %cause, "cannot take connections");
        }
    }
}

/// Cuts a limit on connections so that the store, the probes and the watched files always have
/// descriptors left.
pub fn within_open_files(connections: usize) -> usize {
    #[cfg(unix)]
    if let Some(files) = rustix::process::getrlimit(rustix::process::Resource::Nofile).current {
        const KEPT_BACK: u64 = 384;
        let room = files - KEPT_BACK.min(files / 2);
        if room < connections as u64 {
            tracing::warn!(
                files,
                connections = room,
                "the limit on open files cuts --max-connections"
            );
            return room as usize;
        }
    }
    connections
}

/// IPv4 first, where a name has both: `localhost` is then where the clients look by default.
async fn resolve(address: &str) -> io::Result<SocketAddr> {
    let all = tokio::net::lookup_host(address).await?;
    all.min_by_key(SocketAddr::is_ipv6).ok_or_else(|| io::Error::other("the name has no address"))
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers have the port.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}
