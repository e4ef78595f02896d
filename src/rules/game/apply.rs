//! How an event changes a game. This follows what the event says and never asks the rules, so a
//! later fix to a rule cannot make a stored game unreadable.

use rpds::StackSync;

use super::{Game, Phase, Seat, undo::Undoable};
use crate::rules::{
    Event, Happening, Mix, PlayerId, Rolled, Score, Step, StepKind, Time, position::Piece,
};

impl Game {
    /// Makes `happening` the game's next event.
    pub fn record(&mut self, happening: Happening, time: Time) -> Event {
        let event = Event { sequence: self.sequence + 1, time, happening };
        self.apply(&event);
        event
    }

    pub fn apply(&mut self, event: &Event) {
        if self.restarts_clock(&event.happening) {
            self.clock_started = event.time;
        }
        (self.sequence, self.updated) = (event.sequence, event.time);
        match &event.happening {
            // Only ever the first event, which `Game::new` takes.
            Happening::Created(_) => {}
            Happening::Joined(player) => {
                self.seats.push(Seat {
                    player: player.clone(),
                    joined_at: event.sequence,
                    throws: 0,
                });
                self.position.pieces.push(Piece::on(self.settings.rules.start));
                self.joins += 1;
            }
            Happening::Left { player, next, steps, .. } => {
                self.apply_leave(player, next.as_ref(), steps);
            }
            Happening::Started { entropy, .. } => {
                self.mix = Mix::new(self.seats.iter().map(|seat| &seat.player), entropy);
                self.phase = Phase::Running;
            }
            Happening::Rolled(rolled) => self.apply_roll(rolled),
            Happening::Skipped { next, steps, .. } => {
                self.position.pieces[self.position.current].skips += 1;
                self.apply_steps(steps);
                self.hand_turn_to(Some(next));
                self.undoable = StackSync::default();
            }
            Happening::Undone { .. } => {
                if let Some(roll) = self.undoable.peek() {
                    roll.restore(&mut self.position);
                    self.undoable.pop_mut();
                }
            }
            Happening::Imported { commitment } => {
                self.imported = true;
                if self.result().is_none() {
                    self.commitment = *commitment;
                }
            }
            Happening::Finished(result) => {
                self.phase = Phase::Finished(result.clone());
                self.undoable = StackSync::default();
            }
        }
    }

    fn restarts_clock(&self, happening: &Happening) -> bool {
        match happening {
            Happening::Joined(_) => false,
            Happening::Left { player, .. } => {
                self.current_player().is_some_and(|current| current.id == *player)
            }
            _ => true,
        }
    }

    fn apply_leave(&mut self, player: &PlayerId, next: Option<&PlayerId>, steps: &[Step]) {
        let Some(seat) = self.seat_of(player) else { return };
        if self.phase == Phase::Waiting {
            self.seats.remove(seat);
            self.position.pieces.remove(seat);
            return;
        }
        self.position.leave(seat);
        self.apply_steps(steps);
        if seat == self.position.current {
            self.hand_turn_to(next);
        }
        self.undoable = StackSync::default();
    }

    fn apply_roll(&mut self, rolled: &Rolled) {
        let before = self.settings.rules.allow_undo.then(|| self.position.clone());
        let seat = self.position.current;
        self.rolls = rolled.number;
        self.dice_thrown += rolled.faces.len();
        self.seats[seat].throws += 1;
        self.position.pieces[seat].skips = 0;
        self.apply_steps(&rolled.steps);
        if rolled.rolls_again {
            let score =
                Score::of(&rolled.faces, &self.settings.dice, self.settings.rules.roll_again);
            self.position.turn = self.position.turn.after(score);
        } else {
            self.hand_turn_to(rolled.next.as_ref());
        }
        if let Some(before) = before {
            self.undoable.push_mut(Undoable::new(rolled.number, &before, &self.position));
        }
    }

    fn apply_steps(&mut self, steps: &[Step]) {
        for step in steps {
            let Some(seat) = self.seat_of(&step.player) else { continue };
            let token = &mut self.position.pieces[seat].token;
            token.square = step.to;
            match step.kind {
                StepKind::ShieldGained => token.shield = true,
                StepKind::ShieldUsed => token.shield = false,
                StepKind::MissTurn => token.misses_turn = true,
                StepKind::TurnMissed => self.position.miss_turn(seat),
                StepKind::Finish => self.position.finish(seat),
                _ => {}
            }
        }
    }

    fn hand_turn_to(&mut self, next: Option<&PlayerId>) {
        if let Some(seat) = next.and_then(|next| self.seat_of(next)) {
            self.position.pieces[self.position.current].token.turns_taken += 1;
            self.position.begin_turn(seat);
        }
    }
}
