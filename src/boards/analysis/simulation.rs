//! Figures from games played with a fixed seed. A game's own dice have no part in it.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Budget, Method, Odds, Race, Solo, Throws, TooComplex, figures::MOST_PROBABILITIES, walker,
};
use crate::rules::{Position, Square};

pub const GAMES_FOR_A_BOARD: usize = 100_000;
/// Fewer, since somebody is waiting to roll.
pub const GAMES_FOR_A_POSITION: usize = 10_000;
/// With fewer, the stated error could not be trusted.
const FEWEST_GAMES: usize = 200;

const SEED: u64 = 0;

struct Outcome {
    winner: usize,
    /// Of all the players together.
    turns: u32,
    rolls: u32,
}

pub fn solo(throws: &Throws<'_>, budget: &mut Budget<'_>) -> Result<Solo, TooComplex> {
    let settings = throws.settings;
    let fewest_rolls = budget.share(0.4, |budget| walker::fewest_rolls(throws, budget));
    let mut landings = vec![0.0; settings.board.last().index() + 1];
    let start = Position::new(settings, 1);
    let on_roll = |square: Square| landings[square.index()] += 1.0;
    let games = play_games(throws, &start, GAMES_FOR_A_BOARD, on_roll, budget)?;

    let count = games.len() as f64;
    let mean = mean_turns(&games);
    let squares: f64 = games.iter().map(|game| (f64::from(game.turns) - mean).powi(2)).sum();
    let standard_deviation = (squares / (count - 1.0)).sqrt();

    let longest = games.iter().map(|game| game.turns as usize).max().unwrap_or(0);
    let mut finishes = vec![0.0; longest.min(MOST_PROBABILITIES)];
    for game in games.iter().filter(|game| game.turns as usize <= MOST_PROBABILITIES) {
        finishes[game.turns as usize - 1] += 1.0;
    }
    let per_game = |counts: Vec<f64>| counts.into_iter().map(|each| each / count).collect();
    let fewest_seen = || games.iter().map(|game| game.rolls).min().unwrap_or(0);
    Ok(Solo {
        expected_turns: mean,
        standard_deviation,
        fewest_rolls: fewest_rolls.unwrap_or_else(|_| fewest_seen()),
        finish_probabilities: per_game(finishes),
        expected_landings: per_game(landings),
        method: Method::Simulated { standard_error: standard_deviation / count.sqrt() },
    })
}

pub fn race(
    throws: &Throws<'_>,
    start: &Position,
    most_games: usize,
    budget: &mut Budget<'_>,
) -> Result<Race, TooComplex> {
    let games = play_games(throws, start, most_games, |_| {}, budget)?;
    let count = games.len() as f64;
    let mut wins = vec![0.0; start.pieces.len()];
    games.iter().for_each(|game| wins[game.winner] += 1.0);

    // A win and a loss are added, so that a seat that never won does not claim to be certain.
    let error = |wins: &f64| {
        let share = (wins + 1.0) / (count + 2.0);
        (share * (1.0 - share) / count).sqrt()
    };
    let method = Method::Simulated { standard_error: wins.iter().map(error).fold(0.0, f64::max) };
    let by_seat = wins.iter().map(|wins| wins / count).collect();
    Ok(Race { odds: Odds { by_seat, method }, expected_turns: mean_turns(&games) })
}

fn mean_turns(games: &[Outcome]) -> f64 {
    games.iter().map(|game| f64::from(game.turns)).sum::<f64>() / games.len() as f64
}

/// Every game that is begun must end: to leave out a long one would make the mean too short.
fn play_games(
    throws: &Throws<'_>,
    start: &Position,
    most_games: usize,
    mut on_roll: impl FnMut(Square),
    budget: &mut Budget<'_>,
) -> Result<Vec<Outcome>, TooComplex> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let for_the_last_game = budget.left() / 10;
    let mut games = Vec::new();
    while games.len() < most_games && budget.left() > for_the_last_game {
        games.push(play(throws, start, &mut random, &mut on_roll, budget)?);
    }
    if games.len() < FEWEST_GAMES { Err(TooComplex::OverBudget) } else { Ok(games) }
}

fn play(
    throws: &Throws<'_>,
    start: &Position,
    random: &mut Xoshiro256PlusPlus,
    on_roll: &mut impl FnMut(Square),
    budget: &mut Budget<'_>,
) -> Result<Outcome, TooComplex> {
    let (mut position, mut rolls) = (start.clone(), 0);
    loop {
        let score = throws.from(position.mover().token.square).pick(random.random());
        let again = walker::roll(&mut position, throws.settings, score, budget)?;
        rolls += 1;
        on_roll(position.mover().token.square);
        if position.mover().has_finished() {
            let turns = turns_taken(&position) - turns_taken(start) + 1;
            return Ok(Outcome { winner: position.current, turns, rolls });
        }
        if !again {
            position.pass_turn(&mut |_| {});
        }
    }
}

fn turns_taken(position: &Position) -> u32 {
    position.pieces.iter().map(|piece| piece.token.turns_taken).sum()
}
