//! Figures with no error but rounding, from the chain of one piece.

use std::iter;

use super::{
    Analysis, Budget, Method, Solo, Throws, TooComplex,
    chain::Chain,
    countdown::Countdown,
    figures,
    race::Tally,
    roll_limit,
    solver::Solver,
    sparse,
    walker::{self, State, Walker},
};
use crate::rules::Square;

/// The square of this still fits a number.
const MAX_TURNS: f64 = 1e150;

/// If the budget runs out while turns are being counted, the probabilities stop there.
pub fn analyze(throws: &Throws<'_>, budget: &mut Budget<'_>) -> Result<Analysis, TooComplex> {
    let settings = throws.settings;
    let game = Solved::new(throws, [Walker::new(throws).start()], budget)?;
    let visits = game.solver.visits(0);
    let mut solo = Solo {
        expected_turns: game.means[0],
        standard_deviation: game.standard_deviation(&visits),
        fewest_rolls: walker::fewest_rolls(throws, budget)?,
        finish_probabilities: Vec::new(),
        expected_landings: game.landings(&visits, settings.board.last()),
        method: Method::Exact,
    };

    let is_plain_race = settings.seats > 1 && !settings.rules.capture && !settings.rules.free_play;
    let mut tally = is_plain_race.then(|| Tally::new(settings.seats));
    let players = if settings.rules.free_play { 1 } else { settings.seats };
    let mut countdown = game.into_countdown(players, budget)?;
    let mut listed = 0.0;
    loop {
        let is_listing = !figures::are_enough(solo.finish_probabilities.len(), listed);
        let racing = tally.as_mut().filter(|tally| !tally.is_decided());
        let stake = match &racing {
            _ if is_listing => 1.0,
            Some(tally) => tally.open,
            None => break,
        };
        if countdown.count_turn(stake, budget).is_err() {
            break;
        }
        let runner = &countdown.runners[0];
        if is_listing {
            solo.finish_probabilities.push(runner.finishing);
            listed += runner.finishing;
        }
        if let Some(tally) = racing {
            tally.play_round(iter::repeat(runner.hazard), countdown.is_steady());
        }
    }
    let race = tally.filter(Tally::is_decided).map(Tally::into_race);
    Ok(Analysis { solo, race, forecast: None })
}

pub fn expected_turns(throws: &Throws<'_>, budget: &mut Budget<'_>) -> Result<f64, TooComplex> {
    Ok(Solved::new(throws, [Walker::new(throws).start()], budget)?.means[0])
}

/// Each piece's chance of finishing first, if they play in this order and never meet. `None` if
/// the rolls might run out first.
pub fn odds(
    throws: &Throws<'_>,
    pieces: Vec<State>,
    rolls_left: u32,
    budget: &mut Budget<'_>,
) -> Result<Option<Vec<f64>>, TooComplex> {
    let players = pieces.len();
    let mut countdown = Solved::new(throws, pieces, budget)?.into_countdown(players, budget)?;
    let mut tally = Tally::new(players);
    while !tally.is_decided() {
        countdown.count_turn(tally.open, budget)?;
        let hazards = countdown.runners.iter().map(|runner| runner.hazard);
        tally.play_round(hazards, countdown.is_steady());
    }
    let turns = tally.rounds * players as f64;
    let has_rolls_enough = roll_limit::is_enough(rolls_left, turns, countdown.longest_turn());
    Ok(has_rolls_enough.then(|| tally.into_race().odds.by_seat))
}

/// A chain whose first state is its first start.
struct Solved {
    chain: Chain,
    solver: Solver,
    /// The expected turns from each state, the present turn among them.
    means: Vec<f64>,
}

impl Solved {
    fn new(
        throws: &Throws<'_>,
        starts: impl IntoIterator<Item = State>,
        budget: &mut Budget<'_>,
    ) -> Result<Self, TooComplex> {
        let chain = Chain::explore(throws, starts, budget)?;
        let solver = chain.solve_game(budget)?;
        let mut means: Vec<_> = chain.turn_ends().collect();
        solver.accumulate(&mut means);
        let is_countable = means.iter().all(|mean| *mean <= MAX_TURNS);
        is_countable.then_some(Self { chain, solver, means }).ok_or(TooComplex::Astronomical)
    }

    fn into_countdown(
        self,
        players: usize,
        budget: &mut Budget<'_>,
    ) -> Result<Countdown, TooComplex> {
        // The countdown builds a solver of its own, and memory is budgeted for one.
        drop(self.solver);
        Countdown::new(self.chain, &self.means, players, budget)
    }

    /// The square of a game's length is that length, and twice the turns left after each turn.
    fn standard_deviation(&self, visits: &[f64]) -> f64 {
        let mean = self.means[0];
        let turns_left = self.chain.onward.rows().map(|onward| sparse::dot(onward, &self.means));
        let pairs: f64 = turns_left.zip(visits).map(|(left, visits)| left * visits).sum();
        (mean + 2.0 * pairs - mean * mean).max(0.0).sqrt()
    }

    fn landings(&self, visits: &[f64], last: Square) -> Vec<f64> {
        let Chain { states, again, onward, .. } = &self.chain;
        let mut landings = vec![0.0; last.index() + 1];
        landings[last.index()] = 1.0;
        let moves = again.rows().zip(onward.rows()).enumerate();
        for (from, (again, onward)) in moves.filter(|(from, _)| states.get(*from).waits == 0) {
            for entry in again.iter().chain(onward) {
                let square = states.get(entry.state as usize).piece.square;
                landings[square.index()] += visits[from] * entry.chance;
            }
        }
        landings
    }
}
