//! The verdicts that each seat has had. A quiz deals and marks by them.

use rpds::{RedBlackTreeMapSync, RedBlackTreeSetSync};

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
    /// By the seat's number. Each deal goes through a seat's, so they lie together in memory.
    by_seat: RedBlackTreeMapSync<u32, Vec<Verdict>>,
    undone_rolls: RedBlackTreeSetSync<u32>,
    count: usize,
}

impl Verdicts {
    pub fn add(&mut self, seat_number: u32, verdict: Verdict) {
        match self.by_seat.get_mut(&seat_number) {
            Some(earlier) => earlier.push(verdict),
            None => self.by_seat.insert_mut(seat_number, vec![verdict]),
        }
        self.count += 1;
    }

    pub fn undo(&mut self, roll_number: u32) {
        if self.count > 0 {
            self.undone_rolls.insert_mut(roll_number);
        }
    }
}

impl Game {
    /// In their order. Those of undone rolls are among them, since their questions were seen.
    pub fn verdicts(&self, seat: usize) -> &[Verdict] {
        self.verdicts.by_seat.get(&self.accounts[seat].seat_number).map_or(&[], Vec::as_slice)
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
        self.verdicts(seat).last().filter(|latest| !latest.passed).map(|failed| failed.time + pause)
    }
}
