//! A game's marks. The verdicts are in its events, the questions follow from the dealing, and only
//! what the players gave is read from the store.

mod summary;
mod table;

use std::sync::Arc;

use prost::Message;

pub use table::Table;

use super::{Address, Freshness, Games, Live};
use crate::{
    error::{Error, Result},
    proto::{self, MAX_REPLY_BYTES},
    rules::{
        Player, Refusal, Sequence, Verdict,
        quiz::{Question, normal_form},
    },
    store::AnswerRow,
    workers::Party,
};

/// More take long enough to go through that they would hold up games.
const MAX_VERDICTS_INLINE: usize = 500;

/// Some of a game's marks, in the order of answering.
pub struct Marks {
    live: Arc<Live>,
    marks: Vec<Mark>,
}

struct Mark {
    seat: usize,
    verdict: Verdict,
    /// Its place in the deck.
    question: Option<usize>,
    answer: Option<AnswerRow>,
}

impl Mark {
    /// As the contract counts: from 1, and 0 if it is not from the deck.
    fn question_number(&self) -> i32 {
        self.question.map_or(0, |index| index as i32 + 1)
    }

    fn is_accepted(&self) -> bool {
        self.answer.as_ref().is_some_and(|answer| answer.accepted)
    }

    fn passed(&self) -> bool {
        self.verdict.passed || self.is_accepted()
    }

    fn text(&self) -> &str {
        self.answer.as_ref().map_or("", |answer| &answer.text)
    }

    /// Whether the player gave an answer that the service judged wrong.
    fn has_wrong_answer(&self) -> bool {
        !self.verdict.passed && !self.text().is_empty()
    }
}

impl Games {
    /// The marks after the event `after`, and the event that the next page lies after.
    pub async fn page_of_marks(
        &self,
        address: Address<'_>,
        after: Sequence,
        size: usize,
    ) -> Result<(Vec<proto::Mark>, Option<Sequence>)> {
        let marks = self.marks(address, after, size + 1).await?;
        let is_players = address.token.is_some_and(|token| !token.is_host());
        let (mut page, mut bytes) = (Vec::new(), 0);
        for mark in marks.marks.iter().take(size) {
            let written = marks.write(mark, !is_players || mark.answer.is_some());
            bytes += written.encoded_len() + 8;
            if bytes > MAX_REPLY_BYTES {
                break;
            }
            page.push(written);
        }
        let last = marks.marks[..page.len()].last().filter(|_| page.len() < marks.marks.len());
        Ok((page, last.map(|last| last.verdict.sequence)))
    }

    /// Makes something of all of a game's marks.
    pub async fn with_marks<T: Send + 'static>(
        &self,
        address: Address<'_>,
        make: impl FnOnce(Marks) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let marks = self.marks(address, 0, usize::MAX).await?;
        self.go_through(address.party(), marks.marks.len(), || make(marks)).await?
    }

    /// Accepts the roll's answer and those like it, or takes that back. Says how many there are.
    pub async fn accept(
        &self,
        address: Address<'_>,
        roll_number: u32,
        accepted: bool,
    ) -> Result<usize> {
        let alike = move |marks: Marks| Ok((marks.live.row.uid, marks.answers_like(roll_number)?));
        let (uid, verdicts) = self.with_marks(address, alike).await?;
        self.store.accept(uid, &verdicts, accepted).await?;
        Ok(verdicts.len())
    }

    /// A player's token gets only that player's.
    async fn marks(&self, address: Address<'_>, after: Sequence, limit: usize) -> Result<Marks> {
        let live = Arc::new(self.open(address, Freshness::Current).await?.snapshot());
        let player = address.token.and_then(|token| token.player(&live));
        let (seats, count) = match player.and_then(|player| live.game.seat_of(player)) {
            Some(seat) => (seat..seat + 1, live.game.verdicts(seat).len()),
            None => (0..live.game.seats().len(), live.game.verdict_count()),
        };
        let _lane = match count > MAX_VERDICTS_INLINE {
            true => Some(self.begin_bulk_read(address.party()).await?),
            false => None,
        };
        let shared = live.clone();
        let list = move || {
            let all = seats.flat_map(|seat| marks_of(&shared, seat));
            let mut marks = Vec::from_iter(all.filter(|mark| mark.verdict.sequence > after));
            marks.sort_unstable_by_key(|mark| mark.verdict.sequence);
            marks.truncate(limit);
            marks
        };
        let mut marks = self.go_through(address.party(), count, list).await?;

        let last = marks.last().map_or(0, |last| last.verdict.sequence);
        for answer in self.store.answers(live.row.uid, player, after..=last).await? {
            if let Ok(at) = marks.binary_search_by_key(&answer.sequence, |it| it.verdict.sequence) {
                marks[at].answer = Some(answer);
            }
        }
        Ok(Marks { live, marks })
    }

    async fn go_through<T: Send + 'static>(
        &self,
        party: Party,
        verdicts: usize,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        if verdicts <= MAX_VERDICTS_INLINE {
            Ok(work())
        } else {
            self.workers.compute.run(party, work).await
        }
    }
}

fn marks_of(Live { game, quiz, .. }: &Live, seat: usize) -> Vec<Mark> {
    let dealt = match quiz {
        Some(quiz) => quiz.dealt(game, seat),
        None => game.verdicts(seat).iter().map(|verdict| (verdict, None)).collect(),
    };
    let standing = dealt.into_iter().filter(|(verdict, _)| !game.is_undone(verdict));
    standing.map(|(&verdict, question)| Mark { seat, verdict, question, answer: None }).collect()
}

impl Marks {
    fn player(&self, mark: &Mark) -> &Player {
        &self.live.game.seats()[mark.seat].player
    }

    fn question(&self, mark: &Mark) -> Option<&Question> {
        self.live.quiz.as_ref()?.deck().questions.get(mark.question?)
    }

    fn write_question(&self, mark: &Mark) -> proto::Question {
        match self.question(mark) {
            Some(question) => proto::quiz::write_question(question),
            None => proto::quiz::question_on(self.live.game.settings(), mark.verdict.square),
        }
    }

    fn write(&self, mark: &Mark, shows_answers: bool) -> proto::Mark {
        let mut question = self.write_question(mark);
        if !shows_answers {
            // A file often lists the right choice first.
            question = proto::Question {
                text: question.text,
                square: question.square,
                ..Default::default()
            };
        }
        proto::Mark {
            player_id: self.player(mark).id.as_str().to_owned(),
            roll_number: mark.verdict.roll_number as i32,
            question: Some(question),
            answer: mark.text().to_owned(),
            passed: mark.passed(),
            accepted: mark.is_accepted(),
            question_number: mark.question_number(),
        }
    }

    /// The verdicts on the roll's typed answer and on those like it.
    fn answers_like(&self, roll_number: u32) -> Result<Vec<Sequence>, Error> {
        let is_typed =
            |mark| self.question(mark).is_some_and(|question| question.choices.is_empty());
        let wrong = || self.marks.iter().filter(|mark| mark.has_wrong_answer());
        let named = wrong().find(|mark| mark.verdict.roll_number == roll_number && is_typed(mark));
        let named = named.ok_or(Refusal::NothingToAccept(roll_number))?;
        let text = normal_form(named.text());
        let alike = wrong()
            .filter(|mark| mark.question == named.question && normal_form(mark.text()) == text);
        Ok(alike.map(|mark| mark.verdict.sequence).collect())
    }
}
