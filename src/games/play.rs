//! The calls that act on a stored game.

use std::sync::Arc;

use super::{
    Access, Address, Error, Games, Held, Result,
    change::Change,
    guests::Author,
    live::Live,
    write::{Decision, Outcome},
};
use crate::{
    proto,
    rules::{Command, Refusal, Sequence, State, Time, limits},
    store::{IdempotencyKey, StoreError},
};

/// A caller's command, and the conditions on it.
pub struct CommandRequest {
    pub command: Command,
    pub key: Option<IdempotencyKey>,
    pub expected_sequence: Option<Sequence>,
}

/// Why a call writes no events of its own.
enum Unplayed {
    /// It repeats the call that wrote this event first.
    Repeat(Sequence),
    OutOfTime,
}

impl Games {
    /// Gives the game as it now is, and the first event of the call or of the one that it repeats.
    pub async fn play(
        self: &Arc<Self>,
        address: Address<'_>,
        order: &CommandRequest,
    ) -> Result<(Held, proto::Event)> {
        let open = |freshness| self.open(address, freshness);
        let decide = |live: &Live| {
            address.token.iter().try_for_each(|token| token.permit(live, &order.command))?;
            self.decide(live, order, address.author())
        };
        match self.write(open, decide).await {
            Ok((held, Outcome::Written(first))) => Ok((held, first.unwrap_or_default())),
            Ok((held, Outcome::Passed(Unplayed::OutOfTime))) => {
                Box::pin(self.end_on_time(held)).await?;
                Err(Refusal::Finished.into())
            }
            Ok((held, Outcome::Passed(Unplayed::Repeat(earlier)))) => {
                let first = Box::pin(self.repeat(&held, earlier, order.key)).await?;
                Ok((held, first))
            }
            // A token cannot be checked against a damaged game.
            Err(damage @ Error::Damaged(_))
                if matches!(order.command, Command::Cancel) && address.token.is_none() =>
            {
                Box::pin(self.cancel_damaged(address, order)).await?.ok_or(damage)
            }
            Err(error) => Err(error),
        }
    }

    fn decide(
        &self,
        live: &Live,
        order: &CommandRequest,
        author: Option<Author>,
    ) -> Result<Decision<Unplayed>> {
        if let Some(earlier) = order.key.and_then(|receipt| live.requests.get(&receipt.key)) {
            return Ok(Decision::Pass(Unplayed::Repeat(*earlier)));
        }
        // The events get this very time, so none of them can lie after the end.
        let now = self.now();
        if live.game.is_out_of_time(now) {
            return Ok(Decision::Pass(Unplayed::OutOfTime));
        }
        let latest = live.game.sequence();
        if let Some(expected) = order.expected_sequence.filter(|expected| *expected != latest) {
            return Err(Error::SequenceMismatch { expected, latest });
        }
        let mut change = self.played(live, &order.command, author, now)?;
        // The next stranger gets a new lobby, and not what is left of this one's clock.
        let is_deserted = change.game.seats().is_empty() && change.game.state() == State::Waiting;
        if is_deserted && live.row.pool.is_some() {
            change.play(&Command::Cancel, None)?;
        }
        change.set_request_id(order.key);
        Ok(Decision::Write(change))
    }

    pub(super) fn played(
        &self,
        live: &Live,
        command: &Command,
        author: Option<Author>,
        now: Time,
    ) -> Result<Box<Change>> {
        author.into_iter().try_for_each(|author| self.guests.admit(author, live, command))?;
        let mut change = Change::to(live, now);
        change.play(command, self.dice.as_deref())?;
        if matches!(command, Command::Join(_)) {
            check_joins(&change)?;
        }
        if live.row.tenant.is_guests() {
            self.guests.charge(author, live.footprint, &mut change)?;
        }
        Ok(change)
    }

    async fn repeat(
        &self,
        live: &Live,
        earlier: Sequence,
        receipt: Option<IdempotencyKey>,
    ) -> Result<proto::Event> {
        let page = self.history.page_after(live.row.uid, (earlier - 1, None), earlier, 0).await;
        let stored = match page {
            Err(Error::HistoryLost) => None,
            page => page?.events.pop(),
        };
        let key = |receipt: Option<IdempotencyKey>| receipt.map(|receipt| receipt.key);
        let stored = stored.filter(|stored| key(stored.receipt) == key(receipt));
        let stored = stored.ok_or_else(StoreError::rolled_back)?;
        if stored.receipt != receipt {
            return Err(Error::RequestIdReused);
        }
        self.history.decode(live.row.uid, &stored)
    }
}

/// Each link to join by brings an allowance, so one that was used up can be replaced.
fn check_joins(change: &Change) -> Result<(), Refusal> {
    let links = change.row.generations.of(Access::Join.generation_key()).saturating_add(1);
    if change.game.joins() > limits::JOINS.saturating_mul(links) {
        return Err(Refusal::TooManyJoins);
    }
    Ok(())
}
