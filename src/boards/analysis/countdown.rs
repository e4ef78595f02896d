//! The chance of finishing in each turn, a turn at a time.
//!
//! It works back from the finish, so that one pass over the chain serves every piece of a game.

use std::mem;

use super::{Budget, TooComplex, chain::Chain, solver::Solver, sparse};

/// How closely a piece must look steady: the less is at stake, the less closely, up to a point.
const STEADY_WITHIN: f64 = 1e-10;
const MIN_STAKE: f64 = 1e-6;
/// For how many turns on end it must look so.
const STEADY_TURNS: u32 = 16;

const PLAYER_COST: usize = 15;

pub struct Countdown {
    chain: Chain,
    /// `None` if no turn has a second roll.
    turn: Option<Solver>,
    /// For each state, the chance of finishing in just as many turns as have been counted.
    chances: Vec<f64>,
    /// The same for one turn more, but only of the games in which the next roll ends its turn.
    seeds: Vec<f64>,
    turn_cost: usize,
    /// One for each of the chain's starts.
    pub runners: Vec<Runner>,
}

/// A piece's prospects in the turn that was counted last.
pub struct Runner {
    start: usize,
    /// The chance of finishing in this turn.
    pub finishing: f64,
    /// The same, given that the piece had not finished before.
    pub hazard: f64,
    /// The chance of needing more turns.
    unfinished: f64,
    /// The part of the mean that those turns make up.
    turns_left: f64,
    steady_turns: u32,
}

impl Countdown {
    /// `means` has the expected turns from each state. Each turn pays for a round of `players`.
    pub fn new(
        chain: Chain,
        means: &[f64],
        players: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Self, TooComplex> {
        let runners = chain.starts.iter().map(|start| Runner::new(*start as usize, means));
        let turn = (chain.again.entries() > 0).then(|| chain.solve_turn(budget)).transpose()?;
        let within_turn = turn.as_ref().map_or(0, Solver::products);
        let products = within_turn + chain.onward.entries() + 2 * means.len();
        Ok(Self {
            chances: vec![0.0; means.len()],
            seeds: chain.finish.clone(),
            turn_cost: products * 3 / 2 + PLAYER_COST * players,
            runners: runners.collect(),
            chain,
            turn,
        })
    }

    /// The most rolls that the rest of a turn takes on average, from any state. `None` if no turn
    /// has a second roll.
    pub fn longest_turn(&self) -> Option<f64> {
        let mut rolls = vec![1.0; self.chances.len()];
        self.turn.as_ref()?.accumulate(&mut rolls);
        rolls.into_iter().reduce(f64::max)
    }

    /// Whether every later turn has the same hazards as this one. Snakes soon make a piece forget
    /// where it started, and from then on a game of a billion turns needs no more counting.
    pub fn is_steady(&self) -> bool {
        self.runners.iter().all(|runner| runner.steady_turns >= STEADY_TURNS)
    }

    /// `stake` is the chance that the turns from here on matter to the caller at all.
    pub fn count_turn(&mut self, stake: f64, budget: &mut Budget<'_>) -> Result<(), TooComplex> {
        if self.is_steady() {
            self.runners.iter_mut().for_each(Runner::repeat);
            return Ok(());
        }
        budget.spend(self.turn_cost)?;
        mem::swap(&mut self.chances, &mut self.seeds);
        if let Some(turn) = &self.turn {
            turn.accumulate(&mut self.chances);
        }
        for (seed, onward) in self.seeds.iter_mut().zip(self.chain.onward.rows()) {
            let chance = sparse::dot(onward, &self.chances);
            *seed = if chance < sparse::VANISHING { 0.0 } else { chance };
        }
        for runner in &mut self.runners {
            runner.record(self.chances[runner.start], STEADY_WITHIN / stake.max(MIN_STAKE));
        }
        Ok(())
    }
}

impl Runner {
    fn new(start: usize, means: &[f64]) -> Self {
        let turns_left = means[start];
        Self { start, finishing: 0.0, hazard: 0.0, unfinished: 1.0, turns_left, steady_turns: 0 }
    }

    fn record(&mut self, finishing: f64, tolerance: f64) {
        self.finishing = finishing;
        self.hazard = if finishing < self.unfinished { finishing / self.unfinished } else { 1.0 };

        // If the hazard stayed as it is, the mean that remains would be its inverse.
        let mean = self.turns_left / self.unfinished;
        let looks_steady = (self.hazard * mean - 1.0).abs() < tolerance;
        self.steady_turns = if looks_steady { self.steady_turns + 1 } else { 0 };

        self.turns_left -= self.unfinished;
        self.unfinished -= finishing;
    }

    fn repeat(&mut self) {
        self.finishing = self.unfinished * self.hazard;
        self.unfinished -= self.finishing;
    }
}
