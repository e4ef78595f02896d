//! What a crowd adds to a roll, and what a forecast takes, as a caller sees them over loopback.
//!
//! The store is in memory, since a wait for the disk would hide any difference between the games.

mod support;

use snakeladder::proto::*;
use support::{
    common::{Caller, Service},
    median, micros,
    report::{self, Target},
    request_id, timed,
};

const ROLLS: usize = 5_000;
const FORECASTS: usize = 500;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    support::switches([]);
    let service = Service::with(&["--store", ":memory:"]).await;
    let caller = service.caller();

    for capture in [false, true] {
        report::heading(&format!(
            "A roll in free play, {} captures",
            ["without", "with"][usize::from(capture)]
        ));
        let tables =
            [Table::new(&caller, 2, capture).await, Table::new(&caller, 1_000, capture).await];
        // The two take turns, so that a busy machine slows both alike.
        let mut times = [Vec::new(), Vec::new()];
        for roll in 0..ROLLS {
            for (table, times) in tables.iter().zip(&mut times) {
                times.push(table.roll(&caller, roll).await);
            }
        }
        let [two, thousand] = times.map(median);
        report::figure("among 2 pieces", two, "µs");
        report::figure("among 1,000 pieces", thousand, "µs");
        report::judged("1,000 against 2", thousand / two, "×", Target::AtMost(3.0));
    }

    report::heading("AnalyzeBoard on the classic board with ten notes");
    report::judged("within_turns 30", forecast(&caller).await / 1e3, "ms", Target::AtMost(5.0));
}

struct Table {
    uid: String,
    ids: Vec<String>,
}

impl Table {
    /// With a two-sided die, nobody can reach the end of this board in the rolls that are timed.
    async fn new(caller: &Caller, seats: usize, capture: bool) -> Self {
        let (board, dice) = (Board::default().with_squares(10_000), Dice::default().with_sides(2));
        let rules = Rules::default().with_free_play(true).with_capture(capture);
        let settings = GameSettings::default().with_board(board).with_rules(rules).with_dice(dice);
        let ids: Vec<_> = (0..seats).map(|seat| format!("player-{seat}")).collect();
        let uid =
            caller.create("", settings, &Vec::from_iter(ids.iter().map(String::as_str))).await.uid;
        Self { uid, ids }
    }

    async fn roll(&self, caller: &Caller, number: usize) -> f64 {
        let (player, id) = (&self.ids[number % self.ids.len()], request_id());
        let (time, reply) = timed(caller.roll_once(&self.uid, player, &id)).await;
        reply.expect("the roll succeeds");
        micros(time)
    }
}

async fn forecast(caller: &Caller) -> f64 {
    let notes =
        (1..=10).map(|tenth| Note::default().with_square(10 * tenth - 5).with_text("A prize"));
    let settings =
        GameSettings::default().with_board(Board::default().with_notes(Vec::from_iter(notes)));
    let request = AnalyzeBoardRequest::default().with_settings(settings).with_within_turns(30);
    let mut times = Vec::new();
    for _ in 0..FORECASTS {
        let (time, reply) = timed(caller.boards().analyze_board(request.clone())).await;
        assert_eq!(reply.expect("the call succeeds").get_ref().reach_method(), Method::Exact);
        times.push(micros(time));
    }
    median(times)
}
