//! All that one write to a game holds. It is stored whole or not at all.

use std::sync::Arc;

use bytes::Bytes;

use super::{
    EventId, GameKey, Generations, IdempotencyKey, Label, Pool, Stamp, Tenant, Uid, Version,
};
use crate::rules::{Player, PlayerId, Secret, Sequence, State, Time};

/// An append loses its race, and writes nothing, if its target or one of its claims says so.
#[derive(Clone, Debug)]
pub struct Append {
    pub tenant: Tenant,
    pub uid: Uid,
    /// The caller's own id for the game.
    pub name: Option<Arc<str>>,
    pub target: Target,
    /// When it was decided on.
    pub time: Time,
    /// The game's version after this append.
    pub version: Version,
    pub summary: Summary,
    pub events: Vec<EventRow>,
    /// Everyone seated, if the game is new, somebody has left its lobby, or its state has changed.
    pub roster: Option<Vec<PlayerId>>,
    /// Otherwise those who have joined, so that a join costs the same in a game of any size.
    pub newcomers: Vec<PlayerId>,
    /// Those who have left the lobby. Events name them, and the roster does not.
    pub leavers: Vec<PlayerId>,
    /// Those of a new game.
    pub labels: Vec<Label>,
    /// Their keys differ. Loses if the tenant has a claim with any of them.
    pub claims: Vec<CreationKey>,
    pub ending: Option<Box<Ending>>,
    /// That of a new game.
    pub deck: Option<DeckRow>,
    /// What players gave for the verdicts among the events, in their order.
    pub answers: Vec<AnswerRow>,
}

impl Append {
    /// Whether it takes long enough to write that it must be kept out of the others' batches.
    pub fn is_large(&self) -> bool {
        const MAX_EVENTS: usize = 128;
        const MAX_BYTES: usize = 64 << 10;
        self.events.len() > MAX_EVENTS
            || self.deck.as_ref().is_some_and(|deck| deck.body.len() > MAX_BYTES)
            || self.events.iter().map(|event| event.body.len()).sum::<usize>() > MAX_BYTES
    }
}

#[derive(Clone, Debug)]
pub enum Target {
    /// Loses if the name is taken, or if the pool has a lobby with a vacancy or one of its players.
    New(Box<NewGame>),
    /// Loses unless the game is at the version `follows`.
    Stored {
        key: GameKey,
        follows: Version,
        /// If not, the indexes over the summary are left alone.
        summary_changed: bool,
    },
    /// Gives a staged import to its tenant, under its name. Loses if the name is taken, or unless
    /// the game is at the version `follows`.
    Staged { key: GameKey, follows: Version, game: Box<NewGame> },
}

impl Target {
    /// The row that is appended to, and its version. A new game has none yet.
    pub fn stored(&self) -> Option<(GameKey, Version)> {
        match *self {
            Self::New(_) => None,
            Self::Stored { key, follows, .. } | Self::Staged { key, follows, .. } => {
                Some((key, follows))
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct NewGame {
    pub pool: Option<Pool>,
    /// Of the dice.
    pub secret: Option<Secret>,
    pub token_key: Secret,
    /// Its last event is its `GameImported`, and the feed gets no other.
    pub is_import: bool,
}

/// What must be known of a game without reading its events.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub state: State,
    pub deadline: Option<Time>,
    /// The second of the latest event.
    pub active: i64,
    pub vacant: bool,
    pub generations: Generations,
    /// The oldest format whose release can play the game.
    pub format: u32,
}

#[derive(Clone, Debug)]
pub struct EventRow {
    pub sequence: Sequence,
    /// In an append, that of its version.
    pub stamp: Stamp,
    /// An `Event` of the contract, encoded.
    pub body: Bytes,
    /// On the first event of a call that had a `request_id`.
    pub receipt: Option<IdempotencyKey>,
}

impl EventRow {
    pub fn id(&self) -> EventId {
        EventId { sequence: self.sequence, stamp: self.stamp }
    }
}

#[derive(Clone, Debug)]
pub struct DeckRow {
    pub questions: u32,
    /// A `SavedQuiz` of the contract with no answers, encoded.
    pub body: Bytes,
}

#[derive(Clone, Debug)]
pub struct AnswerRow {
    /// That of its verdict.
    pub sequence: Sequence,
    pub player: PlayerId,
    /// Empty after an erasure.
    pub text: String,
    /// The host has counted it as right afterwards.
    pub accepted: bool,
}

/// The idempotency key of a call that names no game, and so is kept for the whole tenant.
#[derive(Clone, Copy, Debug)]
pub struct CreationKey {
    pub receipt: IdempotencyKey,
    /// For `FindGame`, the seat and the generation of the token that it gave. Otherwise the last
    /// event that the call wrote, and 0.
    pub seat: Sequence,
    pub generation: u32,
}

#[derive(Clone, Debug)]
pub struct Ending {
    pub time: Time,
    /// An `EndedGame` of the contract, encoded.
    pub body: Vec<u8>,
    pub ranked: Option<Ranked>,
}

#[derive(Clone, Debug)]
pub struct Ranked {
    pub leaderboard: String,
    pub people: Vec<Player>,
    /// Need not be one of `people`: a bot may win.
    pub winner: Option<PlayerId>,
}

/// How the column `state` spells a state.
pub fn state_number(state: State) -> i64 {
    match state {
        State::Waiting => 1,
        State::Running => 2,
        State::Finished => 3,
    }
}
