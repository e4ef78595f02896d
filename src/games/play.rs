//! The calls that act on a stored game.

use std::sync::Arc;

use prost::Message;

use super::{
    Address, Error, Freshness, Games, Held, Result, SeatToken,
    change::Change,
    live::Live,
    write::{Decision, Outcome},
};
use crate::{
    proto,
    rules::{Command, PlayerId, Refusal, Sequence, State},
    store::Receipt,
};

/// A caller's command, and the conditions on it.
pub struct Order {
    pub command: Command,
    pub receipt: Option<Receipt>,
    pub expected_sequence: Option<Sequence>,
}

impl Games {
    /// Gives the game as it now is, and the first event of the call or of the one that it repeats.
    pub async fn play(
        self: &Arc<Self>,
        address: Address<'_>,
        order: &Order,
    ) -> Result<(Held, proto::Event)> {
        let open = |freshness| self.open(address, freshness);
        match self.write(open, |live| self.decide(live, order)).await? {
            (held, Outcome::Written(first)) => Ok((held, first.unwrap_or_default())),
            (held, Outcome::Passed(earlier)) => {
                let first = Box::pin(self.repeat(&held, earlier, order.receipt)).await?;
                Ok((held, first))
            }
        }
    }

    /// Passes with the sequence of an earlier call that had the same `request_id`.
    fn decide(&self, live: &Live, order: &Order) -> Result<Decision<Sequence>> {
        if let Some(earlier) = order.receipt.and_then(|receipt| live.requests.get(&receipt.key)) {
            return Ok(Decision::Pass(*earlier));
        }
        let latest = live.game.sequence();
        if let Some(expected) = order.expected_sequence.filter(|expected| *expected != latest) {
            return Err(Error::SequenceMismatch { expected, latest });
        }
        let mut change = self.played(live, &order.command)?;
        // The next stranger gets a new lobby, and not what is left of this one's clock.
        let is_deserted = change.game.seats().is_empty() && change.game.state() == State::Waiting;
        if is_deserted && live.row.pool.is_some() {
            change.play(&Command::Cancel, None)?;
        }
        change.sign(order.receipt);
        Ok(Decision::Write(change))
    }

    pub(super) fn played(&self, live: &Live, command: &Command) -> Result<Box<Change>> {
        let mut change = Change::to(live);
        change.play(command, self.dice.as_deref())?;
        Ok(change)
    }

    async fn repeat(
        &self,
        live: &Live,
        earlier: Sequence,
        receipt: Option<Receipt>,
    ) -> Result<proto::Event> {
        let stored = self.store.events(live.row.key, earlier..=earlier, 0).await?.pop();
        let stored = stored.ok_or_else(|| Error::GameNotFound(live.id()))?;
        if stored.receipt != receipt {
            return Err(Error::RequestIdReused);
        }
        proto::Event::decode(stored.body).map_err(|error| Error::Internal(error.to_string()))
    }

    /// Makes the seat's earlier tokens void.
    pub async fn issue_token(
        self: &Arc<Self>,
        address: Address<'_>,
        player: &PlayerId,
    ) -> Result<SeatToken> {
        let seat_in =
            |live: &Live| match live.game.seat_of(player).map(|seat| &live.game.seats()[seat]) {
                Some(seat) if seat.player.bot => Err(Refusal::Bot(player.clone())),
                Some(seat) => Ok(seat.joined_at),
                None => Err(Refusal::PlayerNotFound(player.clone())),
            };
        let replace = |live: &Live| {
            let mut change = Change::to(live);
            change.replace_token(seat_in(live)?);
            Ok(Decision::<()>::Write(change))
        };
        let (held, _) = self.write(|freshness| self.open(address, freshness), replace).await?;
        let seat = seat_in(&held)?;
        Ok(SeatToken::new(&held.row, seat, held.row.generations.of(seat)))
    }

    pub async fn delete(self: &Arc<Self>, address: Address<'_>) -> Result<()> {
        let mut held = self.open(address, Freshness::Current).await?;
        if held.game.state() != State::Finished {
            return Err(Error::GameNotFinished);
        }
        let games = self.clone();
        let delete = async move {
            let deleted = games.store.delete_games(&[held.row.key]).await;
            held.locked.empty();
            Ok(deleted?)
        };
        self.to_its_end(delete).await
    }
}
