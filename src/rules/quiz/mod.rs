//! A deck of questions, which gives the verdicts on a game's challenges.

mod dealing;
mod marking;
mod numbers;
#[cfg(test)]
mod tests;

use std::{collections::BTreeMap, fmt};

pub use marking::normal_form;
pub use numbers::is_number;

use super::{Game, Secret, Settings, Square};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deck {
    pub questions: Vec<Question>,
    pub keep_choice_order: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Question {
    pub text: String,
    /// Empty if the answer is typed.
    pub choices: Vec<String>,
    pub answers: Vec<String>,
    pub tolerance: f64,
    pub explanation: String,
    pub square: Option<Square>,
}

/// A deck in one game. No event holds any of it.
pub struct Quiz {
    deck: Deck,
    /// Settles each player's order of questions and of choices, and nothing else.
    key: Secret,
    /// The questions' places in the deck, by the square that they name.
    piles: BTreeMap<Option<Square>, Vec<u16>>,
}

impl Quiz {
    pub fn new(deck: Deck, key: Secret) -> Self {
        let mut piles = BTreeMap::<_, Vec<_>>::new();
        for (index, question) in (0..).zip(&deck.questions) {
            piles.entry(question.square).or_default().push(index);
        }
        Self { deck, key, piles }
    }

    pub fn deck(&self) -> &Deck {
        &self.deck
    }

    pub fn key(&self) -> Secret {
        self.key
    }

    /// The verdict on an answer to the seat's open challenge, unless the host is its judge.
    pub fn judge(&self, game: &Game, seat: usize, answer: &str) -> Option<bool> {
        let question = self.question_of(game, seat, game.open_challenge(seat)?)?;
        Some(question.accepts(answer, game.settings().language()))
    }

    /// The pile that a challenge on `square` is dealt from, unless the host is its judge.
    fn pile_for(&self, settings: &Settings, square: Square) -> Option<(Option<Square>, &[u16])> {
        let note = settings.board.note_on(square);
        let asks_its_own = note.is_some_and(|note| note.challenge && !note.text.trim().is_empty());
        let own = self.piles.get_key_value(&Some(square));
        let (name, pile) =
            own.or_else(|| self.piles.get_key_value(&None).filter(|_| !asks_its_own))?;
        Some((*name, pile))
    }
}

/// Keeps the answers out of logs.
impl fmt::Debug for Quiz {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Quiz(..)")
    }
}
