//! A bound on work that counts steps and reads no clock, so that the same settings get the same
//! answer on every machine and under any load.

use super::TooComplex;

/// Costs are weighed so that a unit takes about a nanosecond in a release build.
pub const ONE_CALL: u64 = 3_000_000_000;

const REPORTS: u64 = 200;

pub struct Budget<'a> {
    total: u64,
    spent: u64,
    /// What `spent` may reach in the present [`Self::share`].
    limit: u64,
    next_report: u64,
    progress: &'a mut dyn FnMut(f64),
}

impl<'a> Budget<'a> {
    pub fn new(total: u64, progress: &'a mut dyn FnMut(f64)) -> Self {
        Self { total, spent: 0, limit: total, next_report: total / REPORTS, progress }
    }

    pub fn left(&self) -> u64 {
        self.limit - self.spent
    }

    /// Work that cannot be paid for uses up what is left.
    pub fn spend(&mut self, cost: usize) -> Result<(), TooComplex> {
        let paid = self.left().min(cost as u64);
        self.spent += paid;
        if self.spent >= self.next_report {
            self.next_report = self.spent + self.total / REPORTS;
            (self.progress)(self.spent as f64 / self.total as f64);
        }
        if paid == cost as u64 { Ok(()) } else { Err(TooComplex::OverBudget) }
    }

    /// Lets `work` spend no more than this share of what is left.
    pub fn share<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.limit;
        self.limit = self.spent + (self.left() as f64 * share) as u64;
        let outcome = work(self);
        self.limit = outer;
        outcome
    }
}
