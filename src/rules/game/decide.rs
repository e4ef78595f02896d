//! What a command leads to. Nothing here changes the game.

use super::{Game, Phase, Refusal};
use crate::rules::{
    EndReason, GameResult, Happening, Player, PlayerId, Position, Rolled, Score, Secret, Step,
    position::{Piece, SeatStep},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Join(Player),
    Start {
        entropy: String,
    },
    Roll(PlayerId),
    Leave(PlayerId),
    Undo,
    Cancel,
    /// The game's deadline has passed: a lobby's, a turn's or a bot's.
    Timeout,
}

/// What a decision needs and the game does not know. It is asked only once a command is allowed.
pub trait Chance {
    /// The faces of [`Game::next_throw`].
    fn faces(&self, game: &Game) -> Vec<u32>;

    /// The secret behind [`Game::commitment`], to publish when the game ends.
    fn secret(&self) -> Option<Secret>;
}

pub(super) type Decision = Result<Vec<Happening>, Refusal>;

impl Game {
    pub fn decide(&self, command: &Command, chance: &impl Chance) -> Decision {
        let seats = self.settings.seats;
        match (&self.phase, command) {
            (Phase::Finished(_), _) => Err(Refusal::Finished),
            (_, Command::Cancel) => Ok(vec![self.cancelled(chance)]),

            (Phase::Waiting, Command::Join(player)) => self.join(player),
            (Phase::Waiting, Command::Start { entropy }) => self.start(entropy),
            (Phase::Waiting, Command::Leave(player)) => self.leave_lobby(player),
            (Phase::Waiting, Command::Timeout) => self.lobby_timeout(chance),
            (Phase::Waiting, Command::Roll(_) | Command::Undo) => {
                Err(Refusal::NotStarted { seated: self.seats.len(), seats })
            }

            (Phase::Running, Command::Roll(player)) => {
                self.check_turn(player)?;
                self.roll(false, chance)
            }
            (Phase::Running, Command::Leave(player)) => {
                Ok(self.leave(self.playing_seat(player)?, false, chance))
            }
            (Phase::Running, Command::Undo) => self.undo(),
            (Phase::Running, Command::Timeout) => self.turn_timeout(chance),
            (Phase::Running, Command::Join(_) | Command::Start { .. }) => {
                Err(Refusal::Started { seats })
            }
        }
    }

    fn join(&self, player: &Player) -> Decision {
        if self.seat_of(&player.id).is_some() {
            return Err(Refusal::PlayerExists(player.id.clone()));
        }
        if self.is_full() {
            return Err(Refusal::Full { seats: self.settings.seats });
        }
        if !self.has_vacancy() {
            return Err(Refusal::TooManyJoins);
        }
        let mut happenings = vec![Happening::Joined(player.clone())];
        if self.seats.len() + 1 == self.settings.seats && !self.settings.manual_start {
            happenings.push(self.started(std::slice::from_ref(player), ""));
        }
        Ok(happenings)
    }

    pub(super) fn start(&self, entropy: &str) -> Decision {
        if self.seats.is_empty() {
            return Err(Refusal::NoPlayers);
        }
        Ok(vec![self.started(&[], entropy)])
    }

    pub(super) fn started(&self, newcomers: &[Player], entropy: &str) -> Happening {
        let players = self.seats.iter().map(|seat| &seat.player).chain(newcomers);
        let turn_order = players.map(|player| player.id.clone()).collect();
        Happening::Started { turn_order, entropy: entropy.to_owned() }
    }

    fn leave_lobby(&self, player: &PlayerId) -> Decision {
        let player = self.id_at(self.playing_seat(player)?);
        Ok(vec![Happening::Left { player, timed_out: false, next: None, steps: Vec::new() }])
    }

    fn playing_seat(&self, player: &PlayerId) -> Result<usize, Refusal> {
        match self.seat_of(player) {
            Some(seat) if self.position.pieces[seat].is_playing() => Ok(seat),
            Some(_) => Err(Refusal::NotPlaying(player.clone())),
            None => Err(Refusal::PlayerNotFound(player.clone())),
        }
    }

