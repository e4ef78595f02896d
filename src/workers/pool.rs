//! Counts what each holder has of something that is limited. Past the limit a request is refused,
//! and never queued.

use std::{collections::hash_map::Entry, hash::Hash, sync::Arc};

use foldhash::HashMap;
use parking_lot::Mutex;

use crate::error::{Error, Result};

/// A small limit still needs room for a few quiet callers at once.
const MIN_RESERVE: usize = 64;

pub struct Pool<Holder> {
    rule: Rule,
    /// The limit in words, for the refusal.
    name: String,
    usage: Mutex<Usage<Holder>>,
}

enum Rule {
    Shared { limit: usize, reserve: usize },
    Each { limit: usize },
}

struct Usage<Holder> {
    total: usize,
    by_holder: HashMap<Holder, usize>,
}

/// The room that is kept beyond `limit` for those who hold little.
pub fn reserve_for(limit: usize) -> usize {
    (limit / 4).max(MIN_RESERVE).min(limit)
}

impl<Holder: Clone + Eq + Hash> Pool<Holder> {
    /// One holder alone may take all of `limit`. Beyond it lies a reserve, which a holder may draw
    /// on only while it holds less than is left there. So those who filled the pool get none of the
    /// reserve, and each further flood leaves about half of it.
    pub fn shared(limit: usize, of_what: &str) -> Arc<Self> {
        Self::new(Rule::Shared { limit, reserve: reserve_for(limit) }, format!("{limit} {of_what}"))
    }

    /// Every holder has `limit` to itself.
    pub fn each(limit: usize, of_what: &str) -> Arc<Self> {
        Self::new(Rule::Each { limit }, format!("{limit} {of_what}"))
    }

    fn new(rule: Rule, name: String) -> Arc<Self> {
        let usage = Mutex::new(Usage { total: 0, by_holder: HashMap::default() });
        Arc::new(Self { rule, name, usage })
    }

    pub fn take(self: &Arc<Self>, holder: Holder, amount: usize) -> Result<Permit<Holder>> {
        self.add(&holder, amount)?;
        Ok(Permit { pool: self.clone(), holder, amount })
    }

    fn add(&self, holder: &Holder, amount: usize) -> Result<()> {
        let mut usage = self.usage.lock();
        let (total, entry) = (usage.total, usage.by_holder.entry(holder.clone()));
        let held = if let Entry::Occupied(held) = &entry { *held.get() } else { 0 };
        let fits = match self.rule {
            Rule::Shared { limit, reserve } => {
                total + amount <= limit || held + amount <= reserve.min(limit + reserve - total)
            }
            Rule::Each { limit } => held + amount <= limit,
        };
        if !fits {
            return Err(Error::Overloaded(self.name.clone()));
        }
        entry.insert_entry(held + amount);
        usage.total += amount;
        Ok(())
    }
}

/// Gives its amount back when it is dropped.
pub struct Permit<Holder: Clone + Eq + Hash> {
    pool: Arc<Pool<Holder>>,
    holder: Holder,
    amount: usize,
}

impl<Holder: Clone + Eq + Hash> Permit<Holder> {
    pub fn is_from(&self, pool: &Arc<Pool<Holder>>) -> bool {
        Arc::ptr_eq(&self.pool, pool)
    }

    pub fn grow_to(&mut self, amount: usize) -> Result<()> {
        if amount > self.amount {
            self.pool.add(&self.holder, amount - self.amount)?;
            self.amount = amount;
        }
        Ok(())
    }
}

impl<Holder: Clone + Eq + Hash> Drop for Permit<Holder> {
    fn drop(&mut self) {
        let mut usage = self.pool.usage.lock();
        usage.total -= self.amount;
        match usage.by_holder.get_mut(&self.holder) {
            Some(held) if *held > self.amount => *held -= self.amount,
            _ => _ = usage.by_holder.remove(&self.holder),
        }
    }
}
