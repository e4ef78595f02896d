//! Which sheets of a workbook make the board.

use std::collections::HashMap;

use anyhow::{Context, bail, ensure};

use super::{
    Hints, Labels, list,
    sketch::Sketch,
    table,
    words::{self, Kind},
};
use crate::{
    files::grid::{Sheet, column_name},
    rules::quoted,
};

const MAX_LISTED: usize = 10;

pub fn read(sheets: &[Sheet], hints: &Hints, labels: &Labels) -> anyhow::Result<Sketch> {
    let chosen = match &hints.sheet {
        Some(name) => vec![named(sheets, name, labels)?],
        None => parts_of_board(sheets, hints)?,
    };
    let mut sketch = Sketch::default();
    let is_left_out = |sheet: &&Sheet| !chosen.iter().any(|it| std::ptr::eq(*it, *sheet));
    if hints.sheet.is_none() && chosen.len() < sheets.len() {
        let others = names(sheets.iter().filter(is_left_out));
        sketch.remark(format!("These sheets were left out: {others}."));
    }
    if chosen.len() > 1 {
        sketch.remark(format!("These sheets were read as one board: {}.", names(chosen.clone())));
    }
    for sheet in &chosen {
        sketch.sheet_label = (sheets.len() > 1).then(|| quoted(name(sheet)).into());
        remark_on_hidden(sheet, &mut sketch);
        if table::has_headings(sheet) {
            table::read(sheet, &mut sketch);
        } else {
            list::read(sheet, hints.squares, &mut sketch)?;
        }
    }
    ensure!(
        !has_rival_sheets(&sketch),
        "Several sheets could be the board: {}. Set {} to one of them.",
        names(chosen),
        labels.sheet
    );
    Ok(sketch)
}

fn named<'a>(sheets: &'a [Sheet], wanted: &str, labels: &Labels) -> anyhow::Result<&'a Sheet> {
    let found = sheets.iter().find(|sheet| name(sheet).to_lowercase() == wanted.to_lowercase());
    found.with_context(|| {
        let (wanted, label, names) = (quoted(wanted), labels.sheet, names(sheets));
        format!("There is nothing on a sheet {wanted}. Set {label} to one of these: {names}.")
    })
}

/// Leaves out hidden sheets, answers, instructions and lists of pupils. Two columns of numbers can
/// be marks, so a sheet with no headings counts only if its name says so, or no other has any.
fn parts_of_board<'a>(sheets: &'a [Sheet], hints: &Hints) -> anyhow::Result<Vec<&'a Sheet>> {
    let shown: Vec<_> = sheets.iter().filter(|sheet| !sheet.is_hidden).collect();
    match shown[..] {
        [] => bail!("The workbook is empty, or all of it is hidden."),
        [_] => return Ok(shown),
        _ => {}
    }
    let public = || shown.iter().copied().filter(|sheet| !words::is_answer(name(sheet)));
    let is_list = |sheet: &&Sheet| {
        let mut sketch = Sketch::default();
        list::read(sheet, hints.squares, &mut sketch).is_ok() && !sketch.jumps.is_empty()
    };
    let is_marked =
        |sheet: &&Sheet| table::has_headings(sheet) || Kind::named(name(sheet)).is_some();
    let mut parts: Vec<_> = public().filter(is_marked).collect();
    if parts.is_empty() {
        parts = public().filter(is_list).collect();
    }
    ensure!(
        !parts.is_empty(),
        "None of these sheets has a board: {}. It needs a column headed Square, and one headed Go \
         to, Kind or Question, in English.",
        names(shown)
    );
    Ok(parts)
}

/// Sheets make one board only if its snakes, its ladders and its questions each come from one.
fn has_rival_sheets(sketch: &Sketch) -> bool {
    let jumps = sketch.jumps.iter().map(|(place, jump)| (Some(jump.to < jump.from), place));
    let questions = sketch.notes.iter().filter(|(_, note)| note.challenge).map(|it| (None, &it.0));
    let mut sources = HashMap::new();
    jumps
        .chain(questions)
        .any(|(part, at)| *sources.entry(part).or_insert(at.sheet()) != at.sheet())
}

fn remark_on_hidden(sheet: &Sheet, sketch: &mut Sketch) {
    let name = quoted(name(sheet));
    if !sheet.hidden_rows.is_empty() {
        let rows = listed(sheet.hidden_rows.iter().map(usize::to_string));
        sketch.remark(format!("These hidden rows of the sheet {name} were left out: {rows}."));
    }
    if !sheet.hidden_columns.is_empty() {
        let columns = listed(sheet.hidden_columns.iter().copied().map(column_name));
        sketch
            .remark(format!("These hidden columns of the sheet {name} were left out: {columns}."));
    }
}

fn name(sheet: &Sheet) -> &str {
    sheet.name.as_deref().unwrap_or_default()
}

fn names<'a>(sheets: impl IntoIterator<Item = &'a Sheet>) -> String {
    listed(sheets.into_iter().map(|sheet| quoted(name(sheet))))
}

fn listed(mut items: impl Iterator<Item = String>) -> String {
    let mut first: Vec<_> = items.by_ref().take(MAX_LISTED).collect();
    first.extend(items.next().map(|_| "…".to_owned()));
    first.join(", ")
}
