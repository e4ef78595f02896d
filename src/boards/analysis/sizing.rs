//! The size of board, and the numbers of jumps, that suit the length of game that is wanted.
//!
//! On a board of the wrong size, only snakes before the finish or useless ladders meet the target.

use std::ops::Range;

use super::{Budget, Wish, budget, generate::measure};
use crate::rules::{BoardDraft, Challenges, Settings};

/// Each has full rows, and about as many rows as columns.
const SIZES: [u32; 21] =
    [16, 20, 25, 30, 36, 42, 49, 56, 64, 72, 81, 90, 100, 121, 144, 169, 196, 225, 256, 324, 400];

/// Fewer squares than this for each jump make a crowded board.
const MIN_SQUARES_PER_JUMP: u32 = 3;
/// Ladders are as many.
const USUAL_SQUARES_PER_SNAKE: u32 = 10;
/// In a quiz a snake takes only those who do not know, but a ladder is mostly luck.
const QUIZ_LADDERS: f64 = 0.5;

/// The usual numbers of jumps can stretch the game on a bare board by such a factor, and look well.
const EASY_STRETCH: Range<f64> = 0.75..1.25;
const BUDGET: u64 = budget::ONE_CALL / 10;

/// The bare settings of `wish`, on the smallest board that holds all that it must, and that would
/// last long enough with no jumps. A note on the last square is about finishing, so it fixes the size.
pub fn resized_to_suit(wish: &Wish) -> Settings {
    let board = &wish.bare.board;
    if board.note_on(board.last()).is_some() {
        return wish.bare.clone();
    }
    let notes = board.notes().iter().map(|note| note.square);
    let highest = notes.chain(board.specials().iter().map(|(square, _)| *square)).max();
    let needed = highest.map_or(0, |square| square.number() + 1);
    let needed = needed.max(MIN_SQUARES_PER_JUMP * (wish.snakes + wish.ladders));

    let progress = &mut |_| {};
    let budget = &mut Budget::new(BUDGET, progress);
    let mut best = wish.bare.clone();
    for squares in SIZES.into_iter().filter(|squares| *squares >= needed) {
        let columns = if squares == board.last().number() { board.columns() as i32 } else { 0 };
        let resized = BoardDraft { squares: squares as i32, columns, ..board.into() };
        let Some(tried) = measure(wish, resized, budget) else { continue };
        best.board = tried.board;
        if tried.expected_turns >= wish.turns {
            break;
        }
    }
    best
}

/// A board that is small for its minutes gets more snakes and fewer ladders, and a large one the reverse.
pub fn snakes_and_ladders_to_suit(wish: &Wish) -> (u32, u32) {
    let board = &wish.bare.board;
    let bare = wish
        .players
        .and_then(|_| measure(wish, board.into(), &mut Budget::new(BUDGET, &mut |_| {})));
    let stretch = match bare.map(|bare| wish.turns / bare.expected_turns) {
        Some(stretch) if !EASY_STRETCH.contains(&stretch) => stretch.clamp(0.6, 2.0),
        _ => 1.0,
    };
    let usual = f64::from(board.last().number() / USUAL_SQUARES_PER_SNAKE);
    let count = |factor: f64| (usual * factor).max(usual.min(1.0)) as u32;
    let ladders = if wish.bare.rules.challenges == Challenges::Notes { 1.0 } else { QUIZ_LADDERS };
    (count(stretch), count(ladders / stretch.sqrt()))
}
