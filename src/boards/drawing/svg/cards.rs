//! A deck on paper: cards to cut out, and a separate key to their answers.

use std::fmt::{self, Formatter};

use sha2::{Digest, Sha256};

use super::{
    Paper, TEXT_WIDTH,
    lettering::{self, Direction},
    list::{Item, List},
};
use crate::{
    boards::drawing::text::{in_lines, one_line},
    language::{Language, say},
    rules::quiz::{Deck, Question},
};

const COLUMNS: usize = 2;
/// A sheet has fewer rows only where a question is too long for a card of the usual size.
const ROWS: usize = 5;
const CARD_WIDTH: f64 = TEXT_WIDTH / COLUMNS as f64;
const PADDING: f64 = 18.0;
/// The line with a card's number.
const HEADING_HEIGHT: f64 = 30.0;
/// From about 15 points down to 8.
const CARD_SIZES: [f64; 7] = [28.0, 25.0, 22.0, 20.0, 18.0, 16.5, 15.0];
/// About 6 points, for a question that would not fit a sheet otherwise.
const LAST_RESORT_SIZE: f64 = 12.0;
const KEY_SIZE: f64 = 19.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("is too long for a card; give it fewer lines")]
pub struct TooLong {
    pub index: usize,
}

/// Each sheet of cards, as a whole SVG document.
pub fn cards(deck: &Deck, paper: Paper, language: Language) -> Result<Vec<String>, TooLong> {
    let row_height = paper.room() / ROWS as f64;
    let cards = (0..deck.questions.len())
        .map(|index| Card::new(deck, index, row_height, language).ok_or(TooLong { index }));
    let cards: Vec<_> = cards.collect::<Result<_, _>>()?;

    // Cards that lie side by side are as high as each other, so that every cut is straight.
    let (mut sheets, mut row) = (Vec::<Vec<_>>::new(), ROWS);
    for neighbours in cards.chunks(COLUMNS) {
        let rows = neighbours.iter().map(|card| card.rows).fold(1, usize::max);
        if row + rows > ROWS {
            sheets.push(Vec::new());
            row = 0;
        }
        let (top, height) = (row as f64 * row_height, rows as f64 * row_height);
        let placed = (0..).zip(neighbours).map(|(column, card)| (card, column, top, height));
        sheets.last_mut().expect("a sheet").extend(placed);
        row += rows;
    }

    let (count, direction) = (sheets.len(), Direction::of(language));
    let sheets = (1_usize..).zip(sheets).map(|(sheet, cards)| {
        let title = say!(language, "picture-cards-title", sheet = sheet, sheets = count);
        paper.sheet(&title, language, |out| {
            cards.iter().try_for_each(|&(card, column, top, height)| {
                card.draw(out, (f64::from(column) * CARD_WIDTH, top), height, direction)
            })
        })
    });
    Ok(sheets.collect())
}

/// Each sheet of the answers, likewise.
pub fn answer_key(deck: &Deck, paper: Paper, language: Language) -> Vec<String> {
    let answers = (1..).zip(&deck.questions).map(|(number, question): (u32, _)| Item {
        label: number.to_string(),
        text: answer(deck, question, language),
    });
    let lists = List::pages(&Vec::from_iter(answers), KEY_SIZE, 2, paper.room());
    let sheets = (1_usize..).zip(&lists).map(|(sheet, list)| {
        let title = say!(language, "picture-answers-title", sheet = sheet, sheets = lists.len());
        paper.sheet(&title, language, |out| list.draw(out, (0.0, 0.0), Direction::of(language)))
    });
    sheets.collect()
}

