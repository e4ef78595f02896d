mod engine;
mod forecasts;
mod generating;
mod known;
mod limits;
mod positions;
mod timed_quiz;

use super::*;
use crate::rules::{BoardDraft, DiceSet, Draft, JumpDraft, NoteDraft, Rules, testing::check};

fn board(squares: i32, jumps: impl IntoIterator<Item = (i32, i32)>) -> BoardDraft {
    let jumps = jumps.into_iter().map(|(from, to)| JumpDraft { from, to, until_turn: 0 });
    BoardDraft { squares, jumps: jumps.collect(), ..BoardDraft::default() }
}

/// Only `sixes` sixes in a row win here: any other throw lands on a snake to the start.
fn gauntlet(sixes: i32) -> BoardDraft {
    board(6 * sixes, (1..6 * sixes).filter(|square| square % 6 != 0).map(|square| (square, 0)))
}

fn plain(board: BoardDraft) -> Settings {
    with(board, Rules::default(), DiceSet::default())
}

fn with(board: BoardDraft, rules: Rules, dice: DiceSet) -> Settings {
    check(Draft { board, rules, dice, ..Draft::default() }).unwrap()
}

fn throws(settings: &Settings) -> Throws<'_> {
    Throws::new(settings, DEFAULT_PASS_PROBABILITY)
}

fn analysed(settings: &Settings) -> Analysis {
    analyze(settings, Question::default(), &mut |_| {}).unwrap()
}

fn on_budget<T>(units: u64, work: impl FnOnce(&mut Budget<'_>) -> T) -> T {
    work(&mut Budget::new(units, &mut |_| {}))
}

#[track_caller]
fn assert_near(found: f64, expected: f64, within: f64) {
    assert!((found - expected).abs() <= within, "{found} is not within {within} of {expected}");
}
