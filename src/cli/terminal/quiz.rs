//! A deck's questions, as a terminal shows them and takes their answers.

use std::collections::BTreeMap;

use crate::{
    language::{Language, say},
    proto::{AnswerQuestionResponse, AskedQuestion, PlayerMarks},
    rules::{PlayerId, safe_name, safe_text},
};

/// What a terminal knows of a game's deck. Events hold no questions, so it asks for each.
pub struct Questions {
    pub has_deck: bool,
    latest: BTreeMap<PlayerId, AskedQuestion>,
}

impl Questions {
    pub fn new(has_deck: bool) -> Self {
        Self { has_deck, latest: BTreeMap::new() }
    }

    pub fn learn(&mut self, player: PlayerId, question: AskedQuestion) {
        self.latest.insert(player, question);
    }

    pub fn get(&self, player: &PlayerId, roll_number: u32) -> Option<&AskedQuestion> {
        self.latest.get(player).filter(|asked| asked.roll_number.unsigned_abs() == roll_number)
    }

    /// Whether the service gives the verdict on a challenge, as far as is known.
    pub fn marks_itself(&self, player: &PlayerId, roll_number: u32) -> bool {
        self.has_deck && self.get(player, roll_number).is_none_or(|asked| !asked.judged_by_host)
    }
}

/// The question, and under it a line for each choice. Letters label them, since many are numbers.
pub fn shown(asked: &AskedQuestion, name: &str, language: Language) -> String {
    let question = say!(language, "terminal-question", name = name, question = lines(&asked.text));
    let choices = ('A'..='Z').zip(&asked.choices);
    choices.fold(question, |shown, (letter, text)| format!("{shown}\n  {letter}) {}", lines(text)))
}

/// The answer that was meant by what was typed, or else what to type instead.
pub fn answer(asked: &AskedQuestion, typed: &str, language: Language) -> Result<String, String> {
    let choices = || ('A'..='Z').zip(&asked.choices);
    let Some((last, _)) = choices().last() else { return Ok(typed.to_owned()) };
    let by_letter = choices().find(|(letter, _)| typed.eq_ignore_ascii_case(&letter.to_string()));
    let chosen = by_letter.or_else(|| choices().find(|(_, text)| *text == typed));
    let advice = || say!(language, "terminal-choose", first = "A", last = last.to_string());
    chosen.map(|(_, text)| text.clone()).ok_or_else(advice)
}

/// Any letter may be an answer, so while a question is open a command takes a slash.
pub fn command(typed: &str) -> Option<&str> {
    typed.strip_prefix('/').filter(|key| ["b", "o", "q", "s", "u"].contains(key))
}

pub fn verdict(reply: &AnswerQuestionResponse, language: Language) -> String {
    let verdict = if reply.resolved.as_ref().is_some_and(|resolved| resolved.passed) {
        say!(language, "terminal-right")
    } else {
        say!(language, "terminal-wrong", answer = lines(&reply.answers.join(" / ")))
    };
    format!("{verdict}\n{}", lines(&reply.explanation)).trim_end().to_owned()
}

pub fn score(marks: &PlayerMarks, language: Language) -> String {
    let (name, passed, answered) = (safe_name(&marks.display_name), marks.passed, marks.answered);
    say!(language, "terminal-marks", name = name, passed = passed, answered = answered)
}

/// A deck's text keeps its line breaks, and nothing else that a terminal would act on.
fn lines(text: &str) -> String {
    Vec::from_iter(text.lines().map(|line| safe_text(&line.replace('\t', " ")))).join("\n")
}
