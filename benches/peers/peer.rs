//! A peer's server and its driver. Both last through all the rounds, so their code stays compiled.

use std::{
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Command, Stdio},
};

use tempfile::TempDir;

use crate::{
    driver::Driver,
    install::{self, FOLDER, node},
    support::{
        Figures, Load,
        common::{Process, eventually},
        disk,
        process::Meter,
    },
};

const HOST: &str = "127.0.0.1";

#[derive(Clone, Copy)]
pub enum Kind {
    Boardgame,
    Colyseus,
    Valkey,
    Workerd,
}

impl Kind {
    /// As `drive.js` knows it.
    fn name(self) -> &'static str {
        match self {
            Self::Boardgame => "boardgame",
            Self::Colyseus => "colyseus",
            Self::Valkey => "valkey",
            Self::Workerd => "workerd",
        }
    }

    /// Whether a roll is on disk before any player has it.
    pub fn is_durable(self) -> bool {
        matches!(self, Self::Valkey | Self::Workerd)
    }

    fn server(self, port: &str, folder: &Path, database_url: Option<&str>) -> Command {
        match self {
            Self::Boardgame | Self::Colyseus => {
                let mut server = node();
                server.arg(format!("{}-server.js", self.name())).arg(port).args(database_url);
                server
            }
            Self::Valkey => {
                let mut server = Command::new(install::valkey());
                server.args(["--bind", HOST, "--port", port, "--dir"]).arg(folder);
                server.args(["--appendonly", "yes", "--appendfsync", "always"]);
                // Snapshots and rewrites of the log would run on into other contenders' rounds.
                server.args(["--save", "", "--auto-aof-rewrite-percentage", "0"]);
                server
            }
            Self::Workerd => {
                let mut server = Command::new(install::workerd());
                server.current_dir(FOLDER).args(["serve", "workerd.capnp"]);
                server.arg(format!("--socket-addr=players={HOST}:{port}"));
                server.arg(format!("--directory-path=store={}", folder.display()));
                server
            }
        }
    }
}

pub struct Peer {
    pub kind: Kind,
    driver: Driver,
    server: Process,
    _folder: TempDir,
}

impl Peer {
    pub async fn start(kind: Kind, database_url: Option<&str>) -> Self {
        let address = TcpListener::bind((HOST, 0)).unwrap().local_addr().unwrap();
        let (port, folder) = (address.port().to_string(), disk::temporary_folder());
        let mut command = kind.server(&port, folder.path(), database_url);
        let mut server = Process(command.stdout(Stdio::null()).spawn().unwrap());
        eventually("the peer listens", async || {
            assert!(server.0.try_wait().unwrap().is_none(), "{command:?} has ended");
            TcpStream::connect(address).ok()
        })
        .await;
        Self {
            kind,
            driver: Driver::start(node().args(["drive.js", kind.name(), &port])),
            server,
            _folder: folder,
        }
    }

    pub async fn measure(&mut self, load: Load, postmaster: Option<u32>) -> Figures {
        self.driver.measure(load, Meter { server: self.server.0.id(), postmaster }).await
    }
}
