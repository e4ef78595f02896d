//! Moodle's Aiken format, which is also how people type a quiz: a question, a line for each lettered
//! choice, and `ANSWER: B`.

use std::mem;

use super::{
    Draft,
    explain::check_sizes,
    headings::{Heading, place_of_letter},
    key::{Key, Reading},
};
use crate::{
    files::{
        message::{Result, message, require},
        report::Place,
    },
    proto::Question,
};

/// How many lines give an answer. A row of flash cards that begins like one has a tab.
pub fn count_signs(text: &str) -> usize {
    let lines = text
        .lines()
        .filter(|line| line.split(':').next().is_some_and(|it| !it.trim().contains('\t')));
    lines
        .filter(|line| matches!(labelled(line), Some((Heading::Answer | Heading::Correct(_), _))))
        .count()
}

/// A question that has not come to its answer yet.
#[derive(Default)]
struct Open<'a> {
    first_line: usize,
    text: Vec<&'a str>,
    choices: Vec<(usize, String)>,
}

pub fn read(text: &str, draft: &mut Draft) {
    let (mut open, mut follows_blank) = (Open::default(), false);
    for (number, line) in (1..).zip(text.lines().map(str::trim)) {
        let is_apart = mem::replace(&mut follows_blank, line.is_empty());
        match (labelled(line), lettered(line)) {
            _ if line.is_empty() => {}
            (Some((Heading::Answer | Heading::Correct(_), key)), _) => {
                let place =
                    Place::Line(if open.text.is_empty() { number } else { open.first_line });
                let closed = mem::take(&mut open);
                draft.add(&place, |draft| closed.answered(key, draft).map(Some));
            }
            (Some((Heading::Explanation, explanation)), _) if open.text.is_empty() => {
                if let Some((_, latest)) = draft.questions.last_mut() {
                    explanation.clone_into(&mut latest.explanation);
                }
            }
            (_, Some((place, choice))) if !open.text.is_empty() && place == open.choices.len() => {
                open.choices.push((place, choice.to_owned()));
            }
            _ if open.choices.is_empty() && !open.text.is_empty() && !is_apart => {
                open.text.push(line)
            }
            _ => {
                let text = vec![without_number(line)];
                mem::replace(&mut open, Open { first_line: number, text, choices: Vec::new() })
                    .abandon(draft);
            }
        }
    }
    open.abandon(draft);
}

impl Open<'_> {
    fn answered(self, key: &str, draft: &Draft) -> Result<Question> {
        require!(!key.is_empty(), "files-deck-no-answer");
        let (text, cells) = (self.text.join("\n"), vec![key.to_owned()]);
        if self.choices.is_empty() {
            // With choices that were not understood, a typed `B` would be the answer.
            let has_stray_choice = self.text.iter().skip(1).any(|line| lettered(line).is_some());
            let names_choice =
                self.text.len() > 1 && key.chars().count() == 1 && place_of_letter(key).is_some();
            require!(!has_stray_choice && !names_choice, "files-deck-aiken-choices");
            return Ok(Question { text, ..draft.without_choices(cells) });
        }
        let choices: Vec<_> = self.choices.iter().map(|(_, choice)| choice.clone()).collect();
        check_sizes(&choices, &cells)?;
        let key = Key { choices: self.choices, cells, reading: None, needs_all: false };
        let answers = key.read(Reading::Letter).or_else(|| key.read(Reading::Text));
        let answers = answers.ok_or_else(|| key.fault(Reading::Letter))?;
        Ok(Question { text, choices, answers, ..Question::default() })
    }

    /// Text with no choices may be a title.
    fn abandon(self, draft: &mut Draft) {
        let place = Place::Line(self.first_line);
        if !self.choices.is_empty() {
            draft.report.fault(&place, message!("files-deck-aiken-no-answer"));
        } else if !self.text.is_empty() {
            draft.report.remark_at(&place, message!("files-deck-unanswered"));
        }
    }
}

/// As in `ANSWER: B` or `Explanation: It is on the coast`.
fn labelled(line: &str) -> Option<(Heading, &str)> {
    let (name, value) = line.split_once([':', '：'])?;
    let (heading, None) = Heading::of(name)? else { return None };
    Some((heading, value.trim()))
}

/// As in `B. Lima`, `b) Lima` or `(B) Lima`.
fn lettered(line: &str) -> Option<(usize, &str)> {
    let (letter, choice) = line.split_once(['.', ')', '．', '）', '、'])?;
    Some((place_of_letter(letter)?, choice.trim()))
}

/// Questions are dealt in any order, so `3.` or `Question:` before one is dropped.
fn without_number(line: &str) -> &str {
    let after_digits = line.trim_start_matches(|it: char| it.is_ascii_digit());
    let numbered = after_digits.strip_prefix(". ").or(after_digits.strip_prefix(") "));
    match (labelled(line), numbered) {
        (Some((Heading::Question, text)), _) if !text.is_empty() => text,
        (_, Some(text)) if after_digits.len() < line.len() => text.trim_start(),
        _ => line,
    }
}
