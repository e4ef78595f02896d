//! Puts the store, the dice, the services and the shutdown together.

mod builder;
mod connection;
mod error;
mod health;
mod in_process;
mod listener;
mod monitoring;
mod options;
mod service;
mod tasks;
#[cfg(test)]
mod tests;
mod tls;

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use tokio::{task::JoinSet, time::timeout};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

pub use builder::ServerBuilder;
pub use error::ServerError;
pub(crate) use in_process::in_process;
pub(crate) use options::Options;

use self::{error::Cause, listener::Listener, service::Service};
use crate::{access::ConnectionLimit, http::Site, metrics::Counted, rules::Dice};

/// Lets those who watch the health hear of a shutdown before their streams end.
const TIME_FOR_HEALTH_NEWS: Duration = Duration::from_millis(20);
const TIME_TO_RELEASE_WEBHOOKS: Duration = Duration::from_millis(500);
const TIME_TO_CLOSE_STORE: Duration = Duration::from_millis(500);

/// The whole service, to run inside another program or a test.
///
/// ```
/// use snakeladder::{Server, proto::{CreateGameRequest, game_service_client::GameServiceClient}};
///
/// # #[tokio::main(flavor = "current_thread")]
/// # async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// let server = Server::builder().listen("127.0.0.1:0").store(":memory:").bind().await?;
/// let url = format!("http://{}", server.local_addr());
/// tokio::spawn(server.run(std::future::pending()));
///
/// let mut client = GameServiceClient::connect(url).await?;
/// let created = client.create_game(CreateGameRequest::default().with_game_id("friday")).await?;
/// assert_eq!(created.into_inner().game.unwrap().sequence, 1);
/// # Ok(())
/// # }
/// ```
pub struct Server {
    options: Options,
    listener: Listener,
    monitoring: Option<Listener>,
    service: Service,
}

impl Server {
    /// Begins with the defaults of `snakeladder serve`.
    pub fn builder() -> ServerBuilder {
        ServerBuilder::default()
    }

    pub(crate) async fn bind(
        mut options: Options,
        dice: Option<Arc<dyn Dice>>,
    ) -> Result<Self, ServerError> {
        if options.takes_guests() && options.allow_anonymous {
            return Err(ServerError::new(Cause::GuestsAndAnonymous));
        }
        let loopback_only =
            options.api_keys.is_none() && !options.allow_anonymous && !options.takes_guests();
        options.max_connections = listener::within_open_files(options.max_connections);
        // One reserve is for spare connections, and one for those that are evicted but not yet gone.
        let sockets =
            options.max_connections + 2 * ConnectionLimit::reserve_for(options.max_connections);
        let listener = Listener::bind("--listen", &options.listen, loopback_only, sockets).await?;
        let mut monitoring = None;
        if let Some(address) = &options.metrics_listen {
            let most = monitoring::MAX_CONNECTIONS;
            monitoring = Some(Listener::bind("--metrics-listen", address, false, most).await?);
        }
        options.page = (!options.no_page).then_some(Site { listener: listener.address });
        let service = Service::open(&options, dice).await?;
        Ok(Self { options, listener, monitoring, service })
    }

    /// Where the server listens for calls.
    pub fn local_addr(&self) -> SocketAddr {
        self.listener.address
    }

    /// Serves until `shutdown` ends. Then calls in flight finish, streams end with `UNAVAILABLE`,
    /// and the store is closed, all within 10 s.
    pub async fn run(self, shutdown: impl Future<Output = ()>) -> Result<(), ServerError> {
        let Self { options, mut listener, monitoring, service } = self;
        let mut tasks = service.start_tasks(&options);
        let metrics = monitoring.as_ref().map(|listener| tracing::field::display(listener.address));
        tracing::info!(address = %listener.address, metrics, "listening");
        if let Some(page) = options.page {
            let scheme = if options.tls_cert.is_some() { "https" } else { "http" };
            tracing::info!("to play in a browser, open {scheme}://{}/", page.address());
        }
        let mut until_the_end = JoinSet::new();
        if let Some(listener) = monitoring {
            let (metrics, health) = (service.metrics.clone(), service.health.clone());
            until_the_end.spawn(monitoring::serve(listener, metrics, health));
        }

        let (closing, open) = (CancellationToken::new(), TaskTracker::new());
        // The connections close too if this future is dropped.
        let close_all = closing.clone().drop_guard();
        let mut shutdown = pin!(shutdown);
        let outcome = loop {
            let (socket, peer, room) = tokio::select! {
                accepted = listener.accept(&service.metrics.refused_connections) => accepted,
                () = &mut shutdown => break Ok(()),
                refusal = service.games.store.refusal() => break Err(ServerError::new(refusal)),
            };
            let (connections, closing) = (service.connections.clone(), closing.clone());
            let slot = service.limits.connections.open(peer);
            let counted = Counted::new(&service.metrics.connections);
            open.spawn(async move {
                connections.accept(Box::new(socket), slot, &closing).await;
                drop((room, counted));
            });
        };

        tracing::info!("shutting down");
        tasks.running.shutdown().await;
        service.health.set_ready(false).await;
        drop(listener);
        let release = async {
            if let Some(webhooks) = &service.webhooks {
                // If this fails, the leases run out by themselves.
                _ = timeout(TIME_TO_RELEASE_WEBHOOKS, webhooks.release()).await;
            }
        };
        tokio::join!(release, tokio::time::sleep(TIME_FOR_HEALTH_NEWS));
        service.feed.stop_waiting();
        drop(close_all);
        open.close();
        open.wait().await;
        let closed = service.games.store.closed();
        drop(service);
        _ = timeout(TIME_TO_CLOSE_STORE, closed).await;
        outcome
    }
}
