//! Flash cards: a question and its answer on each row, with no headings.

use std::sync::LazyLock;

use super::{Draft, headings::Heading};
use crate::{
    files::{
        cell::Guard,
        grid::{Row, Sheet, delimited},
        message::{Result, message, refuse, require},
        report::Place,
        vocabulary::Vocabulary,
    },
    proto::Question,
};

/// Each is tried only if no separator of CSV fits, since a sum has them too.
const SIGNS: [&str; 5] = [" = ", " - ", " – ", " — ", ": "];

static SIDES: LazyLock<Vocabulary<()>> =
    LazyLock::new(|| Vocabulary::of(&[("headings-card-side", ())]));

/// Whether most of the rows are pairs.
pub fn fit(sheet: &Sheet) -> bool {
    2 * count(sheet) > sheet.rows.len()
}

fn count(sheet: &Sheet) -> usize {
    sheet.rows.iter().filter(|row| is_pair(row)).count()
}

fn is_pair(row: &Row) -> bool {
    row.filled().count() == 2
}

/// Cuts `text` at the separator that makes the most pairs.
pub fn split(text: &str) -> Result<Sheet> {
    // Nobody types a tab inside a question.
    if text.lines().any(|line| line.trim().contains('\t')) {
        return delimited::sheet(text, '\t');
    }
    let merit = |separator| {
        let rows = delimited::rows(text, separator).flatten();
        let (pairs, all) =
            rows.fold((0, 0), |(pairs, all), row| (pairs + usize::from(is_pair(&row)), all + 1));
        (2 * pairs > all).then_some((pairs, separator))
    };
    let mut fitting: Vec<_> = [';', '|', ','].into_iter().filter_map(merit).collect();
    fitting.sort_unstable();
    match fitting[..] {
        [.., (one, _), (other, _)] if one == other => refuse!("files-deck-separator-in-doubt"),
        [.., (_, separator)] => delimited::sheet(text, separator),
        [] => {
            let mut by_sign = SIGNS.into_iter().flat_map(|sign| delimited::cut_at(text, sign));
            by_sign.find(fit).ok_or(message!("files-deck-no-layout"))
        }
    }
}

pub fn read(sheet: &Sheet, draft: &mut Draft) -> Result<()> {
    require!(count(sheet) > 0 && count(sheet) >= count_wider(sheet), "files-deck-no-layout");
    let headings =
        sheet.rows.iter().find(|row| row.filled().count() > 1).filter(|it| names_sides(it));
    if headings.is_none() {
        draft.report.remark(message!("files-deck-pairs"));
    }
    for row in sheet.rows.iter().filter(|row| headings.is_none_or(|it| it.number != row.number)) {
        let place = if sheet.name.is_some() {
            draft.report.row(row.number)
        } else {
            Place::Line(row.number)
        };
        draft.add(&place, |draft| {
            (0..row.cells.len()).try_for_each(|column| row.check(column))?;
            match row.filled().map(|cell| Guard::FORMULAS.read(cell)).collect::<Vec<_>>()[..] {
                [text, answer] => {
                    let answered = draft.without_choices(vec![answer.to_owned()]);
                    Ok(Some(Question { text: text.to_owned(), ..answered }))
                }
                [_] => {
                    draft.report.remark_at(&place, message!("files-deck-unanswered"));
                    Ok(None)
                }
                _ => refuse!("files-deck-no-pair"),
            }
        });
    }
    Ok(())
}

fn count_wider(sheet: &Sheet) -> usize {
    sheet.rows.iter().filter(|row| row.filled().count() > 2).count()
}

/// As in `Term, Definition`.
fn names_sides(row: &Row) -> bool {
    let is_question = |text| Heading::of(text) == Some((Heading::Question, None));
    row.filled().all(|text| SIDES.has(text)) || row.filled().next().is_some_and(is_question)
}
