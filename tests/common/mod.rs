//! The real binary on a real store, and a caller for it.
#![allow(dead_code, unused_imports, reason = "each test program uses a part of this")]

mod authority;
mod caller;
mod distance;
mod errors;
pub mod postgres;
mod receiver;
mod service;

use std::time::Duration;

pub use authority::authority;
pub use caller::{
    Caller, Channel, Watcher, player, players, request_id, roll_command, scripted, seconds,
};
pub use distance::Distance;
pub use errors::{failure_reason, faulty_fields, metadata, reason};
pub use receiver::{Reaction, Receiver, SECRET};
#[cfg(unix)]
pub use rustix::process::Signal;
pub use service::{Process, Service, Setup, binary, memory_kib};

/// Far longer than anything takes. It only keeps a broken test from hanging.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Asks until there is an answer, for what no event announces.
pub async fn eventually<T>(what: &str, mut ask: impl AsyncFnMut() -> Option<T>) -> T {
    let began = std::time::Instant::now();
    loop {
        if let Some(answer) = ask().await {
            return answer;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}
