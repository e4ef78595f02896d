use std::time::Duration;

use crate::rules::{PlayerId, limits};

/// Why the rules do not allow a command. Each message says what to do instead.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error(
        "the game has not started: {seated} of {seats} seats are taken; \
         seat the rest with JoinGame, or call StartGame"
    )]
    NotStarted { seated: usize, seats: usize },
    #[error(
        "the game has started, with settings.seats of {seats}; \
         for more players, create a game with more seats"
    )]
    Started { seats: usize },
    #[error(
        "the game was started before its seats were filled, and takes no more players; \
         join the next one, or create one with settings.rules.free_play, which takes latecomers"
    )]
    TooLate,
    #[error("the game has started already, and this call is only for a lobby")]
    NotWaiting,
    #[error("the game has finished; create a new one to play on")]
    Finished,
    #[error("all {seats} seats (settings.seats) are taken, and the game waits for StartGame")]
    Full { seats: usize },
    #[error(
        "all {seats} seats (settings.seats) are taken; \
         remove a player with LeaveGame, or create a game with more seats"
    )]
    NoSeatLeft { seats: usize },
    #[error("a game with settings.rules.free_play has no turns for a bot to take; seat a person")]
    BotInFreePlay,
    #[error(
        "this game has had its {} joins; RevokeGameTokens with ACCESS_JOIN allows as many again",
        limits::JOINS
    )]
    TooManyJoins,
    #[error("nobody is seated; call JoinGame first")]
    NoPlayers,
    #[error("player {0} is seated already; each player needs a player_id of their own")]
    PlayerExists(PlayerId),
    #[error("another player's display_name looks the same, which settings.names forbids")]
    NameTaken,
    #[error("the display_name shows nothing, which settings.names forbids")]
    BlankName,
    #[error("this game has no player {0}; GetGame lists its players")]
    PlayerNotFound(PlayerId),
    #[error("player {0} has finished or left, and takes no more part")]
    NotPlaying(PlayerId),
    #[error("player {0} is a bot, for whom the service acts")]
    Bot(PlayerId),
    #[error("it is the turn of {current}, not of {player}")]
    NotYourTurn { player: PlayerId, current: PlayerId },
    #[error("player {0} has no roll in hand; GrantRolls gives them one")]
    NoRollsLeft(PlayerId),
    #[error("player {0} has a challenge to answer first; see AnswerQuestion and ResolveChallenge")]
    ChallengePending(PlayerId),
    #[error("the player failed a challenge, and must wait out clock.pause_after_failure")]
    Paused(Duration),
    #[error("the game's deck has no question for this square; the host calls ResolveChallenge")]
    JudgedByHost,
    #[error("roll {0} has no typed answer that was judged wrong; GetMarks lists the answers")]
    NothingToAccept(u32),
    #[error("player {0} has no open challenge; it may have had its verdict, or run out of time")]
    NoChallenge(PlayerId),
    #[error("the player's open challenge is that of roll {open}, not of roll {named}")]
    OtherChallenge { open: u32, named: u32 },
    #[error(
        "rolls are free in this game; to grant them, create one with settings.rules.earned_rolls"
    )]
    RollsNotEarned,
    #[error("a game with settings.rules.free_play has no turn order, and so no {0}")]
    NoTurnOrder(&'static str),
    #[error("this game has no undo; create one with settings.rules.allow_undo")]
    UndoNotAllowed,
    #[error("no person has a standing roll since the start, or since the last leave or skip")]
    NothingToUndo,
    #[error("that would undo {rolls} rolls at once; the limit for these players is {most}")]
    UndoTooLong { rolls: usize, most: usize },
    #[error("the game has no deadline that could have passed")]
    NoDeadline,
    #[error("the faces do not fit a throw of {count} of this game's {sides}-sided dice")]
    BadThrow { count: usize, sides: u32 },
}
