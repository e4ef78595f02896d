//! Runs `snakeladder bench`, and meters the server meanwhile.

use std::{io, process::Stdio, time::Duration};

use serde_json::Value;
use tokio::time::{Instant, sleep, sleep_until};

use super::{
    Server,
    binaries::{self, THIS_BUILD},
    common::{Process, binary, eventually},
    median, micros,
    process::Meter,
};

#[derive(Clone, Copy)]
pub struct Load {
    pub games: usize,
    pub watchers: usize,
    /// The size of the batches, if the rolls go in batches. They have no watchers.
    pub batch: Option<usize>,
    pub connections: usize,
    pub duration: Duration,
}

#[derive(Clone, Copy)]
pub struct Figures {
    pub a_second: f64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    /// CPU time for a roll, in the server and in PostgreSQL.
    pub cpu_micros: [f64; 2],
    /// CPU time for a roll, in the program that makes the load.
    pub driver_cpu_micros: f64,
}

impl Figures {
    /// From a driver's report, and the CPU time that `rolls` took.
    pub fn new(report: &Value, cpu: [Duration; 3], rolls: f64) -> Self {
        assert!(rolls > 0.0, "the round was over before it had warmed up; is the machine busy?");
        let [a_second, p50_ms, p99_ms] =
            ["a_second", "p50_ms", "p99_ms"].map(|name| report[name].as_f64().expect(name));
        let [server, database, driver_cpu_micros] = cpu.map(|time| micros(time) / rolls);
        Self { a_second, p50_ms, p99_ms, cpu_micros: [server, database], driver_cpu_micros }
    }

    pub fn medians(rounds: &[Self]) -> Self {
        Self {
            a_second: median(rounds.iter().map(|round| round.a_second)),
            p50_ms: median(rounds.iter().map(|round| round.p50_ms)),
            p99_ms: median(rounds.iter().map(|round| round.p99_ms)),
            cpu_micros: [0, 1].map(|at| median(rounds.iter().map(|round| round.cpu_micros[at]))),
            driver_cpu_micros: median(rounds.iter().map(|round| round.driver_cpu_micros)),
        }
    }
}

impl Load {
    /// The load that the targets are set for.
    pub fn usual(duration: Duration) -> Self {
        Self { games: 64, watchers: 2, batch: None, connections: 4, duration }
    }

    pub fn one_game(duration: Duration) -> Self {
        Self { games: 1, ..Self::usual(duration) }
    }

    pub fn start(self, server: &Server) -> Bench {
        let mut command = binaries::named_by(THIS_BUILD, binary());
        command.args(["bench", "--json"]).env("SNAKELADDER_KEY", &server.key).args([
            format!("--server={}", server.service.address),
            format!("--games={}", self.games),
            self.batch
                .map_or(format!("--watchers={}", self.watchers), |size| format!("--batch={size}")),
            format!("--connections={}", self.connections),
            format!("--duration={}ms", self.duration.as_millis()),
        ]);
        Bench(Process(command.stdout(Stdio::piped()).spawn().unwrap()))
    }

    /// CPU time is taken inside the run, since `bench` ends with calls that are not rolls.
    pub async fn measure(self, server: &Server, postmaster: Option<u32>) -> Figures {
        let (meter, warm_up) = (Meter { server: server.pid(), postmaster }, self.duration / 10);
        let (earlier, still_rolling) = (server.rolls_answered(), Instant::now() + self.duration);
        let bench = self.start(server);
        eventually("bench rolls", async || (server.rolls_answered() > earlier).then_some(())).await;
        sleep(warm_up).await;
        let (first, stopwatch) = (server.rolls_answered(), meter.start(bench.0.0.id()));
        sleep_until(still_rolling).await;
        let (last, cpu) = (server.rolls_answered(), stopwatch());
        Figures::new(&bench.report()["rolls"], cpu, last - first)
    }
}

pub struct Bench(Process);

impl Bench {
    /// Waits for its end.
    pub fn report(self) -> Value {
        let Self(mut process) = self;
        let printed = io::read_to_string(process.0.stdout.take().unwrap()).unwrap();
        serde_json::from_str(&printed).expect("bench succeeds")
    }
}
