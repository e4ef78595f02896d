//! What a game costs: the latency of one alone, memory, CPU time for its watchers, and rolls as
//! JSON.
//!
//! `--memory` and `--json` measure only those parts. `--soak` runs ten minutes of load instead, and
//! follows the server's memory. `--quick` only shows that the benchmark works.

mod json;
mod memory;
#[path = "../support/mod.rs"]
mod support;

use std::time::Duration;

use support::{
    Figures, Load, Server, disk, median,
    process::resident_kib,
    report::{Target::AtMost, figure, heading, judged, whole},
    switches,
};
use tokio::time::sleep;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let [quick, soak, memory, json] = switches(["--quick", "--soak", "--memory", "--json"]);
    if soak {
        return soak_for_ten(Duration::from_secs(if quick { 1 } else { 60 })).await;
    }
    let (rounds, round) = if quick { (1, 1) } else { (3, 2) };
    let all = !memory && !json;
    if all {
        one_game_alone(rounds, Duration::from_secs(round)).await;
        watchers(rounds, Duration::from_secs(round + 1)).await;
    }
    if all || memory {
        memory::report(if quick { 20 } else { 2_000 }).await;
    }
    if all || json {
        json::report(if quick { 1 } else { 5 }, Duration::from_secs(round)).await;
    }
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
