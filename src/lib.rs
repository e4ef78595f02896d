//! A Snakes and Ladders game service: gRPC, durable, with dice that anyone can check.
//!
//! [`proto`] has the clients and the messages for calling one. [`Server`] runs one inside your own
//! program or test, with your own [`Dice`] if you like. It needs the feature `server`. That and
//! `cli`, for the command, are on by default; a client can turn both off.

// These panic when nobody reads the output.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]
// What only the command uses is unused without it. The default build still finds real dead code.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

#[cfg(feature = "server")]
mod access;
#[cfg(feature = "server")]
mod boards;
#[cfg(feature = "cli")]
mod cli;
#[cfg(feature = "server")]
mod error;
#[cfg(feature = "server")]
mod feeds;
#[cfg(feature = "server")]
mod files;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
#[cfg(feature = "server")]
mod games;
#[cfg(feature = "server")]
mod grpc;
#[cfg(feature = "server")]
mod http;
#[cfg(feature = "server")]
mod language;
#[cfg(feature = "server")]
mod maintenance;
#[cfg(feature = "server")]
mod metrics;
pub mod proto;
#[cfg(feature = "server")]
mod reloading;
#[cfg(feature = "server")]
mod rules;
#[cfg(feature = "server")]
mod scope;
#[cfg(feature = "server")]
mod server;
#[cfg(feature = "server")]
mod store;
#[cfg(feature = "server")]
mod workers;

#[doc(hidden)]
#[cfg(feature = "cli")]
pub use cli::run_command;
#[cfg(feature = "server")]
pub use rules::{Dice, Throw};
#[cfg(feature = "server")]
pub use server::{Server, ServerBuilder, ServerError};
