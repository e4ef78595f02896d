//! Replicas of the real binary, each reaching the database through a relay of its own.

use std::{
    fs,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use sha2::{Digest, Sha256};
use snakeladder::proto::CreateGameRequest;
use tokio_postgres::Config;

use super::{
    Callers,
    daemon::free_port,
    relay::{Relay, Route},
};
use crate::common::{Caller, Service, Setup, eventually};

/// Each one's API key is its name.
pub const TENANTS: [&str; 2] = ["acme", "globex"];
/// A further tenant, whose games only show that a replica can write.
const PROBER: &str = "prober";
/// A further tenant, whose players are erased.
pub const ERASER: &str = "eraser";
const WITH_KEYS: [&str; 4] = [TENANTS[0], TENANTS[1], PROBER, ERASER];

/// How soon after a new primary accepts writes every replica must serve again.
const RESUMES_WITHIN: Duration = Duration::from_secs(10);

/// The third replica of a fleet is so far from the database that its batches overlap.
const DELAYS: [Duration; 3] = [Duration::ZERO, Duration::ZERO, Duration::from_millis(2)];

pub struct Replica {
    pub service: Service,
    pub relay: Relay,
}

pub struct Fleet(pub Vec<Replica>);

impl Fleet {
    /// With no API keys. They start at once, and so race to migrate the database.
    pub async fn start(url: &str, replicas: usize) -> Self {
        Self::launch(url, &[Route::To(port_of(url))], replicas, &[], "").await
    }

    /// For the [`TENANTS`]. The first host leads to `url`, and the second is down.
    pub async fn for_tenants(url: &str, replicas: usize) -> Self {
        Self::with_hosts(url, &[Route::To(port_of(url)), Route::Refuse], replicas).await
    }

    /// The same, with this text in the webhooks file.
    pub async fn with_webhooks(url: &str, replicas: usize, webhooks: &str) -> Self {
        let hosts = [Route::To(port_of(url)), Route::Refuse];
        Self::launch(url, &hosts, replicas, &WITH_KEYS, webhooks).await
    }

    /// For the [`TENANTS`], with these hosts in place of the one in `url`.
    pub async fn with_hosts(url: &str, hosts: &[Route], replicas: usize) -> Self {
        Self::launch(url, hosts, replicas, &WITH_KEYS, "").await
    }

    async fn launch(
        url: &str,
        hosts: &[Route],
        replicas: usize,
        tenants: &[&str],
        webhooks: &str,
    ) -> Self {
        let start = async |delay| {
            let relay = Relay::new(hosts, delay).await;
            let hosts: Vec<_> =
                relay.ports.iter().map(|port| format!("127.0.0.1:{port}")).collect();
            let url = url.replace(&format!("127.0.0.1:{}", port_of(url)), &hosts.join(","));
            let mut setup =
                Setup::on(&url).flags(&["--listen", &format!("127.0.0.1:{}", free_port())]);
            if !tenants.is_empty() {
                let line = |name: &&str| format!("{name} {}\n", hex::encode(Sha256::digest(name)));
                fs::write(setup.path("keys"), String::from_iter(tenants.iter().map(line))).unwrap();
                setup = setup.flags(&["--api-keys", "keys"]);
            }
            if !webhooks.is_empty() {
                fs::write(setup.path("webhooks"), webhooks).unwrap();
                setup = setup.flags(&["--webhooks", "webhooks"]);
            }
            Replica { service: setup.start().await, relay }
        };
        Self(join_all(DELAYS.into_iter().cycle().take(replicas).map(start)).await)
    }

    pub fn each_caller<const N: usize>(&self) -> [Caller; N] {
        std::array::from_fn(|replica| self.0[replica].service.caller())
    }

    pub fn callers(&self, seed: u64) -> Callers {
        Callers::new(self.0.iter().map(|replica| replica.service.caller()).collect(), seed)
    }

    /// Changes what every replica finds at one host.
    pub fn route(&self, host: usize, route: Route) {
        self.0.iter().for_each(|replica| replica.relay.route(host, route));
    }

    /// Waits until every replica has written and is ready, and says how long that took.
    pub async fn assert_resumes(&self) -> Duration {
        let began = Instant::now();
        let resume = async |Replica { service, .. }: &Replica| {
            let mut games = service.caller().with_key(PROBER).games();
            let write = async || games.create_game(CreateGameRequest::default()).await.ok();
            eventually("the replica writes", write).await;
            service.until_ready(true).await;
            let took = began.elapsed();
            assert!(took < RESUMES_WITHIN, "service resumed after {took:?}:\n{}", service.log());
        };
        join_all(self.0.iter().map(resume)).await;
        began.elapsed()
    }
}

fn port_of(url: &str) -> u16 {
    url.parse::<Config>().unwrap().get_ports()[0]
}

impl Replica {
    /// A caller for each of the [`TENANTS`].
    pub fn tenants(&self) -> [Caller; 2] {
        TENANTS.map(|tenant| self.service.caller().with_key(tenant))
    }

    /// Once it has been signalled to end. It comes back on the same port.
    pub async fn restart(&mut self) -> std::process::ExitStatus {
        let status = self.service.exit_status().await;
        self.service = self.service.setup.clone().start().await;
        status
    }
}
