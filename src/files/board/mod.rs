//! Board files. Each layout has a reader that fills a [`Sketch`], and all of them keep three rules.
//! What could mean two things is refused, what is left out gets a remark, and players are shown
//! only the text that was meant for them.

mod cell;
mod entry;
mod explain;
mod export;
mod foreign;
mod header;
mod json;
mod line;
mod list;
mod place;
mod sheets;
mod size;
mod sketch;
mod table;
mod words;

use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs::{Encoding, UTF_8};
pub use export::board_as_csv;
pub use foreign::name_foreign_format;
pub use place::BETWEEN_FAULTS;

use self::sketch::Sketch;
use super::{
    grid::{Sheet, delimited, workbook},
    text,
};
use crate::{proto::Board, rules::PRESETS};

const MAX_MIB: u64 = 16;

/// What the person knows of a file that it may not say itself.
#[derive(Clone, Default)]
pub struct Hints {
    pub squares: Option<i32>,
    pub encoding: Option<&'static Encoding>,
    pub sheet: Option<String>,
}

/// What the person sees each hint called, for a message that advises one.
pub struct Labels {
    pub squares: &'static str,
    pub encoding: &'static str,
    pub sheet: &'static str,
}

pub const FLAGS: Labels = Labels { squares: "--squares", encoding: "--encoding", sheet: "--sheet" };

pub struct Reading {
    /// In its normal form, unless there are warnings.
    pub board: Board,
    /// A sentence for each thing that was assumed or left out, which the person should see.
    pub remarks: Vec<String>,
    /// Why the board cannot be played yet, although all of it can be drawn and edited.
    pub warnings: Vec<String>,
}

/// `source` is a preset's name or a file's path. An unfinished board is refused.
pub fn read_board(source: &str, hints: &Hints) -> anyhow::Result<Reading> {
    let read = || {
        let presets = PRESETS.map(|preset| preset.name);
        let path = Path::new(source);
        let reading = if presets.contains(&source) {
            Sketch::of_preset(source).build(hints.squares, &FLAGS)?
        } else {
            ensure!(
                source == "-" || !matches!(path.try_exists(), Ok(false)),
                "There is no such file or preset. The presets are: {}.",
                presets.join(", ")
            );
            parse_board(&text::read_bytes(path, MAX_MIB)?, hints, &FLAGS)?
        };
        ensure!(reading.warnings.is_empty(), reading.warnings.join(BETWEEN_FAULTS));
        Ok(reading)
    };
    read().with_context(|| source.to_owned())
}

pub fn parse_board(bytes: &[u8], hints: &Hints, labels: &Labels) -> anyhow::Result<Reading> {
    if workbook::is_workbook(bytes) {
        return sheets::read(&workbook::read(bytes)?, hints, labels)?.build(hints.squares, labels);
    }
    foreign::refuse_binary_formats(bytes)?;
    ensure!(hints.sheet.is_none(), "Only a workbook has sheets. Leave out {}.", labels.sheet);
    let encoding = hints.encoding.unwrap_or_else(|| text::guess_encoding(bytes));
    let text = text::decode_as(bytes, encoding)?.into_owned() + "\n";
    text::check_is_text(&text)?;

    let mut reading = parse_text(&text, hints, labels)?;
    // Text in any form of Unicode is written back as UTF-8, and text in a code page is not.
    if hints.encoding.is_none() && encoding.output_encoding() != UTF_8 {
        reading.remarks.push(format!(
            "The text was read as {}, which is a guess. If its letters look wrong, set {}.",
            encoding.name(),
            labels.encoding
        ));
    }
    Ok(reading)
}

fn parse_text(text: &str, hints: &Hints, labels: &Labels) -> anyhow::Result<Reading> {
    let is_content =
        |line: &&str| !line.is_empty() && !line.starts_with("//") && !text::is_code_fence(line);
    let first = text.lines().map(str::trim).find(is_content).unwrap_or_default();
    let mut sketch = Sketch::default();
    let read = if first.starts_with(['{', '[']) {
        json::read(text::without_code_fences(text).trim_end(), &mut sketch)
    } else if let Some(separator) = table::separator(text) {
        let rows = delimited::rows(text, separator).collect::<anyhow::Result<_>>()?;
        table::read(&Sheet { rows, ..Sheet::default() }, &mut sketch);
        Ok(())
    } else {
        let sheet = Sheet { rows: delimited::lines(text)?, ..Sheet::default() };
        list::read(&sheet, hints.squares, &mut sketch)
    };
    let reading = read.and_then(|()| sketch.build(hints.squares, labels));
    reading.map_err(|error| name_foreign_format(text, error))
}
