//! One row's question, from the cells under its [`AnswerColumns`].

use std::sync::LazyLock;

use super::{
    AnswerColumns, Draft,
    columns::Content,
    explain::check_sizes,
    key::{Key, Reading},
};
use crate::{
    files::{
        cell::{self, Guard},
        grid::Row,
        message::{Result, message, quoted, require},
        report::Place,
        vocabulary::Vocabulary,
    },
    proto::Question,
    rules::quiz::normal_form,
};

/// The kinds of question that are not read as their cells suggest.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Typed,
    NeedsAll,
    Unmarkable,
}

static KINDS: LazyLock<Vocabulary<Kind>> = LazyLock::new(|| {
    Vocabulary::of(&[
        ("headings-typed", Kind::Typed),
        ("headings-pick-all", Kind::NeedsAll),
        ("headings-unmarkable", Kind::Unmarkable),
    ])
});

#[derive(Default)]
struct Cells<'a> {
    choices: Vec<(usize, String)>,
    keys: Vec<String>,
    wrong: Vec<String>,
    explanation: Vec<&'a str>,
    tolerance: f64,
    kind: &'a str,
    has_picture: bool,
}

impl<'a> Cells<'a> {
    fn of(row: &'a Row, columns: &AnswerColumns) -> Result<Self> {
        let mut cells = Self::default();
        for (column, content) in columns.filled(row) {
            if content != Content::Picture {
                row.check(column)?;
            }
            let text = Guard::FORMULAS.read(row.text(column));
            match content {
                Content::Choice(place) => cells.choices.push((place, text.to_owned())),
                Content::Key => cells.keys.push(text.to_owned()),
                Content::Wrong => cells.wrong.push(text.to_owned()),
                // A dash can be an answer, and in the other columns it stands for nothing.
                _ if cell::is_blank(row.text(column)) => {}
                Content::Explanation => cells.explanation.push(text),
                Content::Tolerance => cells.tolerance = tolerance(text)?,
                Content::Kind => cells.kind = text,
                Content::Picture => cells.has_picture = true,
            }
        }
        cells.choices.sort_by_key(|(place, _)| *place);
        Ok(cells)
    }
}

impl Draft {
    /// A question with choices has no answer until [`Self::settle`]. `square` may be 0.
    pub fn add_row(
        &mut self,
        place: &Place,
        text: &str,
        square: i32,
        columns: &AnswerColumns,
        row: &Row,
    ) {
        self.add(place, |draft| {
            let mut cells = Cells::of(row, columns)?;
            if KINDS.get(cells.kind) == Some(Kind::Unmarkable) {
                let kind = quoted(cells.kind);
                draft.report.remark_at(place, message!("files-deck-kind-left-out", kind = kind));
                return Ok(None);
            }
            if !columns.are_filled_in(row) {
                draft.report.remark_at(place, message!("files-deck-unanswered"));
                return Ok(None);
            }
            if cells.has_picture {
                draft.report.remark_at(place, message!("files-deck-picture"));
            }
            let (text, explanation) = (text.trim().to_owned(), cells.explanation.join("\n"));
            let answered = draft.answers_of(place, &mut cells, columns.reading)?;
            Ok(Some(Question { text, square, explanation, tolerance: cells.tolerance, ..answered }))
        });
    }

    fn answers_of(
        &mut self,
        place: &Place,
        cells: &mut Cells<'_>,
        reading: Option<Reading>,
    ) -> Result<Question> {
        let (kind, keys) = (KINDS.get(cells.kind), std::mem::take(&mut cells.keys));
        let mut choices: Vec<_> = cells.choices.iter().map(|(_, choice)| choice.clone()).collect();
        if kind == Some(Kind::Typed) {
            // Some templates keep a typed answer in the columns of the choices.
            let answers = if choices.is_empty() { keys } else { choices };
            return Ok(Question { answers, ..Question::default() });
        }
        require!(!keys.is_empty(), "files-deck-no-answer");
        if !cells.wrong.is_empty() {
            // The right choice comes first, so that order must never be kept.
            self.keep_choice_order = Some(false);
            choices.extend(keys.iter().chain(&cells.wrong).cloned());
            return Ok(Question { choices, answers: keys, ..Question::default() });
        }
        if choices.is_empty() {
            self.typed.push((place.clone(), keys[0].clone()));
            return Ok(match reading {
                Some(Reading::Text) => Question { answers: keys, ..Question::default() },
                _ => self.without_choices(keys),
            });
        }
        check_sizes(&choices, &keys)?;
        let needs_all = kind == Some(Kind::NeedsAll);
        let key =
            Key { choices: std::mem::take(&mut cells.choices), cells: keys, reading, needs_all };
        self.keys.push((self.questions.len(), key));
        Ok(Question { choices, ..Question::default() })
    }
}

/// As in `0.5`, `0,5` or `± 2`. `1,000` could be two numbers.
fn tolerance(text: &str) -> Result<f64> {
    let bare = text.trim_start_matches(['±', '+', '/', '-', ' ']);
    let form = if bare.len() < 400 { normal_form(bare) } else { String::new() };
    let is_in_doubt =
        form.split_once(',').is_some_and(|(whole, rest)| whole != "0" && rest.len() == 3);
    let number = form.replace([',', '٫'], ".").parse().ok().filter(|it: &f64| it.is_finite());
    number
        .filter(|_| !is_in_doubt)
        .ok_or_else(|| message!("files-deck-no-tolerance", text = quoted(text)))
}
