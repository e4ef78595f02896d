//! `snakeladder serve` in a process of its own.

use std::{
    io::{BufRead, BufReader, Read, Write},
    net::{SocketAddr, TcpStream},
    path::PathBuf,
    process::{Child, Command, ExitStatus, Stdio},
    sync::Arc,
    thread,
};

#[cfg(unix)]
use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;
use tempfile::TempDir;
use tokio::{sync::watch, time::timeout};

use super::{Caller, PATIENCE, eventually, postgres::Database};

/// The command under test, untouched by the variables and the locale of whoever runs the tests.
/// The variable `SNAKELADDER` can name another build of it.
pub fn binary() -> Command {
    let program = std::env::var_os("SNAKELADDER");
    let mut command = Command::new(program.unwrap_or(env!("CARGO_BIN_EXE_snakeladder").into()));
    for (name, _) in std::env::vars_os() {
        if ["SNAKELADDER_", "OTEL_"].iter().any(|ours| name.to_string_lossy().starts_with(ours)) {
            command.env_remove(name);
        }
    }
    command.env("LANGUAGE", "en").env("SNAKELADDER_LANGUAGE", "en");
    command
}

/// A store and flags, from which a service can be started again and again.
#[derive(Clone)]
pub struct Setup {
    folder: Arc<TempDir>,
    _database: Option<Arc<Database>>,
    pub store: String,
    pub flags: Vec<String>,
}

impl Setup {
    /// With a new store: a file, or a database if `SNAKELADDER_TEST_STORE` is `postgres`.
    pub fn new() -> Self {
        match std::env::var("SNAKELADDER_TEST_STORE").as_deref() {
            Ok("postgres") => Self::on_postgres(),
            Ok("sqlite") | Err(_) => Self::on_sqlite(),
            Ok(other) => panic!("SNAKELADDER_TEST_STORE is {other}, and not sqlite or postgres"),
        }
    }

    pub fn on_postgres() -> Self {
        let database = Arc::new(Database::create());
        Self { _database: Some(database.clone()), ..Self::on(&database.url) }
    }

    /// With a store that the test has made.
    pub fn on(store: &str) -> Self {
        Self { store: store.to_owned(), ..Self::on_sqlite() }
    }

    /// For a test that is about the file itself.
    pub fn on_sqlite() -> Self {
        let folder = Arc::new(tempfile::tempdir().unwrap());
        let store = folder.path().join("games.db").display().to_string();
        Self { folder, _database: None, store, flags: Vec::new() }
    }

    pub fn flags(mut self, flags: &[&str]) -> Self {
        self.flags.extend(flags.iter().map(|flag| flag.to_string()));
        self
    }

    /// In a folder that lasts as long as the setup and its services.
    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// It listens on any free ports, unless the flags say otherwise.
    pub fn command(&self) -> Command {
        let mut command = binary();
        command.arg("serve").args(&self.flags).current_dir(self.folder.path()).envs([
            ("SNAKELADDER_STORE", self.store.as_str()),
            ("SNAKELADDER_LISTEN", "127.0.0.1:0"),
            ("SNAKELADDER_METRICS_LISTEN", "127.0.0.1:0"),
            ("SNAKELADDER_LOG_FORMAT", "json"),
        ]);
        command
    }

    /// Waits until it is ready.
    pub async fn start(&self) -> Service {
        let service = self.launch(self.command()).await;
        service.until_ready(true).await;
        service
    }

