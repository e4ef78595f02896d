//! A game's deck, between the store, a saved game and memory.

use std::{collections::BTreeMap, ops::Deref, sync::Arc};

use prost::Message;

use super::{History, Live};
use crate::{
    error::{Error, Result},
    proto::{self, SavedAnswer, SavedQuiz},
    rules::{Faults, Game, Verdict, limits, quiz::Quiz},
    store::{AnswerRow, DeckRow, GameRow, Store},
};

/// Besides its texts.
const BYTES_IN_BARE_QUESTION: usize = 400;

pub struct StoredQuiz {
    quiz: Quiz,
    pub(super) bytes: usize,
}

impl StoredQuiz {
    /// With the row that stores it.
    pub(super) fn new(quiz: Quiz) -> (Arc<Self>, DeckRow) {
        let body = proto::quiz::write_quiz(&quiz).encode_to_vec();
        let questions = quiz.deck().questions.len() as u32;
        (Arc::new(Self { quiz, bytes: body.len() }), DeckRow { questions, body: body.into() })
    }

    pub(super) fn bytes_in_memory(&self) -> usize {
        self.bytes + self.deck().questions.len() * BYTES_IN_BARE_QUESTION
    }
}

impl Deref for StoredQuiz {
    type Target = Quiz;

    fn deref(&self) -> &Quiz {
        &self.quiz
    }
}

impl History {
    pub(super) async fn quiz(&self, row: &GameRow) -> Result<Arc<StoredQuiz>> {
        let body = self.store.deck(row.uid).await.map_err(|error| self.blame(row.uid, error))?;
        let body = body.ok_or(Error::HistoryLost)?;
        let quiz = SavedQuiz::decode(&*body).ok().and_then(proto::quiz::restore_quiz);
        let quiz = quiz.ok_or_else(|| self.damaged(row.uid, "its deck is garbled"))?;
        Ok(Arc::new(StoredQuiz { quiz, bytes: body.len() }))
    }
}

/// The game's deck and answers, for its record.
pub(super) async fn save(store: &Store, live: &Live) -> Result<Option<SavedQuiz>> {
    let Some(quiz) = &live.quiz else { return Ok(None) };
    let rolls =
        BTreeMap::from_iter(verdicts(&live.game).map(|(_, it)| (it.sequence, it.roll_number)));
    let answers = store.answers(live.row.uid, None, 0..=live.game.sequence()).await?;
    let answers =
        answers.into_iter().filter_map(|AnswerRow { sequence, text, accepted, .. }| {
            Some(SavedAnswer { roll_number: *rolls.get(&sequence)? as i32, answer: text, accepted })
        });
    Ok(Some(SavedQuiz { answers: answers.collect(), ..proto::quiz::write_quiz(quiz) }))
}

/// The answers of a record, whose events have made `game`.
pub(super) fn read_answers(saved: &SavedQuiz, game: &Game, faults: &mut Faults) -> Vec<AnswerRow> {
    let mut unanswered =
        BTreeMap::from_iter(verdicts(game).map(|(seat, it)| (it.roll_number as i32, (seat, it))));
    let mut answers = Vec::new();
    for (index, SavedAnswer { roll_number, answer, accepted }) in saved.answers.iter().enumerate() {
        let field = format_args!("answers[{index}]");
        proto::quiz::check_length(field, answer, limits::ANSWER_CHARS, faults);
        let Some((seat, verdict)) = unanswered.remove(roll_number) else {
            faults
                .add(field, format!("is for roll {roll_number}, which has no verdict of its own"));
            continue;
        };
        let (sequence, player) = (verdict.sequence, game.seats()[seat].player.id.clone());
        answers.push(AnswerRow { sequence, player, text: answer.clone(), accepted: *accepted });
    }
    answers.sort_by_key(|answer| answer.sequence);
    answers
}

fn verdicts(game: &Game) -> impl Iterator<Item = (usize, &Verdict)> {
    (0..game.seats().len())
        .flat_map(|seat| game.verdicts(seat).iter().map(move |verdict| (seat, verdict)))
}
