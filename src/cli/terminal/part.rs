//! The part that this terminal takes in a game, and what the game is waiting for it to do.

use super::{SaveFile, quiz::Questions};
use crate::{
    language::Language,
    rules::{Game, PlayerId, State},
};

/// The default only watches.
#[derive(Default)]
pub struct Part {
    /// The players whom it rolls for.
    pub player_ids: Vec<String>,
    /// Judges the challenges that no deck marks, and grants rolls.
    pub is_referee: bool,
    /// Acts without being told to.
    pub automatic: bool,
    /// The game lives in this process, and ends with it.
    pub is_local: bool,
    pub save_file: SaveFile,
    /// The flags by which another person reaches the server.
    pub server_flags: String,
    pub language: Language,
}

/// What a player needs before the game can go on for them, the most pressing first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Verdict { roll_number: u32 },
    Answer { roll_number: u32 },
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

    /// Nobody but a referee can get past a question without its answer.
    pub fn does_unasked(&self, need: Need) -> bool {
        self.automatic && (self.is_referee || !matches!(need, Need::Answer { .. }))
    }

    /// What this terminal can do next. In free play, its own players take turns at the keyboard.
    pub fn cue(&self, game: &Game, questions: &Questions) -> Option<Cue> {
        let ours = Cue::all(game, questions).filter(|Cue { need, seat }| {
            let plays_here = self.plays_for(&game.seats()[*seat].player.id);
            match need {
                Need::Verdict { .. } => self.is_referee,
                Need::Answer { .. } | Need::Roll => plays_here,
                Need::Grant => self.is_referee && (plays_here || !game.settings().rules.free_play),
            }
        });
        ours.min_by_key(|cue| (cue.need, game.position().contestants[cue.seat].piece.turns_taken))
    }

    /// What to show: this terminal's cue, or else what it is waiting for others to do.
    pub fn focus(&self, game: &Game, questions: &Questions) -> Option<Cue> {
        let is_shown = |cue: &Cue| self.shows(game, cue.player(game));
        self.cue(game, questions).or_else(|| Cue::all(game, questions).find(is_shown))
    }

    /// An open question that it has yet to ask for. A referee needs them all, to find its own.
    pub fn unknown_question(&self, game: &Game, questions: &Questions) -> Option<(PlayerId, u32)> {
        Cue::all(game, questions).find_map(|cue| {
            let (Need::Answer { roll_number }, player) = (cue.need, cue.player(game)) else {
                return None;
            };
            let matters = self.is_referee || self.shows(game, player);
            let is_unknown = questions.get(player, roll_number).is_none();
            (matters && is_unknown).then(|| (player.clone(), roll_number))
        })
    }

    /// In free play, the others' doings would come too fast to follow.
    fn shows(&self, game: &Game, player: &PlayerId) -> bool {
        game.current_player().is_some() || self.plays_for(player)
    }
}

impl Cue {
    pub fn player(self, game: &Game) -> &PlayerId {
        &game.seats()[self.seat].player.id
    }

    /// One for whoever's turn it is, or in free play one for each who is playing.
    fn all(game: &Game, questions: &Questions) -> impl Iterator<Item = Self> {
        let position = game.position();
        let seats = match game.current_player() {
            Some(_) => position.current..position.current + 1,
            None if game.state() == State::Running => 0..position.contestants.len(),
            None => 0..0,
        };
        seats.filter(|seat| position.contestants[*seat].is_playing()).map(|seat| {
            let player = &game.seats()[seat].player.id;
            let need = match game.open_challenge(seat) {
                Some(roll_number) if questions.marks_itself(player, roll_number) => {
                    Need::Answer { roll_number }
                }
                Some(roll_number) => Need::Verdict { roll_number },
                None if game.lacks_a_roll(seat) => Need::Grant,
                None => Need::Roll,
            };
            Self { need, seat }
        })
    }
}
