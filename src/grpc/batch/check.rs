//! Checks each command of a batch as its own call would be checked.

use prost::Message;

use crate::{
    access::{Caller, Policy},
    error::Result,
    games::{CommandRequest, Live},
    grpc::{
        CallIds,
        codec::Undecoded,
        commands::{self, CommandMessage},
        create::{self, Creation},
    },
    proto::{batch_command::Command, batch_result::Result as Outcome, *},
    rules::Faults,
};

const MAX_COMMANDS: usize = 1000;

/// A command that has been checked, and the game that it names.
pub struct Step {
    pub game_id: String,
    pub work: Work,
}

pub enum Work {
    Create(Box<Creation>),
    Play(CommandRequest, fn(&Live, Event) -> Result<Outcome>),
}

/// With the name of the command's method.
pub type Checked = (&'static str, Result<Step>);

/// A batch without its commands' fields, which can take far more memory than their bytes do.
#[derive(Message)]
struct Outline {
    #[prost(message, repeated, tag = 1)]
    commands: Vec<()>,
}

pub fn count(batch: &Undecoded<BatchRequest>) -> Result<()> {
    let count = batch.decode_as::<Outline>()?.commands.len();
    if count > MAX_COMMANDS {
        let fault = format!("has {count} commands; the limit is {MAX_COMMANDS}");
        return Err(Faults::one("commands", fault).into());
    }
    Ok(())
}

pub fn cost(batch: &BatchRequest) -> u64 {
    let cost = |command: &BatchCommand| match &command.command {
        Some(Command::CreateGame(request)) => create::cost(request),
        _ => 0,
    };
    batch.commands.iter().map(cost).sum()
}

pub fn all(caller: &Caller, batch: BatchRequest) -> Result<Vec<Checked>> {
    let checked = batch.commands.into_iter().map(|command| one(caller, command));
    // No one command's ids are those of the call.
    Ok(CallIds::within(None, || checked.collect()))
}

fn one(caller: &Caller, BatchCommand { command }: BatchCommand) -> Checked {
    macro_rules! play {
        ($method:ident, $message:ident: $type:ty) => {{
            let policy = Policy::of(concat!("snakeladder.v1.GameService.", stringify!($method)));
            let checked = policy.authorize(caller).and_then(|()| commands::check(caller, $message));
            let reply = |game: &Live, first| {
                <$type>::reply(game, first).map(|it| Outcome::$method(it.into()))
            };
            let step = |(game_id, request)| Step { game_id, work: Work::Play(request, reply) };
            (stringify!($method), checked.map(step))
        }};
    }
    match command {
        Some(Command::CreateGame(it)) => ("CreateGame", creation(caller, *it)),
        Some(Command::JoinGame(it)) => play!(JoinGame, it: JoinGameRequest),
        Some(Command::StartGame(it)) => play!(StartGame, it: StartGameRequest),
        Some(Command::RollDice(it)) => play!(RollDice, it: RollDiceRequest),
        Some(Command::ResolveChallenge(it)) => play!(ResolveChallenge, it: ResolveChallengeRequest),
        Some(Command::GrantRolls(it)) => play!(GrantRolls, it: GrantRollsRequest),
        Some(Command::SkipTurn(it)) => play!(SkipTurn, it: SkipTurnRequest),
        Some(Command::UndoRoll(it)) => play!(UndoRoll, it: UndoRollRequest),
        Some(Command::LeaveGame(it)) => play!(LeaveGame, it: LeaveGameRequest),
        Some(Command::EndGame(it)) => play!(EndGame, it: EndGameRequest),
        Some(Command::CancelGame(it)) => play!(CancelGame, it: CancelGameRequest),
        Some(Command::AnswerQuestion(it)) => play!(AnswerQuestion, it: AnswerQuestionRequest),
        None => {
            ("Batch", Err(Faults::one("command", "is missing, or is of a later release").into()))
        }
    }
}

fn creation(caller: &Caller, request: CreateGameRequest) -> Result<Step> {
    Policy::of("snakeladder.v1.GameService.CreateGame").authorize(caller)?;
    let game_id = request.game_id.clone();
    Ok(Step { game_id, work: Work::Create(create::check(caller, request)?.into()) })
}
