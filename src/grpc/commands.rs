//! The one way from a request message to a checked command, and from its outcome to a reply.

use std::mem::take;

use prost::Name;

use super::requests::{self, idempotency_key, secret_idempotency_key};
use crate::{
    access::Caller,
    error::{Error, Result},
    games::{CommandRequest, Live, Token},
    proto::{event::Kind, fields::Fields, game::read_player_field, *},
    rules::{Command, Faults, PlayerId, limits},
};

/// A request that plays a stored game.
pub trait CommandMessage: Name + Default + 'static {
    type Reply;

    /// The `game_id` and the `request_id`.
    fn ids(&mut self) -> [&mut String; 2];

    fn command(&self, faults: &mut Faults) -> Command;

    fn expected_sequence(&self) -> i32 {
        0
    }

    /// `first` is the first event of the call, or of the one that it repeats.
    fn reply(game: &Live, first: Event) -> Result<Self::Reply>;
}

/// Checks that the caller may touch the game, and then the fields. Gives the `game_id` too.
pub fn check(
    caller: &Caller,
    mut message: impl CommandMessage,
) -> Result<(String, CommandRequest)> {
    // What is left of the message is digested, and must not depend on how the game is named.
    let [game_id, request_id] = message.ids().map(take);
    caller.game(&game_id)?;
    let request = requests::check(|faults| {
        requests::game_id(&game_id, faults);
        let command = message.command(faults);
        let gives_token = caller.token().is_some() && matches!(command, Command::Join(_));
        let key = if gives_token { secret_idempotency_key } else { idempotency_key };
        let key = key(&request_id, player_of(&command), &message, faults);
        let expected = faults.natural("expected_sequence", message.expected_sequence());
        CommandRequest { command, key, expected_sequence: (expected > 0).then_some(expected) }
    })?;
    Ok((game_id, request))
}

/// Each player's request ids are their own.
fn player_of(command: &Command) -> &str {
    match command {
        Command::Join(player) => player.id.as_str(),
        Command::Roll(player)
        | Command::Resolve { player, .. }
        | Command::Answer { player, .. }
        | Command::Grant { player, .. }
        | Command::Skip(player)
        | Command::Leave(player)
        | Command::LeaveLobby(player) => player.as_str(),
        _ => "",
    }
}

fn player(player_id: &str, faults: &mut Faults) -> PlayerId {
    faults.id("player_id", player_id);
    player_id.into()
}

/// The sequence of the call's last event, and the game's result if the call ended it.
fn conclusion(Live { game, .. }: &Live, first: &Event) -> (i32, Option<GameResult>) {
    match game.was_ended_by(first.sequence as u32) {
        true => (first.sequence + 1, game::write_outcome(game)),
        false => (first.sequence, None),
    }
}

fn other_event() -> Error {
    Error::Internal("a command began with an event of another kind".into())
}

impl CommandMessage for JoinGameRequest {
    type Reply = JoinGameResponse;

    fn ids(&mut self) -> [&mut String; 2] {
        [&mut self.game_id, &mut self.request_id]
    }

    fn command(&self, faults: &mut Faults) -> Command {
        Command::Join(read_player_field(&self.player, faults))
    }

    fn reply(game: &Live, first: Event) -> Result<Self::Reply> {
        let Some(Kind::PlayerJoined(joined)) = first.kind else { return Err(other_event()) };
        let seat_token = joined.player.filter(|player| !player.bot).map(|person| {
            Token::for_seat(&game.row, &person.player_id.as_str().into(), first.sequence as u32, 0)
                .encode()
        });
        Ok(JoinGameResponse {
            game: Some(game.to_proto()),
            seat_token: seat_token.unwrap_or_default(),
        })
    }
}

impl CommandMessage for StartGameRequest {
    type Reply = StartGameResponse;

    fn ids(&mut self) -> [&mut String; 2] {
        [&mut self.game_id, &mut self.request_id]
    }

    fn command(&self, faults: &mut Faults) -> Command {
        faults.text("entropy", &self.entropy);
        Command::Start { entropy: self.entropy.clone() }
    }

    fn reply(game: &Live, _: Event) -> Result<Self::Reply> {
        Ok(StartGameResponse { game: Some(game.to_proto()) })
    }
}

impl CommandMessage for RollDiceRequest {
    type Reply = RollDiceResponse;

    fn ids(&mut self) -> [&mut String; 2] {
        [&mut self.game_id, &mut self.request_id]
    }

    fn command(&self, faults: &mut Faults) -> Command {
        Command::Roll(player(&self.player_id, faults))
    }

    fn expected_sequence(&self) -> i32 {
        self.expected_sequence
    }

    fn reply(game: &Live, first: Event) -> Result<Self::Reply> {
        let (sequence, result) = conclusion(game, &first);
        let Some(Kind::DiceRolled(roll)) = first.kind else { return Err(other_event()) };
        let question = game.quiz.as_ref().and_then(|quiz| {
            let (seat, number) =
                (game.game.seat_of(&roll.player_id.as_str().into())?, roll.roll_number as u32);
            Some(quiz::write_asked(quiz, quiz.question_of(&game.game, seat, number)?, number))
        });
        Ok(RollDiceResponse { roll: Some(roll), sequence, result, question })
    }
}

impl CommandMessage for ResolveChallengeRequest {
    type Reply = ResolveChallengeResponse;

