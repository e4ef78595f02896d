//! Pictures of a board and the pieces on it, and the sheets of paper that go with a board.

mod font;
mod grid;
mod players;
mod png;
mod svg;
mod text;
mod theme;

pub use grid::Grid;
pub use players::{marks, seats_by_square, whereabouts};
pub use png::{DEFAULT_PNG_WIDTH, PNG_WIDTH, Png, Rasterizer};
pub use svg::{Page, Paper, answer_key, cards, svg};
pub use text::{move_in_words, sign_of, sign_of_note, text};
pub use theme::Theme;

use crate::{
    language::Language,
    rules::{Board, PlayerState, Step},
};

/// What a picture shows.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub board: &'a Board,
    pub players: &'a [PlayerState],
    /// The steps of the move to mark, if there is one.
    pub latest_move: &'a [Step],
}

impl<'a> Scene<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self { board, players: &[], latest_move: &[] }
    }
}

/// How a picture shows it.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub language: Language,
    pub theme: &'a Theme,
}

#[cfg(test)]
mod tests;
