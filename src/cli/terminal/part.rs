//! The part that this terminal takes in a game, and what the game is waiting for it to do.

use super::SaveFile;
use crate::rules::{Game, PlayerId, State};

/// The default only watches.
#[derive(Default)]
pub struct Part {
    /// The players whom it rolls for.
    pub player_ids: Vec<String>,
    /// Judges everyone's challenges, and grants rolls.
    pub is_referee: bool,
    /// Acts without being told to.
    pub automatic: bool,
    /// The game lives in this process, and ends with it.
    pub is_local: bool,
    pub save_file: SaveFile,
    /// The flags by which another person reaches the server.
    pub server_flags: String,
}

/// What a player needs before the game can go on for them, the most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Verdict { roll_number: u32 },
    Roll,
    Grant,
}

#[derive(Clone, Copy)]
pub struct Cue {
    pub need: Need,
    pub seat: usize,
}

impl Part {
    pub fn is_player(&self) -> bool {
        !self.player_ids.is_empty()
    }

    pub fn plays_for(&self, player: &PlayerId) -> bool {
        self.player_ids.iter().any(|id| id == player.as_str())
    }

    /// What this terminal can do next. In free play, its own players take turns at the keyboard.
    pub fn cue(&self, game: &Game) -> Option<Cue> {
        let ours = Cue::all(game).filter(|Cue { need, seat }| {
            let plays_here = self.plays_for(&game.seats()[*seat].player.id);
            match need {
                Need::Verdict { .. } => self.is_referee,
                Need::Roll => plays_here,
                Need::Grant => self.is_referee && (plays_here || !game.settings().rules.free_play),
            }
        });
        ours.min_by_key(|cue| (cue.need, game.position().contestants[cue.seat].piece.turns_taken))
    }

    /// What to show: this terminal's cue, or else what it is waiting for others to do.
    pub fn focus(&self, game: &Game) -> Option<Cue> {
        let matters = |cue: &Cue| {
            game.current_player().is_some() || self.plays_for(&game.seats()[cue.seat].player.id)
        };
        self.cue(game).or_else(|| Cue::all(game).find(matters))
    }
}

impl Cue {
    /// One for whoever's turn it is, or in free play one for each who is playing.
    fn all(game: &Game) -> impl Iterator<Item = Self> {
        let position = game.position();
        let seats = match game.current_player() {
            Some(_) => position.current..position.current + 1,
            None if game.state() == State::Running => 0..position.contestants.len(),
            None => 0..0,
        };
        seats.filter(|seat| position.contestants[*seat].is_playing()).map(|seat| {
            let need = match game.open_challenge(seat) {
                Some(roll_number) => Need::Verdict { roll_number },
                None if game.lacks_a_roll(seat) => Need::Grant,
                None => Need::Roll,
            };
            Self { need, seat }
        })
    }
}
