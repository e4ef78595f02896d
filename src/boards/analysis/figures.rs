//! What an analysis finds.

use std::collections::BTreeMap;

use super::Turns;
use crate::rules::Square;

/// [`Solo::finish_probabilities`] ends once less than this is left, or at [`MAX_PROBABILITIES`].
const NEGLIGIBLE: f64 = 1e-9;
pub const MAX_PROBABILITIES: usize = 10_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub solo: Solo,
    /// `None` in free play, and where neither method can give it.
    pub race: Option<Race>,
    /// `None` unless it was asked for.
    pub forecast: Option<Forecast>,
}

/// One piece's first turns. Each figure is the mean for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Forecast {
    pub turns: Turns,
    /// For each noted square, and the last.
    pub by_square: BTreeMap<Square, Reach>,
    /// Its error is the largest of any figure's.
    pub method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    /// Of arriving at least once; for the last square, of finishing.
    pub probability: f64,
    pub expected_arrivals: f64,
}

/// One piece alone on the board. A missed turn counts as a turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Solo {
    pub expected_turns: f64,
    pub standard_deviation: f64,
    pub fewest_rolls: u32,
    /// Of finishing in the first turn, in the second, and so on.
    pub finish_probabilities: Vec<f64>,
    /// For each square, the rolls of a game that end on it.
    pub expected_landings: Vec<f64>,
    /// Its error is that of `expected_turns`.
    pub method: Method,
}

/// All the seats, playing until the first piece finishes.
#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub odds: Odds,
    /// Of all the players together.
    pub expected_turns: f64,
}

/// The chance of winning.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub by_seat: Vec<f64>,
    /// Its error is the largest of any seat's.
    pub method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Exact,
    Simulated { standard_error: f64 },
}

impl Method {
    pub fn standard_error(self) -> f64 {
        match self {
            Self::Exact => 0.0,
            Self::Simulated { standard_error } => standard_error,
        }
    }
}

impl Solo {
    /// By which turn at least `share` of all games are over, if the probabilities go that far.
    pub fn turns_until(&self, share: f64) -> Option<usize> {
        // Three sixths must count as a half, however they were rounded.
        const ROUNDING: f64 = 1e-12;
        let mut over = 0.0;
        let index = self.finish_probabilities.iter().position(|probability| {
            over += probability;
            over >= share - ROUNDING
        })?;
        Some(index + 1)
    }

    pub(super) fn has_all_probabilities(&self) -> bool {
        let probabilities = &self.finish_probabilities;
        are_enough(probabilities.len(), probabilities.iter().sum())
    }
}

/// Whether `count` finish probabilities that add up to `sum` are all that is promised.
pub fn are_enough(count: usize, sum: f64) -> bool {
    count >= MAX_PROBABILITIES || 1.0 - sum < NEGLIGIBLE
}

impl Race {
    pub(super) fn unopposed(solo: &Solo) -> Self {
        let method = match solo.method {
            Method::Exact => Method::Exact,
            Method::Simulated { .. } => Method::Simulated { standard_error: 0.0 },
        };
        Self { odds: Odds { by_seat: vec![1.0], method }, expected_turns: solo.expected_turns }
    }
}
