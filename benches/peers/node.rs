//! A peer's server and its driver. Both last through all the rounds, so their code stays compiled.

use std::{
    io::{BufRead, BufReader, Write},
    net::TcpListener,
    path::Path,
    process::{ChildStdout, Command, Stdio},
};

use serde_json::Value;
use tokio::time::sleep;

use crate::support::{Figures, Load, common::Process, give_up, process::Meter};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/peers");
const OLDEST_NODE: u32 = 22;

/// Checks for Node, and installs the peers the first time.
pub fn prepare() {
    let needed = format!("the peers need Node {OLDEST_NODE} or later on the PATH");
    let Ok(asked) = Command::new("node").arg("--version").output() else {
        give_up(&format!("node was not found; {needed}"));
    };
    let version = String::from_utf8_lossy(&asked.stdout);
    let major = version.split(['v', '.']).find_map(|part| part.parse().ok());
    if major < Some(OLDEST_NODE) {
        give_up(&format!("node is {}; {needed}", version.trim()));
    }
    // npm writes this file last.
    if !Path::new(FOLDER).join("node_modules/.package-lock.json").exists() {
        eprintln!("Installing the peers");
        let installed = Command::new("npm").arg("ci").current_dir(FOLDER).status();
        if !installed.is_ok_and(|status| status.success()) {
            give_up(&format!("`npm ci` failed in {FOLDER}"));
        }
    }
}

pub struct Peer {
    driver: Script,
    server: Script,
}

impl Peer {
    pub fn start(name: &str, database_url: Option<&str>) -> Self {
        let free = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
        let port = free.port().to_string();
        let file = format!("{name}-server.js");
        let mut server = Script::start([file.as_str(), &port].into_iter().chain(database_url));
        while server.hear() != "ready" {}
        Self { driver: Script::start(["drive.js", name, &port]), server }
    }

    /// Like `snakeladder bench`, it warms up for a tenth of the time first.
    pub async fn measure(&mut self, load: Load, postmaster: Option<u32>) -> Figures {
        let meter = Meter { server: self.server.process.0.id(), postmaster };
        self.driver.tell(&format!("play {}", load.games));
        assert_eq!(self.driver.hear(), "playing");
        sleep(load.duration / 10).await;
        let before = meter.read();
        self.driver.tell("count");
        sleep(load.duration).await;
        let after = meter.read();
        self.driver.tell("rest");
        let report: Value = serde_json::from_str(&self.driver.hear()).unwrap();
        Figures::new(&report, before, after, report["rolls"].as_f64().unwrap())
    }
}

struct Script {
    process: Process,
    output: BufReader<ChildStdout>,
}

impl Script {
    fn start<'a>(arguments: impl IntoIterator<Item = &'a str>) -> Self {
        let mut node = Command::new("node");
        node.args(arguments).current_dir(FOLDER).env("NODE_ENV", "production");
        let mut child = node.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(child.stdout.take().unwrap()), process: Process(child) }
    }

    fn tell(&mut self, line: &str) {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{line}").expect("the script is running");
    }

    fn hear(&mut self) -> String {
        (&mut self.output).lines().next().expect("the script is running").unwrap()
    }
}
