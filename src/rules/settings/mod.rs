//! What a game is played on and by: checked once, kept in a normal form, and never changed.

mod board;
mod board_draft;
mod chains;
mod dice_set;
mod ending;
mod format;
mod house;
mod landing;
pub mod limits;
mod presets;

pub use board::{Board, Jump, Note, Special};
pub use board_draft::{BoardDraft, JumpDraft, NoteDraft};
pub use dice_set::DiceSet;
pub use house::{
    Challenges, Clock, Finish, Forfeit, LobbyTimeout, Names, RollAgain, Rules, TurnTimeout,
};
pub use landing::Landing;
pub use presets::PRESETS;

use super::{Faults, Square, Time};
use crate::language::Language;

/// Settings that make a playable game. Only a [`Draft`] makes them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    pub board: Board,
    pub rules: Rules,
    pub dice: DiceSet,
    pub seats: usize,
    pub clock: Clock,
    /// Empty if the game is not ranked.
    pub leaderboard: String,
    pub manual_start: bool,
    pub min_own_rolls: u32,
    /// A BCP 47 tag, or empty.
    pub language: String,
    pub random_order: bool,
    pub names: Option<Names>,
}

/// Settings whose numbers are within [`limits`], but have not been held against each other.
#[derive(Clone, Debug)]
pub struct Draft {
    pub board: BoardDraft,
    pub rules: Rules,
    pub dice: DiceSet,
    pub seats: usize,
    pub clock: Clock,
    pub leaderboard: String,
    pub manual_start: bool,
    pub min_own_rolls: u32,
    /// A BCP 47 tag, or empty.
    pub language: String,
    pub random_order: bool,
    pub names: Option<Names>,
}

impl Default for Draft {
    fn default() -> Self {
        Self {
            board: BoardDraft::default(),
            rules: Rules::default(),
            dice: DiceSet::default(),
            seats: 2,
            clock: Clock::default(),
            leaderboard: String::new(),
            manual_start: false,
            min_own_rolls: 0,
            language: String::new(),
            random_order: false,
            names: None,
        }
    }
}

impl Draft {
    /// The settings of a new game. They are of use only if no fault was added.
    pub fn check(self, faults: &mut Faults) -> Settings {
        let earlier = faults.count();
        let settings = self.normalize(faults);
        settings.check_bounce(faults);
        // A search of a board that lacks its faulty parts would report faults that are not there.
        if faults.count() == earlier {
            ending::check(&settings, faults);
        }
        settings.check_luck(faults);
        settings.check_ranking(faults);
        settings.check_earned_rolls(faults);
        settings.check_free_play(faults);
        settings.check_order(faults);
        settings
    }

    /// The settings of a stored game, which a stricter check must not make unreadable.
    pub fn restore(self) -> Settings {
        self.normalize(&mut Faults::default())
    }

    fn normalize(mut self, faults: &mut Faults) -> Settings {
        let board = faults.under("board", |faults| self.board.build(self.rules.start, faults));
        faults.under("dice", |faults| self.dice.normalize(faults));
        self.rules.entry_rolls.sort_unstable();
        self.rules.entry_rolls.dedup();
        Settings {
            board,
            rules: self.rules,
            dice: self.dice,
            seats: self.seats,
            clock: self.clock,
            leaderboard: self.leaderboard,
            manual_start: self.manual_start,
            min_own_rolls: self.min_own_rolls,
            language: self.language,
            random_order: self.random_order,
            names: self.names,
        }
    }
}

impl Settings {
    pub fn language(&self) -> Language {
        Language::matching(&self.language).unwrap_or_default()
    }

    /// Whether a person's throw can stop on `square` for a verdict.
    pub fn is_challenge(&self, square: Square) -> bool {
        self.stops_on(square, self.board.jump_from(square).is_some())
    }

    /// Like [`Self::is_challenge`], when it is known whether a jump acts there.
    pub fn stops_on(&self, square: Square, has_jump: bool) -> bool {
        match self.rules.challenges {
            Challenges::EverySquare => true,
            Challenges::Jumps if has_jump => true,
            Challenges::Jumps | Challenges::Notes => self.board.is_challenge(square),
        }
    }

