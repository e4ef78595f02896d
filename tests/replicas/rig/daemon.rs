//! Runs the servers that refuse to run as root.

use std::{
    fs::{self, File, Permissions},
    net::{TcpListener, TcpStream},
    os::unix::{
        fs::{PermissionsExt, chown},
        process::CommandExt,
    },
    path::Path,
    process::{Child, Command},
};

use rustix::process::{Pid, Signal, geteuid, kill_process};
use tempfile::TempDir;

use crate::common::eventually;

const NOBODY: u32 = 65_534;

/// Below the ports of outgoing connections, so it stays free while its server restarts.
pub fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| rand::random_range(10_000..20_000));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

/// A folder, and the user who runs programs in it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        let folder = TempDir::new().unwrap();
        hand_over(folder.path());
        Self(folder)
    }

    pub fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::write(&path, text).unwrap();
        fs::set_permissions(&path, Permissions::from_mode(0o600)).unwrap();
        hand_over(&path);
    }

    /// The words of `line` are the program and its arguments.
    pub fn command(&self, line: &str) -> Command {
        let mut words = line.split_whitespace();
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(&self.0);
        if geteuid().is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        command
    }

    /// Waits until it listens on `port`. `stop` is the signal that ends it and its children.
    pub async fn start(&self, line: &str, port: u16, stop: Signal) -> Daemon {
        let log = self.0.path().join("log");
        let child = self.command(line).stderr(File::create(&log).unwrap()).spawn();
        let mut daemon = Daemon { child: child.unwrap_or_else(|e| panic!("{line}: {e}")), stop };
        let listens = async || {
            let has_ended = daemon.child.try_wait().unwrap().is_some();
            assert!(!has_ended, "{line}: {}", fs::read_to_string(&log).unwrap());
            TcpStream::connect(("127.0.0.1", port)).ok()
        };
        eventually(&format!("{line} listens"), listens).await;
        daemon
    }
}

fn hand_over(path: &Path) {
    if geteuid().is_root() {
        chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
    }
}

/// Stops when it is dropped.
pub struct Daemon {
    child: Child,
    stop: Signal,
}

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            _ = kill_process(Pid::from_child(&self.child), self.stop);
            _ = self.child.wait();
        }
    }
}
