//! The house rules and the clocks. The defaults are the plain game, and never change.

use std::time::Duration;

use crate::rules::{Square, Time};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub finish: Finish,
    pub start: Square,
    /// The totals that let a piece leave the start, sorted. Empty: any.
    pub entry_rolls: Vec<u32>,
    pub entry_places_only: bool,
    pub roll_again: RollAgain,
    pub forfeit_after: Option<u32>,
    pub forfeit: Forfeit,
    pub max_rolls_per_turn: Option<u32>,
    pub chain_jumps: bool,
    pub capture: bool,
    pub play_for_places: bool,
    pub allow_undo: bool,
    pub max_rolls: u32,
    pub earned_rolls: bool,
    pub free_play: bool,
    pub challenges: Challenges,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            finish: Finish::default(),
            start: Square::OFF_BOARD,
            entry_rolls: Vec::new(),
            entry_places_only: false,
            roll_again: RollAgain::default(),
            forfeit_after: None,
            forfeit: Forfeit::default(),
            max_rolls_per_turn: None,
            chain_jumps: false,
            capture: false,
            play_for_places: false,
            allow_undo: false,
            max_rolls: 10_000,
            earned_rolls: false,
            free_play: false,
            challenges: Challenges::default(),
        }
    }
}

/// What a throw that would pass the last square does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Finish {
    #[default]
    Exact,
    Bounce,
    Pass,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum RollAgain {
    #[default]
    Never,
    OnMax,
    OnDoubles,
}

/// What too many lucky throws in a row cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Forfeit {
    #[default]
    Turn,
    Roll,
    Restart,
}

/// Where a person's throw stops for a verdict.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Challenges {
    #[default]
    Notes,
    Jumps,
    EverySquare,
}

/// What is asked of display names. The service sees to it as it lets a player in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Names {
    Unique,
    Generated,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Clock {
    pub turn_timeout: Option<Duration>,
    pub on_turn_timeout: TurnTimeout,
    pub lobby_timeout: Option<Duration>,
    pub on_lobby_timeout: LobbyTimeout,
    pub bot_delay: Duration,
    pub end_time: Option<Time>,
    /// From the start to the end.
    pub duration: Option<Duration>,
    pub pause_after_failure: Duration,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TurnTimeout {
    #[default]
    Roll,
    Skip,
    Remove,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum LobbyTimeout {
    #[default]
    Cancel,
    Start,
    FillWithBots,
}
