//! What a game costs: the latency of one alone, memory, and CPU time for its watchers.
//!
//! `--soak` runs ten minutes of load instead, and follows the server's memory. `--quick` only
//! shows that the benchmark works.

mod support;

use std::time::Duration;

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use snakeladder::proto::*;
use support::{
    Figures, Load, Server,
    common::{Caller, Watcher, players},
    disk, many, median,
    process::resident_kib,
    report::{Target::AtMost, figure, heading, judged, whole},
    request_id, switches,
};
use tokio::time::sleep;

const PLAYERS: [&str; 2] = ["ann", "bob"];
const ROLLS: usize = 20;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let [quick, soak] = switches(["--quick", "--soak"]);
    if soak {
        return soak_for_ten(Duration::from_secs(if quick { 1 } else { 60 })).await;
    }
    let (rounds, round) = if quick { (1, 1) } else { (3, 2) };
    one_game_alone(rounds, Duration::from_secs(round)).await;
    memory(if quick { 20 } else { 2_000 }).await;
    watchers(rounds, Duration::from_secs(round + 1)).await;
}

async fn one_game_alone(rounds: usize, round: Duration) {
    let server = Server::start().await;
    let measure = |_| {
        let [append, overwrite] = disk::sync_times(300);
        let report = Load::one_game(round).start(&server).report();
        let [idle, roll] =
            ["idle_calls", "rolls"].map(|kind| report[kind]["p50_ms"].as_f64().unwrap() * 1e3);
        [append, overwrite, idle, roll]
    };
    let rounds: Vec<_> = (0..rounds).map(measure).collect();
    let [append, overwrite, idle, roll] =
        std::array::from_fn(|at| median(rounds.iter().map(|round| round[at])));

    heading("One game alone, p50");
    figure("a sync of 4 KiB at a file's end", append, "µs");
    figure("a sync of 4 KiB in place, as in SQLite's log", overwrite, "µs");
    figure("a call that does nothing", idle, "µs");
    figure("a roll, until both streams have it", roll, "µs");
    let floor = overwrite + 3.0 * idle;
    judged("a roll, against a sync in place and three calls", roll / floor, "×", AtMost(1.0));
}

/// Nothing is let go between the steps, so none can live on memory that another has freed. In all
/// there are nine times `unit` games, which must fit the default `--cache-games`.
async fn memory(unit: usize) {
    let files = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files }).unwrap();
    let server = Server::start().await;
    let connections: [_; 4] = std::array::from_fn(|_| server.caller());
    let shared = |game: usize| [0, 1].map(|seat| connections[(2 * game + seat) % 4].clone());
    let own = |_| [server.caller(), server.caller()];

    heading(&format!("Memory (RSS) for each further game, {ROLLS} rolls in"));
    figure("an empty server", resident_kib(server.pid()) / 1024.0, "MiB");
    // These fill SQLite's page cache and the buffers, which do not grow with the games.
    add_games(&server, 3 * unit, shared, 0).await;
    let (kib, _held) = add_games(&server, 3 * unit, shared, 0).await;
    judged("in memory", kib, "KiB", AtMost(3.0));
    let (kib, _held) = add_games(&server, 2 * unit, shared, 2).await;
    judged("with two streams, on shared connections", kib, "KiB", AtMost(20.0));
    let (kib, _held) = add_games(&server, unit, own, 2).await;
    judged("with two streams, on a connection for each player", kib, "KiB", AtMost(20.0));
}

/// The KiB that each game added, and what keeps its connections and streams open.
async fn add_games(
    server: &Server,
    count: usize,
    callers: impl Fn(usize) -> [Caller; 2],
    streams: usize,
) -> (f64, Vec<([Caller; 2], Vec<Watcher>)>) {
    let gauges = || ["games_in_memory", "streams"].map(|name| server.service.metric(name) as usize);
    let ([games_before, streams_before], before) = (gauges(), resident_kib(server.pid()));
    let held = many(count, async |number| {
        let callers = callers(number);
        let watchers = begin_game(&callers, streams).await;
        (callers, watchers)
    })
    .await;
    assert_eq!(gauges(), [games_before + count, streams_before + streams * count]);
    ((resident_kib(server.pid()) - before) / count as f64, held)
}

async fn begin_game(callers: &[Caller; 2], streams: usize) -> Vec<Watcher> {
    // With no ladders, nobody can win so soon.
    let settings = GameSettings::default().with_board(Board::default().with_squares(100));
    let request = CreateGameRequest::default().with_settings(settings);
    let request = request.with_players(players(&PLAYERS)).with_request_id(request_id());
    let game = callers[0].games().create_game(request).await.unwrap().into_inner().game.unwrap();
    let mut watchers = Vec::new();
    for caller in &callers[..streams] {
        watchers.push(caller.watch(&game.uid, game.sequence).await.unwrap());
    }
    for (caller, player) in callers.iter().zip(PLAYERS).cycle().take(ROLLS) {
        caller.roll_once(&game.uid, player, &request_id()).await.unwrap();
        for watcher in &mut watchers {
            watcher.next().await.unwrap().expect("the roll's event");
        }
    }
    watchers
}

async fn watchers(rounds: usize, round: Duration) {
    let server = Server::start().await;
    let mut crowds = [10, 100, 1_000].map(|watchers| (watchers, Vec::new()));
    for _ in 0..rounds {
        for (watchers, rounds) in &mut crowds {
            let load = Load { watchers: *watchers, ..Load::one_game(round) };
            rounds.push(load.measure(&server, None).await);
        }
    }
    heading("One game's watchers, on 4 connections: server CPU for a roll and a watcher");
    let [few, more, most] = crowds.map(|(watchers, rounds)| {
        let Figures { cpu_micros: [cpu, _], p50_ms, .. } = Figures::medians(&rounds);
        let name = format!("{} watchers (all have a roll in {p50_ms:.2} ms)", whole(watchers));
        figure(&name, cpu / watchers as f64, "µs");
        cpu / watchers as f64
    });
    judged("1,000 against 10", most / few, "×", AtMost(1.0));
    judged("1,000 against 100", most / more, "×", AtMost(1.0));
}

async fn soak_for_ten(step: Duration) {
    let server = Server::start().await;
    let _load = Load::usual(10 * step).start(&server);
    heading("Memory (RSS) under load");
    let (mut sizes, mut earlier) = (Vec::new(), 0.0);
    for steps in 1..=10 {
        sleep(step).await;
        let (rolls, mib) = (server.rolls_answered(), resident_kib(server.pid()) / 1024.0);
        assert!(rolls > earlier, "the load has stopped");
        figure(
            &format!("after {:?} and {} rolls", steps * step, whole(rolls as usize)),
            mib,
            "MiB",
        );
        sizes.push(mib);
        earlier = rolls;
    }
    // The caches take the first minute or two to fill.
    judged("the last against the third", sizes[9] / sizes[2], "×", AtMost(1.1));
}