    fn check_turn(&self, player: &PlayerId) -> Result<(), Refusal> {
        let seat = self.playing_seat(player)?;
        if self.seats[seat].player.bot {
            return Err(Refusal::Bot(player.clone()));
        }
        if seat != self.position.current {
            let current = self.id_at(self.position.current);
            return Err(Refusal::NotYourTurn { player: player.clone(), current });
        }
        Ok(())
    }

    pub(super) fn roll(&self, automatic: bool, chance: &impl Chance) -> Decision {
        let (settings, from) = (&*self.settings, self.position.mover().token.square);
        let (faces, count) = (chance.faces(self), settings.dice_count(from));
        if faces.len() != count || !faces.iter().all(|face| settings.dice.can_show(*face)) {
            return Err(Refusal::BadThrow { count, sides: settings.dice.sides });
        }

        let (mut position, mut steps) = (self.position.clone(), Vec::new());
        let score = Score::of(&faces, &settings.dice, settings.rules.roll_again);
        let again = position.roll(settings, score, &mut |step| steps.push(self.named(step)));
        let to = position.mover().token.square;
        let ending = self.ending_after_roll(&position);
        if ending.is_none() && !again {
            position.pass_turn(&mut |step| steps.push(self.named(step)));
        }

        let mut happenings = vec![Happening::Rolled(Rolled {
            player: self.id_at(self.position.current),
            number: self.rolls + 1,
            faces,
            from,
            to,
            steps,
            next: ending.is_none().then(|| self.id_at(position.current)),
            automatic,
            rolls_again: again && ending.is_none(),
        })];
        happenings.extend(ending.map(|reason| self.finished(reason, &position, chance)));
        Ok(happenings)
    }

    fn ending_after_roll(&self, position: &Position) -> Option<EndReason> {
        let rules = &self.settings.rules;
        let places_are_open = || rules.play_for_places && position.count(Piece::is_playing) > 1;
        if position.mover().has_finished() && !places_are_open() {
            return Some(EndReason::Won);
        }
        (self.rolls + 1 >= rules.max_rolls).then(|| won_or(EndReason::RollLimit, position))
    }

    pub(super) fn leave(
        &self,
        seat: usize,
        timed_out: bool,
        chance: &impl Chance,
    ) -> Vec<Happening> {
        let (player, mut position) = (self.id_at(seat), self.position.clone());
        let mut steps = Vec::new();
        position.leave(seat);
        if position.count(Piece::is_playing) > 1 {
            if seat == position.current {
                position.pass_turn(&mut |step| steps.push(self.named(step)));
            }
            let next = Some(self.id_at(position.current));
            return vec![Happening::Left { player, timed_out, next, steps }];
        }
        let ending = match self.seats.len() {
            1 => self.cancelled(chance),
            _ => self.finished(won_or(EndReason::OthersLeft, &position), &position, chance),
        };
        vec![Happening::Left { player, timed_out, next: None, steps }, ending]
    }

    pub(super) fn named(&self, SeatStep { kind, seat, from, to }: SeatStep) -> Step {
        Step { kind, player: self.id_at(seat), from, to }
    }

    pub(super) fn cancelled(&self, chance: &impl Chance) -> Happening {
        self.ended(EndReason::Cancelled, Vec::new(), chance)
    }

    fn finished(&self, reason: EndReason, position: &Position, chance: &impl Chance) -> Happening {
        let ranking = position.ranking().into_iter().map(|seat| self.id_at(seat)).collect();
        self.ended(reason, ranking, chance)
    }

    fn ended(&self, reason: EndReason, ranking: Vec<PlayerId>, chance: &impl Chance) -> Happening {
        let secret = self.commitment.and_then(|_| chance.secret());
        Happening::Finished(GameResult {
            reason,
            winner: ranking.first().cloned(),
            ranking,
            secret,
        })
    }
}

/// A game in which somebody has finished was won, whatever ends it.
fn won_or(reason: EndReason, position: &Position) -> EndReason {
    if position.count(Piece::has_finished) > 0 { EndReason::Won } else { reason }
}
