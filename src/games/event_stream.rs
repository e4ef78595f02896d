//! A cursor over a game's stored events, woken by its feed and served from it when near the head.

use std::{sync::Arc, time::Duration, vec};

use bytes::Bytes;
use tokio::sync::watch;

use super::{
    Address, Error, Freshness, Games, Next, Result, SeatToken, apart, feeds::Head, within,
};
use crate::{
    rules::{Sequence, State},
    store::{EventRow, GameKey, Uid},
};

/// What a stalled reader holds at most, besides one event.
const MOST_BYTES_IN_PAGE: usize = 16 << 10;

pub struct Following {
    pub after: Sequence,
    pub until_latest: bool,
    pub heartbeat: Option<Duration>,
    /// If given, the stream lasts only while it is good.
    pub token: Option<SeatToken>,
}

pub struct EventStream {
    head: watch::Receiver<Head>,
    /// Dropped after `head`.
    subscription: Subscription,
    uid: Uid,
    sent: Sequence,
    last: Option<Sequence>,
    page: vec::IntoIter<EventRow>,
    heartbeat: Option<Duration>,
    token: Option<SeatToken>,
    /// The game's, when the token was last checked.
    revocations: u32,
}

struct Subscription {
    games: Arc<Games>,
    key: GameKey,
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.games.feeds.unsubscribed(self.key);
    }
}

impl Games {
    pub async fn stream_events(
        self: &Arc<Self>,
        address: Address<'_>,
        Following { after, until_latest, heartbeat, token }: Following,
    ) -> Result<EventStream> {
        let held = self.open(address, Freshness::Current).await?;
        token.as_ref().map(|token| token.holder(&held)).transpose()?;
        let (key, version) = (held.row.key, held.row.version);
        if after > version.sequence {
            return Err(Error::BeyondLatest { after, latest: version.sequence });
        }
        Ok(EventStream {
            head: self.feeds.subscribe(key, version, held.game.state() == State::Finished),
            subscription: Subscription { games: self.clone(), key },
            uid: held.row.uid,
            sent: after,
            last: until_latest.then_some(version.sequence),
            page: Vec::new().into_iter(),
            heartbeat,
            token,
            revocations: version.revocations,
        })
    }
}

impl EventStream {
    /// The next `Event` of the contract, encoded.
    pub async fn next(&mut self) -> Result<Next<Bytes>> {
        loop {
            let (version, finished, recent) = {
                let head = self.head.borrow_and_update();
                (head.version, head.finished, head.recent(self.sent + 1))
            };
            let games = &self.subscription.games;
            if let Some(token) = self.token
                && version.revocations > self.revocations
            {
                let games = games.clone();
                Box::pin(apart(async move { games.check_token(&token).await.map(drop) })).await?;
                self.revocations = version.revocations;
            }

            let last = self.last.unwrap_or(version.sequence);
            if self.sent >= last {
                if finished || self.last.is_some() {
                    return Ok(Next::End);
                }
                if self.head.has_changed().is_err() {
                    return Err(Error::GameNotFound(self.uid.to_string()));
                }
                if !within(self.heartbeat, self.head.changed()).await {
                    return Ok(Next::Quiet);
                }
            } else if let Some(event) = self.page.next().map(|event| event.body).or(recent) {
                self.sent += 1;
                return Ok(Next::Item(event));
            } else {
                let (games, key, range) =
                    (games.clone(), self.subscription.key, self.sent + 1..=last);
                let page = apart(async move {
                    Ok(games.store.events(key, range, MOST_BYTES_IN_PAGE).await?)
                });
                self.page = Box::pin(page).await?.into_iter();
                if self.page.len() == 0 {
                    return Err(Error::GameNotFound(self.uid.to_string()));
                }
            }
        }
    }
}
