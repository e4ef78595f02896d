//! Counts calls and their latencies.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::ensure;
use parking_lot::Mutex;
use serde_json::{Value, json};

#[derive(Clone, Default)]
pub struct Tally(Arc<Mutex<Counts>>);

#[derive(Default)]
struct Counts {
    /// `None` while warming up.
    began: Option<Instant>,
    /// Of those since `began`.
    microseconds: Vec<u32>,
    all: u64,
}

pub struct Figures {
    pub a_second: f64,
    p50: Duration,
    p99: Duration,
    /// With the warm-up, to set against the server's CPU time.
    all: u64,
}

impl Tally {
    pub fn start(&self) {
        self.0.lock().began = Some(Instant::now());
    }

    pub async fn time<T>(&self, call: impl Future<Output = T>) -> T {
        self.time_many(1, call).await
    }

    /// For a call that does the work of `count`.
    pub async fn time_many<T>(&self, count: usize, call: impl Future<Output = T>) -> T {
        let began = Instant::now();
        let answer = call.await;
        let mut counts = self.0.lock();
        counts.all += count as u64;
        if counts.began.is_some() {
            let took = began.elapsed().as_micros().try_into().unwrap_or(u32::MAX);
            counts.microseconds.extend(std::iter::repeat_n(took, count));
        }
        answer
    }

    pub fn figures(&self) -> anyhow::Result<Figures> {
        let Counts { began, mut microseconds, all } = std::mem::take(&mut *self.0.lock());
        let (seconds, count) =
            (began.map_or(0.0, |at| at.elapsed().as_secs_f64()), microseconds.len());
        ensure!(count > 0, "no call was answered in time; give a longer --duration");
        microseconds.sort_unstable();
        let at = |percent: usize| Duration::from_micros(microseconds[count * percent / 100].into());
        Ok(Figures { a_second: count as f64 / seconds, p50: at(50), p99: at(99), all })
    }
}

impl Figures {
    pub fn latency(&self) -> String {
        format!("p50 {:.2} ms, p99 {:.2} ms", milliseconds(self.p50), milliseconds(self.p99))
    }

    pub fn to_json(&self) -> Value {
        json!({
            "a_second": self.a_second.round(),
            "p50_ms": milliseconds(self.p50),
            "p99_ms": milliseconds(self.p99),
            "with_warm_up": self.all,
        })
    }
}

fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1000.0
}
