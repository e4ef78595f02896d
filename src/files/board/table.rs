//! A sheet with headings, and under them a row for each jump or square.

use super::{
    header::Header,
    line::{Line, property},
    list,
    sketch::Sketch,
    words::{Kind, Role},
};
use crate::files::{
    cell::{self, is_number},
    grid::{Row, Sheet, delimited},
    message::{Result, message, quoted, refuse, require},
    report::Place,
};

/// The separator under which the top of `text` has the fullest headings, if it has any.
pub fn separator(text: &str) -> Option<char> {
    let merit = |separator| {
        let top: Vec<_> = delimited::rows(text, separator).take(50).flatten().collect();
        let split = top.iter().filter(|row| row.filled().count() > 1).count();
        let known = top.iter().filter_map(Header::of).map(|header| header.known()).max()?;
        Some((known, split, separator))
    };
    delimited::SEPARATORS.into_iter().filter_map(merit).max().map(|(.., separator)| separator)
}

pub fn has_headings(sheet: &Sheet) -> bool {
    sheet.rows.iter().any(|row| Header::of(row).is_some())
}

pub fn read(sheet: &Sheet, sketch: &mut Sketch) {
    let (mut above, mut section): (&[Row], _) = (&[], None);
    let label = sketch.report.sheet_label.clone();
    let place_of = |row: &Row| Place::Row(label.clone(), row.number);
    for part in sheet.rows.chunk_by(|_, next| Header::of(next).is_none()) {
        let Some(mut header) = Header::of(&part[0]) else {
            above = part;
            continue;
        };
        if let Some(groups) = above.last().filter(|row| row.number + 1 == part[0].number) {
            header.group_by(groups);
        }
        header.find_ticks(&part[1..], sketch);
        let mut table = Table { sheet, header, section };
        // Only the first headings have rows above them that are still unread.
        if above.first().is_some_and(|first| Header::of(first).is_none()) {
            for (row, place) in above.iter().map(|row| (row, place_of(row))) {
                sketch.read_row(&place, |sketch| table.read_above(row, &place, sketch));
            }
        }
        for (row, place) in part[1..].iter().map(|row| (row, place_of(row))) {
            sketch.read_row(&place, |sketch| table.read_under(row, &place, sketch));
        }
        sketch.answers.settle();
        (above, section) = (part, table.section);
    }
    sketch.keep_preset_if_unchanged();
}

struct Table<'a> {
    sheet: &'a Sheet,
    header: Header,
    /// From a row such as `Snakes`, for the rows under it.
    section: Option<Kind>,
}

impl Table<'_> {
    /// Above the headings, a row that is neither a property nor a part of the board is a title.
    fn read_above(&mut self, row: &Row, place: &Place, sketch: &mut Sketch) -> Result<()> {
        let line = Line::of(row);
        self.section = line.section().or(self.section);
        let mut has_property = line.read_property(place, sketch)?;
        for (name, value) in row.filled().zip(row.filled().skip(1)).take(line.cells) {
            has_property |= property(name, value, place, sketch)?;
        }
        if has_property {
            return Ok(());
        }
        let entries =
            self.header.entries(row, &self.header.fields(row), None, &mut Sketch::default());
        let says_something = entries.is_ok_and(|all| all.iter().any(|entry| !entry.is_plain()));
        let is_title = !(line.cells > 1 && says_something) && list::jump(&line, None).is_err();
        require!(is_title, "files-board-above-headings");
        Ok(())
    }

    fn read_under(&mut self, row: &Row, place: &Place, sketch: &mut Sketch) -> Result<()> {
        let line = Line::of(row);
        let first = row.cells.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let (role, is_alone) = (self.header.role(first), row.filled().count() == 1);
        // In a column of words, "# of legs?" and "Length" are texts like any other.
        let is_text = role.map_or(!is_alone, Role::is_prose);
        if !is_text {
            role.map_or(Ok(()), |_| row.check(first))?;
            if is_comment(row, &line) || line.read_property(place, sketch)? {
                return Ok(());
            }
            if let Some(kind) = line.section() {
                self.section = Some(kind);
                return Ok(());
            }
        }
        let is_last = self.sheet.rows.last().is_some_and(|last| last.number == row.number);
        let fields = self.header.fields(row);
        let is_read = |(column, field): (_, &String)| {
            self.header.role(column).is_some() && !cell::is_blank(field)
        };
        if is_alone && is_prose(&line) && (!is_text || is_last)
            || !fields.iter().enumerate().any(is_read)
        {
            if !line.is_blank() {
                sketch.report.remark_at(place, message!("files-board-row-left-out"));
            }
            return Ok(());
        }
        // A spreadsheet saves every row at the same length, so a longer one was typed.
        let mut extra = fields.iter().skip(self.header.width()).filter(|it| !cell::is_blank(it));
        if let Some(field) = extra.next().filter(|_| self.sheet.name.is_none() || is_alone) {
            refuse!("files-under-no-heading", text = quoted(field.trim()));
        }
        let mut entries = self.header.entries(row, &fields, self.section, sketch)?;
        if let Some(entry) = entries.first_mut() {
            self.header.read_answer(row, place, entry, sketch);
        }
        entries.into_iter().try_for_each(|entry| sketch.add(place, entry))
    }
}

/// `#16,6` is none, since its first cell may be a square that a spreadsheet spoiled.
fn is_comment(row: &Row, line: &Line) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let is_marked = first.starts_with("# ") || first.starts_with("//") || !first.starts_with('#');
    line.is_blank() && (is_marked || row.filled().count() == 1)
}

/// Whether it is a sentence such as "Made by class 4", and not a row that has lost some cells.
fn is_prose(line: &Line) -> bool {
    let begins_with_word = line.words.first().is_some_and(|it| !is_number(it));
    let is_about_a_jump = line.words.first().is_some_and(|word| Kind::named(word).is_some());
    begins_with_word && line.text.contains(char::is_alphabetic) && !is_about_a_jump
}