    /// Waits until it listens. `command` is made from [`Self::command`].
    pub async fn launch(&self, mut command: Command) -> Service {
        let mut process = Process(command.stderr(Stdio::piped()).spawn().unwrap());
        let (lines, mut log) = watch::channel(Vec::new());
        let errors = BufReader::new(process.0.stderr.take().unwrap());
        thread::spawn(move || {
            for line in errors.lines().map_while(Result::ok) {
                lines.send_modify(|log| log.push(line));
            }
        });
        let listening = line_with(&mut log, r#""message":"listening""#).await;
        let listening: Value = serde_json::from_str(&listening).unwrap();
        let [address, metrics_address] =
            ["address", "metrics"].map(|field| listening[field].as_str().unwrap().parse().unwrap());
        Service { process, address, metrics_address, setup: self.clone(), log }
    }
}

async fn line_with(log: &mut watch::Receiver<Vec<String>>, text: &str) -> String {
    let find = |lines: &[String]| lines.iter().rfind(|line| line.contains(text)).cloned();
    _ = timeout(PATIENCE, log.wait_for(|lines| find(lines).is_some())).await;
    let lines = log.borrow();
    find(&lines).unwrap_or_else(|| panic!("{text} was not logged:\n{}", lines.join("\n")))
}

/// A figure of `/proc/PID/status`, such as `VmRSS`.
pub fn memory_kib(pid: u32, figure: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{pid}/status")).unwrap();
    let size = status.lines().find_map(|line| line.strip_prefix(figure)?.strip_prefix(':'));
    size.unwrap().trim_end_matches("kB").trim().parse().unwrap()
}

/// Killed when it is dropped, so that a failure leaves nothing running.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

/// Dropping it sends SIGKILL.
pub struct Service {
    process: Process,
    pub address: SocketAddr,
    pub metrics_address: SocketAddr,
    pub setup: Setup,
    log: watch::Receiver<Vec<String>>,
}

impl Service {
    pub async fn start() -> Self {
        Setup::new().start().await
    }

    pub async fn with(flags: &[&str]) -> Self {
        Setup::new().flags(flags).start().await
    }

    /// On a connection of its own.
    pub fn caller(&self) -> Caller {
        Caller::to(self.address)
    }

    pub fn pid(&self) -> u32 {
        self.process.0.id()
    }

    #[cfg(unix)]
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process.0), signal).unwrap();
    }

    pub async fn exit_status(&mut self) -> ExitStatus {
        eventually("the service exits", async || self.process.0.try_wait().unwrap()).await
    }

    /// Kills it, and starts another on the same store and a new port.
    pub async fn crash_and_restart(self) -> Self {
        let setup = self.setup.clone();
        drop(self);
        setup.start().await
    }

    /// A SQLite file with what its store holds now.
    pub fn back_up(&self) -> Setup {
        let (backup, mut copy) = (Setup::on_sqlite(), binary());
        let copied =
            copy.args(["copy", "--from", &self.setup.store, "--to", &backup.store]).output();
        assert!(copied.as_ref().unwrap().status.success(), "{copied:?}");
        backup
    }

    pub async fn until_ready(&self, is_ready: bool) {
        let wanted = if is_ready { 200 } else { 503 };
        let ask = async || (self.http_get("/readyz").0 == wanted).then_some(());
        eventually("readiness changes", ask).await;
    }

    /// Waits for a line that holds `text`.
    pub async fn logged(&self, text: &str) -> String {
        line_with(&mut self.log.clone(), text).await
    }

    pub fn log(&self) -> String {
        self.log.borrow().join("\n")
    }

    /// The status and the body, from `--metrics-listen`.
    pub fn http_get(&self, path: &str) -> (u16, String) {
        let (mut socket, mut reply) =
            (TcpStream::connect(self.metrics_address).unwrap(), String::new());
        socket.write_all(format!("GET {path} HTTP/1.1\r\nHost: test\r\n\r\n").as_bytes()).unwrap();
        socket.read_to_string(&mut reply).unwrap();
        (reply[9..12].parse().unwrap(), reply.split_once("\r\n\r\n").unwrap().1.to_owned())
    }

    /// A sample, named with its labels and without the prefix. One that is not there yet is 0.
    pub fn metric(&self, name: &str) -> f64 {
        let (prefix, text) = (format!("snakeladder_{name} "), self.http_get("/metrics").1);
        let value = text.lines().find_map(|line| line.strip_prefix(&prefix));
        value.map_or(0.0, |value| value.parse().unwrap())
    }
}
