//! How an event changes a game. This follows what the event says and never asks the rules, so a
//! later fix to a rule cannot make a stored game unreadable.

use rpds::StackSync;

use super::{Account, Game, Phase, Seat, Verdict, undo::Undoable};
use crate::rules::{
    Event, Happening, Mix, Player, PlayerId, Resolved, Rolled, Score, Sequence, Step, StepKind,
    Time, likeness, limits, position::Contestant,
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
        let time_left = self.bell.map(|bell| bell.since(self.updated));
        (self.sequence, self.updated) = (event.sequence, event.time);
        match &event.happening {
            // Only ever the first event, which `Game::new` takes.
            Happening::Created(_) => {}
            Happening::Joined(player) => self.apply_join(player, event.sequence),
            Happening::Left { player, next, steps, .. } => {
                self.apply_leave(player, next.as_ref(), steps);
            }
            Happening::Started { turn_order, entropy, mix } => {
                self.apply_start(turn_order, entropy, *mix);
            }
            Happening::Rolled(rolled) => self.apply_roll(rolled),
            Happening::Resolved(resolved) => self.apply_verdict(resolved),
            Happening::Granted { player, count } => {
                if let Some(seat) = self.seat_of(player) {
                    let in_hand = &mut self.accounts[seat].rolls_in_hand;
                    *in_hand = in_hand.saturating_add(*count);
                    self.skips_and_grants += 1;
                }
            }
            Happening::Skipped { player, requested, next, steps } => {
                self.apply_skip(player, *requested, next.as_ref(), steps);
            }
            Happening::Undone { roll_number, .. } => {
                self.verdicts.undo(*roll_number);
                if let Some(roll) = self.undoable.peek() {
                    roll.restore(&mut self.position);
                    self.undoable.pop_mut();
                }
            }
            Happening::Imported { commitment } => {
                self.imported = true;
                if self.result().is_none() {
                    self.commitment = *commitment;
                    self.bell = time_left.map(|left| event.time + left);
                }
            }
            Happening::Finished(result) => {
                self.phase = Phase::Finished(result.clone(), event.sequence);
                self.undoable = StackSync::default();
            }
        }
    }

    fn restarts_clock(&self, happening: &Happening) -> bool {
        match happening {
            Happening::Joined(_) | Happening::Granted { .. } => false,
            Happening::Left { player, .. } => {
                self.current_player().is_some_and(|current| current.id == *player)
            }
            _ => true,
        }
    }

    fn apply_join(&mut self, player: &Player, joined_at: Sequence) {
        let seat_number = self.accounts.last().map_or(0, |last| last.seat_number + 1);
        if let Some(seat) = self.seat_to_retake() {
            self.seats.remove(seat);
            self.accounts.remove(seat);
            self.position.remove_leaver(seat);
            self.has_later_join = true;
        }
        self.has_later_join |= (self.joins >= limits::JOINS && !player.bot) || player.piece > 0;
        let mut contestant = Contestant::on(self.settings.rules.start);
        contestant.piece.bot = player.bot;
        self.position.contestants.push(contestant);
        self.accounts.push(Account { seat_number, ..Account::default() });
        self.seats.push(Seat {
            player: player.clone(),
            joined_at,
            piece: self.seats.free_piece(player.piece),
            likeness: self.settings.names.map(|_| likeness(&player.display_name)),
        });
        self.joins += 1;
    }

    fn apply_start(&mut self, turn_order: &[PlayerId], entropy: &str, mix: Option<Mix>) {
        let players = self.seats.iter().map(|seat| &seat.player);
        self.mix = mix.unwrap_or_else(|| Mix::new(players, entropy));
        self.has_recorded_mix = mix.is_some();
        self.phase = Phase::Running;
        self.bell = self.settings.clock.duration.map(|duration| self.updated + duration);
        if self.settings.random_order {
            self.seats.arrange(turn_order);
            // Nothing else has come to differ from seat to seat yet.
            for (contestant, seat) in self.position.contestants.iter_mut().zip(self.seats.iter()) {
                contestant.piece.bot = seat.player.bot;
            }
        }
    }

    fn apply_leave(&mut self, player: &PlayerId, next: Option<&PlayerId>, steps: &[Step]) {
        let Some(seat) = self.seat_of(player) else { return };
        if self.phase == Phase::Waiting {
            self.seats.remove(seat);
            // In a lobby, the accounts differ only in their numbers.
            self.accounts.pop();
            self.position.contestants.remove(seat);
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
        let Some(seat) = self.seat_of(&rolled.player) else { return };
        // An undo goes back to a person's roll, so it never reaches a bot's roll from before that.
        let is_reachable = !self.seats[seat].player.bot || !self.undoable.is_empty();
        let before =
            (self.settings.rules.allow_undo && is_reachable).then(|| self.position.clone());
        let cost = u32::from(self.must_pay(seat));
        let account = &mut self.accounts[seat];
        account.throws += 1;
        account.own_rolls += u32::from(!rolled.automatic);
        account.latest_roll = rolled.number;
        account.rolls_in_hand = account.rolls_in_hand.saturating_sub(cost);
        self.rolls = rolled.number;
        self.dice_thrown += rolled.faces.len();

        self.position.current = seat;
        self.apply_steps(&rolled.steps);
        let score = Score::of(&rolled.faces, &self.settings.dice, self.settings.rules.roll_again);
        let contestant = &mut self.position.contestants[seat];
        (contestant.turn, contestant.skips) = (contestant.turn.after(score), 0);
        if rolled.steps.iter().any(|step| step.kind == StepKind::Challenge) {
            contestant.piece.challenged_from = Some(rolled.from);
        } else if !rolled.rolls_again {
            self.hand_turn_to(rolled.next.as_ref());
        }
        if let Some(before) = before {
            self.undoable.push_mut(Undoable::new(rolled.number, &before, &self.position));
        }
    }

    fn apply_verdict(&mut self, resolved: &Resolved) {
        let Some(seat) = self.seat_of(&resolved.player) else { return };
        let Account { seat_number, latest_roll: roll_number, .. } = self.accounts[seat];
        let (sequence, time, square, passed) =
            (self.sequence, self.updated, resolved.from, resolved.passed);
        self.verdicts.add(seat_number, Verdict { roll_number, sequence, time, square, passed });
        let roll = self.undoable.peek().map(|roll| (roll.clone(), self.position.clone()));
        self.position.current = seat;
        self.position.contestants[seat].piece.challenged_from = None;
        self.apply_steps(&resolved.steps);
        if !resolved.rolls_again {
            self.hand_turn_to(resolved.next.as_ref());
        }
        if let Some((roll, before)) = roll {
            self.undoable.pop_mut();
            self.undoable.push_mut(roll.with_verdict(before, &self.position));
        }
    }

    fn apply_skip(
        &mut self,
        player: &PlayerId,
        requested: bool,
        next: Option<&PlayerId>,
        steps: &[Step],
    ) {
        let Some(seat) = self.seat_of(player) else { return };
        if self.is_excused(seat, requested) {
            self.skips_and_grants += 1;
        } else {
            self.position.contestants[seat].skips += 1;
        }
        self.apply_steps(steps);
        self.hand_turn_to(next);
        self.undoable = StackSync::default();
    }

    fn apply_steps(&mut self, steps: &[Step]) {
        for step in steps {
            let Some(seat) = self.seat_of(&step.player) else { continue };
            let contestant = &mut self.position.contestants[seat];
            contestant.piece.square = step.to;
            match step.kind {
                StepKind::ShieldGained => contestant.piece.shield = true,
                StepKind::ShieldUsed => contestant.piece.shield = false,
                StepKind::MissTurn => contestant.piece.misses_turn = true,
                StepKind::TurnMissed => contestant.miss_turn(),
                StepKind::Capture => contestant.be_captured(step.to),
                StepKind::Finish => self.position.finish(seat),
                _ => {}
            }
        }
    }

    /// Ends the current turn. There is no `next` in free play, or when the game ends.
    fn hand_turn_to(&mut self, next: Option<&PlayerId>) {
        self.position.contestants[self.position.current].end_turn();
        if let Some(seat) = next.and_then(|next| self.seat_of(next)) {
            self.position.current = seat;
        }
    }
}
