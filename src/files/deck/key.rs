//! Which choice is right. A file may name it by its text, its letter or its place, and `2` could be
//! two of those.

use std::{collections::BTreeSet, mem};

use super::{
    Draft,
    headings::{Heading, place_of_letter, place_of_number},
};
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

impl Draft {
    /// Gives the questions of a table their answers, by the one reading that fits them all.
    pub fn settle(&mut self) {
        let keys = mem::take(&mut self.keys);
        let mut readings = [Reading::Text, Reading::Letter, Reading::Place].map(|reading| {
            (reading, Vec::from_iter(keys.iter().map(|(_, key)| key.read(reading))))
        });
        let misfits = |answers: &[Option<_>]| answers.iter().filter(|it| it.is_none()).count();
        readings.sort_by_key(|(_, answers)| misfits(answers));
        let [(reading, best), others @ ..] = readings;

        let mut rivals = others.iter().filter(|(_, answers)| misfits(answers) == 0);
        let doubt = rivals.find_map(|(_, rival)| {
            let mut rows = keys.iter().zip(best.iter().zip(rival));
            rows.find(|(_, (one, other))| one != other)
        });
        if let Some(((index, key), (one, other))) = doubt {
            let shown = |answers: &Option<Vec<String>>| {
                quoted(&answers.clone().unwrap_or_default().join(", "))
            };
            let (answer, one, other) = (quoted(&key.cells.join(", ")), shown(one), shown(other));
            let fault =
                message!("files-deck-key-in-doubt", answer = answer, one = one, other = other);
            self.report.fault(&self.questions[*index].0, fault);
        }

        let mut left_out = Vec::new();
        for ((index, key), answers) in keys.iter().zip(best) {
            let (place, question) = &mut self.questions[*index];
            match answers {
                Some(answers) if key.needs_all && answers.len() > 1 => {
                    self.report.remark_at(place, message!("files-deck-needs-all"));
                    left_out.push(*index);
                }
                Some(answers) => question.answers = answers,
                None => self.report.fault(place, key.fault(key.reading.unwrap_or(reading))),
            }
        }
        left_out.into_iter().rev().for_each(|index| _ = self.questions.remove(index));
    }
}
