//! Who is likely to win a game that is under way.

use super::{
    Budget, Method, Odds, Throws, TooComplex, budget, exact, roll_limit,
    simulation::{self, GAMES_FOR_A_POSITION},
    walker::Walker,
};
use crate::rules::{Game, Position, roll::Then};

/// With no more rolls left than this, a game that no piece may ever finish is still played out.
const FEW_ROLLS: u32 = 1_000;

/// The chance of being the winner, in a game with a turn order that has left its lobby.
pub fn odds(game: &Game, pass_probability: f64) -> Result<Odds, TooComplex> {
    if let Some(result) = game.result() {
        let winner = result.winner.as_ref().and_then(|winner| game.seat_of(winner));
        return Ok(certain(game.position(), winner));
    }
    let throws = Throws::new(game.settings(), pass_probability);
    let (position, rolls_left) = (game.position(), game.rolls_left());
    open_odds(&throws, position, rolls_left, &mut Budget::new(budget::ONE_CALL, &mut |_| {}))
}

fn certain(position: &Position, winner: Option<usize>) -> Odds {
    let by_seat = (0..position.contestants.len()).map(|seat| f64::from(winner == Some(seat)));
    Odds { by_seat: by_seat.collect(), method: Method::Exact }
}

pub(super) fn open_odds(
    throws: &Throws<'_>,
    position: &Position,
    rolls_left: u32,
    budget: &mut Budget<'_>,
) -> Result<Odds, TooComplex> {
    let leader = position.leader();
    if position.contestants.len() == 1 || position.contestants[leader].has_finished() {
        return Ok(certain(position, Some(leader)));
    }
    if position.mover().piece.is_challenged() {
        return before_verdict(throws, position, rolls_left, budget);
    }
    if rolls_left == 0 {
        return Ok(certain(position, Some(leader)));
    }
    if !throws.settings.rules.capture {
        match budget.share(0.8, |budget| exact_odds(throws, position, rolls_left, budget)) {
            Ok(Some(odds)) => return Ok(odds),
            Ok(None) | Err(TooComplex::OverBudget) => {}
            Err(error) => return Err(error),
        }
    }
    Ok(simulation::race(throws, position, rolls_left, GAMES_FOR_A_POSITION, budget)?.odds)
}

/// The mean of the odds after each verdict.
fn before_verdict(
    throws: &Throws<'_>,
    position: &Position,
    rolls_left: u32,
    budget: &mut Budget<'_>,
) -> Result<Odds, TooComplex> {
    let mut mean = certain(position, None);
    for ((passed, chance), share) in throws.verdicts().zip([0.5, 1.0]) {
        let mut after = position.clone();
        if after.resolve(throws.settings, passed, &mut |_| {}) == Then::EndTurn {
            after.pass_turn(&mut |_| {});
        }
        let odds = budget.share(share, |budget| open_odds(throws, &after, rolls_left, budget))?;
        mean.by_seat.iter_mut().zip(odds.by_seat).for_each(|(mean, odds)| *mean += chance * odds);
        // The samples share their seed, so their errors may add up in full.
        if let Method::Simulated { standard_error } = odds.method {
            let standard_error = mean.method.standard_error() + chance * standard_error;
            mean.method = Method::Simulated { standard_error };
        }
    }
    Ok(mean)
}

/// `None` if the rolls may run out in a way that only a simulation can follow.
fn exact_odds(
    throws: &Throws<'_>,
    position: &Position,
    rolls_left: u32,
    budget: &mut Budget<'_>,
) -> Result<Option<Odds>, TooComplex> {
    let (seats, walker) = (position.contestants.len(), Walker::new(throws));
    let queue: Vec<_> = (position.current..seats)
        .chain(0..position.current)
        .filter(|seat| position.contestants[*seat].is_playing())
        .map(|seat| (seat, walker.state_of(position.contestants[seat])))
        .collect();

    let pieces = queue.iter().map(|(_, state)| *state).collect();
    let chances = match exact::odds(throws, pieces, rolls_left, budget) {
        Ok(Some(chances)) => Some(chances),
        Err(error) if rolls_left > FEW_ROLLS => return Err(error),
        Ok(None) | Err(_) => roll_limit::odds(throws, &queue, rolls_left, budget)?,
    };
    Ok(chances.map(|chances| {
        let mut odds = certain(position, None);
        queue.iter().zip(chances).for_each(|((seat, _), chance)| odds.by_seat[*seat] = chance);
        odds
    }))
}
