//! Several real replicas on one PostgreSQL. All but the checker's own tests need `.ci/with-postgres`.
#![cfg(unix)]

mod backends;
#[path = "../common/mod.rs"]
mod common;
mod connecting;
mod failover;
mod forks;
mod history;
mod matchmaking;
mod outages;
mod privileges;
mod referee;
mod rig;
mod streams;
mod tls;
mod turns;
