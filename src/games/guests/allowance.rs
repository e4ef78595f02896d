//! Bytes that each of many holders may write, which come back at a steady rate.
//!
//! A write is let in before its size is known, and is charged afterwards. So a holder can overdraw
//! by one write, and a refusal costs no work.

use std::{hash::Hash, time::Duration};

use foldhash::HashMap;
use parking_lot::Mutex;
use tokio::time::Instant;

pub struct Allowance<Holder> {
    bytes: u64,
    /// How long all of the bytes take to come back.
    period: Duration,
    /// When each holder will have its whole allowance again.
    whole_at: Mutex<HashMap<Holder, Instant>>,
}

impl<Holder: Eq + Hash> Allowance<Holder> {
    pub fn new(bytes: u64, period: Duration) -> Self {
        Self { bytes, period, whole_at: Mutex::default() }
    }

    /// How long the holder must wait, if it has spent more than this part of its allowance.
    pub fn wait(&self, holder: &Holder, part: f64) -> Option<Duration> {
        let spent = *self.whole_at.lock().get(holder)? - Instant::now();
        spent.checked_sub(self.period.mul_f64(part)).filter(|wait| !wait.is_zero())
    }

    pub fn spend(&self, holder: Holder, bytes: u64) {
        let (mut all, now) = (self.whole_at.lock(), Instant::now());
        let whole_at = all.entry(holder).or_insert(now);
        *whole_at = now.max(*whole_at) + self.period.mul_f64(bytes as f64 / self.bytes as f64);
    }

    pub fn forget_unspent(&self) {
        let now = Instant::now();
        self.whole_at.lock().retain(|_, whole_at| *whole_at > now);
    }
}
