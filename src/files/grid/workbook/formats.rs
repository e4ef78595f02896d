//! The number formats of an `.xlsx` file, which stores 0.25 for a cell that shows 25%.

use std::collections::HashMap;

use super::{
    Budget,
    xml::{Tag, Xml},
};
use crate::files::grid::{Cell, Flaw};

/// Excel's own limit.
const MAX_CODE_BYTES: usize = 255;

#[derive(Default)]
pub struct Formats {
    /// The workbook's own formats, by their ids.
    codes: HashMap<u32, String>,
    /// The id of each style's format.
    styles: Vec<u32>,
}

impl Formats {
    pub fn read(xml: &mut Xml<'_>, root: &Tag<'_>, budget: &mut Budget) -> anyhow::Result<Self> {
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
        let code = self.codes.get(&id).map(String::as_str).or((id == 0).then_some("General"));
        code.filter(|code| code.len() <= MAX_CODE_BYTES)
    }

    /// This format is the usual way to keep an answer in a cell and out of sight.
    pub fn hides_everything(&self, style: usize) -> bool {
        self.code(style) == Some(";;;")
    }

    pub fn show(&self, value: f64, style: usize, budget: &mut Budget) -> anyhow::Result<Cell> {
        let code = self.code(style);
        budget.spend(code.map_or(0, str::len) * 4)?;
        let is_plain = matches!(code, Some("General" | "@"));
        Ok(if is_plain {
            Cell::new(value.to_string())
        } else {
            Cell::unreadable(Flaw::UnknownFormat)
        })
    }
}
