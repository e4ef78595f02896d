//! Replicas on PostgreSQL: their rate beside pgbench's, and what streams cost across them.
//!
//! `.ci/with-postgres cargo bench --bench replicas`

mod support;

use std::{
    process::{Command, Stdio},
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use serde_json::Value;
use support::{
    common::{Service, Setup, Watcher, binary, postgres::psql, scripted},
    median,
};
use tokio::time::sleep;

const CALLERS: usize = 64;
const ROUNDS: usize = 5;
const SECONDS: u64 = 4;
const ROLLS_TIMED: usize = 1000;
const IDLE_STREAMS: usize = 10_000;
const STREAMS_ON_CONNECTION: usize = 100;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    if std::env::var_os("SNAKELADDER_TEST_POSTGRES").is_none() {
        return eprintln!("skipped: run this benchmark under .ci/with-postgres");
    }
    let (one, three) = (replicas(1).await, replicas(3).await);
    let rounds = [(); ROUNDS].map(|()| [pgbench(), rolls_a_second(&one), rolls_a_second(&three)]);
    drop((one, three));
    let [inserts, on_one, on_three] = [0, 1, 2].map(|at| median(rounds.map(|round| round[at])));
    println!("medians of {ROUNDS} × {SECONDS} s, with {CALLERS} callers");
    println!("pgbench: {inserts:.0} single-row inserts a second");
    for (count, rolls) in [(1, on_one), (3, on_three)] {
        println!("replicas: {count}, {rolls:.0} rolls a second, {:.2} of pgbench", rolls / inserts);
    }

    let pair = replicas(2).await;
    report_quiet_system(&pair, "no idle streams").await;
    let _idle = idle_streams(&pair[1]).await;
    report_quiet_system(&pair, &format!("{IDLE_STREAMS} idle streams")).await;
}

async fn replicas(count: usize) -> Vec<Service> {
    let setup = Setup::on_postgres();
    join_all((0..count).map(|_| setup.start())).await
}

/// With prepared statements, and a row of about an event's size.
fn pgbench() -> f64 {
    let setup = Setup::on_postgres();
    psql(&setup.store, "CREATE TABLE rows (id bigserial PRIMARY KEY, body text)");
    let script = setup.path("insert.sql");
    std::fs::write(&script, "INSERT INTO rows (body) VALUES (repeat('x', 80))").unwrap();
    let output = Command::new("pgbench")
        .args(["--no-vacuum", "--protocol=prepared", &format!("--client={CALLERS}")])
        .args([&format!("--time={SECONDS}"), "--file", script.to_str().unwrap(), &setup.store])
        .output()
        .unwrap();
    let report = String::from_utf8(output.stdout).unwrap();
    let rate = report.split_once("tps = ").and_then(|(_, rest)| rest.split(' ').next());
    rate.unwrap_or_else(|| panic!("{}", String::from_utf8_lossy(&output.stderr))).parse().unwrap()
}

/// The callers are shared out among the replicas.
fn rolls_a_second(replicas: &[Service]) -> f64 {
    let start = |(at, replica): (usize, &Service)| {
        let games = (CALLERS + at) / replicas.len();
        let mut bench = binary();
        bench.args(["bench", "--json", "--watchers=0", &format!("--games={games}")]);
        bench.args([format!("--duration={SECONDS}s"), format!("--server={}", replica.address)]);
        bench.stdout(Stdio::piped()).spawn().unwrap()
    };
    let running: Vec<_> = replicas.iter().enumerate().map(start).collect();
    let rates = running.into_iter().map(|bench| {
        let figures: Value =
            serde_json::from_slice(&bench.wait_with_output().unwrap().stdout).unwrap();
        figures["rolls"]["a_second"].as_f64().unwrap()
    });
    rates.sum()
}

/// Each on a game of its own, which is the most work.
async fn idle_streams(replica: &Service) -> Vec<Watcher> {
    let mut streams = Vec::new();
    while streams.len() < IDLE_STREAMS {
        let caller = replica.caller();
        let open = async |_| {
            let game = caller.create("", scripted(10, &[1]), &[]).await;
            caller.watch(&game.uid, game.sequence).await.unwrap()
        };
        streams.extend(join_all((0..STREAMS_ON_CONNECTION).map(open)).await);
    }
    streams
}

async fn report_quiet_system(pair: &[Service], condition: &str) {
    let queries = transactions_a_second(&pair[0].setup.store).await;
    let [p50, p99] = time_to_watcher(&pair[0], &pair[1]).await;
    println!(
        "{condition}: {queries:.0} queries a second from two replicas; \
         a roll reaches a watcher on the other in {p50:.1?} (p50), {p99:.1?} (p99)"
    );
}

async fn transactions_a_second(url: &str) -> f64 {
    let count = || {
        let sql = "SELECT xact_commit FROM pg_stat_database WHERE datname = current_database()";
        psql(url, sql).parse::<f64>().unwrap()
    };
    // A session may take this long to report what it did earlier.
    sleep(Duration::from_secs(11)).await;
    let before = count();
    sleep(Duration::from_secs(10)).await;
    (count() - before) / 10.0
}

/// From sending the roll, so its commit is included.
async fn time_to_watcher(rolling: &Service, watching: &Service) -> [Duration; 2] {
    let caller = rolling.caller();
    let game = caller.create("", scripted(10_000, &[1]), &["ann", "bob"]).await;
    let mut watcher = watching.caller().watch(&game.uid, game.sequence).await.unwrap();
    let mut times = Vec::new();
    for player in ["ann", "bob"].into_iter().cycle().take(ROLLS_TIMED) {
        // Unhurried, so that the rolls are spread over many polls.
        sleep(Duration::from_millis(10)).await;
        let began = Instant::now();
        caller.roll(&game.uid, player).await.unwrap();
        watcher.next().await.unwrap();
        times.push(began.elapsed());
    }
    times.sort();
    [50, 99].map(|percent| times[ROLLS_TIMED * percent / 100])
}
