//! What callers and watchers saw, and what the store held in the end.

use std::{collections::BTreeMap, time::Duration};

use snakeladder::proto::{DiceRolled, EndedGame, Event, LeaderboardEntry};

/// Since the run began.
pub type Moment = Duration;

#[derive(Clone, Debug, Default)]
pub struct History {
    pub calls: Vec<Call>,
    pub watchers: Vec<Watcher>,
    /// What each reader of the results feed got.
    pub readers: Vec<Vec<EndedGame>>,
    /// Every game in the store, by its uid.
    pub games: BTreeMap<String, Vec<Event>>,
    pub leaderboard: Vec<LeaderboardEntry>,
}

/// One call, from its first attempt to its answer.
#[derive(Clone, Debug)]
pub struct Call {
    pub game: String,
    pub began: Moment,
    pub ended: Moment,
    pub answer: Answer,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Created,
    Seated {
        player: String,
    },
    Rolled {
        sequence: i32,
        roll: DiceRolled,
    },
    /// It was not the player's turn.
    Refused {
        player: String,
        /// An attempt that got no answer may still be carried out later.
        after_silence: bool,
    },
    Read {
        sequence: i32,
        turn: String,
    },
}

impl Answer {
    /// The event that the answer shows to be stored.
    pub fn sequence(&self) -> Option<i32> {
        match self {
            Self::Rolled { sequence, .. } | Self::Read { sequence, .. } => Some(*sequence),
            _ => None,
        }
    }
}

/// One watcher's events, over all the streams that it opened.
#[derive(Clone, Debug)]
pub struct Watcher {
    pub game: String,
    pub events: Vec<(Moment, Event)>,
}
