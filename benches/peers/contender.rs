//! A server under one load, and the figures of its rounds.

use std::time::Duration;

use crate::{
    driver::Driver,
    install::{self, FOLDER},
    peer::{Kind, Peer},
    support::{
        Figures, Load, Server,
        common::postgres::Database,
        process::{Meter, postmaster},
    },
};

/// Node takes this long to compile a server's hot code.
const JIT_WARM_UP: Duration = Duration::from_secs(8);

pub enum Runner {
    Ours(Server),
    /// The driver is dropped first, so that it never sees its server go.
    Batches(Driver, Server),
    Peer(Peer),
}

pub struct Contender {
    pub name: &'static str,
    pub load: Load,
    pub runner: Runner,
    pub postmaster: Option<u32>,
    pub rounds: Vec<Figures>,
}

impl Contender {
    fn new(name: &'static str, load: Load, runner: Runner, database: Option<&Database>) -> Self {
        Self { name, load, runner, postmaster: database.map(postmaster), rounds: Vec::new() }
    }

    pub async fn ours(name: &'static str, load: Load, database: Option<&Database>) -> Self {
        let server = match database {
            Some(database) => Server::of_this_build(&database.url).await,
            None => Server::start_this_build().await,
        };
        Self::new(name, load, Runner::Ours(server), database)
    }

    /// This build on SQLite, under the load of `batches.py`.
    pub async fn batches(name: &'static str, load: Load) -> Self {
        let (mut python, server) = (install::python(), Server::start_this_build().await);
        python.arg(format!("{FOLDER}/batches.py")).arg(server.service.address.port().to_string());
        let driver = Driver::start(python.env("SNAKELADDER_KEY", &server.key));
        Self::new(name, load, Runner::Batches(driver, server), None)
    }

    /// The binary that `SNAKELADDER_BENCH_SERVER` names, on SQLite.
    pub async fn other_build(name: &'static str, load: Load) -> Self {
        Self::new(name, load, Runner::Ours(Server::start().await), None)
    }

    pub async fn peer(
        name: &'static str,
        load: Load,
        kind: Kind,
        database: Option<&Database>,
    ) -> Self {
        let peer = Peer::start(kind, database.map(|database| database.url.as_str())).await;
        Self::new(name, load, Runner::Peer(peer), database)
    }

    pub async fn warm_up(&mut self) {
        let duration = match &self.runner {
            Runner::Peer(Peer { kind: Kind::Boardgame | Kind::Colyseus, .. }) => JIT_WARM_UP,
            _ => self.load.duration,
        };
        self.measure(Load { duration, ..self.load }).await;
    }

    pub async fn play_round(&mut self) {
        let figures = self.measure(self.load).await;
        self.rounds.push(figures);
    }

    pub fn medians(&self) -> Figures {
        Figures::medians(&self.rounds)
    }

    async fn measure(&mut self, load: Load) -> Figures {
        match &mut self.runner {
            Runner::Ours(server) => load.measure(server, self.postmaster).await,
            Runner::Batches(driver, server) => {
                driver.measure(load, Meter { server: server.pid(), postmaster: None }).await
            }
            Runner::Peer(peer) => peer.measure(load, self.postmaster).await,
        }
    }
}
