//! Taking rolls back. Each roll leaves a note of what it changed, so an undo replays nothing.

use super::{Chance, Game, Refusal, decide::Decision};
use crate::rules::{Happening, PlayerState, Position, position::Contestant};

/// Each undone roll lists every player, so this bounds what one call writes.
const MAX_PLAYERS_LISTED: usize = 25_000;

/// The parts of a position that a roll changed, as they were before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Undoable {
    roll_number: u32,
    seat: usize,
    contestants: Box<[(usize, Contestant)]>,
}

impl Undoable {
    pub fn new(roll_number: u32, before: &Position, after: &Position) -> Self {
        let contestants = before.contestants.iter().copied().enumerate();
        let contestants = contestants
            .filter(|(seat, contestant)| after.contestants[*seat] != *contestant)
            .collect();
        Self { roll_number, seat: before.current, contestants }
    }

    /// The same roll together with its verdict, which led from `before` to `after`.
    pub fn with_verdict(&self, mut before: Position, after: &Position) -> Self {
        self.restore(&mut before);
        Self::new(self.roll_number, &before, after)
    }

    pub fn restore(&self, position: &mut Position) {
        position.current = self.seat;
        for &(seat, contestant) in &self.contestants {
            position.contestants[seat] = contestant;
        }
    }
}

impl Game {
    /// How many rolls are remembered for undoing.
    pub fn undoable_rolls(&self) -> usize {
        self.undoable.size()
    }

    /// How many rolls the next undo would take back, if there is one.
    pub fn rolls_to_undo(&self) -> Option<usize> {
        Some(1 + self.undoable.iter().position(|roll| !self.seats[roll.seat].player.bot)?)
    }

    /// Takes back the latest roll of a person, and the bots' rolls after it.
    pub(super) fn undo(&self, chance: &impl Chance) -> Decision {
        if !self.settings.rules.allow_undo {
            return Err(Refusal::UndoNotAllowed);
        }
        let rolls = self.rolls_to_undo().ok_or(Refusal::NothingToUndo)?;
        let most = MAX_PLAYERS_LISTED / self.seats.len();
        if rolls > most {
            return Err(Refusal::UndoTooLong { rolls, most });
        }

        let mut position = self.position.clone();
        let undone = self.undoable.iter().take(rolls).map(|roll| {
            roll.restore(&mut position);
            let players = self.players_in(&position).into_iter();
            Happening::Undone {
                roll_number: roll.roll_number,
                players: players.map(|state| PlayerState { piece: 0, ..state }).collect(),
                next: self.id_at(roll.seat),
            }
        });
        let mut happenings: Vec<_> = undone.collect();
        // The last roll that `max_rolls` allows can be undone while it waits for its verdict.
        let ending = self.ending(&position, self.rolls, self.skips_and_grants);
        happenings.extend(ending.map(|reason| self.finished(reason, &position, chance)));
        Ok(happenings)
    }
}
