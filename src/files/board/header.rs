//! A table's headings, which say what each column of the rows under them holds.

use std::collections::{BTreeMap, BTreeSet};

use super::{
    entry::{self, Entry},
    line::{Line, comment_in},
    sketch::Sketch,
    words::{self, Kind, Role},
};
use crate::files::{
    cell::{self, is_number},
    deck::AnswerColumns,
    grid::Row,
    message::{Result, message, quoted, refuse},
    report::Place,
};

pub struct Header {
    row: usize,
    columns: Vec<Column>,
    has_column_for_end: bool,
    answers: Option<AnswerColumns>,
}

struct Column {
    name: String,
    /// A column with none is left out, so players see only the columns that are known by name.
    role: Option<Role>,
    /// The kind of jump that it is for, if snakes and ladders stand side by side.
    kind: Option<Kind>,
}

impl Header {
    /// `None` unless the row can head a jump, or a square and something to put there.
    pub fn of(row: &Row) -> Option<Self> {
        if row.filled().any(is_number) {
            return None;
        }
        let is_one_cell = row.filled().count() == 1;
        let names = if is_one_cell { Line::of(row).words } else { texts(row) };
        let has_square = names.iter().any(|name| words::role(name) == Some((None, Role::Square)));
        let columns = names.into_iter().map(|name| {
            let (kind, role) = match (words::role(&name), Kind::named(&name)) {
                (Some((kind, role)), _) => (kind, Some(role)),
                (_, kind @ Some(_)) if has_square => (kind, Some(Role::To)),
                _ => (None, None),
            };
            Column { name: name.trim().to_owned(), role, kind }
        });
        let mut columns: Vec<_> = columns.collect();
        let has_prose = columns.iter().any(|it| it.role.is_some_and(Role::is_prose));
        let answers = if has_prose { AnswerColumns::of(row) } else { None };
        // The choice A is not the Spanish for "to".
        if let Some(answers) = &answers {
            let taken =
                columns.iter_mut().enumerate().filter(|(index, _)| answers.is_secret(*index));
            taken.for_each(|(_, column)| column.role = None);
        }
        let ends = columns.iter().filter(|it| it.role.is_some_and(Role::is_end_of_jump)).count();
        let header = Self { row: row.number, columns, has_column_for_end: ends > 1, answers };
        // A title may hold words such as "to" and "top" too.
        let is_title = is_one_cell && (header.known() < header.width() || ends < 2);
        (!is_title && (ends > 1 || has_square && header.known() > 1)).then_some(header)
    }

    /// Takes in a row of headings over groups of columns, such as `Ladders` and `Snakes`.
    pub fn group_by(&mut self, above: &Row) {
        let is_group = |name: &str| Kind::named(name).is_some() || words::is_answer(name);
        if above.filled().count() < 2 || !above.filled().any(is_group) {
            return;
        }
        let (mut kind, mut holds_answers) = (None, false);
        for (index, column) in self.columns.iter_mut().enumerate() {
            if let Some(group) = above.cells.get(index).filter(|cell| !cell.is_empty()) {
                (kind, holds_answers) = (Kind::named(&group.text), words::is_answer(&group.text));
            }
            column.role.take_if(|role| holds_answers && role.is_prose());
            if column.role.is_some_and(|role| role.is_end_of_jump() && role != Role::Square) {
                column.kind = column.kind.or(kind);
            }
        }
    }

    /// `1`, `0` and `X` can be questions. They are ticks only in a column with nothing else in it.
    pub fn find_ticks(&mut self, rows: &[Row], sketch: &mut Sketch) {
        let (mut has_marks, mut has_texts) = (BTreeSet::new(), BTreeSet::new());
        for (index, cell) in rows.iter().flat_map(|row| row.cells.iter().enumerate()) {
            if cell::mark(&cell.text).is_some() {
                has_marks.insert(index);
            } else if !cell::is_blank(&cell.text) && cell::tick(&cell.text).is_none() {
                has_texts.insert(index);
            }
        }
        for index in has_marks.difference(&has_texts) {
            if let Some(Column { name, role: role @ Some(Role::Question), .. }) =
                self.columns.get_mut(*index)
            {
                *role = Some(Role::Tick);
                sketch
                    .report
                    .remark(message!("files-board-column-of-marks", heading = quoted(name)));
            }
        }
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }

    pub fn role(&self, column: usize) -> Option<Role> {
        self.columns.get(column)?.role
    }

    pub fn known(&self) -> usize {
        self.columns.iter().filter_map(|column| column.role).count()
    }

    /// What stands in each column of `row`. A typed row may end in a comment, or have only spaces
    /// or an arrow between its numbers.
    pub fn fields(&self, row: &Row) -> Vec<String> {
        let holds_numbers = |column| self.role(column).is_some_and(|role| !role.is_prose());
        let mut fields = texts(row);
        if holds_numbers(0) && fields.iter().skip(1).all(|field| field.trim().is_empty()) {
            return Line::of(row).words;
        }
        let last = self.width() - 1;
        let comment = fields.iter().enumerate().skip(last).find_map(|(column, field)| {
            let at = comment_in(field)?;
            let follows_number = holds_numbers(column) && !field[..at].trim().is_empty();
            (follows_number || column > last).then_some((column, at))
        });
        if let Some((column, at)) = comment {
            fields.truncate(column + 1);
            fields[column].truncate(at);
        }
        fields
    }

    /// More than one, if snakes and ladders have columns of their own.
    pub fn entries(
        &self,
        row: &Row,
        fields: &[String],
        section: Option<Kind>,
        sketch: &mut Sketch,
    ) -> Result<Vec<Entry>> {
        let (mut shared, mut by_kind) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        let filled = || fields.iter().enumerate().filter(|(_, field)| !cell::is_blank(field));
        for (index, field) in filled() {
            let Some(Column { name, role: Some(role), kind }) = self.columns.get(index) else {
                if !self.answers.as_ref().is_some_and(|answers| answers.is_secret(index)) {
                    let heading = self.columns.get(index).map_or("", |column| &column.name);
                    sketch.report.leave_out_column(index, heading);
                }
                continue;
            };
            if matches!(role, Role::Forward | Role::Back) {
                sketch
                    .report
                    .remark(message!("files-board-column-of-distances", heading = quoted(name)));
            }
            if *role != Role::Note {
                row.check(index)?;
            }
            kind.map_or(&mut shared, |kind| by_kind.entry(kind).or_default())
                .push((*role, &**field));
        }
        if by_kind.len() > 1 {
            if let Some((_, field)) = shared.first() {
                refuse!("files-board-snake-or-ladder", text = quoted(field.trim()));
            }
            let entries = by_kind.into_iter().map(|(kind, own)| entry::named(&own, Some(kind)));
            return entries.collect();
        }
        let (kind, own) = by_kind.pop_first().unzip();
        shared.extend(own.into_iter().flatten());
        let mut entry = entry::named(&shared, kind.or(section))?;
        // A note that is left out may be anything, such as an answer that became a date.
        let shown = entry.note.as_ref().map(|note| &*note.text);
        filled().filter(|(_, it)| Some(it.trim()) == shown).try_for_each(|it| row.check(it.0))?;
        // With no column for a jump's end, a row that names only its square has lost nothing.
        entry.is_bare &= self.has_column_for_end;
        Ok(vec![entry])
    }

    /// A text that has an answer beside it is a question, which the service can mark.
    pub fn read_answer(&self, row: &Row, place: &Place, entry: &mut Entry, sketch: &mut Sketch) {
        let Some(columns) = self.answers.as_ref().filter(|it| it.are_filled_in(row)) else {
            return;
        };
        match (&columns.doubt, entry.note.as_mut().filter(|note| !note.text.is_empty())) {
            (Some(doubt), _) => {
                sketch.report.remark(message!("files-board-answers-left-out"));
                sketch.report.remark_at(&sketch.report.row(self.row), doubt.clone());
            }
            (None, Some(note)) => {
                note.challenge = true;
                sketch.answers.add_row(place, &note.text, note.square, columns, row);
            }
            (None, None) => sketch.report.remark_at(place, message!("files-board-answer-alone")),
        }
    }
}

fn texts(row: &Row) -> Vec<String> {
    row.cells.iter().map(|cell| cell.text.clone()).collect()
}
