//! Pictures of a board and the tokens on it. Whatever the board, each stays under 3 MiB, and so
//! fits a reply.

mod grid;
mod players;
mod svg;
mod text;

pub use grid::Grid;
pub use players::{marks, seats_by_square, whereabouts};
pub use svg::svg;
pub use text::{sign_of, text};

#[cfg(test)]
mod tests;
