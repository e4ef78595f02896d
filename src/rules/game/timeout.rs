//! When a game's deadline is, and what happens when it passes.

use super::{Chance, Game, Phase, Refusal, decide::Decision};
use crate::rules::{EndReason, Happening, LobbyTimeout, Player, Time, TurnTimeout};

/// What would be the skip after these removes the player instead.
const MAX_SKIPS_IN_A_ROW: u8 = 2;

impl Game {
    /// When the service is next to act by itself.
    pub fn deadline(&self) -> Option<Time> {
        self.end_of_wait().into_iter().chain(self.end_to_come()).min()
    }

    /// Whether `now` is too late for anything but [`TimeUp`](super::Command::TimeUp).
    pub fn is_out_of_time(&self, now: Time) -> bool {
        self.end_to_come().is_some_and(|end| end <= now)
    }

    /// Whether the turn's clock is running, and would skip, remove or fail the player.
    pub fn timeout_is_a_penalty(&self) -> bool {
        let (clock, seat) = (&self.settings.clock, self.position.current);
        clock.turn_timeout.is_some()
            && self.current_player().is_some_and(|player| !player.bot)
            && (clock.on_turn_timeout != TurnTimeout::Roll
                || self.open_challenge(seat).is_some()
                || self.lacks_a_roll(seat))
    }

    /// When the clock ends the game, as far as that is known yet.
    pub fn end_time(&self) -> Option<Time> {
        self.settings.clock.end_time.into_iter().chain(self.bell).min()
    }

    fn end_to_come(&self) -> Option<Time> {
        self.end_time().filter(|_| self.result().is_none())
    }

    pub(super) fn time_up(&self, chance: &impl Chance) -> Decision {
        self.end_to_come().ok_or(Refusal::NoDeadline)?;
        Ok(vec![match self.phase {
            Phase::Running => self.finished(EndReason::TimeUp, &self.position, chance),
            _ => self.cancelled(chance),
        }])
    }

    /// When the service stops waiting: for a lobby to start, for a bot, or for a slow player.
    fn end_of_wait(&self) -> Option<Time> {
        let clock = &self.settings.clock;
        let wait = match self.current_player() {
            Some(player) if player.bot => clock.bot_delay,
            Some(_) => clock.turn_timeout?,
            None if self.phase == Phase::Waiting => clock.lobby_timeout?,
            None => return None,
        };
        Some(self.clock_started + wait)
    }

    pub(super) fn lobby_timeout(&self, chance: &impl Chance) -> Decision {
        self.end_of_wait().ok_or(Refusal::NoDeadline)?;
        if self.seats.iter().all(|seat| seat.player.bot) {
            return Ok(vec![self.cancelled(chance)]);
        }
        match self.settings.clock.on_lobby_timeout {
            LobbyTimeout::Cancel => Ok(vec![self.cancelled(chance)]),
            LobbyTimeout::Start => self.start("", chance),
            LobbyTimeout::FillWithBots => {
                let free_seats = self.settings.seats.saturating_sub(self.seats.len());
                let bots: Vec<_> = self.fresh_bots().take(free_seats).collect();
                let started = self.started(&bots, "", chance);
                Ok(bots.into_iter().map(Happening::Joined).chain([started]).collect())
            }
        }
    }

    /// Bots with ids that no seated player has.
    fn fresh_bots(&self) -> impl Iterator<Item = Player> {
        let bots = (1..).map(|number: u32| Player::bot(&format!("bot-{number}")));
        bots.filter(|bot| self.seat_of(&bot.id).is_none())
    }

    pub(super) fn turn_timeout(&self, chance: &impl Chance) -> Decision {
        self.end_of_wait().ok_or(Refusal::NoDeadline)?;
        let (seat, contestant) = (self.position.current, self.position.mover());
        match self.settings.clock.on_turn_timeout {
            _ if contestant.piece.bot => self.roll(seat, true, chance),
            _ if contestant.piece.is_challenged() => Ok(self.resolve(seat, false, true, chance)),
            _ if self.lacks_a_roll(seat) => Ok(self.skip(false, chance)),
            TurnTimeout::Roll => self.roll(seat, true, chance),
            TurnTimeout::Skip if contestant.skips < MAX_SKIPS_IN_A_ROW => {
                Ok(self.skip(false, chance))
            }
            TurnTimeout::Skip | TurnTimeout::Remove => Ok(self.leave(seat, true, chance)),
        }
    }
}
