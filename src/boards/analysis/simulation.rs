//! Figures from games played with a fixed seed. A game's own dice have no part in it.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    Budget, Forecast, Method, Odds, Race, Reach, Solo, Throws, TooComplex, Turns,
    figures::MAX_PROBABILITIES, walker,
};
use crate::rules::{Position, Square};

pub const GAMES_FOR_A_BOARD: usize = 100_000;
/// Fewer, since somebody is waiting to roll.
pub const GAMES_FOR_A_POSITION: usize = 10_000;
/// With fewer, the stated error could not be trusted.
const MIN_GAMES: usize = 200;

const SEED: u64 = 0;

const ARRIVAL_COST: usize = 100;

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
    let mut on_roll = |square: Square| landings[square.index()] += 1.0;
    let games = sample(throws, GAMES_FOR_A_BOARD, budget, |player, budget| {
        player.play(&start, u32::MAX, &mut on_roll, budget)
    })?;

    let count = games.len() as f64;
    let mean = mean_turns(&games);
    let squares: f64 = games.iter().map(|game| (f64::from(game.turns) - mean).powi(2)).sum();
    let standard_deviation = (squares / (count - 1.0)).sqrt();

    let longest = games.iter().map(|game| game.turns as usize).max().unwrap_or(0);
    let mut finishes = vec![0.0; longest.min(MAX_PROBABILITIES)];
    for game in games.iter().filter(|game| game.turns as usize <= MAX_PROBABILITIES) {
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

/// The leader wins a game that uses up `rolls_left`.
pub fn race(
    throws: &Throws<'_>,
    start: &Position,
    rolls_left: u32,
    most_games: usize,
    budget: &mut Budget<'_>,
) -> Result<Race, TooComplex> {
    let games = sample(throws, most_games, budget, |player, budget| {
        player.play(start, rolls_left, |_| {}, budget)
    })?;
    let count = games.len() as f64;
    let mut wins = vec![0.0; start.contestants.len()];
    games.iter().for_each(|game| wins[game.winner] += 1.0);

    let errors = wins.iter().map(|wins| error_of_share(*wins, count));
    let method = Method::Simulated { standard_error: errors.fold(0.0, f64::max) };
    let by_seat = wins.iter().map(|wins| wins / count).collect();
    Ok(Race { odds: Odds { by_seat, method }, expected_turns: mean_turns(&games) })
}

/// A square's sums over all the games.
#[derive(Default)]
struct Counts {
    reached: f64,
    arrivals: f64,
    arrivals_squared: f64,
}

pub fn forecast(
    throws: &Throws<'_>,
    turns: &Turns,
    budget: &mut Budget<'_>,
) -> Result<Forecast, TooComplex> {
    let (settings, board) = (throws.settings, &throws.settings.board);
    let mut counts = BTreeMap::<_, Counts>::new();
    let finishes = sample(throws, GAMES_FOR_A_BOARD, budget, |player, budget| {
        let (mut position, mut arrivals) = (Position::new(settings, 1), BTreeMap::new());
        let turns = turns.pick(player.random.random());
        while position.mover().is_playing() && position.mover().piece.turns_taken < turns {
            let on_arrival = |square| *arrivals.entry(square).or_insert(0.0) += 1.0;
            if !player.roll(&mut position, on_arrival, budget)? {
                position.pass_turn(&mut |_| {});
            }
        }
        budget.spend(ARRIVAL_COST * arrivals.len())?;
        for (square, times) in arrivals {
            let counts = counts.entry(square).or_default();
            counts.reached += 1.0;
            counts.arrivals += times;
            counts.arrivals_squared += times * times;
        }
        Ok(f64::from(position.mover().has_finished()))
    })?;

    let (count, finished) = (finishes.len() as f64, finishes.iter().sum());
    let last = counts.entry(board.last()).or_default();
    last.reached = finished;
    if board.note_on(board.last()).is_none() {
        (last.arrivals, last.arrivals_squared) = (finished, finished);
    }
    board.notes().iter().for_each(|note| _ = counts.entry(note.square).or_default());

    let error = |counts: &Counts| {
        let variance = (counts.arrivals_squared - counts.arrivals.powi(2) / count) / (count - 1.0);
        error_of_share(counts.reached, count).max((variance / count).sqrt())
    };
    let method =
        Method::Simulated { standard_error: counts.values().map(error).fold(0.0, f64::max) };
    let by_square = counts.into_iter().map(|(square, Counts { reached, arrivals, .. })| {
        (square, Reach { probability: reached / count, expected_arrivals: arrivals / count })
    });
    Ok(Forecast { turns: turns.clone(), by_square: by_square.collect(), method })
}

/// A hit and a miss are added, so that what never happened does not claim to be impossible.
fn error_of_share(hits: f64, count: f64) -> f64 {
    let share = (hits + 1.0) / (count + 2.0);
    (share * (1.0 - share) / count).sqrt()
}

fn mean_turns(games: &[Outcome]) -> f64 {
    games.iter().map(|game| f64::from(game.turns)).sum::<f64>() / games.len() as f64
}

/// Every game that is begun must end: to leave out a long one would make the mean too short.
fn sample<T>(
    throws: &Throws<'_>,
    most_games: usize,
    budget: &mut Budget<'_>,
    mut play: impl FnMut(&mut Player<'_>, &mut Budget<'_>) -> Result<T, TooComplex>,
) -> Result<Vec<T>, TooComplex> {
    let mut player = Player { throws, random: Xoshiro256PlusPlus::seed_from_u64(SEED) };
    let for_the_last_game = budget.left() / 10;
    let mut games = Vec::new();
    while games.len() < most_games && budget.left() > for_the_last_game {
        games.push(play(&mut player, budget)?);
    }
    if games.len() < MIN_GAMES { Err(TooComplex::OverBudget) } else { Ok(games) }
}

/// Draws the throws and the verdicts of every seat.
struct Player<'a> {
    throws: &'a Throws<'a>,
    random: Xoshiro256PlusPlus,
}

impl Player<'_> {
    /// Says whether the mover rolls again.
    fn roll(
        &mut self,
        position: &mut Position,
        on_arrival: impl FnMut(Square),
        budget: &mut Budget<'_>,
    ) -> Result<bool, TooComplex> {
        let Self { throws, random } = self;
        let score = throws.from(position.mover().piece.square).pick(random.random());
        let verdict = || random.random_bool(throws.pass_probability);
        walker::roll(position, throws.settings, score, verdict, on_arrival, budget)
    }

    fn play(
        &mut self,
        start: &Position,
        rolls_left: u32,
        mut on_roll: impl FnMut(Square),
        budget: &mut Budget<'_>,
    ) -> Result<Outcome, TooComplex> {
        let (mut position, mut rolls) = (start.clone(), 0);
        loop {
            let again = self.roll(&mut position, |_| {}, budget)?;
            rolls += 1;
            on_roll(position.mover().piece.square);
            if position.mover().has_finished() || rolls == rolls_left {
                let turns = turns_taken(&position) - turns_taken(start) + 1;
                return Ok(Outcome { winner: position.leader(), turns, rolls });
            }
            if !again {
                position.pass_turn(&mut |_| {});
            }
        }
    }
}

fn turns_taken(position: &Position) -> u32 {
    position.contestants.iter().map(|contestant| contestant.piece.turns_taken).sum()
}