/// A line for each answer that is right, and then the explanation.
fn answer(deck: &Deck, question: &Question, language: Language) -> String {
    let mut lines = Vec::new();
    for (letter, choice) in choices(deck, question, language) {
        if question.answers.contains(choice) {
            let choice = lettering::isolated(one_line(choice), language);
            lines.push(say!(language, "picture-right-choice", letter = letter, choice = choice));
        }
    }
    if question.choices.is_empty() {
        lines.extend(question.answers.iter().map(|answer| one_line(answer)));
    }
    if question.tolerance > 0.0 {
        lines.push(say!(language, "picture-tolerance", tolerance = question.tolerance));
    }
    let explanation = in_lines(&question.explanation);
    lines.extend((!explanation.is_empty()).then_some(explanation));
    lines.join("\n")
}

/// The choices with their letters. Their order follows from the texts alone, so it tells nothing of
/// the answer, and a card that is printed again still matches its key.
fn choices<'a>(
    deck: &Deck,
    question: &'a Question,
    language: Language,
) -> Vec<(String, &'a String)> {
    let mut choices = Vec::from_iter(&question.choices);
    if !deck.keep_choice_order {
        let asked = Sha256::new().chain_update(&question.text);
        choices.sort_by_cached_key(|choice| asked.clone().chain_update(choice).finalize().to_vec());
    }
    let letters = say!(language, "picture-choice-letters");
    // Should a translation run out of letters, no choice is lost.
    let letters = letters.split_whitespace().map(str::to_owned).chain(('A'..).map(String::from));
    letters.zip(choices).collect()
}

struct Card {
    heading: String,
    question: List,
    choices: List,
    /// How many of a sheet's rows it takes.
    rows: usize,
}

impl Card {
    /// In the largest type that takes the fewest rows.
    fn new(deck: &Deck, index: usize, row_height: f64, language: Language) -> Option<Self> {
        let (asked, number) = (&deck.questions[index], index + 1);
        let heading = match asked.square.map(|square| square.number()) {
            Some(square) => {
                say!(language, "picture-card-for-square", number = number, square = square)
            }
            None => say!(language, "picture-card", number = number),
        };
        let text = [Item { label: String::new(), text: in_lines(&asked.text) }];
        let choices = choices(deck, asked, language).into_iter();
        let choices = Vec::from_iter(choices.map(|(label, it)| Item { label, text: one_line(it) }));
        let in_size = |size| {
            let column = |items| List::column(items, size, CARD_WIDTH - 2.0 * PADDING);
            let (question, choices) = (column(&text[..]), column(&choices[..]));
            let height = HEADING_HEIGHT + question.height() + choices.height() + PADDING;
            Self {
                heading: heading.clone(),
                question,
                choices,
                rows: (height / row_height).ceil() as usize,
            }
        };
        let [larger @ .., smallest] = CARD_SIZES;
        let tightest = in_size(smallest);
        if tightest.rows > ROWS {
            return Some(in_size(LAST_RESORT_SIZE)).filter(|card| card.rows <= ROWS);
        }
        let roomier = larger.into_iter().map(in_size).find(|card| card.rows <= tightest.rows);
        roomier.or(Some(tightest))
    }

    fn draw(
        &self,
        out: &mut Formatter<'_>,
        (start, top): (f64, f64),
        height: f64,
        direction: Direction,
    ) -> fmt::Result {
        writeln!(
            out,
            r##"<g class="sl-card"><rect x="{}" y="{top:.1}" width="{CARD_WIDTH}" height="{height:.1}" fill="none" stroke="#888" stroke-dasharray="8 6"/>
<text x="{}" y="{:.1}" font-size="17" text-anchor="{}">{}</text>"##,
            direction.x(start).min(direction.x(start + CARD_WIDTH)),
            direction.x(start + PADDING),
            top + HEADING_HEIGHT,
            direction.start(),
            lettering::line(&self.heading),
        )?;
        let (start, top) = (start + PADDING, top + HEADING_HEIGHT);
        self.question.draw(out, (start, top), direction)?;
        self.choices.draw(out, (start, top + self.question.height()), direction)?;
        writeln!(out, "</g>")
    }
}
