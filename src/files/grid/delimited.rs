//! Rows from text: CSV with any separator, or plain lines.

use std::iter;

use anyhow::ensure;
use csv::StringRecord;

use super::{Cell, Flaw, Row, budget::Budget, is_error};

pub const SEPARATORS: [char; 4] = [',', '|', ';', '\t'];

/// The rows that are not empty. Every line of `text` ends in `\n`.
pub fn rows(text: &str, separator: char) -> impl Iterator<Item = anyhow::Result<Row>> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(separator as u8)
        .has_headers(false)
        .flexible(true)
        .from_reader(text.as_bytes());
    let (mut record, mut number, mut budget) = (StringRecord::new(), 0, Budget::default());
    let mut next = move || {
        loop {
            let start = reader.position().byte() as usize;
            if !reader.read_record(&mut record)? {
                return Ok(None);
            }
            // The library skips empty lines, and a spreadsheet counts them as rows.
            let source = &text[start..reader.position().byte() as usize];
            number += 1 + source.len() - source.trim_start_matches('\n').len();
            if !record.as_slice().trim().is_empty() {
                check_quotes(&record, source, number)?;
                return row(number, record.iter(), &mut budget).map(Some);
            }
        }
    };
    iter::from_fn(move || next().transpose())
}

/// A row for each line that is not empty, cut at every separator. Quotation marks mean nothing.
pub fn lines(text: &str) -> anyhow::Result<Vec<Row>> {
    let mut budget = Budget::default();
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    lines.map(|(number, line)| row(number, line.split(SEPARATORS), &mut budget)).collect()
}

fn row<'a>(
    number: usize,
    texts: impl Iterator<Item = &'a str>,
    budget: &mut Budget,
) -> anyhow::Result<Row> {
    budget.spend_on_items(1)?;
    let cells = texts.map(|text| {
        budget.keep(text)?;
        Ok(Cell { text: text.to_owned(), flaw: is_error(text.trim()).then_some(Flaw::Error) })
    });
    Ok(Row { number, cells: cells.collect::<anyhow::Result<_>>()? })
}

/// The library refuses nothing: a stray mark swallows the rows after it, and a mark after a space
/// protects no separator. A cell that was really quoted stands in the file between its marks.
fn check_quotes(record: &StringRecord, mut source: &str, row: usize) -> anyhow::Result<()> {
    let is_in_doubt =
        |cell: &&str| cell.contains('\n') || cell.starts_with(' ') && cell.trim().starts_with('"');
    for cell in record.iter().filter(is_in_doubt) {
        let found = source.split_once(&format!("\"{}\"", cell.replace('"', "\"\"")));
        ensure!(
            found.is_some(),
            "Row {row}: a quotation mark is not closed, or has a space between it and the \
             separator. Close it, or remove the space."
        );
        source = found.unwrap_or_default().1;
    }
    Ok(())
}
