//! What the benchmarks share: the real server on a real disk, load for it, and a way to report.
//!
//! They need Linux. `SNAKELADDER_BENCH_SERVER` names a binary to measure in place of this build's.
//! `SNAKELADDER_BENCH_BUILD` names one that counts as this build, and so makes the load too. With
//! it, a benchmark that was compiled once can measure one release build after another.
#![allow(dead_code, unused_imports, reason = "each benchmark uses a part of this")]

mod binaries;
#[path = "../../tests/common/mod.rs"]
pub mod common;
pub mod disk;
mod load;
pub mod process;
pub mod report;
mod server;

use std::time::{Duration, Instant};

use futures_util::{StreamExt, stream};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

pub use common::request_id;
pub use load::{Figures, Load};
pub use server::Server;

/// Says which of `known` are on the command line, and exits if anything else is.
pub fn switches<const N: usize>(known: [&str; N]) -> [bool; N] {
    // Cargo adds `--bench`.
    let given: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let Some(unknown) = given.iter().find(|word| !known.contains(&word.as_str())) {
        give_up(&format!("{unknown} is not a switch; this benchmark takes {}", known.join(", ")));
    }
    if cfg!(debug_assertions) && !binaries::is_named(binaries::THIS_BUILD) {
        eprintln!("This is a debug build, so its figures say nothing of the service's speed.");
    }
    known.map(|switch| given.iter().any(|word| word == switch))
}

/// For a fault in the set-up, found before any server runs.
pub fn give_up(message: &str) -> ! {
    eprintln!("error: {message}");
    std::process::exit(2)
}

/// Raises the limit on open files, for this process and those that it starts.
pub fn allow_many_files() {
    let files = getrlimit(Resource::Nofile);
    setrlimit(Resource::Nofile, Rlimit { current: files.maximum, ..files }).unwrap();
}

/// Runs `task` for each number below `count`, with enough in flight to fill the server's commits.
pub async fn many<T>(count: usize, task: impl AsyncFn(usize) -> T) -> Vec<T> {
    stream::iter(0..count).map(|number| task(number)).buffer_unordered(256).collect().await
}

pub async fn timed<T>(task: impl Future<Output = T>) -> (Duration, T) {
    let began = Instant::now();
    let outcome = task.await;
    (began.elapsed(), outcome)
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn micros(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1e6
}
