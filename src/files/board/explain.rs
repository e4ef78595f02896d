//! The rules say which field of a board is at fault. This says it by its row, in a teacher's words.

use super::sketch::Sketch;
use crate::{
    files::{
        message::{Message, message, quoted},
        report::Fault,
    },
    proto::Note,
    rules::{self, JumpDraft, PRESETS, limits},
};

const MAX_SQUARES_OF_CYCLE: usize = 12;

pub struct Explanation {
    pub fault: Fault,
    /// Whether an editor can show the board in spite of it.
    pub can_be_drawn: bool,
}

impl Sketch {
    /// `last` is the board's last square.
    pub fn explain(&self, fault: &rules::Fault, last: i32) -> Explanation {
        let (list, index, field) = split_path(&fault.field).unwrap_or((&fault.field, 0, ""));
        let off_board = |square: i32| {
            let sentence = || message!("files-board-no-such-square", square = square, last = last);
            (!(1..=last).contains(&square)).then(|| (sentence(), false))
        };
        let (place, (sentence, can_be_drawn)) = match list {
            "jumps" if fault.field != list => {
                let (place, jump) = &self.jumps[index];
                let on_board = || self.explain_jump(*jump, field, last);
                (Some(place.clone()), off_board(jump.from).unwrap_or_else(on_board))
            }
            "specials" => {
                let (place, special) = &self.specials[index];
                let has_jump = self.jump_from(special.square).is_some();
                let on_board = || explain_special(special.square, field, has_jump, last);
                (Some(place.clone()), off_board(special.square).unwrap_or_else(on_board))
            }
            "notes" if fault.field != list => {
                let (place, note) = &self.notes[index];
                let on_board = || explain_note(note, field);
                (Some(place.clone()), off_board(note.square).unwrap_or_else(on_board))
            }
            "notes" => (
                None,
                (message!("files-board-notes-too-long", max = limits::ALL_NOTES_CHARS), true),
            ),
            "columns" => {
                let sentence = message!("files-board-columns-range", last = last);
                (self.columns.get().map(|(place, _)| place), (sentence, false))
            }
            "preset" => {
                let (name, presets) = (quoted(&self.preset), PRESETS.map(|it| it.name).join(", "));
                (None, (message!("files-board-no-preset", name = name, presets = presets), false))
            }
            _ => {
                (None, (message!("files-board-unlike-preset", name = quoted(&self.preset)), false))
            }
        };
        Explanation { fault: (place, sentence), can_be_drawn }
    }

    fn jump_from(&self, square: i32) -> Option<JumpDraft> {
        self.jumps.iter().map(|(_, jump)| *jump).find(|jump| jump.from == square)
    }

    fn explain_jump(&self, jump: JumpDraft, field: &str, last: i32) -> (Message, bool) {
        let JumpDraft { from, to, until_turn } = jump;
        let sentence = match field {
            "" => return (message!("files-board-cycle", squares = self.cycle(jump)), true),
            ".from_square" if from == last => {
                return (message!("files-board-snake-on-last", last = last), true);
            }
            ".from_square" => message!("files-board-second-jump", square = from),
            ".to_square" if to > last => message!("files-board-past-end", to = to, last = last),
            ".to_square" if to < 0 => message!("files-board-before-start", to = to),
            ".to_square" => message!("files-board-jump-in-place", square = to),
            _ => {
                let max = *limits::UNTIL_TURN.end();
                message!("files-board-last-turn-range", max = max, turn = until_turn)
            }
        };
        (sentence, false)
    }

    /// As in `4 → 14 → 4`.
    fn cycle(&self, first: JumpDraft) -> String {
        let next = |jump: &JumpDraft| self.jump_from(jump.to).filter(|_| jump.to != first.from);
        let mut starts = std::iter::successors(Some(first), next).map(|jump| jump.from.to_string());
        let mut squares: Vec<_> = starts.by_ref().take(MAX_SQUARES_OF_CYCLE).collect();
        squares.extend(starts.next().map(|_| "…".to_owned()));
        squares.push(first.from.to_string());
        squares.join(" → ")
    }
}

fn explain_special(square: i32, field: &str, has_jump: bool, last: i32) -> (Message, bool) {
    if field == ".kind" {
        (message!("files-board-special-without-kind", square = square), false)
    } else if square == last {
        (message!("files-board-special-on-last", last = last), true)
    } else if has_jump {
        (message!("files-board-special-under-jump", square = square), true)
    } else {
        (message!("files-board-second-special", square = square), false)
    }
}

fn explain_note(Note { square, text, .. }: &Note, field: &str) -> (Message, bool) {
    if field == ".text" {
        let excess = text.chars().count().saturating_sub(limits::NOTE_CHARS);
        (message!("files-board-note-too-long", square = *square, excess = excess), true)
    } else {
        (message!("files-board-second-note", square = *square), false)
    }
}

/// The list, the index and the rest of a path such as `jumps[3].to_square`.
fn split_path(path: &str) -> Option<(&str, usize, &str)> {
    let (list, rest) = path.split_once('[')?;
    let (index, field) = rest.split_once(']')?;
    Some((list, index.parse().ok()?, field))
}
