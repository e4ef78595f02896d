//! The contract says which field of a question is at fault. This says it in a teacher's words.

use crate::{
    files::message::{Message, Result, message, quoted, require},
    proto::{self, Deck, Question},
    rules::{Faults, limits},
};

/// The first fault of `question`, if it has one.
pub fn explain(question: &Question) -> Option<Message> {
    let Question { text, choices, answers, explanation, .. } = question;
    if let Err(fault) = check_sizes(choices, answers) {
        return Some(fault);
    }
    if let excess @ 1.. = excess(text, limits::QUESTION_CHARS) {
        return Some(message!("files-deck-question-too-long", excess = excess));
    }
    if let excess @ 1.. = excess(explanation, limits::QUESTION_CHARS) {
        return Some(message!("files-deck-explanation-too-long", excess = excess));
    }

    let alone = Deck { questions: vec![question.clone()], ..Deck::default() };
    let faults = Faults::gather(|faults| proto::quiz::read_deck(&alone, faults)).err()?;
    let field = faults.iter().next()?.field.strip_prefix("questions[0].")?;
    let (list, index) = field.trim_end_matches(']').split_once('[').unwrap_or((field, ""));
    Some(match (list, index.parse::<usize>()) {
        ("text", _) => message!("files-deck-no-question"),
        ("square", _) => message!("files-deck-square-range", max = *limits::SQUARES.end()),
        ("tolerance", _) => message!("files-deck-tolerance-misplaced"),
        ("choices", Ok(index)) if choices[..index].contains(&choices[index]) => {
            message!("files-deck-same-choices", choice = quoted(&choices[index]))
        }
        ("choices", Ok(_)) => message!("files-deck-blank-choice"),
        ("choices", _) => message!("files-deck-one-choice"),
        ("answers", Ok(index)) if !choices.is_empty() => {
            message!("files-deck-key-no-text", answer = quoted(&answers[index]))
        }
        _ => message!("files-deck-no-answer"),
    })
}

/// This also bounds the work of matching answers with choices.
pub fn check_sizes(choices: &[String], answers: &[String]) -> Result<()> {
    let max = *limits::CHOICES.end();
    require!(choices.len() <= max, "files-deck-many-choices", max = max);
    let max = *limits::ANSWERS.end();
    require!(answers.len() <= max, "files-deck-many-answers", max = max);
    for text in choices.iter().chain(answers) {
        let excess = excess(text, limits::ANSWER_CHARS);
        require!(excess == 0, "files-deck-answer-too-long", text = quoted(text), excess = excess);
    }
    Ok(())
}

fn excess(text: &str, max_chars: usize) -> usize {
    text.chars().count().saturating_sub(max_chars)
}
