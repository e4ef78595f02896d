//! What `max_rolls` does to the odds: when the rolls run out, the leader wins.

use std::cmp::Reverse;

use super::{Budget, Throws, TooComplex, chain::Chain, walker::State};

/// The limit is ignored if a game is less likely than this to have many turns, and less likely than
/// this to have long ones. The two together cannot move a figure by one in a million.
pub const NEGLIGIBLE: f64 = 5e-7;

/// Whether `rolls` all but certainly pay for `turns`, given [`Countdown::longest_turn`].
///
/// [`Countdown::longest_turn`]: super::countdown::Countdown::longest_turn
pub fn is_enough(rolls: u32, turns: f64, longest_turn: Option<f64>) -> bool {
    let Some(longest_turn) = longest_turn else { return turns <= f64::from(rolls) };
    // No moment of a turn's length exceeds that of an exponential with the longest mean (Kac's
    // formula), so this is Chernoff's bound for a sum of those.
    let margin = f64::from(rolls) / (turns * longest_turn);
    margin > 1.0 && turns * (margin.ln() + 1.0 - margin) < NEGLIGIBLE.ln()
}

/// Each piece's chance of winning, if they play in this order, never meet, and have `rolls` between
/// them. Each comes with its seat, which breaks a tie.
///
/// It gives `None` unless every turn has just one roll: only then is each piece's share known.
pub fn odds(
    throws: &Throws<'_>,
    pieces: &[(usize, State)],
    rolls: u32,
    budget: &mut Budget<'_>,
) -> Result<Option<Vec<f64>>, TooComplex> {
    let chain = Chain::explore(throws, pieces.iter().map(|(_, state)| *state), budget)?;
    let count = chain.states.count();
    if chain.again.entries() > 0 || (0..count).any(|state| chain.states.get(state).waits > 0) {
        return Ok(None);
    }
    budget.spend(8 * pieces.len() * count)?;
    let certain = |start: &u32| (0..count as u32).map(|state| f64::from(state == *start)).collect();
    let mut whereabouts: Vec<Vec<f64>> = chain.starts.iter().map(certain).collect();
    let (mut wins, mut behind) = (vec![0.0; pieces.len()], vec![1.0; pieces.len()]);

    for piece in (0..pieces.len()).cycle().take(rolls as usize) {
        budget.spend(chain.onward.entries() + 3 * count + pieces.len())?;
        let chances = &mut whereabouts[piece];
        let finishing: f64 = chances.iter().zip(&chain.finish).map(|(at, ends)| at * ends).sum();
        wins[piece] += finishing * all_others(&behind, piece);
        *chances = chain.onward.spread(chances, count);
        behind[piece] = chances.iter().sum();
    }

    // From the best place to the worst, a piece wins there if all the others are further down.
    budget.spend(pieces.len() * count * (pieces.len() + 50))?;
    let mut places: Vec<_> =
        (0..pieces.len()).flat_map(|piece| (0..count).map(move |state| (piece, state))).collect();
    places
        .sort_by_key(|&(piece, at)| (Reverse(chain.states.get(at).piece.square), pieces[piece].0));
    for (piece, state) in places {
        let chance = whereabouts[piece][state];
        wins[piece] += chance * all_others(&behind, piece);
        behind[piece] = (behind[piece] - chance).max(0.0);
    }
    let decided: f64 = wins.iter().sum();
    Ok(Some(wins.iter().map(|wins| wins / decided).collect()))
}

fn all_others(chances: &[f64], piece: usize) -> f64 {
    chances[..piece].iter().chain(&chances[piece + 1..]).product()
}
