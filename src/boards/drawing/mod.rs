//! Pictures of a board and the pieces on it. Whatever the board, its text and its SVG stay under
//! 4 MiB, and so fit a reply.

mod font;
mod grid;
mod players;
mod png;
mod svg;
mod text;

pub use grid::Grid;
pub use players::{marks, seats_by_square, whereabouts};
pub use png::{DEFAULT_PNG_WIDTH, PNG_WIDTH, png, rasterize};
pub use svg::{Paper, page, svg};
pub use text::{sign_of, sign_of_note, text};

#[cfg(test)]
mod tests;
