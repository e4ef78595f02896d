//! One piece's game as a Markov chain: every state that it can reach, and the moves between them.

use super::{
    Budget, Throws, TooComplex,
    elimination::{self, Failure},
    solver::Solver,
    sparse::{self, Entry, Sparse},
    walker::{Move, Next, State, States, Walker},
};
use crate::rules::Square;

/// More moves than this are simulated.
const MAX_MOVES: usize = 1_000_000;

const STATE_COST: usize = 200;

/// Each state has a row in `again` and in `onward`, and a number in `finish`. They add up to 1.
#[derive(Default)]
pub struct Chain {
    pub states: States,
    /// The numbers of the states that it was explored from.
    pub starts: Vec<u32>,
    /// Moves after which the turn goes on.
    pub again: Sparse,
    /// Moves that end the turn.
    pub onward: Sparse,
    /// The chance of finishing with the next roll.
    pub finish: Vec<f64>,
    /// The chance of arriving on each noted square with the next roll. Its columns are squares.
    pub arrivals: Sparse,
}

impl Chain {
    pub fn explore(
        throws: &Throws<'_>,
        starts: impl IntoIterator<Item = State>,
        budget: &mut Budget<'_>,
    ) -> Result<Self, TooComplex> {
        Self::explore_until(None, throws, starts, budget)
    }

    /// A piece that arrives on the noted square `goal` counts as having finished.
    pub fn explore_until(
        goal: Option<Square>,
        throws: &Throws<'_>,
        starts: impl IntoIterator<Item = State>,
        budget: &mut Budget<'_>,
    ) -> Result<Self, TooComplex> {
        let (mut chain, mut walker) = (Self::default(), Walker::new(throws));
        for start in starts {
            chain.starts.push(chain.states.number(start)?);
        }
        while chain.finish.len() < chain.states.count() {
            budget.spend(STATE_COST)?;
            chain.add_moves(goal, &mut walker, budget)?;
            if chain.again.entries() + chain.onward.entries() + chain.arrivals.entries() > MAX_MOVES
            {
                return Err(TooComplex::OverBudget);
            }
        }
        Ok(chain)
    }

    /// Plays every score from the first state that has no moves yet.
    fn add_moves(
        &mut self,
        goal: Option<Square>,
        walker: &mut Walker<'_>,
        budget: &mut Budget<'_>,
    ) -> Result<(), TooComplex> {
        let from = self.states.get(self.finish.len());
        let mut entry = |state, chance| Ok(Entry { state: self.states.number(state)?, chance });
        let (mut again, mut onward, mut finish) = (Vec::new(), Vec::new(), 0.0);
        let mut arrived = Vec::new();
        if let Some(waits) = from.waits.checked_sub(1) {
            onward.push(entry(State { waits, ..from }, 1.0)?);
        } else {
            walker.moves(from, budget, |Move { next, chance, arrivals }| {
                arrived.extend(arrivals.iter().map(|at| Entry { state: at.number(), chance }));
                match next {
                    _ if goal.is_some_and(|goal| arrivals.contains(&goal)) => finish += chance,
                    Next::Finish => finish += chance,
                    Next::RollAgain(state) => again.push(entry(state, chance)?),
                    Next::NewTurn(state) => onward.push(entry(state, chance)?),
                }
                Ok(())
            })?;
        }
        sparse::merge(&mut again);
        sparse::merge(&mut onward);
        self.again.push(again);
        self.onward.push(onward);
        self.finish.push(finish);
        sparse::merge(&mut arrived);
        self.arrivals.push(arrived);
        Ok(())
    }

    /// For each state, the chance that its next move ends a turn, the last turn too.
    pub fn turn_ends(&self) -> impl Iterator<Item = f64> {
        self.onward.rows().zip(&self.finish).map(|(onward, finish)| sparse::total(onward) + finish)
    }

    /// Follows a piece until it finishes.
    pub fn solve_game(&self, budget: &mut Budget<'_>) -> Result<Solver, TooComplex> {
        let moves = self.again.rows().zip(self.onward.rows());
        let rows = moves.map(|(again, onward)| again.iter().chain(onward));
        self.solve(rows.zip(self.finish.iter().copied()), budget)
    }

    /// Follows a piece until its turn ends.
    pub fn solve_turn(&self, budget: &mut Budget<'_>) -> Result<Solver, TooComplex> {
        self.solve(self.again.rows().zip(self.turn_ends()), budget)
    }

    fn solve<'a>(
        &self,
        moves_and_exits: impl Iterator<Item = (impl IntoIterator<Item = &'a Entry>, f64)>,
        budget: &mut Budget<'_>,
    ) -> Result<Solver, TooComplex> {
        let out = self.states.count() as u32;
        let rows = moves_and_exits.map(|(moves, exit)| {
            let exit = (exit > 0.0).then_some(Entry { state: out, chance: exit });
            moves.into_iter().copied().chain(exit).collect()
        });
        elimination::eliminate(rows.collect(), budget).map_err(|failure| match failure {
            Failure::Trap(state) => TooComplex::Endless(self.states.get(state).piece.square),
            Failure::Other(error) => error,
        })
    }
}
