//! What an operator can rely on: who gets in, the limits, TLS, and what the service tells.

#[path = "../common/mod.rs"]
mod common;
mod support;
#[cfg(target_os = "linux")]
#[path = "../board_files/writing.rs"]
#[allow(dead_code, reason = "it is shared with the tests of board files")]
mod writing;

mod access;
mod batches;
mod connections;
mod fairness;
#[cfg(target_os = "linux")]
mod floods;
mod game_tokens;
mod guesses;
mod guests;
mod guests_key;
#[cfg(target_os = "linux")]
mod hostile_guest;
mod keys;
mod limits;
mod logs;
mod monitoring;
mod plain_http;
mod protocols;
mod seat_tokens;
mod sizes;
mod tenants;
mod tls;
#[cfg(unix)]
mod traces;
