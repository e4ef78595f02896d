//! A CSV file or a workbook as grids of cells, each as a spreadsheet shows it. Nothing here knows
//! what the columns mean.

mod budget;
pub mod delimited;
pub mod workbook;

use super::message::{Result, message, quoted};

#[derive(Default)]
pub struct Sheet {
    /// A text file's only sheet has none.
    pub name: Option<String>,
    pub is_hidden: bool,
    /// Those that show something.
    pub rows: Vec<Row>,
    /// The numbers of the rows that hold something, but are hidden.
    pub hidden_rows: Vec<usize>,
    /// The indexes of the columns that hold something, but are hidden. Their cells are empty.
    pub hidden_columns: Vec<usize>,
}

pub struct Row {
    /// As a spreadsheet counts, from 1.
    pub number: usize,
    pub cells: Vec<Cell>,
}

#[derive(Clone, Default)]
pub struct Cell {
    /// With any spaces around it.
    pub text: String,
    pub flaw: Option<Flaw>,
}

/// Why a cell's text is not what its author meant. That matters only if the cell is used.
#[derive(Clone, Copy)]
pub enum Flaw {
    Error,
    Date,
    FormulaWithoutResult,
    UnknownFormat,
    RaisedText,
}

impl Row {
    /// The texts of the cells that have one, trimmed.
    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.text.trim()).filter(|text| !text.is_empty())
    }

    /// With any spaces around it.
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// Refuses the cell in `column` if it has a flaw.
    pub fn check(&self, column: usize) -> Result<()> {
        let Some(Cell { text, flaw: Some(flaw) }) = self.cells.get(column) else { return Ok(()) };
        let cell = format!("{}{}", column_name(column), self.number);
        Err(match flaw {
            Flaw::Error => message!("files-cell-error", cell = cell, error = quoted(text.trim())),
            Flaw::Date => message!("files-cell-date", cell = cell),
            Flaw::FormulaWithoutResult => message!("files-cell-formula", cell = cell),
            Flaw::UnknownFormat => message!("files-cell-format", cell = cell),
            Flaw::RaisedText => message!("files-cell-raised", cell = cell),
        })
    }
}

impl Cell {
    fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), flaw: None }
    }

    /// It shows something, but what is not known.
    fn unreadable(flaw: Flaw) -> Self {
        Self { text: "?".to_owned(), flaw: Some(flaw) }
    }

    pub fn is_empty(&self) -> bool {
        self.text.trim().is_empty()
    }
}

/// `A` for 0, and `AA` for 26.
pub fn column_name(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.to_string() } else { format!("{}{last}", column_name(index / 26 - 1)) }
}

/// Whether `text` is a spreadsheet's error in any language, such as `#REF!`, `#BEZUG!` or `#N/D`.
pub fn is_error(text: &str) -> bool {
    /// The translations of `#N/A` that have no punctuation.
    const NOT_AVAILABLE: [&str; 6] =
        ["NV", "YOK", "BRAK", "HIÁNYZIK", "NEDOSTUPNÝ", "NENÍ_K_DISPOZICI"];
    if let Some(code) = text.strip_prefix("Err:") {
        return code.parse::<u16>().is_ok();
    }
    let Some(name) = text.strip_prefix('#') else { return false };
    let is_in_capitals = name.contains(char::is_alphabetic)
        && !name.contains(|it: char| it.is_lowercase() || it.is_whitespace());
    is_in_capitals
        && (name.ends_with(['!', '?']) || name.contains('/') || NOT_AVAILABLE.contains(&name))
}
