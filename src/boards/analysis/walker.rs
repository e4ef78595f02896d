//! Plays single rolls, each with its verdict, of a piece that is alone on the board.

use indexmap::IndexSet;

use super::{Budget, Throws, TooComplex};
use crate::rules::{
    Contestant, Forfeit, Position, Score, SeatStep, Settings, Square, StepKind,
    roll::{Piece, Then, Turn},
};

/// More states than this are simulated.
const MAX_STATES: usize = 200_000;

const ROLL_COST: usize = 60;
const STEP_COST: usize = 20;

/// All that a piece's future depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub piece: Piece,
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

/// One way in which a roll can go.
pub struct Move<'a> {
    pub next: Next,
    pub chance: f64,
    /// The noted squares that the piece arrives on.
    pub arrivals: &'a [Square],
}

/// States, numbered in the order in which they were met.
#[derive(Default)]
pub struct States(IndexSet<State, foldhash::fast::RandomState>);

impl States {
    pub fn number(&mut self, state: State) -> Result<u32, TooComplex> {
        let (number, _) = self.0.insert_full(state);
        if number < MAX_STATES { Ok(number as u32) } else { Err(TooComplex::OverBudget) }
    }

    pub fn get(&self, number: usize) -> State {
        self.0[number]
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }
}

pub struct Walker<'a> {
    throws: &'a Throws<'a>,
    /// After so many turns, every jump that expires is gone.
    horizon: u32,
    has_challenges: bool,
    position: Position,
    arrivals: Vec<Square>,
}

impl<'a> Walker<'a> {
    pub fn new(throws: &'a Throws<'a>) -> Self {
        let board = &throws.settings.board;
        Self {
            throws,
            horizon: board.jumps().iter().filter_map(|jump| jump.until_turn).max().unwrap_or(0),
            has_challenges: throws.settings.has_challenges(),
            position: Position::new(throws.settings, 1),
            arrivals: Vec::new(),
        }
    }

    pub fn start(&self) -> State {
        self.state_of(Contestant::on(self.throws.settings.rules.start))
    }

    /// The state in which `piece` goes on with its turn, or begins its next.
    pub fn state_of(&self, mut contestant: Contestant) -> State {
        let waits = contestant.piece.misses_turn;
        if waits {
            contestant.miss_turn();
        }
        self.essence(&contestant, waits.into())
    }

    /// Shows `visit` every way in which the next roll can go.
    pub fn moves(
        &mut self,
        from: State,
        budget: &mut Budget<'_>,
        mut visit: impl FnMut(Move<'_>) -> Result<(), TooComplex>,
    ) -> Result<(), TooComplex> {
        let throws = self.throws;
        for &(score, thrown) in &throws.from(from.piece.square).chances {
            for (passed, judged) in throws.verdicts() {
                let mut was_asked = false;
                let verdict = || {
                    was_asked = true;
                    passed
                };
                let next = self.roll(from, score, verdict, budget)?;
                let chance = if was_asked { thrown * judged } else { thrown };
                visit(Move { next, chance, arrivals: &self.arrivals })?;
                if !was_asked {
                    break;
                }
            }
        }
        Ok(())
    }

    fn roll(
        &mut self,
        from: State,
        score: Score,
        verdict: impl FnOnce() -> bool,
        budget: &mut Budget<'_>,
    ) -> Result<Next, TooComplex> {
        let (position, settings) = (&mut self.position, self.throws.settings);
        position.contestants[0] =
            Contestant { piece: from.piece, turn: from.turn, ..Contestant::on(Square::FIRST) };
        self.arrivals.clear();
        let on_arrival = |square| self.arrivals.push(square);
        let again = roll(position, settings, score, verdict, on_arrival, budget)?;
        if position.mover().has_finished() {
            return Ok(Next::Finish);
        }
        if again {
            return Ok(Next::RollAgain(self.essence(self.position.mover(), 0)));
        }
        position.pass_turn(&mut |_| {});
        let missed = position.mover().piece.turns_taken - from.piece.turns_taken - 1;
        Ok(Next::NewTurn(self.essence(self.position.mover(), missed)))
    }

    /// Forgets what no rule of this game looks at, which makes the states finite.
    fn essence(&self, &Contestant { mut piece, mut turn, .. }: &Contestant, waits: u32) -> State {
        let rules = &self.throws.settings.rules;
        piece.turns_taken = piece.turns_taken.min(self.horizon);
        piece.bot &= self.has_challenges;
        if rules.max_rolls_per_turn.is_none() {
            turn.rolls = 0;
        }
        if rules.forfeit_after.is_none() {
            turn.lucky_streak = 0;
        }
        if rules.forfeit_after.is_none() || rules.forfeit != Forfeit::Turn {
            turn.began_on = Square::OFF_BOARD;
        }
        State { piece, turn, waits }
    }
}

/// Plays a throw and any verdict on it, and says whether the player rolls again. It is paid for by
/// the step, since one roll can follow thousands of chained jumps.
pub fn roll(
    position: &mut Position,
    settings: &Settings,
    score: Score,
    verdict: impl FnOnce() -> bool,
    mut on_arrival: impl FnMut(Square),
    budget: &mut Budget<'_>,
) -> Result<bool, TooComplex> {
    let mut cost = ROLL_COST + position.contestants.len();
    let mut on_step = |step: SeatStep| {
        cost += STEP_COST;
        if step.kind == StepKind::Note {
            on_arrival(step.to);
        }
    };
    let then = match position.roll(settings, score, &mut on_step) {
        Then::AwaitVerdict => position.resolve(settings, verdict(), &mut on_step),
        then => then,
    };
    budget.spend(cost).map(|()| then == Then::RollAgain)
}

/// The rolls of the shortest game, by a breadth-first search.
pub fn fewest_rolls(throws: &Throws<'_>, budget: &mut Budget<'_>) -> Result<u32, TooComplex> {
    let (mut walker, mut states) = (Walker::new(throws), States::default());
    states.number(walker.start())?;
    let (mut rolls, mut newest) = (1, 0..1);
    while !newest.is_empty() {
        for number in newest.clone() {
            let mut finishes = false;
            walker.moves(states.get(number), budget, |Move { next, .. }| {
                match next {
                    Next::Finish => finishes = true,
                    Next::RollAgain(state) | Next::NewTurn(state) => _ = states.number(state)?,
                }
                Ok(())
            })?;
            if finishes {
                return Ok(rolls);
            }
        }
        (rolls, newest) = (rolls + 1, newest.end..states.count());
    }
    Err(TooComplex::Endless(throws.settings.rules.start))
}
