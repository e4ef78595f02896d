//! What a file says of a deck, with the place of each question, until the rules have checked it.

use std::sync::LazyLock;

use super::{explain::explain, key::Key};
use crate::{
    files::{
        message::{Message, Refusal, Result, message, require},
        report::{self, Place, Report},
        vocabulary::{Vocabulary, plain, word, words},
    },
    language::Language,
    proto::{self, Deck, Question},
    rules::{Faults, limits},
};

static ABOUT_ORDER: LazyLock<Vocabulary<()>> =
    LazyLock::new(|| Vocabulary::of(&[("headings-of-the-above", ())]));

#[derive(Default)]
pub struct Draft {
    pub report: Report,
    /// The person's.
    pub language: Language,
    /// Unless the file says, it is kept if a choice depends on it.
    pub(super) keep_choice_order: Option<bool>,
    /// One past the limit at most.
    pub(super) questions: Vec<(Place, Question)>,
    /// Those that wait for the rest of their table, each with its index in `questions`.
    pub(super) keys: Vec<(usize, Key)>,
    /// The typed answers of that table, which could be keys whose choices were pictures.
    pub(super) typed: Vec<(Place, String)>,
}

impl Draft {
    pub fn is_empty(&self) -> bool {
        self.questions.is_empty() && !self.report.has_faults()
    }

    /// Whether it will be refused, whatever else the file holds.
    pub(super) fn is_full(&self) -> bool {
        self.questions.len() > *limits::QUESTIONS.end() || self.report.is_full()
    }

    /// Keeps the question that `read` gives, or its fault.
    pub(super) fn add(
        &mut self,
        place: &Place,
        read: impl FnOnce(&mut Self) -> Result<Option<Question>>,
    ) {
        if self.is_full() {
            return;
        }
        match read(self) {
            Ok(question) => self.questions.extend(question.map(|it| (place.clone(), it))),
            Err(fault) => self.report.fault(place, fault),
        }
    }

    /// A question with these answers, to be typed unless the answer is true or false.
    pub(super) fn without_choices(&self, answers: Vec<String>) -> Question {
        let truth_in = |language| {
            let [answer] = &answers[..] else { return None };
            let is_among = |id| words(language, id).iter().any(|word| plain(word) == plain(answer));
            let is_true = is_among("headings-true");
            (is_true || is_among("headings-false")).then(|| true_or_false(is_true, language))
        };
        let truth = [self.language].into_iter().chain(Language::all()).find_map(truth_in);
        truth.unwrap_or(Question { answers, ..Question::default() })
    }

    pub fn build(mut self) -> Result<(Deck, Vec<Message>), Refusal> {
        let max = *limits::QUESTIONS.end();
        require!(self.questions.len() <= max, "files-deck-too-many", max = max);
        for (place, question) in &self.questions {
            let is_told = self.report.faults.iter().any(|(at, _)| at.as_ref() == Some(place));
            if let Some(fault) = explain(question).filter(|_| !is_told) {
                self.report.fault(place, fault);
            }
        }
        if self.report.has_faults() {
            return Err(report::refusal(self.report.faults));
        }
        if self.questions.is_empty() {
            let all = [message!("files-deck-no-questions")].into_iter().chain(self.report.remarks);
            return Err(Refusal(all.collect()));
        }

        let questions: Vec<_> = self.questions.into_iter().map(|(_, question)| question).collect();
        let keep_choice_order = self.keep_choice_order.unwrap_or(depend_on_order(&questions));
        if keep_choice_order && self.keep_choice_order.is_none() {
            self.report.remark(message!("files-deck-order-kept"));
        }
        let deck = Deck { questions, keep_choice_order };
        let is_valid = Faults::gather(|faults| proto::quiz::read_deck(&deck, faults)).is_ok();
        require!(is_valid, "files-deck-too-long");
        Ok((deck, self.report.remarks))
    }
}

pub fn true_or_false(is_true: bool, language: Language) -> Question {
    let choices = vec![word(language, "headings-true"), word(language, "headings-false")];
    let answers = vec![choices[usize::from(!is_true)].clone()];
    Question { choices, answers, ..Question::default() }
}

/// Whether a choice such as "all of the above" would make no sense in another order.
pub fn depend_on_order(questions: &[Question]) -> bool {
    let mut choices = questions.iter().flat_map(|question| &question.choices).map(|it| plain(it));
    choices.any(|choice| ABOUT_ORDER.iter().any(|(phrase, ())| choice.ends_with(phrase)))
}
