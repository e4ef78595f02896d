//! A game from its lobby to its result.

mod apply;
mod decide;
mod ending;
mod players;
mod refusal;
mod roster;
mod seating;
mod timeout;
mod turn;
mod undo;
mod verdicts;

use std::sync::Arc;

use rpds::StackSync;

pub use decide::{Chance, Command};
pub use refusal::Refusal;
use roster::{Roster, Seat};
pub use verdicts::Verdict;

use super::{
    Commitment, Created, Dice, FairDice, GameResult, Labels, Mix, Player, PlayerId, Position,
    Secret, Sequence, Settings, Throw, Time, limits, throw::Script,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Arc<Settings>,
    labels: Labels,
    /// In turn order, like `accounts` and the contestants of `position`.
    seats: Roster,
    accounts: Vec<Account>,
    position: Position,
    phase: Phase,
    sequence: Sequence,
    joins: u32,
    /// Somebody has joined in a way that format 2 lacks: in a seat that was left, or with a piece.
    has_later_join: bool,
    imported: bool,

    commitment: Option<Commitment>,
    mix: Mix,
    has_recorded_mix: bool,
    /// Undone rolls count, here and in `dice_thrown`.
    rolls: u32,
    dice_thrown: usize,
    /// The grants, and the skips that count nothing towards a removal. No other limit bounds them.
    skips_and_grants: u32,
    /// Shared between copies, so that a copy of a long game costs what one of a short game does.
    undoable: StackSync<undo::Undoable>,
    verdicts: verdicts::Verdicts,

    created: Time,
    updated: Time,
    /// When the wait for the lobby, or for the next roll, began.
    clock_started: Time,
    /// When the clock's `duration` is over, once the game has started.
    bell: Option<Time>,
}

/// A seat's counts, which no undo winds back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Account {
    /// What the dice know the seat by. It stays when an earlier seat is taken over.
    seat_number: u32,
    throws: u32,
    /// The throws that were not automatic.
    own_rolls: u32,
    /// The number of the seat's latest roll.
    latest_roll: u32,
    rolls_in_hand: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Phase {
    Waiting,
    Running,
    /// With the sequence of the event that said so.
    Finished(GameResult, Sequence),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Waiting,
    Running,
    Finished,
}

impl Game {
    /// The game as its first event leaves it.
    pub fn new(created: Created, time: Time) -> Self {
        Self {
            position: Position::new(&created.settings, 0),
            settings: created.settings,
            labels: created.labels,
            seats: Roster::default(),
            accounts: Vec::new(),
            phase: Phase::Waiting,
            sequence: 1,
            joins: 0,
            has_later_join: false,
            imported: false,
            commitment: created.commitment,
            mix: Mix::default(),
            has_recorded_mix: false,
            rolls: 0,
            dice_thrown: 0,
            skips_and_grants: 0,
            undoable: StackSync::default(),
            verdicts: verdicts::Verdicts::default(),
            created: time,
            updated: time,
            clock_started: time,
            bell: None,
        }
    }

    pub fn settings(&self) -> &Arc<Settings> {
        &self.settings
    }

