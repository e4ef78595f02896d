//! The number formats of an `.xlsx` file, which stores 0.25 for a cell that shows 25%.

use std::{collections::HashMap, panic::catch_unwind};

use ssfmt::{FormatOptions, NumberFormat};

use super::{
    Budget, DAMAGED, Result,
    xml::{Tag, Xml},
};
use crate::files::grid::{Cell, Flaw};

/// Excel's own limit.
const MAX_CODE_BYTES: usize = 255;
/// What each byte of a code costs, each time that it is applied.
const COST_OF_CODE: usize = 8;

#[derive(Default)]
pub struct Formats {
    /// The workbook's own formats, by their ids.
    codes: HashMap<u32, String>,
    /// The id of each style's format.
    styles: Vec<u32>,
}

impl Formats {
    pub fn read(xml: &mut Xml<'_>, root: &Tag<'_>, budget: &mut Budget) -> Result<Self> {
        let mut formats = Self::default();
        while let Some(list) = xml.child(root)? {
            while let Some(item) = xml.child(&list)? {
                budget.spend_on_items(1)?;
                let id = item.parse("numFmtId")?.unwrap_or(0);
                match list.name() {
                    "numFmts" => {
                        _ = formats.codes.insert(id, item.get("formatCode").unwrap_or_default())
                    }
                    "cellXfs" => formats.styles.push(id),
                    _ => {}
                }
            }
        }
        Ok(formats)
    }

    /// `None` for a format that depends on the country, or that is too long to be real.
    fn code(&self, style: usize) -> Option<&str> {
        let id = self.styles.get(style).copied().unwrap_or(0);
        let code = self.codes.get(&id).map(String::as_str).or(ssfmt::format_code_from_id(id));
        code.filter(|code| code.len() <= MAX_CODE_BYTES)
    }

    /// This format is the usual way to keep an answer in a cell and out of sight.
    pub fn hides_everything(&self, style: usize) -> bool {
        self.code(style) == Some(";;;")
    }

    pub fn show(&self, value: f64, style: usize, budget: &mut Budget) -> Result<Cell> {
        let Some(code) = self.code(style) else { return Ok(Cell::unreadable(Flaw::UnknownFormat)) };
        budget.spend(code.len() * COST_OF_CODE)?;
        // The library panics on some codes that no spreadsheet writes, such as `]General`.
        catch_unwind(|| format(value, code)).or(Err(DAMAGED))
    }
}

fn format(value: f64, code: &str) -> Cell {
    // The library shows a number whose section is empty, and drops the unit beside a fraction.
    let section = if value == 0.0 { 2 } else { usize::from(value < 0.0) };
    if !code.is_empty() && code.split(';').nth(section) == Some("") {
        return Cell::default();
    }
    // A prefix such as `[$-809]` names a language, and shows nothing.
    let bare = code.strip_prefix("[$-").and_then(|it| it.split_once(']')).map_or(code, |it| it.1);
    let drops_unit =
        code.contains("?/") && !bare.chars().all(|it| r"#?/\ ;-0123456789".contains(it));
    let shown = match NumberFormat::parse(code) {
        Ok(format) if format.is_date_format() => return Cell::unreadable(Flaw::Date),
        Ok(format) if !drops_unit => format.try_format(value, &FormatOptions::default()).ok(),
        _ => None,
    };
    // Formats pad with spaces to line their digits up.
    let unpadded = shown.map(|text| text.split_whitespace().collect::<Vec<_>>().join(" "));
    unpadded.map_or(Cell::unreadable(Flaw::UnknownFormat), Cell::new)
}
