//! How reads and writes reach a database: in batches, and never waiting through an outage.

pub mod committer;
pub mod reader;
mod staging;
pub mod watchdog;
mod write_turn;
