//! How long a game takes and who is likely to win it, worked out from the code that plays a roll.

use crate::rules::{Board, Game, Settings};

#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    pub solo: Solo,
    pub fewest_rolls: u32,
    pub race: Option<Race>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solo {
    pub expected_turns: f64,
    pub standard_deviation: f64,
    pub finish_probabilities: Vec<f64>,
    pub expected_landings: Vec<f64>,
    pub method: Method,
}

impl Solo {
    pub fn turns_until(&self, share: f64) -> Option<usize> {
        None.filter(|_| share > 0.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Race {
    pub odds: Odds,
    pub expected_turns: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pub by_seat: Vec<f64>,
    pub method: Method,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Exact,
    Simulated { standard_error: f64 },
}

#[derive(Clone, Debug)]
pub struct Wish {
    pub bare: Settings,
    pub snakes: u32,
    pub ladders: u32,
    pub turns: f64,
    pub seed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Generated {
    pub board: Board,
    pub expected_turns: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not built yet")]
pub struct TooComplex;

#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
#[error("not built yet")]
pub struct NoBoardFound;

pub fn analyze(_: &Settings, _: &mut dyn FnMut(f64)) -> Result<Analysis, TooComplex> {
    Err(TooComplex)
}

pub fn odds(_: &Game) -> Result<Odds, TooComplex> {
    Err(TooComplex)
}

pub fn generate(_: &Wish, _: &mut dyn FnMut(f64)) -> Result<Generated, NoBoardFound> {
    Err(NoBoardFound)
}
