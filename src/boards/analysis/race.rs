//! Who finishes first, among pieces that take turns and never meet.

use super::{Method, Odds, Race, roll_limit};

/// A race is followed until it is less likely than this to be still open.
const UNDECIDED: f64 = 1e-12;

pub struct Tally {
    /// In the order of play.
    wins: Vec<f64>,
    turns: f64,
    /// The chance that nobody has finished yet.
    pub open: f64,
    /// After so many rounds, that chance is below [`roll_limit::NEGLIGIBLE`].
    pub rounds: f64,
}

impl Tally {
    pub fn new(players: usize) -> Self {
        Self { wins: vec![0.0; players], turns: 0.0, open: 1.0, rounds: 0.0 }
    }

    pub fn is_decided(&self) -> bool {
        self.open < UNDECIDED
    }

    /// Gives each player a turn, in which they finish with their hazard. If the hazards are
    /// `steady`, it also plays all the rounds after this one.
    pub fn play_round(&mut self, hazards: impl Iterator<Item = f64> + Clone, steady: bool) {
        let mut rounds = 1.0;
        let is_open = self.open >= roll_limit::NEGLIGIBLE;
        if steady {
            // Every round shares out what it decides in the same way: a geometric series.
            let deciding = hazards.clone().take(self.wins.len()).fold(0.0, either);
            rounds += ((roll_limit::NEGLIGIBLE / self.open).ln() / (-deciding).ln_1p()).floor();
            self.open /= deciding;
        }
        if is_open {
            self.rounds += rounds;
        }
        for (wins, hazard) in self.wins.iter_mut().zip(hazards) {
            self.turns += self.open;
            *wins += self.open * hazard;
            self.open *= 1.0 - hazard;
        }
        if steady {
            self.open = 0.0;
        }
    }

    pub fn into_race(self) -> Race {
        let decided: f64 = self.wins.iter().sum();
        let by_seat = self.wins.iter().map(|wins| wins / decided).collect();
        Race { odds: Odds { by_seat, method: Method::Exact }, expected_turns: self.turns }
    }
}

/// The chance of at least one of two independent events, in a form that keeps tiny ones accurate.
fn either(first: f64, second: f64) -> f64 {
    first + (1.0 - first) * second
}