    fn ids(&mut self) -> [&mut String; 2] {
        [&mut self.game_id, &mut self.request_id]
    }

    fn command(&self, faults: &mut Faults) -> Command {
        let player = player(&self.player_id, faults);
        let roll_number = Some(faults.natural("roll_number", self.roll_number)).filter(|n| *n > 0);
        Command::Resolve { player, passed: self.passed, roll_number }
    }

    fn reply(game: &Live, first: Event) -> Result<Self::Reply> {
        let (sequence, result) = conclusion(game, &first);
        let Some(Kind::ChallengeResolved(resolved)) = first.kind else { return Err(other_event()) };
        Ok(ResolveChallengeResponse { resolved: Some(resolved), sequence, result })
    }
}

impl CommandMessage for AnswerQuestionRequest {
    type Reply = AnswerQuestionResponse;

    fn ids(&mut self) -> [&mut String; 2] {
        [&mut self.game_id, &mut self.request_id]
    }

    fn command(&self, faults: &mut Faults) -> Command {
        let player = player(&self.player_id, faults);
        let roll_number = requests::roll_number(self.roll_number, faults);
        quiz::check_text("answer", &self.answer, limits::ANSWER_CHARS, faults);
        Command::Answer { player, roll_number, text: self.answer.clone() }
    }

    fn reply(live: &Live, first: Event) -> Result<Self::Reply> {
        let (sequence, result) = conclusion(live, &first);
        let Some(Kind::ChallengeResolved(resolved)) = first.kind else { return Err(other_event()) };
        let question = live.quiz.as_ref().and_then(|quiz| {
            let seat = live.game.seat_of(&resolved.player_id.as_str().into())?;
            let verdict =
                live.game.verdicts(seat).iter().rfind(|it| it.sequence == first.sequence as u32)?;
            quiz.question_of(&live.game, seat, verdict.roll_number)
        });
        let (answers, explanation) =
            question.map(|it| (it.answers.clone(), it.explanation.clone())).unwrap_or_default();
        let resolved = Some(resolved);
        Ok(AnswerQuestionResponse { resolved, sequence, result, answers, explanation })
    }
}

impl CommandMessage for GrantRollsRequest {
    type Reply = GrantRollsResponse;

    fn ids(&mut self) -> [&mut String; 2] {
        [&mut self.game_id, &mut self.request_id]
    }

    fn command(&self, faults: &mut Faults) -> Command {
        let player = player(&self.player_id, faults);
        Command::Grant { player, count: faults.number_or("count", self.count, limits::GRANT, 1) }
    }

    fn reply(game: &Live, first: Event) -> Result<Self::Reply> {
        Ok(GrantRollsResponse { sequence: conclusion(game, &first).0 })
    }
}

impl CommandMessage for SkipTurnRequest {
    type Reply = SkipTurnResponse;

    fn ids(&mut self) -> [&mut String; 2] {
        [&mut self.game_id, &mut self.request_id]
    }

    fn command(&self, faults: &mut Faults) -> Command {
        Command::Skip(player(&self.player_id, faults))
    }

    fn expected_sequence(&self) -> i32 {
        self.expected_sequence
    }

    fn reply(game: &Live, _: Event) -> Result<Self::Reply> {
        Ok(SkipTurnResponse { game: Some(game.to_proto()) })
    }
}

impl CommandMessage for UndoRollRequest {
    type Reply = UndoRollResponse;

    fn ids(&mut self) -> [&mut String; 2] {
        [&mut self.game_id, &mut self.request_id]
    }

    fn command(&self, _: &mut Faults) -> Command {
        Command::Undo
    }

    fn expected_sequence(&self) -> i32 {
        self.expected_sequence
    }

    fn reply(game: &Live, _: Event) -> Result<Self::Reply> {
        Ok(UndoRollResponse { game: Some(game.to_proto()) })
    }
}

impl CommandMessage for LeaveGameRequest {
    type Reply = LeaveGameResponse;

    fn ids(&mut self) -> [&mut String; 2] {
        [&mut self.game_id, &mut self.request_id]
    }

    fn command(&self, faults: &mut Faults) -> Command {
        let leave = if self.only_while_waiting { Command::LeaveLobby } else { Command::Leave };
        leave(player(&self.player_id, faults))
    }

    fn reply(game: &Live, _: Event) -> Result<Self::Reply> {
        Ok(LeaveGameResponse { game: Some(game.to_proto()) })
    }
}

impl CommandMessage for EndGameRequest {
    type Reply = EndGameResponse;

    fn ids(&mut self) -> [&mut String; 2] {
        [&mut self.game_id, &mut self.request_id]
    }

    fn command(&self, _: &mut Faults) -> Command {
        Command::End
    }

    fn reply(game: &Live, _: Event) -> Result<Self::Reply> {
        Ok(EndGameResponse { game: Some(game.to_proto()) })
    }
}

impl CommandMessage for CancelGameRequest {
    type Reply = CancelGameResponse;

    fn ids(&mut self) -> [&mut String; 2] {
        [&mut self.game_id, &mut self.request_id]
    }

    fn command(&self, _: &mut Faults) -> Command {
        Command::Cancel
    }

    fn reply(game: &Live, _: Event) -> Result<Self::Reply> {
        Ok(CancelGameResponse { game: Some(game.to_proto()) })
    }
}
