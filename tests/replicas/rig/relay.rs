//! Stands between a replica and its database, to count and to break what passes.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use parking_lot::Mutex;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpListener, TcpStream},
    sync::{broadcast, oneshot, watch},
    task::JoinSet,
    time::sleep,
};

const COMMIT: &[u8] = b"CALL commit_batch";
/// The message that ends a request, and after which the server would commit it by itself.
const SYNC: &[u8] = b"S\0\0\0\x04";

pub struct Relay {
    /// One for each host of the replica's URL.
    pub ports: Vec<u16>,
    routes: Vec<watch::Sender<Route>>,
    shared: Arc<Shared>,
    _tasks: JoinSet<()>,
}

struct Shared {
    /// For the next commit. Its sender is told when the commit has passed.
    trap: Mutex<Option<(Trap, oneshot::Sender<()>)>>,
    breaks: broadcast::Sender<Break>,
    requests: AtomicUsize,
    /// Added to every reply.
    delay: Duration,
}

enum Trap {
    LoseReply,
    /// Keeps back the last bytes, as many as there are, until the guard is dropped.
    Hold {
        bytes: usize,
        released: oneshot::Receiver<()>,
    },
}

#[derive(Clone, Copy)]
pub enum Break {
    Close,
    /// The connection stays open and carries nothing, as when a host vanishes.
    Silence,
}

/// What a replica finds at one of its hosts.
#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    /// The server on this port. Connections that are open stay with the server that they have.
    To(u16),
    /// Connections are accepted, and neither they nor the open ones carry anything.
    Hang,
    /// Connections are closed, the open ones too.
    Refuse,
}

impl Relay {
    pub async fn new(hosts: &[Route], delay: Duration) -> Self {
        let (trap, breaks, requests) = (Mutex::new(None), broadcast::Sender::new(8), 0.into());
        let shared = Arc::new(Shared { trap, breaks, requests, delay });
        let routes: Vec<_> = hosts.iter().copied().map(watch::Sender::new).collect();
        let (mut ports, mut tasks) = (Vec::new(), JoinSet::new());
        for route in &routes {
            let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
            ports.push(listener.local_addr().unwrap().port());
            let (shared, route) = (shared.clone(), route.subscribe());
            tasks.spawn(async move {
                let mut connections = JoinSet::new();
                while let Ok((replica, _)) = listener.accept().await {
                    connections.spawn(shared.clone().carry(replica, route.clone()));
                }
            });
        }
        Self { ports, routes, shared, _tasks: tasks }
    }

    pub fn route(&self, host: usize, route: Route) {
        self.routes[host].send_replace(route);
    }

    /// Breaks the connections that are open now.
    pub fn break_all(&self, how: Break) {
        _ = self.shared.breaks.send(how);
    }

    pub fn requests(&self) -> usize {
        self.shared.requests.load(Relaxed)
    }

    /// Lets the next commit through, and closes its connection in place of the reply.
    pub fn lose_next_reply(&self) -> impl Future<Output = ()> + use<> {
        self.set(Trap::LoseReply)
    }

    /// Lets all but the last bytes of the next commit through, as if its replica froze just there.
    /// They follow when the guard that this gives is dropped.
    pub fn stall_next_commit(&self) -> impl Future<Output = oneshot::Sender<()>> + use<> {
        self.hold(SYNC.len())
    }

    /// Keeps back all of the next commit, until the guard that this gives is dropped.
    pub fn delay_next_commit(&self) -> impl Future<Output = oneshot::Sender<()>> + use<> {
        self.hold(usize::MAX)
    }

    fn hold(&self, bytes: usize) -> impl Future<Output = oneshot::Sender<()>> + use<> {
        let (guard, released) = oneshot::channel();
        let sprung = self.set(Trap::Hold { bytes, released });
        async {
            sprung.await;
            guard
        }
    }

    fn set(&self, trap: Trap) -> impl Future<Output = ()> + use<> {
        let (tell, sprung) = oneshot::channel();
        *self.shared.trap.lock() = Some((trap, tell));
        async { _ = sprung.await }
    }
}

impl Shared {
    async fn carry(
        self: Arc<Self>,
        mut replica: TcpStream,
        mut route: watch::Receiver<Route>,
    ) -> io::Result<()> {
        let first = *route.borrow_and_update();
        let Route::To(port) = first else { return until_refused(route).await };
        let mut breaks = self.breaks.subscribe();
        let mut database = TcpStream::connect(("127.0.0.1", port)).await?;
        replica.set_nodelay(true)?;
        database.set_nodelay(true)?;
        let (mut up, mut down) = (vec![0; 1 << 16], vec![0; 1 << 16]);
        loop {
            tokio::select! {
                biased;
                Ok(()) = route.changed() => {
                    if !matches!(*route.borrow(), Route::To(_)) {
                        return until_refused(route).await;
                    }
                }
                how = breaks.recv() => match how {
                    Ok(Break::Silence) => return until_refused(route).await,
                    _ => return Ok(()),
                },
                read = replica.read(&mut up) => match &up[..read?] {
                    [] => return Ok(()),
                    request => self.pass(request, &mut database).await?,
                },
                read = database.read(&mut down) => match &down[..read?] {
                    [] => return Ok(()),
                    reply => {
                        if !self.delay.is_zero() {
                            sleep(self.delay).await;
                        }
                        replica.write_all(reply).await?;
                    }
                },
            }
        }
    }

    async fn pass(&self, request: &[u8], database: &mut TcpStream) -> io::Result<()> {
        let Some(body) = request.strip_suffix(SYNC) else {
            return database.write_all(request).await;
        };
        self.requests.fetch_add(1, Relaxed);
        let is_commit = || body.windows(COMMIT.len()).any(|window| window == COMMIT);
        let trap = self.trap.lock().take_if(|_| is_commit());
        match trap {
            None => database.write_all(request).await,
            Some((Trap::LoseReply, sprung)) => {
                database.write_all(request).await?;
                database.read_u8().await?;
                _ = sprung.send(());
                Err(io::ErrorKind::ConnectionAborted.into())
            }
            Some((Trap::Hold { bytes, released }, sprung)) => {
                let (first, last) = request.split_at(request.len().saturating_sub(bytes));
                database.write_all(first).await?;
                _ = sprung.send(());
                _ = released.await;
                database.write_all(last).await
            }
        }
    }
}

/// Keeps a connection open and silent.
async fn until_refused(mut route: watch::Receiver<Route>) -> io::Result<()> {
    _ = route.wait_for(|route| *route == Route::Refuse).await;
    Ok(())
}
