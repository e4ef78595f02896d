//! What one heading of a sheet of questions means.

use std::sync::LazyLock;

use super::key::Reading;
use crate::{
    files::{
        cell,
        vocabulary::{Vocabulary, plain, words},
    },
    language::Language,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Question,
    Square,
    Choice,
    /// Only a letter or a number, as choices have.
    Label,
    /// The right one or a choice, which the other headings settle.
    Answer,
    /// It may say how it is to be read.
    Correct(Option<Reading>),
    Wrong,
    Explanation,
    Tolerance,
    Kind,
    Picture,
}

static HEADINGS: LazyLock<Vocabulary<Heading>> = LazyLock::new(|| {
    Vocabulary::of(&[
        ("headings-question", Heading::Question),
        ("headings-prompt", Heading::Question),
        ("headings-square", Heading::Square),
        ("headings-choice", Heading::Choice),
        ("headings-answer", Heading::Answer),
        ("headings-correct", Heading::Correct(None)),
        ("headings-correct-text", Heading::Correct(Some(Reading::Text))),
        ("headings-correct-letter", Heading::Correct(Some(Reading::Letter))),
        ("headings-correct-number", Heading::Correct(Some(Reading::Place))),
        ("headings-wrong", Heading::Wrong),
        ("headings-explanation", Heading::Explanation),
        ("headings-tolerance", Heading::Tolerance),
        ("headings-kind", Heading::Kind),
        ("headings-question-kind", Heading::Kind),
        ("headings-picture", Heading::Picture),
    ])
});

static LETTERS: LazyLock<Vocabulary<usize>> = LazyLock::new(|| {
    let of = |language| words(language, "headings-letters").into_iter().zip(0..);
    Vocabulary::from_words(Language::all().flat_map(of))
});

impl Heading {
    /// With the place from 0 that a heading such as `Option 2` or `Option B` has among its like.
    pub fn of(text: &str) -> Option<(Self, Option<usize>)> {
        let text = without_advice(text);
        let name = plain(text);
        match HEADINGS.get(&name) {
            Some(Self::Question) if text.contains(['#', '№']) => return None,
            Some(heading) => return Some((heading, None)),
            None => {}
        }
        let (stem, label) = split_label(&name)?;
        let heading = if stem.is_empty() { Self::Label } else { HEADINGS.get(stem)? };
        let can_be_several = matches!(
            heading,
            Self::Choice | Self::Label | Self::Answer | Self::Correct(_) | Self::Wrong
        );
        can_be_several.then_some((heading, Some(label)))
    }
}

/// Templates add some, as in `Answer 3 (optional)` or `Question - max 120 characters`.
fn without_advice(text: &str) -> &str {
    let text = text.trim();
    let starts = ["(", "（", " - ", " – ", " — "].into_iter().filter_map(|sign| text.find(sign));
    &text[..starts.filter(|at| *at > 0).min().unwrap_or(text.len())]
}

fn split_label(name: &str) -> Option<(&str, usize)> {
    let stem = name.trim_end_matches(cell::is_digit);
    if stem.len() < name.len() {
        return Some((stem, place_of_number(&name[stem.len()..])?));
    }
    let (at, _) = name.char_indices().next_back()?;
    Some((&name[..at], place_of_letter(&name[at..])?))
}

/// 0 for `A`.
pub fn place_of_letter(text: &str) -> Option<usize> {
    LETTERS.get(text)
}

/// 0 for `1`.
pub fn place_of_number(text: &str) -> Option<usize> {
    usize::try_from(cell::number(text).ok()?).ok()?.checked_sub(1)
}
