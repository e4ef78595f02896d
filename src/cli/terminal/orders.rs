//! What a player can ask of the server.

use std::{path::PathBuf, time::Duration};

use tonic::{Code, Status};
use tonic_types::StatusExt;

use super::{quiz, save};
use crate::{
    cli::calls::{Calls, call, fresh_id, may_pass},
    language::{Language, say},
    proto::{
        AnswerQuestionRequest, AskedQuestion, GetQuestionRequest, GrantRollsRequest,
        ResolveChallengeRequest, RollDiceRequest, StartGameRequest, UndoRollRequest,
    },
    rules::{PlayerId, Sequence, safe_text},
};

#[derive(Clone, PartialEq, Eq)]
pub enum Order {
    Roll,
    Answer { roll_number: u32, typed: String },
    Judge { passed: bool },
    Grant,
    Undo,
    Start,
    Save,
}

/// How an order ended.
pub enum Outcome {
    /// The game has got at least this far.
    Reached(i32),
    /// Likewise, and the text gives the verdict on an answer.
    Marked(i32, String),
    Asked(PlayerId, AskedQuestion),
    /// The roll can be made after this long.
    Paused(Duration),
    /// The game is saved up to this event at least, and the line says where.
    Saved(Sequence, String),
    Notice(String),
    Fatal(Status),
}

/// Carries one order to the server.
pub struct Errand {
    pub calls: Calls,
    pub uid: String,
    /// The latest event on the player's screen. A roll or an undo that they chose there is not made
    /// in a game that has moved on.
    pub seen: i32,
    pub language: Language,
}

impl Errand {
    /// Without turns the others roll all the while, and that makes no difference to this roll.
    pub async fn roll(self, player: PlayerId, has_turns: bool) -> Outcome {
        let calls = &self.calls;
        let request = RollDiceRequest::default()
            .with_game_id(&self.uid)
            .with_player_id(player.as_str())
            .with_request_id(fresh_id())
            .with_expected_sequence(if has_turns { self.seen } else { 0 });
        match call!(calls.roll_dice(request)).await {
            Ok(reply) => Outcome::Reached(reply.sequence),
            Err(status) => match pause(&status) {
                Some(pause) => Outcome::Paused(pause),
                None => self.missed("terminal-cannot-roll", status),
            },
        }
    }

    pub async fn ask(self, player: PlayerId, roll_number: u32) -> Outcome {
        let calls = &self.calls;
        let request =
            GetQuestionRequest::default().with_game_id(&self.uid).with_player_id(player.as_str());
        match call!(calls.get_question(request)).await.map(|reply| reply.question) {
            Ok(Some(asked)) if asked.roll_number == roll_number as i32 => {
                Outcome::Asked(player, asked)
            }
            // It is a later roll's question.
            Ok(_) => Outcome::Reached(self.seen + 1),
            Err(status) => self.missed("terminal-cannot-ask", status),
        }
    }

    pub async fn answer(self, player: PlayerId, asked: AskedQuestion, typed: String) -> Outcome {
        let answer = match quiz::answer(&asked, &typed, self.language) {
            Ok(answer) => answer,
            Err(advice) => return Outcome::Notice(advice),
        };
        let calls = &self.calls;
        let request = AnswerQuestionRequest::default()
            .with_game_id(&self.uid)
            .with_player_id(player.as_str())
            .with_request_id(fresh_id())
            .with_roll_number(asked.roll_number)
            .with_answer(answer);
        match call!(calls.answer_question(request)).await {
            Ok(reply) => Outcome::Marked(reply.sequence, quiz::verdict(&reply, self.language)),
            Err(status) if status.code() == Code::InvalidArgument => {
                self.failed("terminal-cannot-answer", &status)
            }
            Err(status) => self.missed("terminal-cannot-answer", status),
        }
    }

    pub async fn judge(self, player: PlayerId, roll_number: u32, passed: bool) -> Outcome {
        let calls = &self.calls;
        let request = ResolveChallengeRequest::default()
            .with_game_id(&self.uid)
            .with_player_id(player.as_str())
            .with_request_id(fresh_id())
            .with_roll_number(roll_number as i32)
            .with_passed(passed);
        match call!(calls.resolve_challenge(request)).await {
            Ok(reply) => Outcome::Reached(reply.sequence),
            Err(status) => self.missed("terminal-cannot-judge", status),
        }
    }

    pub async fn grant(self, player: PlayerId) -> Outcome {
        let calls = &self.calls;
        let request = GrantRollsRequest::default()
            .with_game_id(&self.uid)
            .with_player_id(player.as_str())
            .with_request_id(fresh_id());
        match call!(calls.grant_rolls(request)).await {
            Ok(reply) => Outcome::Reached(reply.sequence),
            Err(status) => self.missed("terminal-cannot-grant", status),
        }
    }

    pub async fn undo(self) -> Outcome {
        let calls = &self.calls;
        let request = UndoRollRequest::default()
            .with_game_id(&self.uid)
            .with_request_id(fresh_id())
            .with_expected_sequence(self.seen);
        match call!(calls.undo_roll(request)).await {
            Ok(reply) => Outcome::Reached(reply.game.unwrap_or_default().sequence),
            Err(status) => self.failed("terminal-cannot-undo", &status),
        }
    }

    pub async fn start(self) -> Outcome {
        let calls = &self.calls;
        let request =
            StartGameRequest::default().with_game_id(&self.uid).with_request_id(fresh_id());
        match call!(calls.start_game(request)).await {
            Ok(reply) => Outcome::Reached(reply.game.unwrap_or_default().sequence),
            Err(status) => self.failed("terminal-cannot-start", &status),
        }
    }

    pub async fn save(self, path: PathBuf) -> Outcome {
        match save::save(self.calls, self.uid, path, self.language).await {
            Ok(line) => Outcome::Saved(self.seen.unsigned_abs(), line),
            Err(error) => {
                let cause = safe_text(&format!("{error:#}"));
                Outcome::Notice(say!(self.language, "terminal-not-saved", cause = cause))
            }
        }
    }

    /// For an order that was due on the player's screen, and was not carried out.
    fn missed(&self, message: &str, status: Status) -> Outcome {
        match status.code() {
            // It is due no longer, so the game has moved on.
            Code::Aborted | Code::FailedPrecondition => Outcome::Reached(self.seen + 1),
            _ if may_pass(&status) => self.failed(message, &status),
            // Credentials that cannot do it now will not be able to later.
            _ => Outcome::Fatal(status),
        }
    }

    fn failed(&self, message: &str, status: &Status) -> Outcome {
        Outcome::Notice(say!(self.language, message, cause = safe_text(status.message())))
    }
}

/// A roll that is refused only for now is one that follows a wrong answer too soon.
fn pause(status: &Status) -> Option<Duration> {
    let delay = status.get_details_retry_info()?.retry_delay;
    delay.filter(|_| status.code() == Code::FailedPrecondition)
}
