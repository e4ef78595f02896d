//! Choosing among a workbook's sheets, and saying what that leaves out.

use super::{
    grid::{Sheet, column_name},
    message::{Hint, Result, listed, message, quoted, require},
    report::Report,
};

/// The sheet that is `wanted`, or else those that `pick` takes from several visible ones.
pub fn choose<'a>(
    sheets: &'a [Sheet],
    wanted: Option<&str>,
    pick: impl FnOnce(Vec<&'a Sheet>) -> Result<Vec<&'a Sheet>>,
    report: &mut Report,
) -> Result<Vec<&'a Sheet>> {
    if let Some(wanted) = wanted {
        return named(sheets, wanted).map(|sheet| vec![sheet]);
    }
    let shown: Vec<_> = sheets.iter().filter(|sheet| !sheet.is_hidden).collect();
    require!(!shown.is_empty(), "files-workbook-empty");
    let chosen = if shown.len() == 1 { shown } else { pick(shown)? };
    if chosen.len() < sheets.len() {
        let others =
            sheets.iter().filter(|sheet| !chosen.iter().any(|it| std::ptr::eq(*it, *sheet)));
        report.remark(message!("files-sheets-left-out", sheets = names(others)));
    }
    Ok(chosen)
}

fn named<'a>(sheets: &'a [Sheet], wanted: &str) -> Result<&'a Sheet> {
    let found = sheets.iter().find(|sheet| name(sheet).to_lowercase() == wanted.to_lowercase());
    found.ok_or_else(|| {
        let (sheet, sheets) = (quoted(wanted), names(sheets));
        message!("files-no-such-sheet", sheet = sheet, hint = Hint::Sheet, sheets = sheets)
    })
}

/// Comes before the rows of `sheet` are read. It is one of `all`.
pub fn turn_to(sheet: &Sheet, all: &[Sheet], report: &mut Report) {
    let name = quoted(name(sheet));
    report.sheet_label = (all.len() > 1).then(|| name.as_str().into());
    if !sheet.hidden_rows.is_empty() {
        let rows = listed(sheet.hidden_rows.iter().map(usize::to_string));
        report.remark(message!("files-hidden-rows", sheet = &*name, rows = rows));
    }
    if !sheet.hidden_columns.is_empty() {
        let columns = listed(sheet.hidden_columns.iter().copied().map(column_name));
        report.remark(message!("files-hidden-columns", sheet = name, columns = columns));
    }
}

pub fn name(sheet: &Sheet) -> &str {
    sheet.name.as_deref().unwrap_or_default()
}

pub fn names<'a>(sheets: impl IntoIterator<Item = &'a Sheet>) -> String {
    listed(sheets.into_iter().map(|sheet| quoted(name(sheet))))
}
