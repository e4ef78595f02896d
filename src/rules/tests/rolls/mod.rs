//! Known answers for each stage of a roll, worked out from `docs/rules.md`.

mod luck;
mod moves;
mod squares;

use super::{
    games::{Case, play},
    *,
};
