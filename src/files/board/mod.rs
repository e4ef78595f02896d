//! Board files. Each layout has a reader that fills a [`Sketch`], and all of them keep two rules:
//! what could mean two things is refused, and so is a number that finds no place on the board.

mod cell;
mod entry;
mod export;
mod first_line;
mod foreign;
mod header;
mod json;
mod list;
mod row;
mod sheets;
mod sketch;
mod words;

use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs::{Encoding, UTF_8};
pub use export::board_as_csv;
pub use foreign::name_foreign_format;

use self::sketch::Sketch;
use super::{table::workbook, text};
use crate::{proto::Board, rules::PRESETS};

const MAX_MIB: u64 = 16;

/// What the person knows of a file that it may not say itself.
#[derive(Clone, Default)]
pub struct Hints {
    pub squares: Option<i32>,
    pub encoding: Option<&'static Encoding>,
    pub sheet: Option<String>,
}

pub struct Reading {
    /// In its normal form.
    pub board: Board,
    /// A sentence for each thing that was assumed or passed over, which the person should see.
    pub remarks: Vec<String>,
}

/// `source` is a preset's name or a file's path.
pub fn read_board(source: &str, hints: &Hints) -> anyhow::Result<Reading> {
    let read = || {
        let presets = PRESETS.map(|preset| preset.name);
        if presets.contains(&source) {
            return Sketch::of_preset(source).build(hints.squares);
        }
        let path = Path::new(source);
        ensure!(
            source == "-" || !matches!(path.try_exists(), Ok(false)),
            "is neither a file nor a preset ({})",
            presets.join(", ")
        );
        parse_board(&text::read_bytes(path, MAX_MIB)?, hints)
    };
    read().with_context(|| source.to_owned())
}

pub fn parse_board(bytes: &[u8], hints: &Hints) -> anyhow::Result<Reading> {
    if workbook::is_workbook(bytes) {
        return sheets::read(workbook::read(bytes)?, hints);
    }
    foreign::refuse_binary_formats(bytes)?;
    ensure!(hints.sheet.is_none(), "is not a workbook, so it has no sheets; leave out --sheet");
    let encoding = hints.encoding.unwrap_or_else(|| text::guess_encoding(bytes));
    let text = text::decode_as(bytes, encoding)?.into_owned() + "\n";
    text::check_is_text(&text)?;

    let sketch = sketch(&text, hints).map_err(|error| name_foreign_format(&text, error))?;
    let mut reading = sketch.build(hints.squares)?;
    // Text in any form of Unicode is written back as UTF-8, and text in a code page is not.
    if hints.encoding.is_none() && encoding.output_encoding() != UTF_8 {
        reading.remarks.push(format!(
            "The text was read as {}, which is a guess. If its words look wrong, give --encoding.",
            encoding.name()
        ));
    }
    Ok(reading)
}

fn sketch(text: &str, hints: &Hints) -> anyhow::Result<Sketch> {
    let is_content =
        |line: &&str| !line.is_empty() && !line.starts_with("//") && !text::is_code_fence(line);
    if text.lines().map(str::trim).find(is_content).is_some_and(|line| line.starts_with(['{', '[']))
    {
        json::read(text::without_code_fences(text).trim_end())
    } else {
        list::read(&list::rows_of(text)?, hints.squares)
    }
}
