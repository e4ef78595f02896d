//! Finding games, ranking players and the feed of results, against the real binary.

#[path = "../common/mod.rs"]
mod common;

mod bad_input;
mod calls;
mod feed;
mod finding;
mod history;
mod leaderboards;
mod racing;
