//! A Snakes and Ladders game service.
#![allow(dead_code, unused_imports)]

mod boards;
mod cli;
mod files;
mod games;
mod metrics;
pub mod proto;
mod rules;
mod store;

#[doc(hidden)]
pub use cli::run_command;
pub use rules::{Dice, Throw};
