//! The server's resident memory for each game. The kernel's buffers for sockets are not part of it.

use std::time::Duration;

use snakeladder::proto::*;
use tokio::time::sleep;

use crate::support::{
    Server, allow_many_files,
    common::{Caller, Watcher, eventually, players},
    many,
    process::resident_kib,
    report::{Target::AtMost, figure, heading, judged},
    request_id,
};

const PLAYERS: [&str; 2] = ["ann", "bob"];
const ROLLS: usize = 20;
/// The allocator keeps freed memory for a second before it returns it.
const SETTLING: Duration = Duration::from_millis(1_500);

/// Nothing is let go between the steps, so none can live on memory that another has freed. In all
/// there are nine times `unit` games, which must fit the default `--cache-games`.
pub async fn report(unit: usize) {
    allow_many_files();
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
    judged("with two streams, on a connection for each player", kib, "KiB", AtMost(50.0));
    assert_eq!(server.service.metric("connections") as usize, connections.len() + 2 * unit);
}

/// The KiB that each game added, and what keeps its connections and streams open.
async fn add_games(
    server: &Server,
    count: usize,
    callers: impl Fn(usize) -> [Caller; 2],
    streams: usize,
) -> (f64, Vec<([Caller; 2], Vec<Watcher>)>) {
    let gauges = || ["games_in_memory", "streams"].map(|name| server.service.metric(name) as usize);
    let ([games_before, streams_before], before) = (gauges(), settled_kib(server).await);
    let held = many(count, async |number| {
        let callers = callers(number);
        let watchers = begin_game(&callers, streams).await;
        (callers, watchers)
    })
    .await;
    let after = settled_kib(server).await;
    assert_eq!(gauges(), [games_before + count, streams_before + streams * count]);
    ((after - before) / count as f64, held)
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

/// Waits until the size has stopped changing.
async fn settled_kib(server: &Server) -> f64 {
    eventually("memory settles", async || {
        let earlier = resident_kib(server.pid());
        sleep(SETTLING).await;
        let size = resident_kib(server.pid());
        ((size / earlier - 1.0).abs() < 0.001).then_some(size)
    })
    .await
}
