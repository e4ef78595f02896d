//! The columns that hold a question's answer, in a deck's sheet or in a board's.

use std::collections::BTreeSet;

use super::{headings::Heading, key::Reading};
use crate::files::{
    grid::Row,
    message::{Message, message, quoted},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// With its place from 0.
    Choice(usize),
    /// The right answer, or which choice it is.
    Key,
    Wrong,
    Explanation,
    Tolerance,
    Kind,
    Picture,
}

pub struct AnswerColumns {
    contents: Vec<Option<Content>>,
    /// How the keys are to be read, if their heading says.
    pub(super) reading: Option<Reading>,
    /// Why they cannot be read, if they cannot.
    pub doubt: Option<Message>,
}

impl AnswerColumns {
    /// `None` unless the row heads some answers or choices.
    pub fn of(row: &Row) -> Option<Self> {
        let headings: Vec<_> = row.cells.iter().map(|cell| Heading::of(&cell.text)).collect();
        let find = |is_wanted: fn(Heading, Option<usize>) -> bool| {
            let columns = headings.iter().enumerate();
            let wanted =
                columns.filter(|(_, it)| it.is_some_and(|(it, label)| is_wanted(it, label)));
            Vec::from_iter(wanted.map(|(column, _)| column))
        };
        let correct = find(|heading, _| matches!(heading, Heading::Correct(_)));
        let answers = find(|heading, _| heading == Heading::Answer);
        let bare_answers = find(|heading, label| heading == Heading::Answer && label.is_none());
        let has_labels = find(|heading, _| heading == Heading::Label).len() > 1;

        let name = |column| quoted(row.text(column).trim());
        let (keys, doubt) = match (&correct[..], &answers[..], &bare_answers[..]) {
            (&[one, ..], [_], &[other]) => (
                &answers,
                Some(message!("files-deck-two-keys", one = name(one), other = name(other))),
            ),
            ([_, ..], ..) => (&correct, None),
            (_, [_], _) => (&answers, None),
            (.., [_]) => (&bare_answers, None),
            _ => (&correct, Some(message!("files-deck-no-key"))),
        };
        let contents = headings.iter().enumerate().map(|(column, heading)| {
            let (heading, label) = (*heading)?;
            Some(match heading {
                Heading::Correct(_) => Content::Key,
                Heading::Answer if keys.binary_search(&column).is_ok() => Content::Key,
                Heading::Label if !has_labels => return None,
                Heading::Answer | Heading::Choice | Heading::Label => {
                    Content::Choice(label.unwrap_or(0))
                }
                Heading::Wrong => Content::Wrong,
                Heading::Explanation => Content::Explanation,
                Heading::Tolerance => Content::Tolerance,
                Heading::Kind => Content::Kind,
                Heading::Picture => Content::Picture,
                Heading::Question | Heading::Square => return None,
            })
        });
        let mut contents: Vec<_> = contents.collect();
        number_choices(&mut contents);

        let reading = headings.iter().find_map(|heading| match heading {
            Some((Heading::Correct(reading), _)) => *reading,
            _ => None,
        });
        let has_answers = contents.iter().flatten().any(|content| content.is_answer());
        has_answers.then_some(Self { contents, reading, doubt })
    }

    /// Whether the column holds what players must not see before they answer.
    pub fn is_secret(&self, column: usize) -> bool {
        self.content(column).is_some_and(|it| !matches!(it, Content::Kind | Content::Picture))
    }

    /// Whether `row` has an answer or a choice.
    pub fn are_filled_in(&self, row: &Row) -> bool {
        self.filled(row).any(|(_, content)| content.is_answer())
    }

    pub(super) fn content(&self, column: usize) -> Option<Content> {
        *self.contents.get(column)?
    }

    /// The columns in which `row` has something.
    pub(super) fn filled(&self, row: &Row) -> impl Iterator<Item = (usize, Content)> {
        let cells = row.cells.iter().zip(&self.contents).enumerate();
        cells
            .filter(|(_, (cell, _))| !cell.is_empty())
            .filter_map(|(at, (_, it))| Some((at, (*it)?)))
    }
}

impl Content {
    fn is_answer(self) -> bool {
        matches!(self, Self::Choice(_) | Self::Key | Self::Wrong)
    }
}

/// Choices are counted from the left, unless each heading has a number or a letter of its own.
fn number_choices(contents: &mut [Option<Content>]) {
    let places = contents.iter_mut().filter_map(|content| match content {
        Some(Content::Choice(place)) => Some(place),
        _ => None,
    });
    let places: Vec<_> = places.collect();
    if BTreeSet::from_iter(places.iter().map(|place| **place)).len() < places.len() {
        places.into_iter().zip(0..).for_each(|(place, counted)| *place = counted);
    }
}
