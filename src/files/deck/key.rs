//! Which choice is right. A file may name it by its text, its letter or its place, and `2` could be
//! two of those.

use std::collections::BTreeSet;

use super::headings::{Heading, place_of_letter, place_of_number};
use crate::{
    files::message::{Message, message, quoted},
    rules::quiz::normal_form,
};

/// What may stand between several right answers.
const SEPARATORS: [char; 8] = [',', ';', '|', '/', '&', '،', '，', '、'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reading {
    Text,
    Letter,
    Place,
}

pub struct Key {
    /// Each with its place from 0. An empty column leaves a gap.
    pub choices: Vec<(usize, String)>,
    pub cells: Vec<String>,
    /// The only one to try, if the file says.
    pub reading: Option<Reading>,
    /// A player would have to pick all the right ones.
    pub needs_all: bool,
}

impl Key {
    /// The right choices, if `reading` makes sense of every cell.
    pub fn read(&self, reading: Reading) -> Option<Vec<String>> {
        if self.reading.is_some_and(|stated| stated != reading) {
            return None;
        }
        let forms: Vec<_> = self.choices.iter().map(|(_, choice)| normal_form(choice)).collect();
        let one = |text: &str| match reading {
            Reading::Text => self.by_text(text, &forms),
            Reading::Letter => self.by_letter(text, &forms),
            Reading::Place => self.by_place(text),
        };
        let is_gap = |it: char| SEPARATORS.contains(&it) || reading != Reading::Text && it == ' ';
        let mut right = BTreeSet::new();
        for cell in &self.cells {
            let parts = cell.split(is_gap).map(str::trim).filter(|part| !part.is_empty());
            let found = one(cell).map(|it| vec![it]).or_else(|| parts.map(one).collect());
            right.extend(found.filter(|found| !found.is_empty())?);
        }
        Some(right.into_iter().map(|index| self.choices[index].1.clone()).collect())
    }

    /// `forms` has the normal form of each choice.
    fn by_text(&self, text: &str, forms: &[String]) -> Option<usize> {
        self.choices.iter().position(|(_, choice)| choice == text).or_else(|| {
            let form = normal_form(text);
            let mut alike = (0..forms.len()).filter(|index| forms[*index] == form);
            alike.next().filter(|_| alike.next().is_none())
        })
    }

    /// As in `b`, `(B)`, `Option B` or `B. Lima`.
    fn by_letter(&self, text: &str, forms: &[String]) -> Option<usize> {
        let (letter, rest) = text.split_once(['.', ')']).unwrap_or((text, ""));
        let index = self.at(place_of_letter(label_of(letter))?)?;
        (rest.trim().is_empty() || normal_form(rest) == forms[index]).then_some(index)
    }

    /// As in `2` or `Option 2`.
    fn by_place(&self, text: &str) -> Option<usize> {
        self.at(place_of_number(label_of(text))?)
    }

    fn at(&self, place: usize) -> Option<usize> {
        self.choices.iter().position(|(own, _)| *own == place)
    }

    pub fn fault(&self, reading: Reading) -> Message {
        let answer = quoted(&self.cells.join(", "));
        match reading {
            Reading::Text => message!("files-deck-key-no-text", answer = answer),
            Reading::Letter => message!("files-deck-key-no-letter", answer = answer),
            Reading::Place => message!("files-deck-key-no-place", answer = answer),
        }
    }
}

/// The `B` of `Option B`.
fn label_of(text: &str) -> &str {
    let names_choice =
        |word| matches!(Heading::of(word), Some((Heading::Choice | Heading::Answer, None)));
    match text.rsplit_once(' ') {
        Some((word, label)) if names_choice(word) => label,
        _ => text,
    }
}
