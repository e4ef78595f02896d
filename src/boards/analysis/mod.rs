//! How long a game takes and who is likely to win it, worked out from the code that plays a roll.
//!
//! One token's game is a Markov [`chain`], which [`exact`] solves. Where tokens meet, or the chain
//! is too large for the [`budget`], a seeded [`simulation`] stands in.

mod budget;
mod chain;
mod countdown;
mod elimination;
mod exact;
mod figures;
mod generate;
mod layout;
mod odds;
mod race;
mod simulation;
mod solver;
mod sparse;
mod throws;
mod walker;

#[cfg(test)]
mod tests;

pub use figures::{Analysis, Method, Odds, Race, Solo};
pub use generate::{Generated, NoBoardFound, Wish, generate};
pub use odds::odds;

use self::{budget::Budget, throws::Throws};
use crate::rules::{Position, Settings, Square};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooComplex {
    #[error(
        "a token may never finish: it can come to square {0}, and no throws lead on from there to \
         the last; change the dice, the forfeit, or the jumps and specials around that square"
    )]
    Endless(Square),
    #[error(
        "a game takes more than 1e150 turns on average, too many to count; remove some snakes, \
         or use dice that reach the last square more easily"
    )]
    Astronomical,
    #[error(
        "the game has too many states to solve and takes too long to simulate; use fewer squares, \
         snakes or dice, or leave out until_turn, max_rolls_per_turn, forfeit_after or capture"
    )]
    OverBudget,
}

/// `progress` is told what share of the budget has gone. Most boards need very little of it.
pub fn analyze(settings: &Settings, progress: &mut dyn FnMut(f64)) -> Result<Analysis, TooComplex> {
    analyze_within(settings, &mut Budget::new(budget::ONE_CALL, progress))
}

fn analyze_within(settings: &Settings, budget: &mut Budget<'_>) -> Result<Analysis, TooComplex> {
    let throws = Throws::new(settings);
    let mut analysis = match budget.share(0.8, |budget| exact::analyze(&throws, budget)) {
        Ok(exact) if exact.solo.has_all_probabilities() => exact,
        Err(error @ (TooComplex::Endless(_) | TooComplex::Astronomical)) => return Err(error),
        // An exact mean whose probabilities stop early is still better than nothing.
        partial => budget
            .share(0.5, |budget| simulation::solo(&throws, budget))
            .map(|solo| Analysis { solo, race: None })
            .or(partial)?,
    };
    analysis.race = match settings.seats {
        1 => Some(Race::unopposed(&analysis.solo)),
        seats => analysis.race.or_else(|| {
            let start = Position::new(settings, seats);
            simulation::race(&throws, &start, simulation::GAMES_FOR_A_BOARD, budget).ok()
        }),
    };
    Ok(analysis)
}
