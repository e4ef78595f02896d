//! A row as a line that someone typed: with comments, arrows and words between the numbers.

use super::{
    sketch::Sketch,
    words::{self, Kind, Property},
};
use crate::{
    files::{
        cell::{is_number, number},
        grid::{Row, delimited::SEPARATORS, is_error},
        message::Result,
        report::Place,
        text::is_code_fence,
        vocabulary::plain,
    },
    rules::PRESETS,
};

const ARROWS: [&str; 6] = ["-->", "->", "=>", "→", "–", " - "];
/// Any line with more is prose.
const MAX_WORDS: usize = 32;

pub struct Line {
    /// Up to its comment, with commas between its cells.
    pub text: String,
    /// Its words and numbers, whatever stands between them.
    pub words: Vec<String>,
    /// How many of its cells are filled.
    pub cells: usize,
}

impl Line {
    pub fn of(row: &Row) -> Self {
        let mut cells = Vec::new();
        for cell in row.filled() {
            let comment = comment_in(cell);
            cells.extend(
                Some(cell[..comment.unwrap_or(cell.len())].trim()).filter(|it| !it.is_empty()),
            );
            if comment.is_some() {
                break;
            }
        }
        let text = cells.join(", ");
        let spaced = ARROWS.iter().fold(text.clone(), |text, arrow| text.replace(arrow, " "));
        let words = spaced.split(is_gap).filter(|word| !word.is_empty()).flat_map(split_at_dash);
        Self { words: words.take(MAX_WORDS).map(str::to_owned).collect(), text, cells: cells.len() }
    }

    /// The rule under a table's headings counts, and so does a fence of Markdown.
    pub fn is_blank(&self) -> bool {
        self.text.chars().all(|it| is_gap(it) || "-+".contains(it)) || is_code_fence(&self.text)
    }

    /// As in `Snakes:`. Only the plural, since a lone `snake` is a row that has lost its squares.
    pub fn section(&self) -> Option<Kind> {
        let [word] = &self.words[..] else { return None };
        Kind::of_several(word)
    }

    /// Reads a line such as `size: 64`, if it is one.
    pub fn read_property(&self, place: &Place, sketch: &mut Sketch) -> Result<bool> {
        let Some((value, name)) = self.words.split_last() else { return Ok(false) };
        if name.iter().any(|word| is_number(word)) {
            return Ok(false);
        }
        let name = plain(&name.concat());
        // A title such as "Cells 2026" is not a size.
        let is_labelled =
            self.cells == 2 || self.text.contains([':', '=']) || name.ends_with("size");
        Ok((is_labelled || !words::is_size(&name)) && property(&name, value, place, sketch)?)
    }
}

/// Reads a property of the whole board, if `name` is one and `value` suits it.
pub fn property(name: &str, value: &str, place: &Place, sketch: &mut Sketch) -> Result<bool> {
    let stated = match words::property(name) {
        Some(Property::Preset) if PRESETS.iter().any(|preset| preset.name == value) => {
            sketch.preset = value.to_owned();
            return Ok(true);
        }
        Some(Property::Columns) => &mut sketch.columns,
        Some(Property::Rows) => &mut sketch.rows,
        Some(Property::Size) => &mut sketch.size,
        _ => return Ok(false),
    };
    let Some(value) = area(value).or(number(value).ok()) else { return Ok(false) };
    stated.set(place, value).map(|()| true)
}

fn is_gap(character: char) -> bool {
    character.is_whitespace() || SEPARATORS.contains(&character) || "\"():=".contains(character)
}

/// Where a comment begins. A spreadsheet's error looks like one, but stands for a number.
pub fn comment_in(text: &str) -> Option<usize> {
    let hash = text.find('#').filter(|at| !text[*at..].split(is_gap).next().is_some_and(is_error));
    hash.into_iter().chain(text.find("//")).min()
}

/// The product of a word such as `8x8`.
pub fn area(word: &str) -> Option<i32> {
    let (one, other) = word.split_once(['x', 'X', '×'])?;
    Some(i32::from(one.parse::<u8>().ok()?) * i32::from(other.parse::<u8>().ok()?))
}

/// `16-6` is a pair. In `-6` and `2026-03-01` the dash means something else.
fn split_at_dash(word: &str) -> Vec<&str> {
    match word.split_once('-') {
        Some((from, to)) if [from, to].iter().all(|half| half.parse::<u32>().is_ok()) => {
            vec![from, to]
        }
        _ => vec![word],
    }
}
