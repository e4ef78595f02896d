//! What a commit writes to the feed.

use crate::{
    rules::{Sequence, State, Time},
    store::{Append, Stamp, Target, Uid},
};

/// Leaves room to multiply in SQL, where an overflow is an error.
const STAMP_MASK: i64 = (1 << 57) - 1;

/// The events that one append added to its game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    pub game: Uid,
    pub first: Sequence,
    pub events: u32,
    /// Of their bodies when they were written. It lets a reader ask for no more than it has room for.
    pub bytes: u32,
}

impl Run {
    const BYTES: usize = 28;

    /// `None` if the append adds nothing to the feed.
    pub fn of(append: &Append) -> Option<Self> {
        let events = match &append.target {
            Target::New(game) | Target::Staged { game, .. } if game.is_import => {
                &append.events[append.events.len().saturating_sub(1)..]
            }
            _ => &append.events,
        };
        let first = events.first().filter(|_| append.tenant.has_feed())?.sequence;
        let bytes = events.iter().map(|event| event.body.len() as u32).sum();
        Some(Self { game: append.uid, first, events: events.len() as u32, bytes })
    }

    pub fn to_bytes(self) -> [u8; Self::BYTES] {
        let mut bytes = [0; Self::BYTES];
        let numbers = [self.first, self.events, self.bytes].map(u32::to_be_bytes);
        bytes[..16].copy_from_slice(&self.game.0);
        bytes[16..].copy_from_slice(numbers.as_flattened());
        bytes
    }

    pub fn all_from_bytes(bytes: &[u8]) -> Vec<Self> {
        let read = |run: &[u8; Self::BYTES]| {
            let number = |at: usize| u32::from_be_bytes(std::array::from_fn(|i| run[at + i]));
            let game = Uid(std::array::from_fn(|at| run[at]));
            Self { game, first: number(16), events: number(20), bytes: number(24) }
        };
        bytes.as_chunks().0.iter().map(read).collect()
    }
}

/// A row of the feed before it has a position.
#[derive(Default)]
pub struct Batch {
    pub events: i64,
    /// That of any of its appends.
    pub stamp: Stamp,
    pub written: Time,
    /// The first second in which it ends a game.
    pub ended: Option<i64>,
    pub runs: Vec<u8>,
}

impl Batch {
    pub fn add(&mut self, append: &Append, run: Run) {
        self.events += i64::from(run.events);
        (self.stamp, self.written) = (append.version.stamp, self.written.max(append.time));
        self.runs.extend(run.to_bytes());
        if append.summary.state == State::Finished {
            self.ended = Some(self.ended.unwrap_or(i64::MAX).min(append.summary.active));
        }
    }

    /// The stamp of its row. Two stores that number the same rows in the same order agree on it.
    pub fn stamp_after(&self, previous: Stamp) -> Stamp {
        Stamp(((previous.0 & STAMP_MASK) * 31 + (self.stamp.0 & STAMP_MASK)) & STAMP_MASK)
    }
}
