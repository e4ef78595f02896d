//! Board files and saved games, as people bring them.
//!
//! A file that cannot be opened or read gives an error with a [`std::io::Error`] behind it. Any
//! other error is about what the file says, and names the line.

mod board;
mod record;
mod text;

pub use board::read_board;
pub use record::read_record;
pub use text::{Stray, decode};
