//! The rules say which field of a board is at fault. This says it by its row, in a teacher's words.

use super::{place::Fault, sketch::Sketch};
use crate::rules::{self, JumpDraft, limits};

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
            let sentence = || format!("there is no square {square}. The board has 1 to {last}.");
            (!(1..=last).contains(&square)).then(|| (sentence(), false))
        };
        let (place, (sentence, can_be_drawn)) = match list {
            "jumps" if fault.field != list => {
                let (place, jump) = &self.jumps[index];
                let on_board = || explain_jump(*jump, field, &fault.message, last);
                (Some(place.clone()), off_board(jump.from).unwrap_or_else(on_board))
            }
            "specials" => {
                let (place, special) = &self.specials[index];
                let has_jump = self.jumps.iter().any(|(_, jump)| jump.from == special.square);
                let on_board = || explain_special(special.square, field, has_jump, last);
                (Some(place.clone()), off_board(special.square).unwrap_or_else(on_board))
            }
            "notes" if fault.field != list => {
                let (place, note) = &self.notes[index];
                let on_board = || match field {
                    ".text" => (format!("{}.", fault.message), true),
                    _ => (format!("square {} has a text already. Keep one.", note.square), false),
                };
                (Some(place.clone()), off_board(note.square).unwrap_or_else(on_board))
            }
            "notes" => {
                let max = limits::ALL_NOTES_CHARS;
                let sentence = format!(
                    "The questions and notes are too long. Keep to {max} characters in all."
                );
                (None, (sentence, true))
            }
            "columns" => {
                let sentence = format!("the board can have from 1 to {last} columns.");
                (self.columns.get().map(|(place, _)| place), (sentence, false))
            }
            _ => (None, (format!("The preset cannot be used: {}.", fault.message), false)),
        };
        Explanation { fault: (place, sentence), can_be_drawn }
    }
}

fn explain_jump(jump: JumpDraft, field: &str, cause: &str, last: i32) -> (String, bool) {
    let JumpDraft { from, to, until_turn } = jump;
    let sentence = match field {
        "" => return (format!("{cause}."), true),
        ".from_square" if from == last => {
            return (format!("a snake cannot start on the last square, {last}. Move it."), true);
        }
        ".from_square" => format!("square {from} has a snake or a ladder already. Keep one."),
        ".to_square" if to > last => {
            format!("the ladder goes to {to}, but the board ends at {last}.")
        }
        ".to_square" if to < 0 => format!("the snake goes to {to}, but the board begins at 0."),
        ".to_square" => format!("the jump ends on {to}, where it starts. Change its end."),
        _ => {
            let max = limits::UNTIL_TURN.end();
            format!("a jump's last turn is from 1 to {max}, not {until_turn}.")
        }
    };
    (sentence, false)
}

fn explain_special(square: i32, field: &str, has_jump: bool, last: i32) -> (String, bool) {
    if field == ".kind" {
        (format!("square {square} is special, but its kind is missing."), false)
    } else if square == last {
        (format!("the last square, {last}, cannot be special."), true)
    } else if has_jump {
        (format!("square {square} is special, and a jump starts there too. Move one."), true)
    } else {
        (format!("square {square} is special already. Keep one kind."), false)
    }
}

/// The list, the index and the rest of a path such as `jumps[3].to_square`.
fn split_path(path: &str) -> Option<(&str, usize, &str)> {
    let (list, rest) = path.split_once('[')?;
    let (index, field) = rest.split_once(']')?;
    Some((list, index.parse().ok()?, field))
}
