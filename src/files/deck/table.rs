//! A sheet with headings, and under them a row for each question.

use std::{cmp::Reverse, sync::LazyLock};

use super::{AnswerColumns, Draft, headings::Heading, key::Reading};
use crate::files::{
    cell::{self, Guard},
    grid::{Row, Sheet, delimited},
    message::{Result, message, quoted, refuse},
    report::Place,
    vocabulary::Vocabulary,
};

/// Headings further down a text file are not looked for.
const MAX_ROWS_ABOVE: usize = 50;

static KEEP_ORDER: LazyLock<Vocabulary<()>> =
    LazyLock::new(|| Vocabulary::of(&[("headings-keep-order", ())]));

/// The separator that gives `text` its first and fullest headings, if it has any.
pub fn separator(text: &str) -> Option<char> {
    let merit = |separator| {
        let mut top = delimited::rows(text, separator).take(MAX_ROWS_ABOVE).flatten();
        let row = top.find(|row| Table::under(row).is_some())?;
        Some((Reverse(row.number), row.filled().filter_map(Heading::of).count(), separator))
    };
    delimited::SEPARATORS.into_iter().filter_map(merit).max().map(|(.., separator)| separator)
}

pub fn has_headings(sheet: &Sheet) -> bool {
    sheet.rows.iter().any(|row| Table::under(row).is_some())
}

pub fn read(sheet: &Sheet, draft: &mut Draft) {
    let mut table: Option<Table<'_>> = None;
    for row in sheet.rows.iter().filter(|row| !is_rule(row)) {
        let place = draft.report.row(row.number);
        let may_begin = table.as_ref().is_none_or(|table| table.may_end_at(row));
        if let Some(next) = may_begin.then(|| Table::under(row)).flatten() {
            draft.settle();
            if let Err(fault) = next.check() {
                return draft.report.fault(&place, fault);
            }
            table = Some(next);
        } else if let Some(table) = &table {
            if let Err(fault) = table.read_row(row, &place, sheet.name.is_none(), draft) {
                draft.report.fault(&place, fault);
            }
        } else {
            read_above(row, &place, draft);
        }
        if draft.is_full() {
            break;
        }
    }
    draft.settle();
}

/// A title is passed over in silence.
fn read_above(row: &Row, place: &Place, draft: &mut Draft) {
    match row.filled().collect::<Vec<_>>()[..] {
        [_] => {}
        [name, value] if KEEP_ORDER.has(name) && cell::tick(value).is_some() => {
            draft.keep_choice_order = cell::tick(value);
        }
        _ => draft.report.remark_at(place, message!("files-deck-above-headings")),
    }
}

/// The line under the headings of a table in Markdown.
fn is_rule(row: &Row) -> bool {
    row.filled().all(|text| text.contains("--") && text.trim_matches(['-', ':']).is_empty())
}

struct Table<'a> {
    headings: &'a Row,
    /// The headings that are not empty, since a row may have any number that are.
    names: Vec<&'a str>,
    questions: Vec<usize>,
    square: Option<usize>,
    answers: AnswerColumns,
}

impl<'a> Table<'a> {
    /// `None` unless the row heads a question and its answer.
    fn under(headings: &'a Row) -> Option<Self> {
        let columns = |wanted| {
            let is_wanted =
                move |at: &usize| Heading::of(headings.text(*at)) == Some((wanted, None));
            (0..headings.cells.len()).filter(is_wanted)
        };
        let questions: Vec<_> = columns(Heading::Question).collect();
        let answers = questions.first().and_then(|_| AnswerColumns::of(headings))?;
        let (names, square) = (headings.filled().collect(), columns(Heading::Square).next());
        Some(Self { headings, names, questions, square, answers })
    }

    fn check(&self) -> Result<()> {
        if let [one, other, ..] = self.questions[..] {
            let name = |column| quoted(self.headings.text(column).trim());
            refuse!("files-deck-two-questions", one = name(one), other = name(other));
        }
        self.answers.doubt.clone().map_or(Ok(()), Err)
    }

    /// Whether `row` could head another table. A sheet that was saved from a deck has only one.
    fn may_end_at(&self, row: &Row) -> bool {
        let repeats = || row.filled().eq(self.names.iter().copied());
        let is_all_headings = || row.filled().all(|text| Heading::of(text).is_some());
        self.answers.reading != Some(Reading::Text) && (repeats() || is_all_headings())
    }

    /// `is_typed` says that the row is from a text file, where a comma may have split a cell.
    fn read_row(&self, row: &Row, place: &Place, is_typed: bool, draft: &mut Draft) -> Result<()> {
        let text = Guard::FORMULAS.read(row.text(self.questions[0]));
        if text.is_empty() && !self.answers.are_filled_in(row) || self.is_advice(row) {
            return Ok(());
        }
        for (column, cell) in row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let heading = self.headings.text(column).trim();
            if is_typed && column >= self.headings.cells.len() {
                refuse!("files-under-no-heading", text = quoted(cell.text.trim()));
            }
            let is_read = [Some(self.questions[0]), self.square].contains(&Some(column))
                || self.answers.content(column).is_some();
            let is_numbering = column < self.questions[0] && cell::is_number(&cell.text);
            if !is_read && !is_numbering {
                draft.report.leave_out_column(column, heading);
            }
        }
        row.check(self.questions[0])?;
        let square = self.square.filter(|column| !cell::is_blank(row.text(*column)));
        let square = square.map(|at| row.check(at).and_then(|()| cell::number(row.text(at))));
        draft.add_row(place, text, square.transpose()?.unwrap_or(0), &self.answers, row);
        Ok(())
    }

    /// A template may say under each heading what is to go there.
    fn is_advice(&self, row: &Row) -> bool {
        let says = |word| row.filled().any(|text| text.to_lowercase().contains(word));
        row.number == self.headings.number + 1 && says("(required") && says("(optional")
    }
}
