//! Boards, decks, settings and saved games, as people bring them.
//!
//! Every reader keeps three rules. What could mean two things is refused, what is left out gets a
//! remark, and players are shown only the text that was meant for them.
//!
//! A file that cannot be opened or read gives an error with a [`std::io::Error`] behind it. Any
//! other error is about what the file says, and names the line or the row.

mod board;
mod cell;
mod content;
mod deck;
mod foreign;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod grid;
mod message;
mod on_disk;
mod record;
mod report;
mod settings;
mod tabs;
mod text;
mod upload;
mod vocabulary;

pub use board::board_as_csv;
pub use content::Hints;
pub use deck::deck_as_csv;
pub use on_disk::{BoardFile, DeckFile, open_board, open_deck};
pub use record::read_record;
pub use settings::read_settings;
pub use text::{decode, decode_lossy, encoding_named};
pub use upload::{check_upload, read_uploaded_board, read_uploaded_deck};
