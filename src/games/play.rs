//! A caller's commands for a stored game. Each waits for a [round](super::round), which answers it.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::{
    Address, Error, Games, Result,
    live::Live,
    round::{Outcome, Waiting},
};
use crate::{
    proto,
    rules::{Command, Sequence},
    store::{IdempotencyKey, StoreError, Uid},
    workers::Pending,
};

/// A caller's command, and the conditions on it.
#[derive(Clone)]
pub struct CommandRequest {
    pub command: Command,
    pub key: Option<IdempotencyKey>,
    pub expected_sequence: Option<Sequence>,
}

/// The game as a command left it, and the command's first event. A repeat gets the game as it now
/// is, and the event of the command that it repeats. It is boxed, since it passes through many hands.
pub type Played = Box<(Live, proto::Event)>;

impl Games {
    pub async fn play(
        self: &Arc<Self>,
        address: Address<'_>,
        request: &CommandRequest,
    ) -> Result<Played> {
        let uid = self.uid_of(address).await?.ok_or_else(|| address.not_found())?;
        let answer = self.answer(address, request, self.queue(uid, address, request));
        self.store.unless_failing(answer).await?
    }

    /// Plays the commands in order, and lets them share an append. It waits through an outage.
    pub async fn play_all(
        self: &Arc<Self>,
        address: Address<'_>,
        requests: &[CommandRequest],
    ) -> Vec<Result<Played>> {
        let uid = self.uid_of(address).await.and_then(|uid| uid.ok_or_else(|| address.not_found()));
        let pending = requests.iter().map(|request| Ok(self.queue(uid.clone()?, address, request)));
        let mut played = Vec::with_capacity(requests.len());
        for (request, pending) in requests.iter().zip(Vec::from_iter(pending)) {
            played.push(match pending {
                Ok(pending) => self.answer(address, request, pending).await,
                Err(error) => Err(error),
            });
        }
        played
    }

    fn queue(
        self: &Arc<Self>,
        uid: Uid,
        address: Address<'_>,
        request: &CommandRequest,
    ) -> Pending<Outcome> {
        self.waiting.push(uid, Waiting::new(address, request), || self.clone().play_rounds(uid))
    }

    async fn answer(
        self: &Arc<Self>,
        address: Address<'_>,
        request: &CommandRequest,
        pending: Pending<Outcome>,
    ) -> Result<Played> {
        match pending.answer().await {
            Ok(Outcome::Written(played)) => Ok(played),
            Ok(Outcome::Repeat(game, earlier)) => {
                let first = Box::pin(self.repeat(&game, earlier, request.key)).await?;
                Ok(Box::new((*game, first)))
            }
            Err(error) => Box::pin(self.recover(address, request, error)).await,
        }
    }

    /// Deals with a game that the round could not open.
    async fn recover(
        self: &Arc<Self>,
        address: Address<'_>,
        request: &CommandRequest,
        error: Error,
    ) -> Result<Played> {
        match error {
            // Another replica may have deleted the game, and given its name to a new one.
            Error::GameNotFound(_) if address.uid.is_none() => {
                let uid = self.store.game_named(address.tenant, address.id).await?;
                let uid = Some(uid.ok_or_else(|| address.not_found())?);
                self.play_by_uid(Address { uid, ..address }, request).await
            }
            Error::GameNotFound(_) => Err(address.not_found()),
            // A token cannot be checked against a damaged game.
            Error::Damaged(_) if request.command == Command::Cancel && address.token.is_none() => {
                self.cancel_damaged(address, request).await?.ok_or(error)
            }
            // Another tenant's game does not exist, whatever is wrong with it.
            Error::Damaged(_) | Error::LaterRelease => self.entry(address).await.and(Err(error)),
            error => Err(error),
        }
    }

    /// The type is spelled out, since the compiler cannot tell that a recursive future is `Send`.
    fn play_by_uid<'a>(
        self: &'a Arc<Self>,
        address: Address<'a>,
        request: &'a CommandRequest,
    ) -> BoxFuture<'a, Result<Played>> {
        Box::pin(self.play(address, request))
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
