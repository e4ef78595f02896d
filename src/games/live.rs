//! A game in memory: all or the start of its stored history, and never more.

use std::sync::{Arc, OnceLock};

use foldhash::HashMap;

use super::{guests::Footprint, past::Checkpoint, quiz::StoredQuiz};
use crate::{
    boards::analysis::{Odds, TooComplex},
    proto,
    rules::{Game, Sequence, State, Verdict},
    store::{EventRow, GameEntry, GameRow, RequestKey},
};

/// What `--cache-games` counts in. An ordinary game is well below it.
const BYTES_IN_UNIT: usize = 8 << 10;

pub struct Live {
    /// Its version is that of the last event applied.
    pub row: GameRow,
    /// Shared with the answers that show it.
    pub game: Arc<Game>,
    /// A copy that was read past the cache has none, even if its row counts questions.
    pub quiz: Option<Arc<StoredQuiz>>,
    pub(super) footprint: Footprint,
    /// The first event of each call that had a `request_id`.
    pub(super) requests: HashMap<RequestKey, Sequence>,
    /// The store may have more, even if nobody else writes to it.
    pub(super) stale: bool,
    /// The number of the latest refresh that brought it up to date.
    pub(super) refresh: u64,
    pub(super) odds: Option<Arc<CachedOdds>>,
    pub(super) checkpoint: Option<Arc<Checkpoint>>,
}

/// Of the game as it stands, for the `pass_probability` that was last asked about.
pub(super) struct CachedOdds {
    pub pass_probability: f64,
    pub odds: OnceLock<Result<Odds, TooComplex>>,
}

impl Live {
    pub(super) fn new(row: GameRow, game: Arc<Game>) -> Self {
        let (footprint, requests) = Default::default();
        Self {
            row,
            game,
            quiz: None,
            footprint,
            requests,
            stale: false,
            refresh: 0,
            odds: None,
            checkpoint: None,
        }
    }

    /// A copy of the game as it stands, which can be read without its lock.
    pub fn snapshot(&self) -> Self {
        Self { quiz: self.quiz.clone(), ..Self::new(self.row.clone(), self.game.clone()) }
    }

    pub fn id(&self) -> String {
        game_id(&self.row)
    }

    pub fn to_proto(&self) -> proto::Game {
        let game = proto::game::write(&self.game, &self.id(), &self.row.uid.to_string());
        proto::Game { question_count: self.row.questions as i32, ..game }
    }

    pub fn entry(&self) -> GameEntry {
        let GameRow { key, uid, version, .. } = self.row;
        let is_finished = self.game.state() == State::Finished;
        GameEntry { key, uid, events: version.sequence.into(), stamp: version.stamp, is_finished }
    }

    pub(super) fn note(&mut self, event: &EventRow) {
        self.requests.extend(event.receipt.map(|receipt| (receipt.key, event.sequence)));
        self.odds = None;
    }

    /// How many ordinary games' worth of memory this one takes, roughly.
    pub(super) fn weight(&self) -> usize {
        let settings = self.game.settings();
        let bytes = settings.board.last().number() as usize * 8
            + settings.board.notes_bytes()
            + settings.dice.script.len() * 4
            + self.game.seats().len() * 512
            + self.game.labels().len() * 256
            + self.requests.len() * 32
            + self.quiz.as_ref().map_or(0, |quiz| quiz.bytes_in_memory())
            + self.game.verdict_count() * 2 * size_of::<Verdict>()
            + self.game.undoable_rolls() * 160;
        1 + bytes / BYTES_IN_UNIT
    }
}

/// The caller's own id for a game, or else its uid.
pub fn game_id(row: &GameRow) -> String {
    row.name.as_deref().map_or_else(|| row.uid.to_string(), str::to_owned)
}