    pub fn has_challenges(&self) -> bool {
        self.rules.challenges != Challenges::Notes
            || self.board.notes().iter().any(|note| note.challenge)
    }

    /// How many dice a piece on `square` throws. Under an exact finish two dice could never leave
    /// square 99, so a piece that near throws one.
    pub fn dice_count(&self, square: Square) -> usize {
        let to_go = self.board.last().number().saturating_sub(square.number());
        let too_near = self.rules.finish == Finish::Exact && to_go < self.dice.count;
        if too_near { 1 } else { self.dice.count as usize }
    }

    fn check_bounce(&self, faults: &mut Faults) {
        let top_face = (1..=self.dice.sides).rfind(|face| self.dice.can_show(*face));
        let largest = top_face.unwrap_or_default() * self.dice.count;
        let track = self.board.last().number() - self.rules.start.number();
        if self.rules.finish == Finish::Bounce && largest > track {
            let message = format!(
                "a throw of {largest} could bounce off a track of {track} squares; \
                 use a larger board, smaller dice or another finish"
            );
            faults.add("rules.finish", message);
        }
    }

    fn check_luck(&self, faults: &mut Faults) {
        if self.rules.forfeit_after.is_some() && self.rules.roll_again == RollAgain::Never {
            let message = "counts lucky throws, and there are none; set rules.roll_again too";
            faults.add("rules.forfeit_after", message);
        }
        if self.rules.roll_again == RollAgain::OnDoubles && self.dice.count == 1 {
            faults.add("rules.roll_again", "one die shows no doubles; set dice.count to 2 or more");
        }
    }

    fn check_earned_rolls(&self, faults: &mut Faults) {
        if self.rules.earned_rolls && self.rules.allow_undo {
            let message = "cannot go with rules.earned_rolls; leave out one of them";
            faults.add("rules.allow_undo", message);
        }
    }

    fn check_free_play(&self, faults: &mut Faults) {
        let costs_a_turn = |(_, special): &(Square, Special)| *special == Special::MissTurn;
        let needs_turns = [
            ("rules.allow_undo", "undo", self.rules.allow_undo),
            ("random_order", "a shuffle", self.random_order),
            ("clock.turn_timeout", "a turn clock", self.clock.turn_timeout.is_some()),
            (
                "clock.on_lobby_timeout",
                "bots",
                self.clock.on_lobby_timeout == LobbyTimeout::FillWithBots,
            ),
            (
                "board.specials",
                "a square that costs a turn",
                self.board.specials.iter().any(costs_a_turn),
            ),
        ];
        for (field, what, is_set) in needs_turns {
            if is_set && self.rules.free_play {
                let advice = "leave out one of them";
                faults
                    .add(field, format!("rules.free_play has no turn order for {what}; {advice}"));
            }
        }
    }

    fn check_order(&self, faults: &mut Faults) {
        if self.random_order && !self.dice.script.is_empty() {
            faults.add(
                "random_order",
                "cannot go with dice.script, which has no secret; use dice.seed",
            );
        }
        if !self.clock.pause_after_failure.is_zero() && !self.rules.free_play {
            let message = "needs rules.free_play, since with turns it would hold up everyone";
            faults.add("clock.pause_after_failure", message);
        }
    }

    /// Stands apart from [`Draft::check`], which records go through too, whatever their age.
    pub fn check_new(&self, now: Time, faults: &mut Faults) {
        if self.rules.chain_jumps {
            chains::check(&self.board, faults);
        }
        if self.clock.end_time.is_some_and(|end| end > now + limits::END_TIME_AHEAD) {
            faults.add("clock.end_time", "is more than a year ahead; choose an earlier time");
        }
    }

    fn check_ranking(&self, faults: &mut Faults) {
        let unfair = [
            ("rules.allow_undo", self.rules.allow_undo),
            ("dice.seed", !self.dice.seed.is_empty()),
            ("dice.script", !self.dice.script.is_empty()),
        ];
        for (field, is_set) in unfair {
            if is_set && !self.leaderboard.is_empty() {
                let message = format!("a ranked game cannot have {field}; leave out one of them");
                faults.add("leaderboard", message);
            }
        }
    }
}
