//! What a command leads to. Nothing here changes the game.

use super::{Game, Phase, Refusal};
use crate::rules::{EndReason, Happening, Mix, Player, PlayerId, Secret, Step, position::SeatStep};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Join(Player),
    Start {
        entropy: String,
    },
    Roll(PlayerId),
    /// With a `roll_number`, the verdict is only for the challenge of that roll.
    Resolve {
        player: PlayerId,
        passed: bool,
        roll_number: Option<u32>,
    },
    /// A player's answer to the question of their roll, which earns its verdict.
    Answer {
        player: PlayerId,
        roll_number: u32,
        text: String,
    },
    Grant {
        player: PlayerId,
        count: u32,
    },
    Skip(PlayerId),
    Leave(PlayerId),
    /// Leaves only if the game has not started.
    LeaveLobby(PlayerId),
    Undo,
    Cancel,
    End,
    /// The wait for a lobby, a turn or a bot is over.
    Timeout,
    /// The clock's `end_time` has come.
    TimeUp,
}

/// What a decision needs and the game does not know. It is asked only once a command is allowed.
pub trait Chance {
    /// The faces of [`Game::next_throw`] for `seat`.
    fn faces(&self, game: &Game, seat: usize) -> Vec<u32>;

    /// The secret behind [`Game::commitment`], to publish when the game ends.
    fn secret(&self) -> Option<Secret>;

    /// Whether `answer` is right for the seat's open challenge. `None` if the host is the judge.
    fn judge(&self, _game: &Game, _seat: usize, _answer: &str) -> Option<bool> {
        None
    }

    /// `players`, who are in the order of joining, in a random one. The game's mix will be `mix`.
    fn turn_order(&self, game: &Game, mix: Mix, players: Vec<PlayerId>) -> Vec<PlayerId> {
        match game.dice_for_order(self.secret(), mix) {
            Some(dice) => dice.shuffled(players),
            None => players,
        }
    }
}

pub(super) type Decision = Result<Vec<Happening>, Refusal>;

impl Game {
    pub fn decide(&self, command: &Command, chance: &impl Chance) -> Decision {
        match (&self.phase, command) {
            (Phase::Finished(..), _) => Err(Refusal::Finished),
            (_, Command::Cancel) => Ok(vec![self.cancelled(chance)]),
            (_, Command::TimeUp) => self.time_up(chance),
            (_, Command::Join(player)) => self.join(player, chance),

            (Phase::Waiting, Command::Start { entropy }) => self.start(entropy, chance),
            (Phase::Waiting, Command::Leave(player) | Command::LeaveLobby(player)) => {
                self.leave_lobby(player)
            }
            (Phase::Waiting, Command::Timeout) => self.lobby_timeout(chance),
            (Phase::Waiting, _) => Err(self.not_started()),

            (Phase::Running, Command::Roll(player)) => {
                self.roll(self.seat_to_roll(player)?, false, chance)
            }
            (Phase::Running, Command::Resolve { player, passed, roll_number }) => {
                let seat = self.challenged_seat(player, *roll_number)?;
                Ok(self.resolve(seat, *passed, false, chance))
            }
            (Phase::Running, Command::Answer { player, roll_number, text }) => {
                let seat = self.challenged_seat(player, Some(*roll_number))?;
                let passed = chance.judge(self, seat, text).ok_or(Refusal::JudgedByHost)?;
                Ok(self.resolve(seat, passed, false, chance))
            }
            (Phase::Running, Command::Grant { player, count }) => {
                self.grant(player, *count, chance)
            }
            (Phase::Running, Command::Skip(player)) => {
                self.check_skip(player)?;
                Ok(self.skip(true, chance))
            }
            (Phase::Running, Command::Leave(player)) => {
                Ok(self.leave(self.playing_seat(player)?, false, chance))
            }
            (Phase::Running, Command::Undo) => self.undo(chance),
            (Phase::Running, Command::End) => {
                Ok(vec![self.finished(EndReason::Stopped, &self.position, chance)])
            }
            (Phase::Running, Command::Timeout) => self.turn_timeout(chance),
            (Phase::Running, Command::Start { .. } | Command::LeaveLobby(_)) => {
                Err(Refusal::NotWaiting)
            }
        }
    }

    pub fn not_started(&self) -> Refusal {
        Refusal::NotStarted { seated: self.seats.len(), seats: self.settings.seats }
    }

    pub(super) fn known_seat(&self, player: &PlayerId) -> Result<usize, Refusal> {
        self.seat_of(player).ok_or_else(|| Refusal::PlayerNotFound(player.clone()))
    }

    pub(super) fn playing_seat(&self, player: &PlayerId) -> Result<usize, Refusal> {
        let seat = self.known_seat(player)?;
        let is_playing = self.position.contestants[seat].is_playing();
        is_playing.then_some(seat).ok_or_else(|| Refusal::NotPlaying(player.clone()))
    }

    pub(super) fn named(&self, SeatStep { kind, seat, from, to }: SeatStep) -> Step {
        Step { kind, player: self.id_at(seat), from, to }
    }
}
