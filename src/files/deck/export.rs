//! A deck as a sheet, which reads back as the same deck.

use std::iter;

use super::draft::depend_on_order;
use crate::{
    files::{cell::Guard, grid::delimited, vocabulary::word},
    language::Language,
    proto::{Deck, Question},
};

pub fn deck_as_csv(deck: &Deck, language: Language) -> anyhow::Result<String> {
    let most = |count: fn(&Question) -> usize| deck.questions.iter().map(count).max().unwrap_or(0);
    let (choices, answers) = (most(|it| it.choices.len()), most(|it| it.answers.len()));
    let word = |id| word(language, id);
    let numbered = |id, count| {
        (1..=count)
            .map(move |number| if count > 1 { format!("{} {number}", word(id)) } else { word(id) })
    };
    let mut headings = vec![word("headings-question")];
    headings.extend(numbered("headings-choice", choices));
    headings.extend(numbered("headings-correct-text", answers));
    headings.extend(["headings-tolerance", "headings-explanation", "headings-square"].map(word));

    let mut writer = csv::Writer::from_writer(Vec::new());
    if deck.keep_choice_order || depend_on_order(&deck.questions) {
        let tick = if deck.keep_choice_order { "headings-yes" } else { "headings-no" };
        writer.write_record(cells(&[word("headings-keep-order"), word(tick)], headings.len()))?;
    }
    writer.write_record(&headings)?;
    for question in &deck.questions {
        let shown = |number: f64| if number == 0.0 { String::new() } else { number.to_string() };
        let mut row = vec![Guard::FORMULAS.write(&question.text)];
        row.extend(cells(&question.choices, choices).chain(cells(&question.answers, answers)));
        row.extend([
            shown(question.tolerance),
            Guard::FORMULAS.write(&question.explanation),
            shown(question.square.into()),
        ]);
        writer.write_record(row)?;
    }
    delimited::finish(writer)
}

/// With empty ones after them, up to `count`.
fn cells(texts: &[String], count: usize) -> impl Iterator<Item = String> {
    texts
        .iter()
        .map(|text| Guard::FORMULAS.write(text))
        .chain(iter::repeat(String::new()))
        .take(count)
}
