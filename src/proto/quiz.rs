//! A deck, to and from the contract.

use std::fmt::Display;

use super::{
    AskedQuestion, Challenges, Deck, GameSettings, Note, Question, SavedQuiz, fields::Fields,
    settings,
};
use crate::rules::{
    Faults, Secret, Settings, Square, limits,
    quiz::{self, Quiz, is_number, normal_form},
};

/// A deck that a caller gave. It is of use only if no fault was added, and no fault quotes it.
pub fn read_deck(deck: &Deck, faults: &mut Faults) -> quiz::Deck {
    let (count, most) = (deck.questions.len(), *limits::QUESTIONS.end());
    if !limits::QUESTIONS.contains(&count) {
        faults.add("questions", format!("has {count} questions; give 1 to {most}"));
        return quiz::Deck::default();
    }
    let bytes: usize = deck.questions.iter().map(text_bytes).sum();
    if bytes > limits::DECK_BYTES {
        let limit = limits::DECK_BYTES;
        faults.add("questions", format!("has {bytes} bytes of text; the limit is {limit}"));
        return quiz::Deck::default();
    }
    for (index, question) in deck.questions.iter().enumerate() {
        faults.under(format_args!("questions[{index}]"), |faults| check(question, faults));
    }
    restore_deck(deck.clone())
}

fn text_bytes(question: &Question) -> usize {
    let lists = question.choices.iter().chain(&question.answers);
    lists.chain([&question.text, &question.explanation]).map(String::len).sum()
}

fn check(question: &Question, faults: &mut Faults) {
    let Question { text, choices, answers, tolerance, explanation, square } = question;
    check_text("text", text, limits::QUESTION_CHARS, faults);
    check_length("explanation", explanation, limits::QUESTION_CHARS, faults);
    faults.number("square", *square, 0..=*limits::SQUARES.end());
    if !choices.is_empty() && !limits::CHOICES.contains(&choices.len()) {
        let (count, most) = (choices.len(), limits::CHOICES.end());
        return faults.add("choices", format!("has {count}; give 2 to {most}, or none"));
    }
    if !limits::ANSWERS.contains(&answers.len()) {
        let (count, most) = (answers.len(), limits::ANSWERS.end());
        return faults.add("answers", format!("has {count}; give 1 to {most}"));
    }
    for (index, choice) in choices.iter().enumerate() {
        let field = format_args!("choices[{index}]");
        check_text(field, choice, limits::ANSWER_CHARS, faults);
        if choices[..index].contains(choice) {
            faults.add(field, "is the same as an earlier choice");
        }
    }
    for (index, answer) in answers.iter().enumerate() {
        let field = format_args!("answers[{index}]");
        check_text(field, answer, limits::ANSWER_CHARS, faults);
        if !choices.is_empty() && !choices.contains(answer) {
            faults.add(field, "must be the exact text of one of the choices");
        }
    }
    if !tolerance.is_finite() || *tolerance < 0.0 {
        faults.add("tolerance", "must be a number, 0 or more");
    } else if *tolerance > 0.0 && !(choices.is_empty() && answers.iter().any(|it| is_number(it))) {
        faults.add("tolerance", "is only for a typed answer that is a number");
    }
}

/// Text that must show something.
pub fn check_text(field: impl Display, text: &str, most: usize, faults: &mut Faults) {
    if text.chars().count() <= most && normal_form(text).is_empty() {
        faults.add(&field, "is required");
    }
    check_length(field, text, most, faults);
}

pub fn check_length(field: impl Display, text: &str, most: usize, faults: &mut Faults) {
    let length = text.chars().count();
    if length > most {
        faults.add(field, format!("is {length} characters long; the limit is {most}"));
    }
}

/// Makes room for `deck` in a game's settings: each square that it names becomes a challenge, and if
/// it names none, every square does by default.
pub fn fit(settings: &mut GameSettings, deck: &quiz::Deck, faults: &mut Faults) {
    let (rules, board) =
        (settings.rules.get_or_insert_default(), settings.board.get_or_insert_default());
    if deck.questions.iter().all(|question| question.square.is_none()) {
        if rules.challenges == 0 {
            rules.set_challenges(Challenges::EverySquare);
        }
        return;
    }
    let last = settings::check_board(board, &mut Faults::default()).last().number();
    let squares = rules.start_square.clamp(0, 1) as u32 + 1..=last;
    for (index, question) in deck.questions.iter().enumerate() {
        let Some(square) = question.square.map(|square| square.number() as i32) else { continue };
        let field = format_args!("questions[{index}].square");
        let square = faults.number(field, square, squares.clone()) as i32;
        match board.notes.iter_mut().find(|note| note.square == square) {
            Some(note) => note.challenge = true,
            None => board.notes.push(Note { square, text: String::new(), challenge: true }),
        }
    }
}

/// A stored deck, which a stricter check must not make unreadable.
pub fn restore_deck(Deck { questions, keep_choice_order }: Deck) -> quiz::Deck {
    let questions = questions.into_iter().map(|question| quiz::Question {
        text: question.text,
        choices: question.choices,
        answers: question.answers,
        tolerance: question.tolerance,
        explanation: question.explanation,
        square: u32::try_from(question.square).ok().filter(|it| *it > 0).and_then(Square::new),
    });
    quiz::Deck { questions: questions.collect(), keep_choice_order }
}

/// The deck and the key of a saved game, with no trust in whoever saved it.
pub fn read_quiz(saved: &SavedQuiz, faults: &mut Faults) -> Quiz {
    let deck = faults
        .under("deck", |faults| read_deck(saved.deck.as_ref().unwrap_or(&Deck::default()), faults));
    if saved.dealing_key.is_empty() {
        faults.add("dealing_key", "is required");
    }
    Quiz::new(deck, Secret(faults.digest("dealing_key", &saved.dealing_key).unwrap_or_default()))
}

pub fn restore_quiz(saved: SavedQuiz) -> Option<Quiz> {
    let key = Faults::default().digest("dealing_key", &saved.dealing_key)?;
    let deck = saved.deck.filter(|deck| limits::QUESTIONS.contains(&deck.questions.len()))?;
    Some(Quiz::new(restore_deck(deck), Secret(key)))
}

/// It has no answers yet.
pub fn write_quiz(quiz: &Quiz) -> SavedQuiz {
    let (deck, dealing_key) = (Some(write_deck(quiz.deck())), hex::encode(quiz.key().0));
    SavedQuiz { deck, dealing_key, answers: Vec::new() }
}

pub fn write_deck(deck: &quiz::Deck) -> Deck {
    let questions = deck.questions.iter().map(write_question).collect();
    Deck { questions, keep_choice_order: deck.keep_choice_order }
}

pub fn write_question(question: &quiz::Question) -> Question {
    Question {
        text: question.text.clone(),
        choices: question.choices.clone(),
        answers: question.answers.clone(),
        tolerance: question.tolerance,
        explanation: question.explanation.clone(),
        square: question.square.map_or(0, |square| square.number() as i32),
    }
}

pub fn write_asked(quiz: &Quiz, question: &quiz::Question, roll_number: u32) -> AskedQuestion {
    AskedQuestion {
        roll_number: roll_number as i32,
        text: question.text.clone(),
        choices: quiz.choices(question, roll_number),
        judged_by_host: false,
    }
}

/// What stands for the question of a challenge that the host judges.
pub fn question_on(settings: &Settings, square: Square) -> Question {
    let text = settings.board.note_on(square).map(|note| note.text.clone()).unwrap_or_default();
    Question { text, square: square.number() as i32, ..Question::default() }
}
