//! Rows from text: CSV with any separator, or plain lines.

use std::iter;

use csv::StringRecord;

use super::{Cell, Flaw, Row, Sheet, budget::Budget, is_error};
use crate::files::{
    message::{Result, message},
    report::Place,
};

pub const SEPARATORS: [char; 4] = [',', '|', ';', '\t'];

pub fn sheet(text: &str, separator: char) -> Result<Sheet> {
    Ok(Sheet { rows: rows(text, separator).collect::<Result<_>>()?, ..Sheet::default() })
}

/// The rows that are not empty. Every line of `text` ends in `\n`.
pub fn rows(text: &str, separator: char) -> impl Iterator<Item = Result<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, mut number, mut budget) = (StringRecord::new(), 0, Budget::default());
    let mut next = move || {
        loop {
            let start = reader.position().byte() as usize;
            // Text in memory, with rows of any length, gives the library nothing to fail on.
            if !reader.read_record(&mut record).unwrap_or(false) {
                return Ok(None);
            }
            // The library skips empty lines, and a spreadsheet counts them as rows.
            let source = &text[start..reader.position().byte() as usize];
            number += 1 + source.len() - source.trim_start_matches('\n').len();
            if !record.as_slice().trim().is_empty() {
                check_quotes(&record, source, number)?;
                return row(number, as_meant(&record, source, separator), &mut budget).map(Some);
            }
        }
    };
    iter::from_fn(move || next().transpose())
}

/// A row for each line that is not empty, cut at every separator. Quotation marks mean nothing.
pub fn lines(text: &str) -> Result<Sheet> {
    cut_lines(text, |line| line.split(SEPARATORS))
}

/// Like [`lines`], with a cut at each `sign` only.
pub fn cut_at(text: &str, sign: &str) -> Result<Sheet> {
    cut_lines(text, |line| line.split(sign))
}

fn cut_lines<'a, I: Iterator<Item = &'a str>>(
    text: &'a str,
    cut: impl Fn(&'a str) -> I,
) -> Result<Sheet> {
    let mut budget = Budget::default();
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let rows = lines.map(|(number, line)| row(number, cut(line), &mut budget));
    Ok(Sheet { rows: rows.collect::<Result<_>>()?, ..Sheet::default() })
}

fn row<'a>(
    number: usize,
    texts: impl IntoIterator<Item = &'a str>,
    budget: &mut Budget,
) -> Result<Row> {
    budget.spend_on_items(1)?;
    let cells = texts.into_iter().map(|text| {
        budget.keep(text)?;
        Ok(Cell { text: text.to_owned(), flaw: is_error(text.trim()).then_some(Flaw::Error) })
    });
    Ok(Row { number, cells: cells.collect::<Result<_>>()? })
}

/// A spreadsheet copies `"Hamlet" is a play` with no marks around it, and the library would drop
/// those in it.
fn as_meant<'a>(
    record: &'a StringRecord,
    source: &'a str,
    separator: char,
) -> impl Iterator<Item = &'a str> {
    let mut written = source.trim_matches('\n').split(separator);
    let is_aligned = written.clone().count() == record.len();
    record.iter().map(move |cell| {
        let is_quoted =
            |written: &str| [cell, cell.trim_end()].iter().any(|it| in_marks(it) == written);
        let marked = written.next().filter(|written| is_aligned && written.starts_with('"'));
        marked.filter(|written| !is_quoted(written.trim_end())).unwrap_or(cell)
    })
}

fn in_marks(cell: &str) -> String {
    format!("\"{}\"", cell.replace('"', "\"\""))
}

/// The library refuses nothing: a stray mark swallows the rows after it, and a mark after a space
/// protects no separator. A cell that was really quoted stands in the file between its marks.
fn check_quotes(record: &StringRecord, mut source: &str, row: usize) -> Result<()> {
    let is_in_doubt =
        |cell: &&str| cell.contains('\n') || cell.starts_with(' ') && cell.trim().starts_with('"');
    for cell in record.iter().filter(is_in_doubt) {
        let fault = || Place::Row(None, row).says(message!("files-quotation-mark"));
        (_, source) = source.split_once(&in_marks(cell)).ok_or_else(fault)?;
    }
    Ok(())
}

/// The text of a CSV file. Without a byte-order mark, Excel would read it in the local code page.
pub fn finish(writer: csv::Writer<Vec<u8>>) -> anyhow::Result<String> {
    let text = String::from_utf8(writer.into_inner()?)?;
    Ok(if text.is_ascii() { text } else { format!("\u{FEFF}{text}") })
}
