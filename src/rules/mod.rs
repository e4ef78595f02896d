//! The game itself, with no I/O, clock, async or protobuf.
//!
//! [`Game::decide`] turns a [`Command`] into events and changes nothing. [`Game::apply`] takes an
//! event and cannot fail.

pub mod audit;
mod event;
mod fair;
mod faults;
mod game;
mod instructions;
mod player;
mod position;
pub mod quiz;
pub mod replay;
pub mod roll;
mod settings;
mod square;
mod story;
mod text;
mod throw;
mod time;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use event::{
    Created, EndReason, Event, GameResult, Happening, Labels, PlayerState, Resolved, Rolled,
    Sequence, Step,
};
pub use fair::{Commitment, FairDice, Mix, Secret};
pub use faults::{Fault, Faults};
pub use game::{Chance, Command, Game, Refusal, State, Verdict};
pub use instructions::instructions;
pub use player::{Player, PlayerId};
pub use position::{Contestant, Position, SeatStep};
pub use roll::StepKind;
pub use settings::{
    Board, BoardDraft, Challenges, Clock, DiceSet, Draft, Finish, Forfeit, JumpDraft, LobbyTimeout,
    Names, Note, NoteDraft, PRESETS, RollAgain, Rules, Settings, Special, TurnTimeout, limits,
};
pub use square::Square;
pub use story::{Narrator, note_in_words};
pub use text::{escaped, likeness, quoted, safe_name, safe_text};
pub use throw::{Dice, Score, Throw};
pub use time::Time;

/// The latest format of a game's history. A release plays the games of its format and earlier ones.
pub const FORMAT: u32 = 3;
