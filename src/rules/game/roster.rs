//! Who sits where.

use std::{ops::Deref, sync::Arc};

use fixedbitset::FixedBitSet;

use crate::rules::{Player, PlayerId, Sequence};

/// The seats in turn order. Copies of a game share them, so that a roll among a thousand players
/// copies no names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster(Arc<Seats>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Seats {
    in_order: Vec<Seat>,
    /// The seats' numbers, sorted by their players' ids.
    by_id: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    pub player: Player,
    /// Tells this seat from one that the same player left earlier.
    pub joined_at: Sequence,
    pub piece: u32,
    /// The [likeness](crate::rules::likeness) of the name, in a game whose names must differ.
    pub likeness: Option<String>,
}

impl Roster {
    pub fn seat_of(&self, player: &PlayerId) -> Option<usize> {
        self.search(player).ok().map(|index| self.0.by_id[index])
    }

    pub fn push(&mut self, seat: Seat) {
        let (Ok(index) | Err(index)) = self.search(&seat.player.id);
        let Seats { in_order, by_id } = Arc::make_mut(&mut self.0);
        by_id.insert(index, in_order.len());
        in_order.push(seat);
    }

    pub fn remove(&mut self, seat: usize) {
        let Seats { in_order, by_id } = Arc::make_mut(&mut self.0);
        in_order.remove(seat);
        by_id.retain(|other| *other != seat);
        by_id.iter_mut().filter(|other| **other > seat).for_each(|later| *later -= 1);
    }

    /// Puts the players in this order. Anyone whom it lacks comes last.
    pub fn arrange(&mut self, order: &[PlayerId]) {
        let mut seats = self.to_vec();
        seats.sort_by_cached_key(|seat| {
            order.iter().position(|id| *id == seat.player.id).unwrap_or(usize::MAX)
        });
        *self = Self::default();
        seats.into_iter().for_each(|seat| self.push(seat));
    }

    /// `wanted` if nobody has it, and otherwise the lowest piece that is free.
    pub fn free_piece(&self, wanted: u32) -> u32 {
        let taken = FixedBitSet::from_iter(self.iter().map(|seat| seat.piece as usize).chain([0]));
        match taken.contains(wanted as usize) {
            true => taken.zeroes().next().unwrap_or(taken.len()) as u32,
            false => wanted,
        }
    }

    fn search(&self, player: &PlayerId) -> Result<usize, usize> {
        self.0.by_id.binary_search_by_key(&player, |seat| &self[*seat].player.id)
    }
}

impl Deref for Roster {
    type Target = [Seat];

    fn deref(&self) -> &[Seat] {
        &self.0.in_order
    }
}
