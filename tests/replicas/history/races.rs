//! The callers who keep one game busy from all replicas at once, in batches.

use std::{
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use futures_util::future::{join, join_all};
use snakeladder::proto::*;
use tokio::time::sleep;

use super::{
    record::Answer,
    workload::{LEADERBOARD, Tenant},
};
use crate::{
    common::{players, request_id},
    rig::rpc,
};

pub const RACERS: [&str; 4] = ["racer-0", "racer-1", "racer-2", "racer-3"];
pub const CALLERS: usize = 3;
const ROLLS: i32 = 80;
/// Leaves the machine to the other callers.
pub const PAUSE: Duration = Duration::from_secs(1);

/// Nobody finishes, so it lasts for so many rolls.
pub fn race(rolls: i32) -> GameSettings {
    GameSettings::default()
        .with_board(Board::default().with_squares(10_000))
        .with_rules(Rules::default().with_free_play(true).with_max_rolls(rolls))
}

impl Tenant {
    pub async fn hold_races(self: Arc<Self>) {
        while !self.stopping.load(Relaxed) {
            let create = CreateGameRequest::default()
                .with_settings(race(ROLLS).with_leaderboard(LEADERBOARD))
                .with_players(players(&RACERS))
                .with_request_id(request_id());
            let began = self.now();
            let created = self.callers.call(rpc!(games.create_game), create);
            let game = &created.await.unwrap().game.unwrap().uid;
            for player in RACERS {
                self.note(game, began, Answer::Seated { player: player.into() });
            }
            self.races.lock().insert(game.clone());
            self.run_race(game).await;
            sleep(PAUSE).await;
        }
    }

    pub async fn run_race(&self, game: &str) {
        join(join_all((0..CALLERS).map(|_| self.roll_for_all(game))), self.watch(game)).await;
    }

    async fn roll_for_all(&self, game: &str) {
        loop {
            let began = self.now();
            let (outcomes, _) = self.callers.roll_in_batch(game, &RACERS).await;
            let sequences = outcomes.iter().flatten().map(|rolled| rolled.sequence);
            assert!(sequences.is_sorted(), "a batch ran out of order: {outcomes:?}");
            let is_over = outcomes.iter().any(Result::is_err);
            for outcome in outcomes {
                let answer = match outcome {
                    Ok(rolled) => rolled.into(),
                    Err(ErrorReason::GameNotFound) => Answer::NoSuchGame,
                    Err(ErrorReason::GameFinished) => Answer::Over,
                    Err(other) => panic!("a racer was refused with {other:?}"),
                };
                self.note(game, began, answer);
            }
            if is_over {
                return;
            }
        }
    }
}
