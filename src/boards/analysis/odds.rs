//! Who is likely to win a game that is under way.

use super::{
    Budget, Method, Odds, Throws, TooComplex, budget, exact,
    simulation::{self, GAMES_FOR_A_POSITION},
    walker::Walker,
};
use crate::rules::{Game, Position, Settings};

/// The chance of finishing first, from the present position of a game that has left its lobby.
pub fn odds(game: &Game) -> Result<Odds, TooComplex> {
    let position = game.position();
    let certain = |winner: Option<usize>| {
        let by_seat = (0..position.pieces.len()).map(|seat| f64::from(winner == Some(seat)));
        Ok(Odds { by_seat: by_seat.collect(), method: Method::Exact })
    };
    if let Some(result) = game.result() {
        return certain(result.winner.as_ref().and_then(|winner| game.seat_of(winner)));
    }
    match position.ranking()[..] {
        [only] => certain(Some(only)),
        [first, ..] if position.pieces[first].has_finished() => certain(Some(first)),
        _ => open_odds(game.settings(), position, &mut Budget::new(budget::ONE_CALL, &mut |_| {})),
    }
}

pub(super) fn open_odds(
    settings: &Settings,
    position: &Position,
    budget: &mut Budget<'_>,
) -> Result<Odds, TooComplex> {
    let throws = Throws::new(settings);
    if !settings.rules.capture {
        match budget.share(0.8, |budget| exact_odds(&throws, position, budget)) {
            Err(TooComplex::OverBudget) => {}
            settled => return settled,
        }
    }
    Ok(simulation::race(&throws, position, GAMES_FOR_A_POSITION, budget)?.odds)
}

fn exact_odds(
    throws: &Throws<'_>,
    position: &Position,
    budget: &mut Budget<'_>,
) -> Result<Odds, TooComplex> {
    let seats = position.pieces.len();
    let queue = (position.current..seats).chain(0..position.current);
    let queue = queue.filter(|seat| position.pieces[*seat].is_playing());

    let walker = Walker::new(throws.settings);
    let tokens = queue.clone().map(|seat| walker.state_of(position, seat)).collect();
    let mut by_seat = vec![0.0; seats];
    for (seat, chance) in queue.zip(exact::odds(throws, tokens, budget)?) {
        by_seat[seat] = chance;
    }
    Ok(Odds { by_seat, method: Method::Exact })
}
