//! Board files, settings and saved games, as people bring them.
//!
//! A file that cannot be opened or read gives an error with a [`std::io::Error`] behind it. Any
//! other error is about what the file says, and names the line or the row.

mod board;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod grid;
mod record;
mod settings;
mod text;
mod upload;

pub use board::{Hints, Reading, board_as_csv, read_board};
pub use record::read_record;
pub use settings::read_settings;
pub use text::{decode, decode_lossy, encoding_named};
pub use upload::{check_upload, read_upload};