    pub fn labels(&self) -> &Labels {
        &self.labels
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn sequence(&self) -> Sequence {
        self.sequence
    }

    /// The lowest [format](super::FORMAT) that has all of this game's settings and events.
    pub fn format(&self) -> u32 {
        let is_left_open = self.phase == Phase::Running
            && self.is_full()
            && self.position.contestants.iter().all(|contestant| contestant.has_left());
        if self.has_later_join || is_left_open {
            return 3;
        }
        let was_refereed = self.skips_and_grants > 0 || self.was_stopped();
        self.settings.format().max(if was_refereed || self.has_recorded_mix { 2 } else { 1 })
    }

    pub fn mix(&self) -> Mix {
        self.mix
    }

    /// Whether the mix is taken on trust, because a player whom it came from was erased.
    pub fn has_recorded_mix(&self) -> bool {
        self.has_recorded_mix
    }

    /// The game as it will be once its mix is written into its history.
    pub fn with_recorded_mix(&self) -> Self {
        Self { has_recorded_mix: true, ..self.clone() }
    }

    pub fn is_imported(&self) -> bool {
        self.imported
    }

    pub fn commitment(&self) -> Option<Commitment> {
        self.commitment
    }

    pub fn created(&self) -> Time {
        self.created
    }

    /// The time of the latest event.
    pub fn updated(&self) -> Time {
        self.updated
    }

    pub fn state(&self) -> State {
        match self.phase {
            Phase::Waiting => State::Waiting,
            Phase::Running => State::Running,
            Phase::Finished(..) => State::Finished,
        }
    }

    pub fn result(&self) -> Option<&GameResult> {
        match &self.phase {
            Phase::Finished(result, _) => Some(result),
            Phase::Waiting | Phase::Running => None,
        }
    }

    /// Whose turn it is, while the game is running and has a turn order.
    pub fn current_player(&self) -> Option<&Player> {
        let has_turn = self.phase == Phase::Running && !self.settings.rules.free_play;
        has_turn.then(|| &self.seats[self.position.current].player)
    }

    pub fn seat_of(&self, player: &PlayerId) -> Option<usize> {
        self.seats.seat_of(player)
    }

    /// The seat that was taken by the event `joined_at`.
    pub fn seat_taken_at(&self, joined_at: Sequence) -> Option<usize> {
        // Only a shuffle puts the seats out of that order, and only among a hundred at most.
        match self.settings.random_order {
            true => self.seats.iter().position(|seat| seat.joined_at == joined_at),
            false => self.seats.binary_search_by_key(&joined_at, |seat| seat.joined_at).ok(),
        }
    }

    /// How many of the seat's rolls were not automatic.
    pub fn own_rolls(&self, seat: usize) -> u32 {
        self.accounts[seat].own_rolls
    }

    pub fn rolls_left(&self) -> u32 {
        self.settings.rules.max_rolls.saturating_sub(self.rolls)
    }

    pub fn joins(&self) -> u32 {
        self.joins
    }

    /// Whether this is a lobby that matchmaking may send one more player to.
    pub fn has_vacancy(&self) -> bool {
        self.phase == Phase::Waiting && !self.is_full() && self.joins < limits::JOINS
    }

    fn is_full(&self) -> bool {
        self.seats.len() >= self.settings.seats
    }

    fn id_at(&self, seat: usize) -> PlayerId {
        self.seats[seat].player.id.clone()
    }

    /// The throw that the player in `seat` is to make next.
    pub fn next_throw<'a>(&'a self, seat: usize, uid: &'a str) -> Throw<'a> {
        Throw {
            game: uid,
            player_id: self.seats[seat].player.id.as_str(),
            seat: self.accounts[seat].seat_number,
            number: self.accounts[seat].throws + 1,
            dice_thrown: self.dice_thrown,
            count: self.settings.dice_count(self.position.contestants[seat].piece.square),
            sides: self.settings.dice.sides,
            weights: &self.settings.dice.weights,
        }
    }

    /// The faces of `throw`, if a seed or a script settles them.
    pub fn foreseen_faces(&self, throw: &Throw<'_>) -> Option<Vec<u32>> {
        let dice = &self.settings.dice;
        if !dice.script.is_empty() {
            return Some(Script(&dice.script).throw(throw));
        }
        (!dice.seed.is_empty()).then(|| FairDice::seeded(&dice.seed).throw(throw))
    }

    pub fn fair_dice(&self, secret: Secret) -> FairDice {
        FairDice { secret, mix: self.mix }
    }

    /// The dice that draw a random turn order: those of the seed, or else of `secret`.
    pub fn dice_for_order(&self, secret: Option<Secret>, mix: Mix) -> Option<FairDice> {
        match self.settings.dice.seed.as_str() {
            "" => secret.map(|secret| FairDice { secret, mix }),
            seed => Some(FairDice::seeded(seed)),
        }
    }
}
