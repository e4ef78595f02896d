//! Replicas of the real binary, each reaching the database through a relay of its own.

use futures_util::future::join_all;
use tokio_postgres::Config;

use super::{Callers, daemon::free_port, relay::Relay};
use crate::common::{Caller, Service, Setup};

pub struct Replica {
    pub service: Service,
    pub relay: Relay,
}

pub struct Fleet(pub Vec<Replica>);

impl Fleet {
    /// They start at once, and so race to migrate the database.
    pub async fn start(url: &str, replicas: usize) -> Self {
        let port = url.parse::<Config>().unwrap().get_ports()[0];
        let start = async |_| {
            let relay = Relay::to(port).await;
            let url = url.replace(&format!(":{port}/"), &format!(":{}/", relay.port));
            let listen = format!("127.0.0.1:{}", free_port());
            let service = Setup::on(&url).flags(&["--listen", &listen]).start().await;
            Replica { service, relay }
        };
        Self(join_all((0..replicas).map(start)).await)
    }

    pub fn each_caller<const N: usize>(&self) -> [Caller; N] {
        std::array::from_fn(|replica| self.0[replica].service.caller())
    }

    pub fn callers(&self, seed: u64) -> Callers {
        Callers::new(self.0.iter().map(|replica| replica.service.caller()).collect(), seed)
    }
}

impl Replica {
    /// Once it has been signalled to end. It comes back on the same port.
    pub async fn restart(&mut self) -> std::process::ExitStatus {
        let status = self.service.exit_status().await;
        self.service = self.service.setup.clone().start().await;
        status
    }
}
