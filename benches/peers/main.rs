//! Runs the same game on this service, Valkey, workerd, Colyseus and boardgame.io, in alternating
//! rounds.
//!
//! It needs Node 22, Python with the examples' requirements, and `valkey-server` on the `PATH` or
//! in `SNAKELADDER_BENCH_VALKEY`. Under `.ci/with-postgres` it adds the contenders on PostgreSQL. If `SNAKELADDER_BENCH_SERVER` names
//! another build of the service, that one takes part too.
//!
//! `--valkey` leaves out the other peers, `--chart` writes `docs/performance.svg`, and `--quick`
//! plays one round instead of five.

mod chart;
mod contender;
mod driver;
mod install;
mod peer;
#[path = "../support/mod.rs"]
mod support;

use std::{env, fs, time::Duration};

use contender::{Contender, Runner};
use peer::Kind;
use support::{
    Figures, Load, Server,
    common::postgres::Database,
    report::{
        Target::{AtLeast, AtMost},
        columns, figure, heading, judged, number, whole,
    },
    switches,
};

const CHART: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/performance.svg");

const FEW_GAMES: usize = 64;
const MANY_GAMES: usize = 1_024;

const SQLITE: &str = "snakeladder on SQLite, 4 connections";
const BATCHES: &str = "snakeladder on SQLite, batches from Python";
const SQLITE_EACH: &str = "snakeladder on SQLite, 128 connections";
const POSTGRES: &str = "snakeladder on PostgreSQL, 4 connections";
const POSTGRES_SINGLE: &str = "snakeladder on PostgreSQL, no streams";
const POSTGRES_BATCHES: &str = "snakeladder on PostgreSQL, batches of 256";
const OTHER_BUILD: &str = "the other build on SQLite, 4 connections";
const VALKEY: &str = "Valkey with a Lua function, 4 connections";
const WORKERD: &str = "workerd with Durable Objects";
const COLYSEUS: &str = "Colyseus in memory";
const BOARDGAME: &str = "boardgame.io in memory";
const BOARDGAME_POSTGRES: &str = "boardgame.io on PostgreSQL";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let [quick, draws_chart, valkey_only] = switches(["--quick", "--chart", "--valkey"]);
    install::prepare();
    // workerd keeps a database open for each game.
    support::allow_many_files();
    let has_postgres = env::var_os("SNAKELADDER_TEST_POSTGRES").is_some();
    let databases = has_postgres.then(|| [(); 4].map(|()| Database::create()));

    let few = Load { games: FEW_GAMES, ..Load::usual(Duration::from_secs(2)) };
    // Each of these games is rolled less often, so it needs a longer round to reach its end.
    let many = Load { games: MANY_GAMES, ..Load::usual(Duration::from_secs(3)) };
    let mut contenders = beside_valkey(many).await;
    contenders.push(Contender::batches(BATCHES, many).await);
    if let Some([.., single, batched]) = &databases {
        let loads = [Load { watchers: 0, ..many }, Load { batch: Some(256), ..many }];
        contenders.push(Contender::ours(POSTGRES_SINGLE, loads[0], Some(single)).await);
        contenders.push(Contender::ours(POSTGRES_BATCHES, loads[1], Some(batched)).await);
    }
    contenders.extend(beside_valkey(few).await);
    if !valkey_only {
        contenders.extend(beside_game_servers(few, databases.as_ref()).await);
    }

    eprintln!("Warming up");
    for contender in &mut contenders {
        contender.warm_up().await;
    }
    let rounds = if quick { 1 } else { 5 };
    for number in 1..=rounds {
        eprintln!("Round {number} of {rounds}");
        for contender in &mut contenders {
            contender.play_round().await;
        }
    }

    for Load { games, duration, .. } in [few, many] {
        let method = format!("medians of {rounds} × {duration:?}; CPU time is for a roll");
        heading(&format!("{} games at once: {method}", whole(games)));
        print_figures(contenders.iter().filter(|contender| contender.load.games == games));
    }
    print_ratios(&contenders);
    if draws_chart {
        let shown = contenders.iter().filter(|contender| contender.name != OTHER_BUILD);
        fs::write(CHART, chart::draw(shown.map(bar).collect())).unwrap();
        println!("\nWrote {CHART}");
    }
}

async fn beside_valkey(load: Load) -> Vec<Contender> {
    let mut contenders = vec![Contender::peer(VALKEY, load, Kind::Valkey, None).await];
    if Server::is_another_chosen() {
        contenders.push(Contender::other_build(OTHER_BUILD, load).await);
    }
    contenders.push(Contender::ours(SQLITE, load, None).await);
    contenders
}

