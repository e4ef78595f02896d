//! How long a game takes and who is likely to win it, worked out from the code that plays a roll.
//!
//! One piece's game is a Markov [`chain`], which [`exact`] solves. Where pieces meet, or the chain
//! is too large for the [`budget`], a seeded [`simulation`] stands in.

mod budget;
mod chain;
mod countdown;
mod elimination;
mod exact;
mod figures;
mod forecast;
mod generate;
mod layout;
mod looks;
mod odds;
mod race;
mod roll_limit;
mod simulation;
mod sizing;
mod solver;
mod sparse;
mod throws;
mod timing;
mod turns;
mod walker;

#[cfg(test)]
mod tests;

pub use figures::{Analysis, Forecast, Method, Odds, Race, Reach, Solo};
pub use generate::{Generated, NoBoardFound, Wish, generate};
pub use odds::odds;
pub use sizing::{resized_to_suit, snakes_and_ladders_to_suit};
pub use throws::DEFAULT_PASS_PROBABILITY;
pub use timing::{DEFAULT_SECONDS_PER_TURN, Timing, generate_timed};
pub use turns::Turns;

use self::{budget::Budget, throws::Throws};
use crate::rules::{Position, Settings, Square};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooComplex {
    #[error(
        "a piece may never finish: it can come to square {0}, and no throws lead on from there to \
         the last; change the dice, the forfeit, the pass_probability, or what is around that square"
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

/// What an analysis needs to know besides the settings.
#[derive(Clone, Debug)]
pub struct Question {
    /// Asks for a [`Forecast`] of so many turns.
    pub within_turns: Option<Turns>,
    pub pass_probability: f64,
}

impl Default for Question {
    fn default() -> Self {
        Self { within_turns: None, pass_probability: DEFAULT_PASS_PROBABILITY }
    }
}

/// `progress` is told what share of the budget has gone. Most boards need very little of it.
pub fn analyze(
    settings: &Settings,
    question: Question,
    progress: &mut dyn FnMut(f64),
) -> Result<Analysis, TooComplex> {
    let throws = Throws::new(settings, question.pass_probability);
    let budget = &mut Budget::new(budget::ONE_CALL, progress);
    let look_ahead = |turns| budget.share(0.5, |budget| forecast_within(&throws, turns, budget));
    let forecast = question.within_turns.as_ref().map(look_ahead).transpose()?;
    Ok(Analysis { forecast, ..analyze_within(&throws, budget)? })
}

fn forecast_within(
    throws: &Throws<'_>,
    turns: &Turns,
    budget: &mut Budget<'_>,
) -> Result<Forecast, TooComplex> {
    match budget.share(0.7, |budget| forecast::exact(throws, turns, budget)) {
        Err(TooComplex::OverBudget) => simulation::forecast(throws, turns, budget),
        settled => settled,
    }
}

fn analyze_within(throws: &Throws<'_>, budget: &mut Budget<'_>) -> Result<Analysis, TooComplex> {
    let settings = throws.settings;
    let mut analysis = match budget.share(0.8, |budget| exact::analyze(throws, budget)) {
        Ok(exact) if exact.solo.has_all_probabilities() => exact,
        Err(error @ (TooComplex::Endless(_) | TooComplex::Astronomical)) => return Err(error),
        // An exact mean whose probabilities stop early is still better than nothing.
        partial => budget
            .share(0.5, |budget| simulation::solo(throws, budget))
            .map(|solo| Analysis { solo, race: None, forecast: None })
            .or(partial)?,
    };
    analysis.race = match settings.seats {
        _ if settings.rules.free_play => None,
        1 => Some(Race::unopposed(&analysis.solo)),
        seats => analysis.race.or_else(|| {
            let (start, games) = (Position::new(settings, seats), simulation::GAMES_FOR_A_BOARD);
            simulation::race(throws, &start, u32::MAX, games, budget).ok()
        }),
    };
    Ok(analysis)
}
