//! A PostgreSQL server of a test's own, to crash or to configure.

use rustix::process::Signal;

use super::daemon::{Daemon, Home, free_port};
use crate::common::eventually;

pub struct Cluster {
    server: Option<Daemon>,
    home: Home,
    port: u16,
}

impl Cluster {
    /// It is not started yet.
    pub fn new() -> Self {
        let home = Home::new();
        let mut initdb = home.command("initdb -D data -U postgres -A trust -E UTF8 --no-locale -N");
        let output = initdb.output().expect("run this test under .ci/with-postgres");
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        Self { server: None, home, port: free_port() }
    }

    pub fn url(&self) -> String {
        format!("postgres://postgres@127.0.0.1:{}/postgres", self.port)
    }

    /// Into the data folder, for the next start.
    pub fn write(&self, name: &str, text: &str) {
        self.home.write(&format!("data/{name}"), text);
    }

    pub async fn start(&mut self) {
        let port = self.port;
        let line = format!("postgres -D data -h 127.0.0.1 -p {port} --unix_socket_directories=");
        self.server = Some(self.home.start(&line, port, Signal::QUIT).await);
        let mut ask =
            self.home.command(&format!("pg_isready -q -h 127.0.0.1 -p {port} -U postgres"));
        eventually("PostgreSQL is ready", async || ask.status().unwrap().success().then_some(()))
            .await;
    }

    /// With no checkpoint: what it has not written to its log is lost.
    pub fn crash(&mut self) {
        self.server = None;
    }
}
