//! The games in memory, each behind its own lock.
//!
//! A slot is removed only while nobody else holds or awaits it, so a game never has two copies.

use std::{
    collections::VecDeque,
    ops::{Deref, DerefMut},
    sync::{
        Arc,
        atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    },
};

use dashmap::DashMap;
use foldhash::fast::RandomState;
use prometheus_client::metrics::gauge::Gauge;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::{history::Replayed, live::Live};
use crate::store::{Tenant, Uid};

/// Spreads the search for a game to evict over many calls.
const MAX_LOOKED_AT: usize = 64;

pub struct Cache {
    slots: DashMap<Uid, Arc<Mutex<Slot>>, RandomState>,
    /// The callers' own ids for the games in memory.
    names: DashMap<(Tenant, Arc<str>), Uid>,
    /// Oldest first. A game that was used since it was last looked at goes round again.
    queue: parking_lot::Mutex<VecDeque<Uid>>,
    weight: AtomicUsize,
    capacity: usize,
    /// How many refreshes of copies in memory have begun.
    pub refreshes: AtomicU64,
    games_in_memory: Gauge,
}

#[derive(Default)]
struct Slot {
    live: Option<Live>,
    /// This is its share of the cache's weight.
    weight: usize,
    used: bool,
}

impl Cache {
    pub fn new(capacity: usize, games_in_memory: Gauge) -> Self {
        Self {
            slots: DashMap::default(),
            names: DashMap::new(),
            queue: parking_lot::Mutex::default(),
            weight: AtomicUsize::new(0),
            capacity,
            refreshes: AtomicU64::new(0),
            games_in_memory,
        }
    }

    pub fn named(&self, tenant: &Tenant, name: &str) -> Option<Uid> {
        self.names.get(&(tenant.clone(), name.into())).map(|uid| *uid)
    }

    /// Gives `None` if the lock would have to be waited for.
    pub fn try_lock(self: &Arc<Self>, uid: Uid) -> Option<Locked> {
        let visit = Visit { cache: self.clone(), uid };
        let slot = self.slots.entry(uid).or_default().clone();
        Some(Locked { slot: slot.try_lock_owned().ok()?, visit })
    }

    pub async fn lock(self: &Arc<Self>, uid: Uid) -> Locked {
        let visit = Visit { cache: self.clone(), uid };
        let slot = self.slots.entry(uid).or_default().clone();
        Locked { slot: slot.lock_owned().await, visit }
    }

    fn empty(&self, slot: &mut Slot) {
        let Some(Live { row, .. }) = slot.live.take() else { return };
        if let Some(name) = row.name {
            self.names.remove_if(&(row.tenant, name), |_, uid| *uid == row.uid);
        }
        self.weight.fetch_sub(std::mem::take(&mut slot.weight), Relaxed);
        self.games_in_memory.dec();
    }

    /// Removes a slot that is idle and for which `should` holds. Says whether it is gone.
    fn remove_if(&self, uid: Uid, should: impl FnOnce(&mut Slot) -> bool) -> bool {
        let dashmap::Entry::Occupied(mut entry) = self.slots.entry(uid) else { return true };
        let Some(slot) = Arc::get_mut(entry.get_mut()).map(Mutex::get_mut) else { return false };
        let is_removed = should(slot);
        if is_removed {
            self.empty(slot);
            entry.remove();
        }
        is_removed
    }

    fn evict(&self) {
        let mut queue = self.queue.lock();
        for _ in 0..MAX_LOOKED_AT.min(2 * queue.len()) {
            // The queue also has games that were deleted, and must not grow with them.
            if self.weight.load(Relaxed).max(queue.len()) <= self.capacity {
                break;
            }
            let Some(uid) = queue.pop_front() else { break };
            if !self.remove_if(uid, |slot| !std::mem::take(&mut slot.used)) {
                queue.push_back(uid);
            }
        }
    }
}

/// Tidies up after a call, even one that was dropped while it waited for the lock.
struct Visit {
    cache: Arc<Cache>,
    uid: Uid,
}

impl Drop for Visit {
    fn drop(&mut self) {
        self.cache.remove_if(self.uid, |slot| slot.live.is_none());
        self.cache.evict();
    }
}

/// The lock on a game, which may not be in memory or exist at all.
pub struct Locked {
    slot: OwnedMutexGuard<Slot>,
    /// Dropped after the lock.
    visit: Visit,
}

impl Replayed for Locked {
    fn live(&mut self) -> Option<&mut Live> {
        self.slot.live.as_mut()
    }

    fn fill(&mut self, live: Live) -> &mut Live {
        self.empty();
        let Visit { cache, uid } = &self.visit;
        if let Some(name) = &live.row.name {
            cache.names.insert((live.row.tenant.clone(), name.clone()), *uid);
        }
        cache.queue.lock().push_back(*uid);
        cache.games_in_memory.inc();
        self.slot.live.insert(live)
    }
}

impl Locked {
    pub fn empty(&mut self) {
        self.visit.cache.empty(&mut self.slot);
    }

    pub fn held(self, is_current: bool) -> Option<Held> {
        self.slot.live.is_some().then_some(Held { locked: self, is_current })
    }
}

impl Drop for Locked {
    fn drop(&mut self) {
        let weight = self.slot.live.as_ref().map_or(0, Live::weight);
        if weight != self.slot.weight {
            self.visit.cache.weight.fetch_add(weight, Relaxed);
            self.visit.cache.weight.fetch_sub(self.slot.weight, Relaxed);
        }
        (self.slot.weight, self.slot.used) = (weight, true);
    }
}

/// The lock on a game that is in memory.
pub struct Held {
    pub(super) locked: Locked,
    /// Whether the copy is known to have all that any replica had written when it was locked.
    pub(super) is_current: bool,
}

impl Deref for Held {
    type Target = Live;

    fn deref(&self) -> &Live {
        self.locked.slot.live.as_ref().expect("only a full slot is held")
    }
}

impl DerefMut for Held {
    fn deref_mut(&mut self) -> &mut Live {
        self.locked.live().expect("only a full slot is held")
    }
}
