//! A deck as the contract's JSON: bare, or under `deck` as in a request or a reply.

use std::collections::BTreeMap;

use serde_json::value::RawValue;

use super::Draft;
use crate::{
    files::{
        message::{Result, message},
        report::Place,
        text::{cause_of, json_error},
    },
    proto::{self, Deck, Question},
};

/// A question in GIFT may begin with a brace or a bracket too.
pub fn begins(text: &str) -> bool {
    let lines = text.lines().skip_while(|line| line.trim().is_empty() || line.starts_with("//"));
    let mut signs = lines.flat_map(str::chars).filter(|character| !character.is_whitespace());
    matches!((signs.next(), signs.next()), (Some('{'), Some('"')) | (Some('['), Some('{' | '[')))
}

pub fn read(text: &str, draft: &mut Draft) -> Result<()> {
    serde_json::from_str::<serde_json::Value>(text).map_err(json_error)?;
    let fields: BTreeMap<String, &RawValue> = serde_json::from_str(text).unwrap_or_default();
    draft.add_json(fields.get("deck").map_or(text, |deck| deck.get()));
    Ok(())
}

impl Draft {
    pub fn add_json(&mut self, deck: &str) {
        match proto::json::parse(deck) {
            Ok(Deck { questions, keep_choice_order }) => {
                self.keep_choice_order = Some(keep_choice_order);
                for (number, question) in (1..).zip(questions) {
                    self.add(&Place::Question(number), |_| Ok(Some(trimmed(question))));
                }
            }
            Err(error) => {
                let example = r#"{"questions": [{"text": "7 x 8?", "answers": ["56"]}]}"#;
                let fault =
                    message!("files-deck-json", cause = cause_of(&error), example = example);
                self.report.faults.push((None, fault));
            }
        }
    }
}

/// As the cells of a sheet are.
fn trimmed(mut question: Question) -> Question {
    let lists = question.choices.iter_mut().chain(&mut question.answers);
    for text in lists.chain([&mut question.text, &mut question.explanation]) {
        *text = text.trim().to_owned();
    }
    question
}
