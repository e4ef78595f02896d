//! Where in a file something is said.

use std::{fmt, rc::Rc};

use anyhow::anyhow;

/// A refusal has a line for each fault.
pub const BETWEEN_FAULTS: &str = "\n  ";
pub const MAX_FAULTS: usize = 10;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// In JSON or a typed list.
    Line(usize),
    /// With the sheet's name in quotation marks, if the workbook has other sheets.
    Row(Option<Rc<str>>, usize),
}

/// The sentence begins with a capital only if it has no place.
pub type Fault = (Option<Place>, String);

impl Place {
    pub fn sheet(&self) -> Option<&str> {
        match self {
            Self::Line(_) => None,
            Self::Row(sheet, _) => sheet.as_deref(),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Line(line) => write!(formatter, "Line {line}"),
            Self::Row(None, row) => write!(formatter, "Row {row}"),
            Self::Row(Some(sheet), row) => write!(formatter, "Sheet {sheet}, row {row}"),
        }
    }
}

/// The first few faults, in the order of the file.
pub fn sentences(mut faults: Vec<Fault>) -> Vec<String> {
    faults.sort_by(|(one, _), (other, _)| (one.is_none(), one).cmp(&(other.is_none(), other)));
    faults.dedup();
    let has_more = faults.len() > MAX_FAULTS;
    let first = faults.into_iter().take(MAX_FAULTS).map(|fault| match fault {
        (Some(place), sentence) => format!("{place}: {sentence}"),
        (None, sentence) => sentence,
    });
    first.chain(has_more.then(|| "There is more to mend after these.".to_owned())).collect()
}

pub fn refusal(faults: Vec<Fault>) -> anyhow::Error {
    anyhow!(sentences(faults).join(BETWEEN_FAULTS))
}
