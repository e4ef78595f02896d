//! Who holds which of the things that last: streams and connections. They do not come back by
//! themselves as calls do, so when they run out the largest holder gives one up.

use std::{cmp::Reverse, collections::BTreeMap, hash::Hash};

use foldhash::HashMap;

use super::caller::Group;

pub struct Holdings<Holder, T> {
    /// Each holder's are in the order of their ids, and so of their age.
    by_holder: HashMap<Holder, BTreeMap<u64, T>>,
    count: usize,
}

impl<Holder: Clone + Eq + Hash, T> Holdings<Holder, T> {
    pub fn new() -> Self {
        Self { by_holder: HashMap::default(), count: 0 }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn insert(&mut self, holder: Holder, id: u64, held: T) {
        self.by_holder.entry(holder).or_default().insert(id, held);
        self.count += 1;
    }

    pub fn remove(&mut self, holder: &Holder, id: u64) -> Option<T> {
        let all = self.by_holder.get_mut(holder)?;
        let held = all.remove(&id)?;
        if all.is_empty() {
            self.by_holder.remove(holder);
        }
        self.count -= 1;
        Some(held)
    }

    /// Takes the oldest of those that the largest holders have.
    pub fn take_oldest(&mut self) -> Option<T> {
        let holders = self.by_holder.iter();
        let oldest =
            holders.filter_map(|(holder, all)| Some((all.len(), *all.keys().next()?, holder)));
        let (_, id, holder) = oldest.max_by_key(|&(held, id, _)| (held, Reverse(id)))?;
        self.remove(&holder.clone(), id)
    }
}

impl<T> Holdings<Group, T> {
    /// Takes the newest from the largest holder, unless that would leave it with fewer than
    /// `claimant` is about to have. Guests take only from each other. Against a tenant they count
    /// as one holder, however many addresses they have.
    pub fn take_for(&mut self, claimant: &Group) -> Option<T> {
        let claimed = self.by_holder.get(claimant).map_or(0, BTreeMap::len) + 1;
        let guests = self.by_holder.iter().filter(|(group, _)| group.is_guests());
        let of_guests = guests.map(|(_, all)| all.len()).sum();
        let size = |group: &Group, held| match (claimant.is_guests(), group.is_guests()) {
            (true, false) => 0,
            (false, true) => of_guests,
            _ => held,
        };
        let holders =
            self.by_holder.iter().map(|(group, all)| (size(group, all.len()), group, all));
        let largest = holders.max_by_key(|(size, _, all)| (*size, all.len()));
        let (_, group, all) = largest.filter(|(size, ..)| *size > claimed)?;
        let (group, newest) = (group.clone(), *all.keys().next_back()?);
        self.remove(&group, newest)
    }
}
