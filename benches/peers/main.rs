//! Runs the same game on this service, Colyseus and boardgame.io, in alternating rounds.
//!
//! It needs Node 22. Under `.ci/with-postgres` it adds the contenders on PostgreSQL. `--chart`
//! writes `docs/performance.svg`, and `--quick` only shows that the benchmark works.

mod chart;
mod node;
#[path = "../support/mod.rs"]
mod support;

use std::{env, fs, path::Path, time::Duration};

use node::Peer;
use support::{
    Figures, Load, Server,
    common::postgres::Database,
    disk,
    report::{
        Target::{AtLeast, AtMost},
        columns, heading, judged, number,
    },
    switches,
};

const CHART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/performance.svg");

enum Runner {
    Ours { server: Server, connections: usize },
    Peer(Peer),
}

struct Contender {
    name: &'static str,
    runner: Runner,
    postmaster: Option<u32>,
    rounds: Vec<Figures>,
}

impl Contender {
    fn new(name: &'static str, runner: Runner, database: Option<&Database>) -> Self {
        Self { name, runner, postmaster: database.map(postmaster), rounds: Vec::new() }
    }

    async fn ours(name: &'static str, connections: usize, database: Option<&Database>) -> Self {
        let server = match database {
            Some(database) => Server::on(&database.url).await,
            None => Server::start().await,
        };
        Self::new(name, Runner::Ours { server, connections }, database)
    }

    fn peer(name: &'static str, script: &str, database: Option<&Database>) -> Self {
        let peer = Peer::start(script, database.map(|database| database.url.as_str()));
        Self::new(name, Runner::Peer(peer), database)
    }

    fn is_ours(&self) -> bool {
        matches!(self.runner, Runner::Ours { .. })
    }

    async fn play(&mut self, duration: Duration) -> Figures {
        let load = Load::usual(duration);
        match &mut self.runner {
            Runner::Ours { server, connections } => {
                Load { connections: *connections, ..load }.measure(server, self.postmaster).await
            }
            Runner::Peer(peer) => peer.measure(load, self.postmaster).await,
        }
    }

    fn medians(&self) -> Figures {
        Figures::medians(&self.rounds)
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let [quick, draws_chart] = switches(["--quick", "--chart"]);
    let (rounds, round, jit_warm_up) = if quick { (1, 4, 4) } else { (5, 4, 8) };
    node::prepare();
    let has_postgres = env::var_os("SNAKELADDER_TEST_POSTGRES").is_some();
    let databases = has_postgres.then(|| [Database::create(), Database::create()]);

    let mut contenders = vec![
        Contender::ours("snakeladder on SQLite, 4 connections", 4, None).await,
        Contender::ours("snakeladder on SQLite, 128 connections", 128, None).await,
        Contender::peer("Colyseus in memory", "colyseus", None),
        Contender::peer("boardgame.io in memory", "boardgame", None),
    ];
    if let Some([ours, theirs]) = &databases {
        contenders.extend([
            Contender::ours("snakeladder on PostgreSQL, 4 connections", 4, Some(ours)).await,
            Contender::peer("boardgame.io on PostgreSQL", "boardgame", Some(theirs)),
        ]);
    }

    eprintln!("Warming up");
    for contender in &mut contenders {
        let seconds = if contender.is_ours() { round } else { jit_warm_up };
        contender.play(Duration::from_secs(seconds)).await;
    }
    for number in 1..=rounds {
        eprintln!("Round {number} of {rounds}");
        for contender in &mut contenders {
            let figures = contender.play(Duration::from_secs(round)).await;
            contender.rounds.push(figures);
        }
    }

    heading(&format!("64 games at once: medians of {rounds} × {round} s; CPU time is for a roll"));
    print_figures(&contenders);
    print_ratios(&contenders.iter().map(Contender::medians).collect::<Vec<_>>());
    if draws_chart {
        let bars = contenders.iter().map(|contender| chart::Bar {
            name: contender.name,
            value: contender.medians().a_second,
            is_ours: contender.is_ours(),
        });
        fs::write(CHART, chart::draw(bars.collect())).unwrap();
        println!("\nWrote {CHART}");
    }
}

/// The process whose children do the database's work.
fn postmaster(database: &Database) -> u32 {
    disk::assert_on_disk(Path::new(&database.sql("SHOW data_directory")), "TMPDIR");
    let pid_file = database.sql("SELECT pg_read_file('postmaster.pid')");
    pid_file.lines().next().unwrap().parse().unwrap()
}

fn print_figures(contenders: &[Contender]) {
    columns("", ["rolls/s", "slowest", "fastest", "p50 ms", "p99 ms", "CPU µs", "in DB µs"]);
    for contender in contenders {
        let Figures { a_second, p50_ms, p99_ms, cpu_micros: [server, database] } =
            contender.medians();
        let rates = || contender.rounds.iter().map(|round| round.a_second);
        let [slowest, fastest] = [f64::min, f64::max].map(|pick| rates().fold(a_second, pick));
        let cells = [a_second, slowest, fastest, p50_ms, p99_ms, server].into_iter();
        columns(contender.name, cells.chain(contender.postmaster.and(Some(database))).map(number));
    }
}

fn print_ratios(medians: &[Figures]) {
    let [shared, each, colyseus, boardgame, on_postgres @ ..] = medians else { unreachable!() };
    let rate = |name, ours: &Figures, theirs: &Figures, least| {
        judged(name, ours.a_second / theirs.a_second, "×", AtLeast(least));
    };
    heading("Against the peers");
    rate("4 connections: rolls against Colyseus", shared, colyseus, 1.0);
    let cpu = shared.cpu_micros[0] / colyseus.cpu_micros[0];
    judged("4 connections: CPU a roll against Colyseus", cpu, "×", AtMost(1.0));
    rate("128 connections: rolls against Colyseus", each, colyseus, 0.5);
    rate("128 connections: rolls against boardgame.io", each, boardgame, 2.5);
    match on_postgres {
        [ours, theirs] => rate("PostgreSQL: rolls against boardgame.io", ours, theirs, 25.0),
        _ => println!("  PostgreSQL: not measured; run this under .ci/with-postgres"),
    }
}
