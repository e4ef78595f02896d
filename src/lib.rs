//! A Snakes and Ladders game service.
#![allow(dead_code, unused_imports)]

mod boards;
mod cli;
mod files;
mod games;
mod grpc;
mod metrics;
pub mod proto;
mod rules;
mod server;
mod store;

#[doc(hidden)]
pub use cli::run_command;
pub use rules::{Dice, Throw};
pub use server::{Server, ServerBuilder, ServerError};
