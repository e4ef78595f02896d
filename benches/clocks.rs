//! Deadlines, bots and long games. `--quick` only shows that the benchmark works.

mod support;

use std::time::{Duration, Instant, SystemTime};

use snakeladder::proto::*;
use support::{
    Load, Server,
    common::{Caller, eventually, seconds},
    many, median, micros, process,
    report::{Target::AtMost, columns, figure, heading, judged, number, whole},
    request_id, switches, timed,
};
use tokio::time::sleep;

const PEOPLE: [&str; 2] = ["ann", "bob"];

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let [quick] = switches(["--quick"]);
    let (divisor, window) = if quick { (100, 1) } else { (1, 5) };
    let window = Duration::from_secs(window);
    deadlines_at_once(10_000 / divisor, Duration::from_secs(if quick { 3 } else { 10 })).await;
    beside_bots(1_000 / divisor, window).await;
    waiting_games(100_000 / divisor, 2 * window).await;
    long_game(100_000 / divisor).await;
}

fn with_turn_timeout(timeout: Duration) -> GameSettings {
    let clock = Clock::default().with_turn_timeout(seconds(timeout.as_secs_f64()));
    GameSettings::default().with_clock(clock.with_on_turn_timeout(TurnTimeout::Roll))
}

/// A long race: about 6,700 rolls for each player.
fn marathon() -> GameSettings {
    GameSettings::default()
        .with_board(Board::default().with_squares(10_000))
        .with_dice(Dice::default().with_sides(2))
        .with_rules(Rules::default().with_max_rolls(100_000))
}

async fn deadlines_at_once(count: usize, notice: Duration) {
    heading(&format!(
        "{} deadlines due at once: from the first, until all are stored",
        whole(count)
    ));
    for (name, restarts) in [("games in memory", false), ("games out of memory", true)] {
        let mut server = Server::start().await;
        let due = set_deadlines(&server.caller(), count, SystemTime::now() + notice).await;
        if restarts {
            server = server.restart().await;
        }
        sleep(due.duration_since(SystemTime::now()).expect("the set-up ends in time")).await;
        let fired = || server.service.metric("deadline_lateness_seconds_count") as usize;
        eventually("all have fired", async || (fired() >= count).then_some(())).await;
        judged(name, due.elapsed().unwrap().as_secs_f64(), "s", AtMost(2.0));
    }
}

/// Aims every deadline at `due`, and gives the earliest that the server set.
async fn set_deadlines(caller: &Caller, count: usize, due: SystemTime) -> SystemTime {
    let mut deadlines = many(count, async |_| {
        let left = due.duration_since(SystemTime::now()).expect("the set-up ends in time");
        let timeout = Duration::from_millis(left.as_millis() as u64);
        let game = caller.create("", with_turn_timeout(timeout), &PEOPLE).await;
        SystemTime::try_from(game.deadline.unwrap()).unwrap()
    })
    .await;
    deadlines.sort_unstable();
    assert!(deadlines[count - 1] < deadlines[0] + Duration::from_secs(1), "not in one second");
    deadlines[0]
}

async fn beside_bots(count: usize, window: Duration) {
    let server = Server::start().await;
    let caller = server.caller();
    let alone = Load::one_game(window).measure(&server, None).await;
    many(count, async |_| drop(caller.create("", marathon(), &["bot-a", "bot-b"]).await)).await;

    let by_bots = || server.service.metric("commit_batch_size_sum") - server.rolls_answered();
    let (before, began) = (by_bots(), Instant::now());
    let beside = Load::one_game(window).measure(&server, None).await;
    let bots_rate = (by_bots() - before) / began.elapsed().as_secs_f64();

    heading(&format!("A person's roll, and {} games of bots that never pause", whole(count)));
    columns("", ["p50 ms", "p99 ms"]);
    columns("alone", [alone.p50_ms, alone.p99_ms].map(number));
    columns("beside the bots", [beside.p50_ms, beside.p99_ms].map(number));
    figure("the bots' rolls meanwhile", bots_rate, "a second");
    figure("p50 beside the bots, against alone", beside.p50_ms / alone.p50_ms, "×");
    // A tenth of a second is where a person begins to notice.
    judged("p99 beside the bots", beside.p99_ms, "ms", AtMost(100.0));
}

async fn waiting_games(count: usize, window: Duration) {
    let servers = [Server::start().await, Server::start().await];
    let (caller, settings) = (servers[1].caller(), with_turn_timeout(Duration::from_hours(24)));
    many(count, async |_| drop(caller.create("", settings.clone(), &PEOPLE).await)).await;
    sleep(window / 10).await;

    let read = || servers.each_ref().map(|server| process::cpu(server.pid()));
    let before = read();
    sleep(window).await;
    let after = read();
    let [empty, full] = [0, 1].map(|at| 100.0 * (after[at] - before[at]).div_duration_f64(window));

    heading(&format!("An idle server's share of one core, over {window:?}"));
    figure("with no games", empty, "%");
    judged(&format!("with {} games on long deadlines", whole(count)), full, "%", AtMost(1.0));
}

/// The game grows in `:memory:`, which spares a sync for each roll, and is then imported to a disk.
async fn long_game(rolls: usize) {
    let servers = [Server::on(":memory:").await, Server::start().await];
    let [in_memory, on_disk] = servers.each_ref().map(Server::caller);
    let compared = (rolls / 10).min(1_000);
    let mut long = Marathon::begin(&in_memory, "long", rolls).await;
    for _ in compared..rolls {
        long.roll(&in_memory).await;
    }
    let record = in_memory.export(long.game_id).await.unwrap();
    let import = ImportGameRequest::default().with_record(record).with_game_id(long.game_id);
    on_disk.games().import_game(import).await.unwrap();

    let [compared_text, rolls_text] = [compared, rolls].map(whole);
    heading(&format!(
        "The last {compared_text} of {rolls_text} rolls, in turn with a game's first"
    ));
    for (store, caller) in [("on disk", &on_disk), ("in :memory:", &in_memory)] {
        let (mut new, mut long) = (Marathon::begin(caller, "new", rolls).await, long.clone());
        let mut times = Vec::new();
        for _ in 0..compared {
            times.push([new.roll(caller).await, long.roll(caller).await]);
        }
        assert_eq!(caller.get(long.game_id).await.unwrap().state(), GameState::Finished);
        let [first, last] = [0, 1].map(|at| median(times.iter().map(|pair| pair[at])));
        let name = format!("{store}, p50: {last:.0} µs against {first:.0} µs");
        judged(&name, last / first, "×", AtMost(1.1));
    }
}

/// A game with undo, and with so many players that it ends only by `max_rolls`.
#[derive(Clone)]
struct Marathon {
    game_id: &'static str,
    next_player: String,
}

impl Marathon {
    async fn begin(caller: &Caller, game_id: &'static str, rolls: usize) -> Self {
        let ids: Vec<_> = ('a'..='t').map(String::from).collect();
        let ids: Vec<_> = ids.iter().map(String::as_str).collect();
        let rules = Rules::default().with_allow_undo(true).with_max_rolls(rolls as i32);
        let game = caller.create(game_id, marathon().with_rules(rules), &ids).await;
        Self { game_id, next_player: game.current_player_id }
    }

    /// Gives the microseconds that it took.
    async fn roll(&mut self, caller: &Caller) -> f64 {
        let id = request_id();
        let (time, rolled) = timed(caller.roll_once(self.game_id, &self.next_player, &id)).await;
        self.next_player = rolled.unwrap().roll.unwrap().next_player_id;
        micros(time)
    }
}
