//! Puts a server under load, on one thread, so that it can share a machine with the server.

mod batches;
mod table;
mod tally;

use std::{num::NonZeroUsize, process::ExitCode, time::Duration};

use futures_util::future::try_join_all;
use tokio::{task::JoinSet, time::sleep};
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};

use self::{
    table::Table,
    tally::{Figures, Tally},
};
use super::{
    block_on,
    remote::{Connection, Remote, refused},
    say,
};

#[derive(clap::Args)]
pub struct Args {
    /// Games at once. Each has two players, and is followed by another when it ends
    #[arg(long, value_name = "N", default_value = "64")]
    games: NonZeroUsize,
    /// Streams on each game. A roll's latency runs until all of them have its event
    #[arg(long, value_name = "N", default_value_t = 2)]
    watchers: usize,
    /// Send the rolls in batches of N, one for each game, and open no streams
    #[arg(long, value_name = "N", conflicts_with = "watchers")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1000))]
    batch: Option<u16>,
    /// Connections, which the players and the watchers share
    #[arg(long, value_name = "N", default_value = "4")]
    connections: NonZeroUsize,
    /// How long to measure, after a tenth as long to warm up
    #[arg(long, default_value = "10s", value_parser = humantime::parse_duration)]
    duration: Duration,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    remote: Remote,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    super::allow_many_connections();
    let (rolls, idle) = block_on(async {
        let connections = (0..args.connections.get()).map(|_| args.remote.open());
        let connections = try_join_all(connections).await?;
        let games = args.games.get();
        let connection = |number: usize| connections[number % connections.len()].clone();
        let rolls = match args.batch.map(usize::from) {
            None => {
                let table = |number| Table::new(number, &connections, args.watchers);
                measure(games, args.duration, |number, tally| table(number).play(tally)).await?
            }
            Some(size) => {
                let play = |number, tally| {
                    batches::play(
                        number * size..games.min((number + 1) * size),
                        connection(number),
                        tally,
                    )
                };
                measure(games.div_ceil(size), args.duration, play).await?
            }
        };
        let idle = measure(games, args.duration.min(Duration::from_secs(1)), |number, tally| {
            do_nothing(connection(number), tally)
        });
        Ok((rolls, idle.await?))
    })?;
    if args.json {
        say(serde_json::json!({ "rolls": rolls.to_json(), "idle_calls": idle.to_json() }))?;
    } else {
        say(format_args!("{:>8.0} rolls a second{:24}{}", rolls.a_second, "", rolls.latency()))?;
        let calls = "calls a second that do nothing";
        say(format_args!("{:>8.0} {calls}{:8}{}", idle.a_second, "", idle.latency()))?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Runs `at_once` loops for `duration`. They end only if they fail.
async fn measure<Loop: Future<Output = anyhow::Result<()>> + Send + 'static>(
    at_once: usize,
    duration: Duration,
    start: impl Fn(usize, Tally) -> Loop,
) -> anyhow::Result<Figures> {
    let tally = Tally::default();
    let mut loops: JoinSet<_> = (0..at_once).map(|number| start(number, tally.clone())).collect();
    let timing = async {
        sleep(duration / 10).await;
        tally.start();
        sleep(duration).await;
    };
    tokio::select! {
        Some(ended) = loops.join_next() => ended??,
        () = timing => {}
    }
    tally.figures()
}

/// The floor for any call: a health check.
async fn do_nothing(connection: Connection, tally: Tally) -> anyhow::Result<()> {
    let mut health = HealthClient::new(connection);
    loop {
        tally.time(health.check(HealthCheckRequest::default())).await.map_err(refused)?;
    }
}