async fn beside_game_servers(load: Load, databases: Option<&[Database; 4]>) -> Vec<Contender> {
    let mut contenders = vec![
        Contender::peer(COLYSEUS, load, Kind::Colyseus, None).await,
        Contender::ours(SQLITE_EACH, Load { connections: 2 * load.games, ..load }, None).await,
        Contender::peer(BOARDGAME, load, Kind::Boardgame, None).await,
        Contender::peer(WORKERD, load, Kind::Workerd, None).await,
    ];
    if let Some([ours, theirs, ..]) = databases {
        contenders.extend([
            Contender::ours(POSTGRES, load, Some(ours)).await,
            Contender::peer(BOARDGAME_POSTGRES, load, Kind::Boardgame, Some(theirs)).await,
        ]);
    }
    contenders
}

fn print_figures<'a>(contenders: impl Iterator<Item = &'a Contender>) {
    let cpu = ["server µs", "driver µs", "in DB µs"];
    columns("", ["rolls/s", "slowest", "fastest", "p50 ms", "p99 ms"].into_iter().chain(cpu));
    for contender in contenders {
        let Figures { a_second, p50_ms, p99_ms, cpu_micros: [server, database], driver_cpu_micros } =
            contender.medians();
        let rates = || contender.rounds.iter().map(|round| round.a_second);
        let [slowest, fastest] = [f64::min, f64::max].map(|pick| rates().fold(a_second, pick));
        let cells = [a_second, slowest, fastest, p50_ms, p99_ms, server, driver_cpu_micros];
        let cells = cells.into_iter().chain(contender.postmaster.and(Some(database)));
        columns(contender.name, cells.map(number));
    }
}

fn print_ratios(contenders: &[Contender]) {
    let rolls: fn(Figures) -> f64 = |figures| figures.a_second;
    let cpu: fn(Figures) -> f64 = |figures| figures.cpu_micros[0];
    let few = [
        ("rolls against Valkey", rolls, [SQLITE, VALKEY], Some(AtLeast(0.7))),
        ("CPU a roll against Valkey", cpu, [SQLITE, VALKEY], None),
        ("rolls against the other build", rolls, [SQLITE, OTHER_BUILD], None),
        ("rolls against workerd", rolls, [SQLITE, WORKERD], None),
        ("rolls against Colyseus", rolls, [SQLITE, COLYSEUS], Some(AtLeast(2.0))),
        ("CPU a roll against Colyseus", cpu, [SQLITE, COLYSEUS], Some(AtMost(1.0))),
        ("128 connections against Colyseus", rolls, [SQLITE_EACH, COLYSEUS], Some(AtLeast(0.5))),
        (
            "128 connections against boardgame.io",
            rolls,
            [SQLITE_EACH, BOARDGAME],
            Some(AtLeast(2.5)),
        ),
        (
            "PostgreSQL against boardgame.io",
            rolls,
            [POSTGRES, BOARDGAME_POSTGRES],
            Some(AtLeast(25.0)),
        ),
    ];
    let many = [
        ("rolls in batches against Valkey", rolls, [BATCHES, VALKEY], Some(AtLeast(1.0))),
        (
            "batches against single calls, on PostgreSQL",
            rolls,
            [POSTGRES_BATCHES, POSTGRES_SINGLE],
            Some(AtLeast(1.5)),
        ),
        ("rolls against Valkey", rolls, [SQLITE, VALKEY], None),
        ("CPU a roll against Valkey", cpu, [SQLITE, VALKEY], None),
        ("rolls against the other build", rolls, [SQLITE, OTHER_BUILD], Some(AtLeast(1.25))),
    ];
    for (games, ratios) in [(FEW_GAMES, &few[..]), (MANY_GAMES, &many[..])] {
        heading(&format!("This build against the others, with {} games", whole(games)));
        let find = |name| contenders.iter().find(|it| it.name == name && it.load.games == games);
        for &(title, measure, names, target) in ratios {
            let [Some(ours), Some(theirs)] = names.map(find) else {
                println!("  {title}: not measured");
                continue;
            };
            let ratio = measure(ours.medians()) / measure(theirs.medians());
            match target {
                Some(target) => judged(title, ratio, "×", target),
                None => figure(title, ratio, "×"),
            }
        }
    }
}

fn bar(contender: &Contender) -> chart::Bar {
    let class = match &contender.runner {
        Runner::Ours(_) | Runner::Batches(..) => chart::Class::Ours,
        Runner::Peer(peer) if peer.kind.is_durable() => chart::Class::Durable,
        Runner::Peer(_) => chart::Class::Volatile,
    };
    let (name, games) = (contender.name, contender.load.games);
    chart::Bar { name, games, value: contender.medians().a_second, class }
}
