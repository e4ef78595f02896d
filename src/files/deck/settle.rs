//! The one way to read all the keys of a table. If two ways fit and differ, neither is trusted.

use std::mem;

use super::{
    Draft,
    headings::{place_of_letter, place_of_number},
    key::{Key, Reading},
};
use crate::files::message::{message, quoted};

/// What one reading makes of each key.
struct Attempt {
    reading: Reading,
    answers: Vec<Option<Vec<String>>>,
}

impl Attempt {
    fn misfits(&self) -> usize {
        self.answers.iter().filter(|answers| answers.is_none()).count()
    }

    fn shown(&self, row: usize) -> String {
        quoted(&self.answers[row].as_deref().unwrap_or_default().join(", "))
    }
}

impl Draft {
    /// Gives the questions of a table their answers, once all its rows have been added.
    pub fn settle(&mut self) {
        let keys = mem::take(&mut self.keys);
        let mut attempts = [Reading::Text, Reading::Letter, Reading::Place].map(|reading| {
            Attempt { reading, answers: keys.iter().map(|(_, key)| key.read(reading)).collect() }
        });
        attempts.sort_by_key(Attempt::misfits);
        let [best, others @ ..] = attempts;
        self.check_rivals(&keys, &best, &others);
        self.remark_on_typed(&keys, best.reading);

        let mut left_out = Vec::new();
        for ((index, key), answers) in keys.iter().zip(best.answers) {
            let (place, question) = &mut self.questions[*index];
            match answers {
                Some(answers) if key.needs_all && answers.len() > 1 => {
                    self.report.remark_at(place, message!("files-deck-needs-all"));
                    left_out.push(*index);
                }
                Some(answers) => question.answers = answers,
                None => self.report.fault(place, key.fault(key.reading.unwrap_or(best.reading))),
            }
        }
        for index in left_out.into_iter().rev() {
            self.questions.remove(index);
        }
    }

    /// Faults the first row on which another reading that fits disagrees.
    fn check_rivals(&mut self, keys: &[(usize, Key)], best: &Attempt, others: &[Attempt]) {
        let doubt = others.iter().filter(|rival| rival.misfits() == 0).find_map(|rival| {
            let row =
                best.answers.iter().zip(&rival.answers).position(|(one, other)| one != other)?;
            Some((&keys[row], best.shown(row), rival.shown(row)))
        });
        if let Some(((index, key), one, other)) = doubt {
            let answer = quoted(&key.cells.join(", "));
            let fault =
                message!("files-deck-key-in-doubt", answer = answer, one = one, other = other);
            self.report.fault(&self.questions[*index].0, fault);
        }
    }

    fn remark_on_typed(&mut self, keys: &[(usize, Key)], reading: Reading) {
        let most_choices = keys.iter().map(|(_, key)| key.choices.len()).max().unwrap_or(0);
        for (place, answer) in mem::take(&mut self.typed) {
            let named = match reading {
                Reading::Text => None,
                Reading::Letter => place_of_letter(&answer),
                Reading::Place => place_of_number(&answer),
            };
            if named.is_some_and(|named| named < most_choices) {
                let remark = message!("files-deck-key-typed", answer = quoted(&answer));
                self.report.remark_at(&place, remark);
            }
        }
    }
}
