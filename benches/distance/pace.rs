//! Many games with turn clocks, each rolled seconds apart, beside a few that are rolled back to back.
//!
//! Both have the same callers, who never pause. In one server each caller keeps to a game with no
//! clock. In the other they go round all the games.

use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use rand::seq::SliceRandom;
use snakeladder::proto::*;

use crate::support::{
    Server,
    common::{Caller, eventually, postgres::Database, scripted, seconds},
    many, micros,
    process::{Meter, postmaster},
    report::{Target::AtLeast, columns, heading, judged, number, whole},
    request_id,
};

const CALLERS: usize = 64;
const CONNECTIONS: usize = 4;
const TURN_SECONDS: f64 = 30.0;
const PLAYERS: [&str; 2] = ["ann", "bob"];

pub async fn measure(quick: bool) {
    let (games, rounds, duration) = if quick { (1_000, 1, 1) } else { (20_000, 7, 3) };
    let window = Duration::from_secs(duration);
    let clock = Clock::default().with_turn_timeout(seconds(TURN_SECONDS));
    let arenas = [
        Arena::with(CALLERS, endless()).await,
        Arena::with(games, endless().with_clock(clock)).await,
    ];
    let mut played = Vec::new();
    for _ in 0..rounds {
        played.push([arenas[0].play(window).await, arenas[1].play(window).await]);
    }

    heading(&format!(
        "{} games with turn clocks, and {CALLERS} callers: means of {rounds} × {duration} s",
        whole(games)
    ));
    columns("", ["rolls/s", "gap ms", "CPU µs", "in DB µs", "WAL bytes", "HOT %"]);
    // A median would leave out the rounds in which the games' places in the index have to move.
    let mean = |at: usize, figure: fn(&Round) -> f64| {
        played.iter().map(|pair| figure(&pair[at])).sum::<f64>() / f64::from(rounds)
    };
    for (at, (name, arena)) in ["back to back", "each in turn"].into_iter().zip(arenas).enumerate()
    {
        let of = |figure: fn(&Round) -> f64| mean(at, figure);
        let cells = [
            of(|round| round.a_second),
            of(|round| round.gap_ms),
            of(|round| round.cpu_micros[0]),
            of(|round| round.cpu_micros[1]),
            of(|round| round.wal_bytes),
            arena.percent_updated_in_place().await,
        ];
        columns(name, cells.map(number));
    }
    let ratio = mean(1, |round| round.a_second) / mean(0, |round| round.a_second);
    judged("the rate of each in turn, against back to back", ratio, "×", AtLeast(0.8));
}

/// Every throw is a 1, and so meets the snake. An ending would cost more than a roll.
fn endless() -> GameSettings {
    let snake = Jump::default().with_from_square(99).with_to_square(2);
    scripted(100, &[1])
        .with_board(Board::default().with_squares(100).with_jumps([snake]))
        .with_rules(Rules::default().with_max_rolls(100_000))
}

/// A server with a database of its own.
struct Arena {
    server: Server,
    database: Database,
    meter: Meter,
    /// The games that no caller is rolling in, and whose turn it is. The first has waited longest.
    waiting: RefCell<VecDeque<(String, String)>>,
}

struct Round {
    a_second: f64,
    /// Between two rolls of one game, while the round lasts.
    gap_ms: f64,
    /// These two are for one roll.
    cpu_micros: [f64; 2],
    wal_bytes: f64,
}

impl Arena {
    async fn with(games: usize, settings: GameSettings) -> Self {
        let database = Database::create();
        let postmaster = postmaster(&database);
        let server = Server::on(&database.url).await;
        let caller = server.caller();
        let mut games = many(games, async |_| {
            let game = caller.create("", settings.clone(), &PLAYERS).await;
            (game.uid, game.current_player_id)
        })
        .await;
        // Real games are not rolled in the order in which their rows lie.
        games.shuffle(&mut rand::rng());
        let meter = Meter { server: server.pid(), postmaster: Some(postmaster) };
        Self { server, database, meter, waiting: RefCell::new(games.into()) }
    }

    async fn play(&self, window: Duration) -> Round {
        let callers = [(); CONNECTIONS].map(|()| self.server.caller());
        let (wal_before, cpu_before) = (self.wal_position(), self.meter.read());
        let (began, rolls) = (Instant::now(), Cell::new(0.0));
        join_all(callers.iter().cycle().take(CALLERS).map(async |caller| {
            while began.elapsed() < window {
                self.roll_next(caller).await;
                rolls.update(|rolls| rolls + 1.0);
            }
        }))
        .await;

        let (rolls, elapsed, cpu) = (rolls.get(), began.elapsed(), self.meter.read());
        let a_second = rolls / elapsed.as_secs_f64();
        Round {
            a_second,
            gap_ms: 1e3 * self.waiting.borrow().len() as f64 / a_second,
            cpu_micros: [0, 1].map(|at| micros(cpu[at].saturating_sub(cpu_before[at])) / rolls),
            wal_bytes: (self.wal_position() - wal_before) / rolls,
        }
    }

    async fn roll_next(&self, caller: &Caller) {
        let (game, player) = self.waiting.borrow_mut().pop_front().expect("a game for each caller");
        let rolled = caller.roll_once(&game, &player, &request_id()).await;
        let roll = rolled.expect("no turn runs out, unless the machine is very slow").roll.unwrap();
        self.waiting.borrow_mut().push_back((game, roll.next_player_id));
    }

    fn wal_position(&self) -> f64 {
        self.database.sql("SELECT pg_current_wal_insert_lsn() - '0/0'").parse().unwrap()
    }

    /// It stops the server, since a session may keep its counts to itself until it ends.
    async fn percent_updated_in_place(self) -> f64 {
        let Self { server, database, .. } = self;
        drop(server);
        let sessions = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()";
        eventually("the sessions end", async || (database.sql(sessions) == "1").then_some(()))
            .await;
        let share = "SELECT 100.0 * n_tup_hot_upd / n_tup_upd FROM pg_stat_user_tables
                     WHERE relname = 'games'";
        database.sql(share).parse().unwrap()
    }
}
