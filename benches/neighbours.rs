//! What a quiet tenant notices of a loud one, and a rush on a cold replica.
//!
//! It runs on SQLite, or under `.ci/with-postgres` on PostgreSQL. `--quick` only shows that it works.

mod support;

use std::{
    cell::Cell,
    time::{Duration, Instant, SystemTime},
};

use futures_util::{
    StreamExt,
    future::{join_all, join3},
    stream,
};
use snakeladder::proto::*;
use support::{
    Load, Server,
    common::{Caller, Distance, eventually, player, postgres::Database, seconds},
    disk, many,
    report::{Target::AtMost, columns, figure, heading, judged, number, whole},
    switches, timed,
};
use tokio::{sync::oneshot, time::sleep};

const PEOPLE: [&str; 2] = ["ann", "bob"];
const PAUSE: Duration = Duration::from_millis(20);
const TURN: Duration = Duration::from_millis(200);

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let [quick] = switches(["--quick"]);
    let divisor = if quick { 16 } else { 1 };
    let database = || std::env::var_os("SNAKELADDER_TEST_POSTGRES").map(|_| Database::create());
    let (first, folder) = (database(), disk::temporary_folder());
    let file = folder.path().join("games.db").display().to_string();
    let store = first.as_ref().map_or(&file, |database| &database.url);

    let record = long_record(100_000 / divisor).await;
    let server = Server::with_flags(store, &[]).await;
    let (loud, quiet) = (server.caller(), server.neighbour());
    heading("The longest that a quiet tenant waited, in ms, while another tenant was busy");
    columns("", ["roll", "FindGame", "clock", "lasted s"]);
    let mut worst = beside("with nothing", &quiet, sleep(Duration::from_secs(2))).await;

    let games = 80 / divisor;
    let name = format!("importing {games} games of {} events", whole(record.events.len()));
    worst = worst.max(beside(&name, &quiet, import_copies(&server, record, games)).await);

    let deleted = games / 5;
    let delete = many(deleted, async |number| loud.delete(&number.to_string()).await.unwrap());
    let name = format!("deleting {deleted} of them");
    worst =
        worst.max(beside(&name, &quiet, async { (delete.await, settled(&server).await) }).await);

    let seekers = 4000 / divisor;
    let callers = Vec::from_iter((0..40).map(|_| server.caller()));
    let rush = (0..seekers).map(async |id| find(&callers[id % 40], "hot", &id.to_string()).await);
    let name = format!("with {} callers for one pool", whole(seekers));
    worst = worst.max(beside(&name, &quiet, join_all(rush)).await);

    let duration = Duration::from_secs(8) / divisor as u32;
    let batches = Load { games: 3000, batch: Some(1000), ..Load::usual(duration) }.start(&server);
    worst =
        worst.max(beside("sending three batches of 1,000 at once", &quiet, sleep(duration)).await);
    batches.report();

    drop(server);
    let server = Server::with_flags(store, &["--retain", "1s"]).await;
    let (loud, quiet) = (server.caller(), server.neighbour());
    worst = worst.max(beside("losing the rest to --retain", &quiet, settled(&server)).await);

    let (bots, window) = (1000 / divisor, Duration::from_secs(60) / divisor as u32);
    many(bots, async |_| drop(loud.create("", marathon(100_000), &["bot-a", "bot-b"]).await)).await;
    let name = format!("running {} games of bots with undo", whole(bots));
    let rates = Cell::new([0.0; 2]);
    let run = async {
        let first = writes_a_second(&server, window / 10).await;
        sleep(window * 8 / 10).await;
        rates.set([first, writes_a_second(&server, window / 10).await]);
    };
    worst = worst.max(beside(&name, &quiet, run).await);
    judged("the longest of all", worst, "ms", AtMost(1000.0));
    let [first, last] = rates.get();
    figure("the bots' rate at the end, against the start", last / first, "×");
    drop(server);

    if let Some(database) = database() {
        resume_at_once(&database.url, 2500 / divisor).await;
    }
}

/// It ends only by `max_rolls`, or after some 13,000 rolls for two players.
fn marathon(rolls: usize) -> GameSettings {
    GameSettings::default()
        .with_board(Board::default().with_squares(10_000))
        .with_dice(Dice::default().with_sides(2))
        .with_rules(Rules::default().with_max_rolls(rolls as i32).with_allow_undo(true))
}

async fn long_record(rolls: usize) -> GameRecord {
    let server = Server::on(":memory:").await;
    let (caller, bots) = (server.caller(), Vec::from_iter((0..20).map(|n| format!("bot-{n}"))));
    caller.create("long", marathon(rolls), &Vec::from_iter(bots.iter().map(String::as_str))).await;
    caller.watch("long", 0).await.unwrap().rest().await;
    caller.export("long").await.unwrap()
}

