//! Facts about a game. They say enough to rebuild it without knowing the rules.

use std::{collections::BTreeMap, sync::Arc};

use super::{Commitment, Mix, Player, PlayerId, Secret, Settings, Square, StepKind, Time};

/// An event's place in its game: 1, 2, 3, ...
pub type Sequence = u32;

pub type Labels = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Event {
    pub sequence: Sequence,
    pub time: Time,
    pub happening: Happening,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    Created(Created),
    Joined(Player),
    /// `next` is `None` in a lobby, in free play, and when this ends the game.
    Left {
        player: PlayerId,
        timed_out: bool,
        next: Option<PlayerId>,
        steps: Vec<Step>,
    },
    Started {
        turn_order: Vec<PlayerId>,
        entropy: String,
        /// An erasure records it, since the ids and entropy that it came from are then gone.
        mix: Option<Mix>,
    },
    Rolled(Rolled),
    Resolved(Resolved),
    Granted {
        player: PlayerId,
        count: u32,
    },
    /// `next` is `None` when this ends the game.
    Skipped {
        player: PlayerId,
        requested: bool,
        next: Option<PlayerId>,
        steps: Vec<Step>,
    },
    Undone {
        roll_number: u32,
        players: Vec<PlayerState>,
        next: PlayerId,
    },
    /// `commitment` is for the rolls from here on.
    Imported {
        commitment: Option<Commitment>,
    },
    Finished(GameResult),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Created {
    pub settings: Arc<Settings>,
    /// `None` for a seed, a script or an embedder's dice.
    pub commitment: Option<Commitment>,
    pub labels: Labels,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rolled {
    pub player: PlayerId,
    pub number: u32,
    pub faces: Vec<u32>,
    pub from: Square,
    pub to: Square,
    pub steps: Vec<Step>,
    /// `None` in free play, and when this roll ends the game.
    pub next: Option<PlayerId>,
    pub automatic: bool,
    pub rolls_again: bool,
}

/// The verdict on a challenge, and the rest of the roll that waited for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Resolved {
    pub player: PlayerId,
    pub passed: bool,
    pub from: Square,
    pub to: Square,
    pub steps: Vec<Step>,
    /// `None` in free play, and when this verdict ends the game.
    pub next: Option<PlayerId>,
    pub automatic: bool,
    pub rolls_again: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub kind: StepKind,
    pub player: PlayerId,
    pub from: Square,
    pub to: Square,
}

/// A player as callers see them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerState {
    pub player: Player,
    pub square: Square,
    pub row: u32,
    pub column: u32,
    pub place: Option<u32>,
    pub left: bool,
    pub shield: bool,
    pub misses_turn: bool,
    pub rolls_in_hand: u32,
    pub challenged: bool,
    /// Its look, from 1. An event has 0, since the released formats have no such field.
    pub piece: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub reason: EndReason,
    pub winner: Option<PlayerId>,
    pub ranking: Vec<PlayerId>,
    pub secret: Option<Secret>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndReason {
    Won,
    OthersLeft,
    RollLimit,
    Cancelled,
    Stopped,
    TimeUp,
}
