//! Sheets from a workbook: `.xlsx` or `.ods`.
//!
//! The libraries that read workbooks give a cell's value and not what it shows, and none can be
//! held to a [`Budget`]. So these readers take the few things that they need straight from the XML.

mod formats;
mod ods;
mod package;
mod rich_text;
mod stored;
mod xlsx;
mod xml;

use self::package::Package;
use super::{Sheet, budget::Budget};
use crate::{
    files::message::{Message, Result, message},
    language::Language,
};

const DAMAGED: Message = message!("files-workbook-damaged");
const NO_WORKBOOK: Message = message!("files-no-workbook");

pub struct Workbook {
    /// Those that show something, or would if they were not hidden.
    pub sheets: Vec<Sheet>,
    pub has_pictures: bool,
}

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// An `.xlsx` file does not store its country, so its numbers are shown as in `language`.
pub fn read(bytes: &[u8], language: Language) -> Result<Workbook> {
    let (mut package, mut budget) = (Package::open(bytes)?, Budget::default());
    let mut sheets = if package.has(ods::CONTENT) {
        ods::read(&mut package, &mut budget)?
    } else {
        xlsx::read(&mut package, language, &mut budget)?
    };
    sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(Workbook { sheets, has_pictures: package.has_pictures() })
}
