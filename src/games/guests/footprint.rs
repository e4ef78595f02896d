//! What a game takes of the store. It follows from the events and the deck, so nothing needs to be
//! stored about who wrote them. Only the replica that takes an answer counts its text.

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
    /// When its lifetime begins: at its latest event, or at its `end_time` if that is later.
    kept_from: Time,
}

impl Footprint {
    /// `length` is the event's as it is stored.
    pub fn add(&mut self, event: &Event, length: usize) {
        let seat = if matches!(event.happening, Happening::Joined(_)) { BYTES_IN_SEAT } else { 0 };
        let bytes = length as u64 + BYTES_IN_BARE_EVENT + seat;
        let idle = event.time.since(self.kept_from);
        self.cost += self.bytes * idle.min(LIFETIME).as_secs() / LIFETIME.as_secs();
        self.updated = event.time;
        self.kept_from = match &event.happening {
            Happening::Created(created) => created.settings.clock.end_time.unwrap_or_default(),
            _ => self.kept_from,
        }
        .max(event.time);
        self.grow(bytes);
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

    /// For a deck or an answer, which a caller has written.
    pub fn add_beside_events(&mut self, length: usize) {
        let before = self.cost;
        self.grow(length as u64 + BYTES_IN_BARE_EVENT);
        self.paid += self.cost - before;
    }

    fn grow(&mut self, bytes: u64) {
        let wait = self.kept_from.since(self.updated).as_secs();
        self.cost += bytes + bytes.saturating_mul(wait) / LIFETIME.as_secs();
        self.bytes += bytes;
    }
}
