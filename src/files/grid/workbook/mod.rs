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

const DAMAGED: &str =
    "The workbook is damaged, or has a password. Save it again, without a password.";
const NO_WORKBOOK: &str =
    "The file is not an .xlsx or .ods workbook. Save it as one of those, or as CSV.";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The sheets that show something, or would if they were not hidden.
pub fn read(bytes: &[u8]) -> anyhow::Result<Vec<Sheet>> {
    let (mut package, mut budget) = (Package::open(bytes)?, Budget::default());
    let read = if package.has(ods::CONTENT) { ods::read } else { xlsx::read };
    let mut sheets = read(&mut package, &mut budget)?;
    sheets.retain(|sheet| !sheet.rows.is_empty());
    Ok(sheets)
}
