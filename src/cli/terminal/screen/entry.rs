//! The answer that a player is typing.

use std::mem::take;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::rules::safe_text;

/// The service takes no longer answer.
const MAX_CHARACTERS: usize = 300;

#[derive(Default)]
pub struct Entry {
    /// That of the question which it answers.
    roll_number: Option<u32>,
    text: String,
}

pub enum Pressed {
    /// The key is not for typing, or nothing is being typed.
    Other,
    Edited,
    Sent {
        roll_number: u32,
        typed: String,
    },
}

impl Entry {
    /// A half-typed answer outlasts its question, or the rest of it would be taken for commands.
    pub fn follow(&mut self, roll_number: Option<u32>) {
        if self.text.is_empty() {
            self.roll_number = roll_number;
        }
    }

    pub fn is_open(&self) -> bool {
        self.roll_number.is_some()
    }

    pub fn press(&mut self, KeyEvent { code, modifiers, .. }: KeyEvent) -> Pressed {
        let Some(roll_number) = self.roll_number else { return Pressed::Other };
        // On Windows, AltGr arrives as Ctrl with Alt.
        let is_control =
            modifiers.contains(KeyModifiers::CONTROL) && !modifiers.contains(KeyModifiers::ALT);
        match (code, is_control) {
            (KeyCode::Enter, _) | (KeyCode::Char('j'), true) => {
                let typed = take(&mut self.text).trim().to_owned();
                if !typed.is_empty() {
                    return Pressed::Sent { roll_number, typed };
                }
            }
            (KeyCode::Backspace, _) | (KeyCode::Char('h'), true) => {
                let last = self.text.grapheme_indices(true).next_back();
                self.text.truncate(last.map_or(0, |(start, _)| start));
            }
            (KeyCode::Esc, _) | (KeyCode::Char('u'), true) => self.text.clear(),
            (KeyCode::Char(character), false) => {
                let has_room = self.text.chars().count() < MAX_CHARACTERS;
                self.text.extend(has_room.then_some(character));
            }
            _ => return Pressed::Other,
        }
        Pressed::Edited
    }

    /// As much of its end as fits in `width` columns.
    pub fn shown(&self, width: usize) -> String {
        let text = safe_text(&self.text);
        let mut ends = text.grapheme_indices(true).map(|(start, _)| &text[start..]);
        ends.find(|end| end.width() <= width).unwrap_or_default().to_owned()
    }
}
