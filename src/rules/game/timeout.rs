//! When a game's deadline is, and what happens when it passes.

use super::{Chance, Game, Phase, Refusal, decide::Decision};
use crate::rules::{Happening, LobbyTimeout, Player, Time, TurnTimeout};

/// What would be the skip after these removes the player instead.
const MOST_SKIPS_IN_A_ROW: u8 = 2;

impl Game {
    /// When the service is to act: on a lobby, for a bot, or for a player who is too slow.
    pub fn deadline(&self) -> Option<Time> {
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
        self.deadline().ok_or(Refusal::NoDeadline)?;
        if self.seats.iter().all(|seat| seat.player.bot) {
            return Ok(vec![self.cancelled(chance)]);
        }
        match self.settings.clock.on_lobby_timeout {
            LobbyTimeout::Cancel => Ok(vec![self.cancelled(chance)]),
            LobbyTimeout::Start => self.start(""),
            LobbyTimeout::FillWithBots => {
                let free_seats = self.settings.seats.saturating_sub(self.seats.len());
                let bots: Vec<_> = self.fresh_bots().take(free_seats).collect();
                let started = self.started(&bots, "");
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
        self.deadline().ok_or(Refusal::NoDeadline)?;
        let seat = self.position.current;
        if self.seats[seat].player.bot {
            return self.roll(true, chance);
        }
        match self.settings.clock.on_turn_timeout {
            TurnTimeout::Roll => self.roll(true, chance),
            TurnTimeout::Skip if self.position.mover().skips < MOST_SKIPS_IN_A_ROW => {
                let (mut position, mut steps) = (self.position.clone(), Vec::new());
                position.pass_turn(&mut |step| steps.push(self.named(step)));
                let (player, next) = (self.id_at(seat), self.id_at(position.current));
                Ok(vec![Happening::Skipped { player, next, steps }])
            }
            TurnTimeout::Skip | TurnTimeout::Remove => Ok(self.leave(seat, true, chance)),
        }
    }
}
