//! Plays single rolls of a token that is alone on the board, from any state that it can be in.

use indexmap::IndexSet;

use super::{Budget, Throws, TooComplex};
use crate::rules::{
    Forfeit, Position, Score, Settings, Square,
    roll::{Token, Turn},
};

/// More states than this are simulated.
const MOST_STATES: usize = 200_000;

const ROLL_COST: usize = 60;
const STEP_COST: usize = 20;

/// All that a token's future depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub token: Token,
    pub turn: Turn,
    /// Turns to sit out before the next roll.
    pub waits: u32,
}

/// Where a roll leads.
pub enum Next {
    Finish,
    RollAgain(State),
    NewTurn(State),
}

/// States, numbered in the order in which they were met.
#[derive(Default)]
pub struct States(IndexSet<State, foldhash::fast::RandomState>);

impl States {
    pub fn number(&mut self, state: State) -> Result<u32, TooComplex> {
        let (number, _) = self.0.insert_full(state);
        if number < MOST_STATES { Ok(number as u32) } else { Err(TooComplex::OverBudget) }
    }

    pub fn get(&self, number: usize) -> State {
        self.0[number]
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

pub struct Walker<'a> {
    settings: &'a Settings,
    /// After so many turns, every jump that expires is gone.
    horizon: u32,
    position: Position,
}

impl<'a> Walker<'a> {
    pub fn new(settings: &'a Settings) -> Self {
        let horizon = settings.board.jumps().iter().filter_map(|jump| jump.until_turn).max();
        Self { settings, horizon: horizon.unwrap_or(0), position: Position::new(settings, 1) }
    }

    pub fn start(&self) -> State {
        self.state_of(&Position::new(self.settings, 1), 0)
    }

    /// The state in which `seat` goes on with its turn, or begins its next.
    pub fn state_of(&self, position: &Position, seat: usize) -> State {
        let mut position = position.clone();
        let waits = position.pieces[seat].token.misses_turn;
        if waits {
            position.miss_turn(seat);
        }
        if seat != position.current {
            position.begin_turn(seat);
        }
        self.essence(&position, waits.into())
    }

    pub fn roll(
        &mut self,
        from: State,
        score: Score,
        budget: &mut Budget<'_>,
    ) -> Result<Next, TooComplex> {
        let position = &mut self.position;
        (position.pieces[0].token, position.turn) = (from.token, from.turn);
        let again = roll(position, self.settings, score, budget)?;
        if position.mover().has_finished() {
            *position = Position::new(self.settings, 1);
            return Ok(Next::Finish);
        }
        if again {
            return Ok(Next::RollAgain(self.essence(&self.position, 0)));
        }
        position.pass_turn(&mut |_| {});
        let missed = position.mover().token.turns_taken - from.token.turns_taken - 1;
        Ok(Next::NewTurn(self.essence(&self.position, missed)))
    }

    /// Forgets the counts that no rule of this game looks at, which makes the states finite.
    fn essence(&self, position: &Position, waits: u32) -> State {
        let rules = &self.settings.rules;
        let (mut token, mut turn) = (position.mover().token, position.turn);
        token.turns_taken = token.turns_taken.min(self.horizon);
        if rules.max_rolls_per_turn.is_none() {
            turn.rolls = 0;
        }
        if rules.forfeit_after.is_none() {
            turn.lucky_streak = 0;
        }
        if rules.forfeit_after.is_none() || rules.forfeit != Forfeit::Turn {
            turn.began_on = Square::OFF_BOARD;
        }
        State { token, turn, waits }
    }
}

/// [`Position::roll`], paid for by the step: one roll can follow thousands of chained jumps.
pub fn roll(
    position: &mut Position,
    settings: &Settings,
    score: Score,
    budget: &mut Budget<'_>,
) -> Result<bool, TooComplex> {
    let mut cost = ROLL_COST + position.pieces.len();
    let again = position.roll(settings, score, &mut |_| cost += STEP_COST);
    budget.spend(cost).map(|()| again)
}

/// The rolls of the shortest game, by a breadth-first search.
pub fn fewest_rolls(throws: &Throws<'_>, budget: &mut Budget<'_>) -> Result<u32, TooComplex> {
    let (mut walker, mut states) = (Walker::new(throws.settings), States::default());
    states.number(walker.start())?;
    let (mut rolls, mut newest) = (1, 0..1);
    while !newest.is_empty() {
        for number in newest.clone() {
            let from = states.get(number);
            for &(score, _) in &throws.from(from.token.square).chances {
                match walker.roll(from, score, budget)? {
                    Next::Finish => return Ok(rolls),
                    Next::RollAgain(state) | Next::NewTurn(state) => states.number(state)?,
                };
            }
        }
        (rolls, newest) = (rolls + 1, newest.end..states.count());
    }
    Err(TooComplex::Endless(throws.settings.rules.start))
}
