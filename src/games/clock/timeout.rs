//! Acts on one game whose time has come, without a caller.

use std::{sync::Arc, time::Duration};

use super::{MAX_INTERVAL, RETRY_UNPLAYABLE};
use crate::{
    error::{Error, Result},
    games::{Games, Held, live::Live},
    rules::{Command, Game, Time},
    store::{Deadline, Uid},
};

/// After so many rolls, a game of bots lets the other games have a turn.
const MAX_IN_A_ROW: usize = 8;
/// Nobody could roll while the replica was not ready, so they get this long before any penalty.
const GRACE: Duration = Duration::from_secs(30);

impl Games {
    /// Writes `command` if `is_due` holds for the game. Gives the game, and whether it was written.
    /// A game whose `end_time` has come is ended instead.
    pub async fn act_if(
        self: &Arc<Self>,
        uid: Uid,
        command: &Command,
        is_due: impl Fn(&Game) -> bool,
    ) -> Result<Option<(Held, bool)>> {
        let open = |freshness| self.open_existing(uid, freshness);
        let decide = |live: &Live| {
            let (is_due, now) = (is_due(&live.game), self.now());
            let command = if live.game.is_out_of_time(now) { &Command::TimeUp } else { command };
            match is_due {
                true => self.played(live, command, None, now).map(|change| (Some(change), true)),
                false => Ok((None, false)),
            }
        };
        match self.write(open, decide).await {
            Ok(acted) => Ok(Some(acted)),
            Err(Error::GameNotFound(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Gives the game back, ended if its `end_time` has come, without waiting for the clock.
    pub(in crate::games) async fn end_if_out_of_time(self: &Arc<Self>, held: Held) -> Result<Held> {
        match held.game.is_out_of_time(self.now()) {
            true => self.end_on_time(held).await,
            false => Ok(held),
        }
    }

    pub(in crate::games) async fn end_on_time(self: &Arc<Self>, held: Held) -> Result<Held> {
        let uid = held.row.uid;
        drop(held);
        let ended = self.act_if(uid, &Command::TimeUp, |game| game.result().is_none()).await?;
        ended.map(|(held, _)| held).ok_or_else(|| Error::GameNotFound(uid.to_string()))
    }

    /// If the deadline still stands afterwards, this gives the time to try it again.
    pub(super) async fn fire(self: &Arc<Self>, deadline: &Deadline) -> Result<Option<Time>> {
        let is_due = |game: &Game| self.due(game).is_some_and(|due| due <= self.now());
        let much_later = || self.now() + RETRY_UNPLAYABLE;
        for in_a_row in 0..MAX_IN_A_ROW {
            let Some((held, fired)) = self.act_if(deadline.game, &Command::Timeout, is_due).await?
            else {
                return Ok(Some(much_later()));
            };
            if held.row.version.stamp == deadline.stamp {
                return Ok(Some(self.due(&held.game).unwrap_or_else(much_later)));
            }
            if fired && in_a_row == 0 {
                let lateness = self.now().since(deadline.time);
                self.clock.lateness_seconds.observe(lateness.as_secs_f64());
            }
            if !is_due(&held.game) {
                break;
            }
        }
        Ok(None)
    }

    /// The game's deadline, put off if it would punish a player for an outage of ours.
    fn due(&self, game: &Game) -> Option<Time> {
        let (deadline, clock) = (game.deadline()?, &game.settings().clock);
        if !game.timeout_is_a_penalty() {
            return Some(deadline);
        }
        let grace_ends = match *self.clock.ready_since.lock() {
            Some(ready) => ready + GRACE.min(clock.turn_timeout?),
            None => self.now() + MAX_INTERVAL,
        };
        let put_off = deadline.max(grace_ends);
        Some(clock.end_time.map_or(put_off, |end| end.min(put_off)))
    }
}
