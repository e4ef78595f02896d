//! Board files. Each layout has a reader that fills a [`Sketch`].

mod entry;
mod explain;
mod export;
mod header;
mod json;
mod line;
mod list;
mod sheets;
mod size;
mod sketch;
mod table;
mod words;

pub use export::board_as_csv;

use self::sketch::Sketch;
use super::{
    content::{Content, Hints},
    foreign::name_foreign_format,
    grid::delimited,
    message::{Message, Refusal, Result},
    text,
};
use crate::{
    language::Language,
    proto::{Board, Deck},
};

pub struct Reading {
    /// In its normal form, unless there are warnings.
    pub board: Board,
    pub deck: Option<Deck>,
    pub remarks: Vec<Message>,
    /// Why the board cannot be played yet, although all of it can be drawn and edited.
    pub warnings: Vec<Message>,
}

pub fn of_preset(name: &str, hints: &Hints) -> Result<Reading, Refusal> {
    let mut sketch = Sketch::default();
    sketch.preset = name.to_owned();
    sketch.build(hints.squares)
}

pub fn parse(bytes: &[u8], hints: &Hints, language: Language) -> Result<Reading, Refusal> {
    let mut sketch = Sketch::default();
    sketch.answers.language = language;
    match Content::of(bytes, hints, language, &mut sketch.report)? {
        Content::Workbook(workbook) => {
            sheets::read(&workbook.sheets, hints, &mut sketch)?;
            sketch.build(hints.squares)
        }
        Content::Text(text) => {
            let read = read_text(&text, hints, &mut sketch).map_err(Refusal::from);
            let reading = read.and_then(|()| sketch.build(hints.squares));
            reading.map_err(|refusal| name_foreign_format(&text, refusal))
        }
    }
}

fn read_text(text: &str, hints: &Hints, sketch: &mut Sketch) -> Result<()> {
    if text::first_line(text).starts_with(['{', '[']) {
        json::read(text::without_code_fences(text).trim_end(), sketch)
    } else if let Some(separator) = table::separator(text) {
        table::read(&delimited::sheet(text, separator)?, sketch);
        Ok(())
    } else {
        list::read(&delimited::lines(text)?, hints.squares, sketch)
    }
}
