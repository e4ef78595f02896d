//! The bounds on guests' games, which anyone who reaches the server can create.

use std::num::NonZeroU32;

use governor::{DefaultDirectRateLimiter, Quota, clock::Clock};
use tokio::sync::Notify;

use super::change::Change;
use crate::{
    error::{Error, Result},
    rules::{Command, Sequence, State},
};

const MAX_EVENTS: Sequence = 25_000;
const GAMES_A_SECOND: NonZeroU32 = NonZeroU32::new(2).unwrap();
/// Every pupil of a large class can start a game at once, and then another.
const BURST: NonZeroU32 = NonZeroU32::new(100).unwrap();

pub struct Guests {
    rate: DefaultDirectRateLimiter,
    pub game_was_created: Notify,
}

impl Default for Guests {
    fn default() -> Self {
        let quota = Quota::per_second(GAMES_A_SECOND).allow_burst(BURST);
        Self { rate: DefaultDirectRateLimiter::direct(quota), game_was_created: Notify::new() }
    }
}

impl Guests {
    pub(super) fn check_rate(&self) -> Result<()> {
        self.rate.check().map_err(|refusal| Error::TooManyGuests {
            per_second: GAMES_A_SECOND.get(),
            retry_in: refusal.wait_time_from(self.rate.clock().now()),
        })
    }

    pub(super) fn note_new_game(&self) {
        self.game_was_created.notify_one();
    }
}

/// Ends a guest's game that has grown to the limit. The rules' own limits are far higher.
pub(super) fn end_if_too_long(change: &mut Change) -> Result<()> {
    if change.game.sequence() < MAX_EVENTS || !change.row.tenant.is_guests() {
        return Ok(());
    }
    match change.game.state() {
        State::Waiting => change.play(&Command::Cancel, None),
        State::Running => change.play(&Command::End, None),
        State::Finished => Ok(()),
    }
}
