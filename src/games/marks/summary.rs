//! Adds marks up, by player and by question.

use std::{cmp::Reverse, collections::BTreeMap};

use indexmap::IndexMap;

use super::{Mark, Marks};
use crate::{
    proto::{PlayerMarks, QuestionMarks, WrongAnswer},
    rules::{likeness, quiz::normal_form},
};

const MAX_WRONG_ANSWERS: usize = 10;

impl Marks {
    pub fn by_player(&self) -> Vec<PlayerMarks> {
        let states = self.live.game.players();
        let mut players = Vec::from_iter(states.iter().map(|state| PlayerMarks {
            player_id: state.player.id.as_str().to_owned(),
            display_name: state.player.display_name.clone(),
            left: state.left,
            ..PlayerMarks::default()
        }));
        for mark in &self.marks {
            players[mark.seat].answered += 1;
            players[mark.seat].passed += i32::from(mark.passed());
        }
        let people = players.into_iter().zip(states).filter(|(_, state)| !state.player.bot);
        let mut people = Vec::from_iter(people.map(|(marks, _)| marks));
        people.sort_by_cached_key(|person| likeness(&person.display_name));
        people
    }

    /// The hardest first.
    pub fn by_question(&self) -> Vec<QuestionMarks> {
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for mark in &self.marks {
            groups.entry(mark.question.ok_or(mark.verdict.square)).or_default().push(mark);
        }
        let mut questions = Vec::from_iter(groups.into_values().map(|marks| QuestionMarks {
            question_number: marks[0].question_number(),
            question: Some(self.write_question(marks[0])),
            answered: marks.len() as i32,
            passed: marks.iter().filter(|mark| mark.passed()).count() as i32,
            wrong_answers: self.wrong_answers(&marks),
        }));
        let share = |it: &QuestionMarks| f64::from(it.passed) / f64::from(it.answered);
        questions.sort_by(|a, b| share(a).total_cmp(&share(b)).then(b.answered.cmp(&a.answered)));
        questions
    }

    fn wrong_answers(&self, marks: &[&Mark]) -> Vec<WrongAnswer> {
        let mut groups = IndexMap::new();
        for mark in marks.iter().filter(|mark| mark.has_wrong_answer()) {
            let is_choice = self.question(mark).is_some_and(|it| !it.choices.is_empty());
            let form = if is_choice { mark.text().to_owned() } else { normal_form(mark.text()) };
            let first = || WrongAnswer {
                answer: mark.text().to_owned(),
                count: 0,
                roll_number: mark.verdict.roll_number as i32,
                accepted: mark.is_accepted(),
            };
            groups.entry((form, mark.is_accepted())).or_insert_with(first).count += 1;
        }
        let mut answers = Vec::from_iter(groups.into_values());
        answers.sort_by_key(|answer| (answer.accepted, Reverse(answer.count)));
        answers.truncate(MAX_WRONG_ANSWERS);
        answers
    }
}
