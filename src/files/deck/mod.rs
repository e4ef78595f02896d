//! Files of questions. Each layout has a reader that fills a [`Draft`].

mod aiken;
mod columns;
mod draft;
mod explain;
mod export;
mod gift;
mod headings;
mod html;
mod json;
mod key;
mod pairs;
mod rows;
mod settle;
mod table;

pub use columns::AnswerColumns;
pub use draft::Draft;
pub use export::deck_as_csv;

use super::{
    content::{Content, Hints},
    foreign::name_foreign_format,
    grid::{Sheet, delimited, workbook::Workbook},
    message::{Hint, Message, Refusal, Result, message, refuse, require},
    tabs, text,
};
use crate::{language::Language, proto::Deck};

/// A deck that a game will take, and a remark on each thing that was assumed or left out.
pub fn parse(
    bytes: &[u8],
    hints: &Hints,
    language: Language,
) -> Result<(Deck, Vec<Message>), Refusal> {
    let mut draft = Draft { language, ..Draft::default() };
    match Content::of(bytes, hints, language, &mut draft.report)? {
        Content::Workbook(workbook) => read_workbook(&workbook, hints, &mut draft)?,
        Content::Text(text) => read_text(&text, &mut draft)
            .map_err(|fault| name_foreign_format(&text, fault.into()))?,
    }
    draft.build()
}

fn read_workbook(workbook: &Workbook, hints: &Hints, draft: &mut Draft) -> Result<()> {
    let Workbook { sheets, has_pictures } = workbook;
    for sheet in tabs::choose(sheets, hints.sheet.as_deref(), with_questions, &mut draft.report)? {
        tabs::turn_to(sheet, sheets, &mut draft.report);
        if table::has_headings(sheet) {
            table::read(sheet, draft);
        } else {
            pairs::read(sheet, draft)?;
        }
    }
    if *has_pictures {
        draft.report.remark(message!("files-deck-workbook-pictures"));
    }
    Ok(())
}

/// Two columns may be a list of pupils, so they count only if no sheet has headings.
fn with_questions(shown: Vec<&Sheet>) -> Result<Vec<&Sheet>> {
    let those =
        |fits: fn(&Sheet) -> bool| Vec::from_iter(shown.iter().copied().filter(|it| fits(it)));
    let mut found = those(table::has_headings);
    if found.is_empty() {
        found = those(pairs::fit);
    }
    require!(!found.is_empty(), "files-deck-on-no-sheet", sheets = tabs::names(shown));
    if found.len() > 1 {
        refuse!("files-deck-rival-sheets", sheets = tabs::names(found), hint = Hint::Sheet);
    }
    Ok(found)
}

fn read_text(text: &str, draft: &mut Draft) -> Result<()> {
    let unfenced = text::without_code_fences(text);
    if json::begins(&unfenced) {
        return json::read(unfenced.trim_end(), draft);
    }
    if let Some(separator) = table::separator(text) {
        // A fence inside a quoted cell is a part of its question.
        let is_fenced = text.lines().next().is_some_and(text::is_code_fence);
        table::read(&delimited::sheet(if is_fenced { &unfenced } else { text }, separator)?, draft);
        return Ok(());
    }
    match (gift::count_signs(&unfenced), aiken::count_signs(&unfenced)) {
        (0, 0) => return pairs::read(&pairs::split(&unfenced)?, draft),
        (of_gift, of_aiken) if of_gift >= of_aiken => gift::read(&unfenced, draft),
        _ => aiken::read(&unfenced, draft),
    }
    Ok(())
}
