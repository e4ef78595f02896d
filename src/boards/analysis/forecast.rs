//! Which notes one piece comes to in its first turns, and so what a board's prizes cost.

use super::{
    Budget, Forecast, Method, Reach, Throws, TooComplex, Turns, chain::Chain, walker::Walker,
};
use crate::rules::Square;

/// Turns are followed until the piece is less likely than this to be still on its way.
const ALL_BUT_FINISHED: f64 = 1e-18;

pub fn exact(
    throws: &Throws<'_>,
    turns: &Turns,
    budget: &mut Budget<'_>,
) -> Result<Forecast, TooComplex> {
    let board = &throws.settings.board;
    let whole = Journey::follow(None, throws, turns, budget)?;
    let mut forecast =
        Forecast { turns: turns.clone(), by_square: [].into(), method: Method::Exact };
    let finishing = Reach { probability: whole.finishing, expected_arrivals: whole.finishing };
    forecast.by_square.insert(board.last(), finishing);

    for square in board.notes().iter().map(|note| note.square) {
        let expected_arrivals = whole.arrivals[square.index()];
        // A piece that stops at its first arrival has one as often as it has any.
        let probability = match expected_arrivals {
            _ if square == board.last() => whole.finishing,
            0.0 => 0.0,
            _ => Journey::follow(Some(square), throws, turns, budget)?.arrivals[square.index()],
        };
        let reach = Reach { probability: probability.min(1.0), expected_arrivals };
        forecast.by_square.insert(square, reach);
    }
    Ok(forecast)
}

struct Journey {
    /// The mean number of arrivals on each square that has a note.
    arrivals: Vec<f64>,
    finishing: f64,
}

impl Journey {
    /// Follows a piece from the start, for so many turns or until it arrives on `goal`.
    fn follow(
        goal: Option<Square>,
        throws: &Throws<'_>,
        turns: &Turns,
        budget: &mut Budget<'_>,
    ) -> Result<Self, TooComplex> {
        let squares = throws.settings.board.last().index() + 1;
        budget.spend(3 * squares)?;
        let chain = Chain::explore_until(goal, throws, [Walker::new(throws).start()], budget)?;
        let turn = (chain.again.entries() > 0).then(|| chain.solve_turn(budget)).transpose()?;
        let count = chain.states.count();
        let cost =
            turn.as_ref().map_or(0, |turn| turn.products()) + chain.onward.entries() + 4 * count;

        let (mut chances, mut visits) = (vec![0.0; count], vec![0.0; count]);
        chances[0] = 1.0;
        for share in turns.shares() {
            budget.spend(cost * 3 / 2)?;
            turn.iter().for_each(|turn| turn.follow(&mut chances));
            visits.iter_mut().zip(&chances).for_each(|(visits, chance)| *visits += share * chance);
            chances = chain.onward.spread(&chances, count);
            if chances.iter().sum::<f64>() < ALL_BUT_FINISHED {
                break;
            }
        }
        let finishing: f64 = visits.iter().zip(&chain.finish).map(|(at, ends)| at * ends).sum();
        Ok(Self {
            arrivals: chain.arrivals.spread(&visits, squares),
            finishing: finishing.min(1.0),
        })
    }
}
