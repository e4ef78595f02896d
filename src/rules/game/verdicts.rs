//! The verdicts that each seat has had. A quiz deals and marks by them.

use rpds::{ListSync, RedBlackTreeMapSync, RedBlackTreeSetSync};

use super::{Game, Refusal};
use crate::rules::{PlayerId, Sequence, Square, Time};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub roll_number: u32,
    pub sequence: Sequence,
    pub time: Time,
    pub square: Square,
    pub passed: bool,
}

/// Copies of a game share them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Verdicts {
    /// By the seat's number, the latest first.
    by_seat: RedBlackTreeMapSync<u32, ListSync<Verdict>>,
    undone_rolls: RedBlackTreeSetSync<u32>,
    count: usize,
}

impl Verdicts {
    pub fn add(&mut self, seat_number: u32, verdict: Verdict) {
        let earlier = self.by_seat.get(&seat_number).cloned().unwrap_or_default();
        self.by_seat.insert_mut(seat_number, earlier.push_front(verdict));
        self.count += 1;
    }

    pub fn undo(&mut self, roll_number: u32) {
        if self.count > 0 {
            self.undone_rolls.insert_mut(roll_number);
        }
    }
}

impl Game {
    /// The latest first. Those of undone rolls are among them, since their questions were seen.
    pub fn verdicts(&self, seat: usize) -> impl Iterator<Item = &Verdict> {
        self.verdicts.by_seat.get(&self.accounts[seat].seat_number).into_iter().flatten()
    }

    pub fn verdict_count(&self) -> usize {
        self.verdicts.count
    }

    pub fn is_undone(&self, verdict: &Verdict) -> bool {
        self.verdicts.undone_rolls.contains(&verdict.roll_number)
    }

    pub fn check_pause(&self, player: &PlayerId, now: Time) -> Result<(), Refusal> {
        if self.settings.clock.pause_after_failure.is_zero() {
            return Ok(());
        }
        match self.pause_end(self.known_seat(player)?) {
            Some(end) if now < end => Err(Refusal::Paused(end.since(now))),
            _ => Ok(()),
        }
    }

    /// When the pause after the seat's latest verdict ends, if that was a failure.
    pub fn pause_end(&self, seat: usize) -> Option<Time> {
        let pause =
            Some(self.settings.clock.pause_after_failure).filter(|pause| !pause.is_zero())?;
        self.verdicts(seat).next().filter(|latest| !latest.passed).map(|failed| failed.time + pause)
    }
}
