//! What a game takes of the store. It follows from the events alone, so every replica agrees on it,
//! and nothing needs to be stored about who wrote them.

use super::LIFETIME;
use crate::{
    rules::{Event, Happening, Time},
    store::BYTES_IN_BARE_EVENT,
};

/// A player also has rows in the tables and indexes of players.
const BYTES_IN_SEAT: u64 = 512;

#[derive(Clone, Copy, Default)]
pub struct Footprint {
    pub bytes: u64,
    /// The bytes, and the price of keeping them longer. An event that comes after half a lifetime
    /// adds half a lifetime to the game's, and so costs half of its bytes again.
    pub cost: u64,
    /// The cost up to the latest event that a caller wrote.
    pub paid: u64,
    updated: Time,
}

impl Footprint {
    /// `length` is the event's as it is stored.
    pub fn add(&mut self, event: &Event, length: usize) {
        let seat = if matches!(event.happening, Happening::Joined(_)) { BYTES_IN_SEAT } else { 0 };
        let bytes = length as u64 + BYTES_IN_BARE_EVENT + seat;
        let idle = event.time.since(std::mem::replace(&mut self.updated, event.time));
        self.cost += bytes + self.bytes * idle.min(LIFETIME).as_secs() / LIFETIME.as_secs();
        self.bytes += bytes;
        let is_the_clocks = match &event.happening {
            Happening::Rolled(rolled) => rolled.automatic,
            Happening::Resolved(resolved) => resolved.automatic,
            Happening::Skipped { requested, .. } => !requested,
            Happening::Left { timed_out, .. } => *timed_out,
            _ => false,
        };
        if !is_the_clocks {
            self.paid = self.cost;
        }
    }
}