/// It sends four at once from a thread of its own, since encoding them would stall the quiet caller.
async fn import_copies(server: &Server, record: GameRecord, games: usize) {
    let (address, key) = (server.service.address, server.key.clone());
    let import_all = async move {
        let loud = Caller::to(address).with_key(&key);
        let import = async |number: usize| {
            let request = ImportGameRequest::default().with_game_id(number.to_string());
            loud.games().import_game(request.with_record(record.clone())).await.unwrap();
        };
        stream::iter(0..games).map(import).buffer_unordered(4).count().await
    };
    let (done, finished) = oneshot::channel();
    std::thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        done.send(runtime.block_on(import_all))
    });
    finished.await.unwrap();
}

async fn find(caller: &Caller, pool: &str, id: &str) {
    let request = FindGameRequest::default().with_pool(pool).with_player(player(id));
    caller.games().find_game(request).await.unwrap();
}

/// Waits until the deleted games' events have been purged.
async fn settled(server: &Server) {
    sleep(Duration::from_secs(3)).await;
    let purging = "SELECT count(*) FROM deleted_games WHERE has_events = 1";
    let store = &server.service.setup.store;
    let is_done = || match store.starts_with("postgres") {
        true => support::common::postgres::psql(store, purging) == "0",
        false => {
            rusqlite::Connection::open(store).unwrap().query_row(purging, [], |row| row.get(0))
                == Ok(0)
        }
    };
    while !is_done() {
        sleep(Duration::from_secs(1)).await;
    }
}

async fn writes_a_second(server: &Server, window: Duration) -> f64 {
    let before = server.service.metric("commit_batch_size_sum");
    sleep(window).await;
    (server.service.metric("commit_batch_size_sum") - before) / window.as_secs_f64()
}

/// Plays as the quiet tenant for as long as `work` lasts, and gives its longest wait. An error panics.
async fn beside(name: &str, quiet: &Caller, work: impl Future) -> f64 {
    let worst = [const { Cell::new(Duration::ZERO) }; 3];
    let note = |at: usize, wait: Duration| worst[at].set(worst[at].get().max(wait));
    let solo = marathon(100_000).with_seats(1);
    let game = quiet.create("", solo.clone(), &["ann"]).await.uid;
    let clock = Clock::default().with_turn_timeout(seconds(TURN.as_secs_f64()));
    let timed_game = solo.with_clock(clock.with_on_turn_timeout(TurnTimeout::Roll));
    let clocked = quiet.create("", timed_game, &["ann"]).await;
    let mut watcher = quiet.watch(&clocked.uid, clocked.sequence).await.unwrap();

    let rolls = async {
        loop {
            note(0, timed(async { quiet.roll(&game, "ann").await.unwrap() }).await.0);
            sleep(PAUSE).await;
        }
    };
    let searches = async {
        for number in 0.. {
            note(
                1,
                timed(find(quiet, &(number / 2).to_string(), &format!("{name} {number}"))).await.0,
            );
            sleep(PAUSE * 5).await;
        }
    };
    let clock = async {
        let mut due = SystemTime::try_from(clocked.deadline.unwrap()).unwrap();
        while let Some(event) = watcher.next().await.unwrap() {
            note(2, due.elapsed().unwrap_or_default());
            due = SystemTime::try_from(event.time.unwrap()).unwrap() + TURN;
        }
    };
    let began = Instant::now();
    tokio::select! {
        _ = work => {}
        _ = join3(rolls, searches, clock) => unreachable!("the quiet tenant plays on"),
    }
    quiet.cancel(&clocked.uid).await.unwrap();
    let waits = worst.map(|wait| wait.get().as_secs_f64() * 1000.0);
    columns(name, waits.into_iter().chain([began.elapsed().as_secs_f64()]).map(number));
    waits.into_iter().fold(0.0, f64::max)
}

async fn resume_at_once(url: &str, streams: usize) {
    let near = Server::on(url).await;
    let caller = near.caller();
    many(streams, async |name| drop(caller.create(&name.to_string(), marathon(9), &PEOPLE).await))
        .await;

    let distance = Distance::to(url, Duration::from_millis(20));
    let cold = Server::on(&distance.url).await;
    let callers = Vec::from_iter((0..streams.div_ceil(100)).map(|_| cold.caller()));
    let resume = async |name: usize| {
        let mut watcher = callers[name / 100].watch(&name.to_string(), 3).await.unwrap();
        watcher.next().await.unwrap();
        watcher
    };
    let (took, _open) = timed(join_all((0..streams).map(resume))).await;
    let is_open = async || (cold.service.metric("streams") as usize == streams).then_some(());
    eventually("all are open", is_open).await;
    heading(&format!(
        "{} streams resume on a cold replica, 20 ms from its database",
        whole(streams)
    ));
    judged("until each has its first event", took.as_secs_f64(), "s", AtMost(10.0));
}
