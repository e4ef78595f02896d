//! Boards that last a given number of minutes for a given number of players.

use super::{
    Budget, Generated, NoBoardFound, Wish, analyze_within, budget, generate::generate_within,
};
use crate::rules::Settings;

/// Enough to pass the die, roll it and count the squares.
pub const DEFAULT_SECONDS_PER_TURN: f64 = 10.0;

/// A nearer board ends the search, and a further one is refused.
const CLOSE: f64 = 0.05;
const TOLERANCE: f64 = 0.1;
const MAX_BOARDS: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct Timing {
    pub minutes: f64,
    pub players: usize,
    pub seconds_per_turn: f64,
}

impl Timing {
    /// The turns of all the players together that there is time for.
    pub fn turns(&self, is_free_play: bool) -> f64 {
        (self.minutes / self.minutes_per_turn(is_free_play)).max(1.0)
    }

    /// In free play, everybody's turns go on at once.
    fn minutes_per_turn(&self, is_free_play: bool) -> f64 {
        self.seconds_per_turn / 60.0 / if is_free_play { self.players as f64 } else { 1.0 }
    }
}

/// A board, and the mean minutes until somebody finishes on it. The search leaves captures out, so
/// `wish.turns` is corrected by how far off a board turns out to be with them.
pub fn generate_timed(
    wish: &Wish,
    timing: Timing,
    progress: &mut dyn FnMut(f64),
) -> Result<(Generated, f64), NoBoardFound> {
    let (mut wish, budget) = (wish.clone(), &mut Budget::new(budget::ONE_CALL, progress));
    let miss = |minutes: f64| (minutes / timing.minutes - 1.0).abs();
    let mut best: Option<(Generated, f64)> = None;
    for _ in 0..MAX_BOARDS {
        let found = match budget.share(0.5, |budget| generate_within(&wish, budget)) {
            Ok(found) => found,
            // The nearest board that there is may be near enough, and says how far off it is if not.
            Err(NoBoardFound::OffTarget { nearest, .. }) if best.is_none() => {
                wish.turns = nearest * if nearest > wish.turns { 1.005 } else { 0.995 };
                continue;
            }
            Err(_) => break,
        };
        let Some((found, minutes)) = timed(found, &wish, timing, budget) else { break };
        wish.turns = (wish.turns * timing.minutes / minutes).max(1.0);
        if best.as_ref().is_none_or(|(_, best)| miss(minutes) < miss(*best)) {
            best = Some((found, minutes));
        }
        if miss(minutes) <= CLOSE {
            break;
        }
    }
    match best.ok_or(NoBoardFound::NoneSolved)? {
        (_, nearest) if miss(nearest) > TOLERANCE => {
            Err(NoBoardFound::OffTime { wanted: timing.minutes, nearest })
        }
        best => Ok(best),
    }
}

/// The board with one piece's turns, and its minutes under all the rules.
fn timed(
    Generated { board, .. }: Generated,
    wish: &Wish,
    timing: Timing,
    budget: &mut Budget<'_>,
) -> Option<(Generated, f64)> {
    let mut settings = Settings { board, seats: timing.players, ..wish.bare.clone() };
    let is_free_play = std::mem::take(&mut settings.rules.free_play);
    let analysis =
        budget.share(0.3, |budget| analyze_within(&wish.throws(&settings), budget)).ok()?;
    let minutes = analysis.race?.expected_turns * timing.minutes_per_turn(is_free_play);
    Some((
        Generated { board: settings.board, expected_turns: analysis.solo.expected_turns },
        minutes,
    ))
}
