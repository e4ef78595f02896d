//! Joining, starting and leaving.

use super::{Chance, Game, Phase, Refusal, decide::Decision};
use crate::rules::{Happening, Mix, Player, PlayerId, likeness};

impl Game {
    pub(super) fn join(&self, player: &Player, chance: &impl Chance) -> Decision {
        let (seats, is_running) = (self.settings.seats, self.phase == Phase::Running);
        let is_free = self.settings.rules.free_play;
        if is_running && !is_free {
            return Err(if self.is_full() { Refusal::Started { seats } } else { Refusal::TooLate });
        }
        if is_free && player.bot {
            return Err(Refusal::BotInFreePlay);
        }
        if self.seat_of(&player.id).is_some() {
            return Err(Refusal::PlayerExists(player.id.clone()));
        }
        if self.is_full() && self.seat_to_retake().is_none() {
            return Err(if is_running {
                Refusal::NoSeatLeft { seats }
            } else {
                Refusal::Full { seats }
            });
        }
        let mut happenings = vec![Happening::Joined(player.clone())];
        if self.seats.len() + 1 == seats && !is_running && !self.settings.manual_start {
            happenings.push(self.started(std::slice::from_ref(player), "", chance));
        }
        Ok(happenings)
    }

    /// Refuses a name that `settings.names` does not let in. A replay does not ask this, since an
    /// erasure changes names.
    pub fn check_name(&self, name: &str) -> Result<(), Refusal> {
        let Some(wanted) = self.settings.names.map(|_| likeness(name)) else { return Ok(()) };
        if wanted.is_empty() {
            return Err(Refusal::BlankName);
        }
        let is_taken =
            self.seats.iter().zip(&self.position.contestants).any(|(seat, contestant)| {
                seat.likeness.as_ref() == Some(&wanted) && !contestant.has_left()
            });
        if is_taken { Err(Refusal::NameTaken) } else { Ok(()) }
    }

    /// The seat that the next to join a full game takes over: that of the first who left it.
    pub fn seat_to_retake(&self) -> Option<usize> {
        self.is_full().then(|| self.position.first_to_leave()).flatten()
    }

    pub(super) fn start(&self, entropy: &str, chance: &impl Chance) -> Decision {
        if self.seats.is_empty() && !self.settings.rules.free_play {
            return Err(Refusal::NoPlayers);
        }
        Ok(vec![self.started(&[], entropy, chance)])
    }

    pub(super) fn started(
        &self,
        newcomers: &[Player],
        entropy: &str,
        chance: &impl Chance,
    ) -> Happening {
        let players = self.seats.iter().map(|seat| &seat.player).chain(newcomers);
        let mut turn_order = players.clone().map(|player| player.id.clone()).collect();
        if self.settings.random_order {
            turn_order = chance.turn_order(self, Mix::new(players, entropy), turn_order);
        }
        Happening::Started { turn_order, entropy: entropy.to_owned(), mix: None }
    }

    pub(super) fn leave_lobby(&self, player: &PlayerId) -> Decision {
        let player = self.id_at(self.playing_seat(player)?);
        Ok(vec![Happening::Left { player, timed_out: false, next: None, steps: Vec::new() }])
    }

    pub(super) fn leave(
        &self,
        seat: usize,
        timed_out: bool,
        chance: &impl Chance,
    ) -> Vec<Happening> {
        let (mut position, mut steps) = (self.position.clone(), Vec::new());
        position.leave(seat);
        let ending = self.ending(&position, self.rolls, self.skips_and_grants);
        let has_next = ending.is_none() && !self.settings.rules.free_play;
        if has_next && seat == position.current {
            position.pass_turn(&mut |step| steps.push(self.named(step)));
        }
        let next = has_next.then(|| self.id_at(position.current));
        let left = Happening::Left { player: self.id_at(seat), timed_out, next, steps };
        self.ending_with(left, ending, &position, chance)
    }
}
