//! Which sheets of a workbook make the board.

use std::collections::HashMap;

use super::{
    list,
    sketch::Sketch,
    table,
    words::{self, Kind},
};
use crate::files::{
    Hints,
    grid::Sheet,
    message::{Hint, Result, message, require},
    tabs::{self, name, names},
};

pub fn read(sheets: &[Sheet], hints: &Hints, sketch: &mut Sketch) -> Result<()> {
    let pick = |shown| parts_of_board(shown, hints);
    let chosen = tabs::choose(sheets, hints.sheet.as_deref(), pick, &mut sketch.report)?;
    if chosen.len() > 1 {
        let sheets = names(chosen.iter().copied());
        sketch.report.remark(message!("files-board-sheets-joined", sheets = sheets));
    }
    for sheet in &chosen {
        tabs::turn_to(sheet, sheets, &mut sketch.report);
        if table::has_headings(sheet) {
            table::read(sheet, sketch);
        } else {
            list::read(sheet, hints.squares, sketch)?;
        }
    }
    let (sheets, hint) = (names(chosen), Hint::Sheet);
    require!(!has_rival_sheets(sketch), "files-board-rival-sheets", sheets = sheets, hint = hint);
    Ok(())
}

/// Leaves out answers, instructions and lists of pupils. Two columns of numbers can be marks, so a
/// sheet with no headings counts only if its name says so, or no other has any.
fn parts_of_board<'a>(shown: Vec<&'a Sheet>, hints: &Hints) -> Result<Vec<&'a Sheet>> {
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
    require!(!parts.is_empty(), "files-board-on-no-sheet", sheets = names(shown));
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
