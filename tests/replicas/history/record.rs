//! What one tenant's callers and watchers saw, what failovers took back, and what the store held
//! in the end.

use std::{collections::BTreeMap, time::Duration};

use snakeladder::proto::{
    DiceRolled, EndedGame, Event, FeedEntry, LeaderboardEntry, RollDiceResponse,
};

/// Since the run began.
pub type Moment = Duration;

#[derive(Clone, Debug, Default)]
pub struct History {
    pub calls: Vec<Call>,
    pub streams: Vec<Stream>,
    pub readings: Vec<Reading>,
    pub feeds: Vec<FeedReading>,
    /// All that the webhook acknowledged, in the order in which it came.
    pub webhook: Vec<FeedEntry>,
    pub erasures: Vec<Erasure>,
    /// In the order in which they happened.
    pub losses: Vec<Loss>,
    /// Every game in the store, by its uid.
    pub games: BTreeMap<String, Vec<Event>>,
    pub leaderboard: Vec<LeaderboardEntry>,
}

impl History {
    /// Shows how much the run has put to the test.
    pub fn summary(&self) -> String {
        let forks = || self.losses.iter().flat_map(|loss| loss.games.values());
        format!(
            "{} calls in {} games; {} erasures, of {:.1?} at most; {} losses took {} games whole and forked {}; \
             {} streams of events, {} of results and {} readings of the feed were OUT_OF_RANGE; \
             the webhook got {} entries for {} events",
            self.calls.len(),
            self.games.len(),
            self.erasures.len(),
            self.erasures.iter().map(|erasure| erasure.took).max().unwrap_or_default(),
            self.losses.len(),
            forks().filter(|fork| fork.kept == 0).count(),
            forks().filter(|fork| fork.kept > 0).count(),
            self.streams.iter().filter(|stream| stream.end == End::OutOfRange).count(),
            self.readings.iter().filter(|reading| reading.lost_cursor).count(),
            self.feeds.iter().filter(|reading| reading.lost_cursor).count(),
            self.webhook.len(),
            self.games.values().map(Vec::len).sum::<usize>(),
        )
    }
}

/// One busy game, from its creation until it was read after a player's erasure.
#[derive(Clone, Debug)]
pub struct Erasure {
    pub player: String,
    pub began: Moment,
    pub ended: Moment,
    /// How long the erasure itself took.
    pub took: Duration,
    /// Those that were answered meanwhile.
    pub rolls: Vec<RollDiceResponse>,
    pub events: Vec<Event>,
}

/// The store was replaced by a standby or a backup that was behind.
#[derive(Clone, Debug)]
pub struct Loss {
    /// When no replica could reach the old store any more, and none could reach the new one yet.
    pub at: Moment,
    /// The games of which the new store lacked something, by uid.
    pub games: BTreeMap<String, Fork>,
}

#[derive(Clone, Debug)]
pub struct Fork {
    /// All that the old store had.
    pub events: Vec<Event>,
    /// How many of them the new store had.
    pub kept: usize,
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
    /// A join was refused.
    AlreadySeated {
        player: String,
    },
    NoSuchGame,
    /// A roll was refused because the game had ended.
    Over,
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

impl From<RollDiceResponse> for Answer {
    /// The reply names the last event written, and an end follows its roll.
    fn from(RollDiceResponse { roll, sequence, result, .. }: RollDiceResponse) -> Self {
        Self::Rolled { sequence: sequence - i32::from(result.is_some()), roll: roll.unwrap() }
    }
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

/// One stream of a game's events, from the first attempt to open it until its end.
#[derive(Clone, Debug)]
pub struct Stream {
    pub game: String,
    pub after: usize,
    pub began: Moment,
    /// `None` if it was refused.
    pub opened: Option<Moment>,
    pub events: Vec<(Moment, Event)>,
    pub ended: Moment,
    pub end: End,
}

impl Stream {
    /// The last event that its watcher has.
    pub fn position(&self) -> usize {
        self.after + self.events.len()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Ok,
    /// It is to be resumed.
    Broken,
    OutOfRange,
    NotFound,
}

/// One pass over the results from the oldest, by way of any number of resumed streams.
#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub results: Vec<EndedGame>,
    /// It ended with `OUT_OF_RANGE`, and not at the end of the feed.
    pub lost_cursor: bool,
}

/// The same over the feed of events, by way of any number of pages and streams.
#[derive(Clone, Debug)]
pub struct FeedReading {
    pub entries: Vec<FeedEntry>,
    pub lost_cursor: bool,
}
