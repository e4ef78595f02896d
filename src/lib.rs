//! A Snakes and Ladders game service.
#![allow(dead_code, unused_imports)]

mod boards;
mod cli;
mod files;
pub mod proto;
mod rules;

#[doc(hidden)]
pub use cli::run_command;
pub use rules::{Dice, Throw};
