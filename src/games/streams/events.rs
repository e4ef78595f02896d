//! A cursor over a game's stored events, woken by the game's head and served from it when near.
//!
//! The cursor has the stamp of the last event given, and takes only an event that follows that one.
//! So a stream never passes from a history that a failover lost into the one that replaced it.

use std::{sync::Arc, time::Duration, vec};

use bytes::Bytes;
use prost::Message;
use tokio::sync::watch;

use super::{Narration, Next, heads::Head, within};
use crate::{
    error::{Error, Result},
    games::{Address, Freshness, Games, Token, guests::StreamMemory},
    language::Language,
    proto::{self, event::Kind},
    rules::{Sequence, State, Time},
    store::{EventPage, EventRow, Stamp, Uid},
    workers::spawn_read,
};

/// What a stalled reader holds at most, besides one event.
const MAX_BYTES_IN_PAGE: usize = 16 << 10;

pub struct Following {
    pub after: Sequence,
    /// When the event `after` happened in the history that the caller knows.
    pub after_time: Option<Time>,
    pub until_latest: bool,
    pub heartbeat: Option<Duration>,
    pub with_text: bool,
    /// For the text, in place of the game's own.
    pub language: Option<Language>,
}

pub struct EventStream {
    head: watch::Receiver<Head>,
    /// Dropped after `head`.
    subscription: Subscription,
    sent: Sequence,
    /// That of the event `sent`. A resumed stream learns it from its first read.
    stamp: Option<Stamp>,
    last: Option<Sequence>,
    page: vec::IntoIter<EventRow>,
    heartbeat: Option<Duration>,
    /// If given, the stream lasts only while it is good.
    token: Option<Token>,
    /// The game's, as far as this stream has seen. An erasure changes it too.
    token_version: i64,
    with_text: bool,
    language: Option<Language>,
    /// Only guests' streams are charged.
    memory: Option<StreamMemory>,
    narration: Option<Arc<Narration>>,
}

struct Subscription {
    games: Arc<Games>,
    uid: Uid,
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.games.heads.unsubscribed(self.uid);
    }
}

impl Games {
    pub async fn stream_events(
        self: &Arc<Self>,
        address: Address<'_>,
        Following { after, after_time, until_latest, heartbeat, with_text, language }: Following,
    ) -> Result<EventStream> {
        let held = self.open(address, Freshness::Current).await?;
        let version = held.row.version;
        if after > version.sequence {
            return Err(Error::BeyondLatest { after, latest: version.sequence });
        }
        let memory = address.guest.map(|guest| self.guests.open_stream(guest)).transpose()?;
        let (uid, updated) = (held.row.uid, held.game.updated());
        let mut stream = EventStream {
            head: self.heads.subscribe(&held.row, held.game.state() == State::Finished),
            subscription: Subscription { games: self.clone(), uid },
            sent: after,
            stamp: (after == version.sequence).then_some(version.stamp),
            last: until_latest.then_some(version.sequence),
            page: Vec::new().into_iter(),
            heartbeat,
            token: address.token.copied(),
            token_version: version.token_version,
            with_text,
            language,
            memory,
            narration: None,
        };
        drop(held);
        if let Some(time) = after_time.filter(|time| (after, *time) != (version.sequence, updated))
        {
            stream.stamp = Some(self.history.stamp_of(uid, after, time).await?);
        }
        Ok(stream)
    }

    /// Why a stream's game is not in the store.
    async fn gone(&self, uid: Uid) -> Result<EventPage> {
        let was_deleted = !self.store.is_shared() || self.store.was_deleted(uid).await?;
        Err(if was_deleted { Error::GameNotFound(uid.to_string()) } else { Error::HistoryLost })
    }
}

impl EventStream {
    /// The next event, as it is [stored](proto::stored).
    pub async fn next(&mut self) -> Result<Next<Bytes>> {
        loop {
            let (version, finished, recent) = {
                let head = self.head.borrow_and_update();
                (head.version, head.finished, head.after(self.sent, self.stamp))
            };
            let is_at_head =
                self.sent == version.sequence && self.stamp.is_none_or(|own| own == version.stamp);
            if self.last == Some(self.sent) || (is_at_head && finished) {
                return Ok(Next::End);
            }
            if self.head.has_changed().is_err() {
                let (games, uid) = (self.subscription.games.clone(), self.subscription.uid);
                Box::pin(spawn_read(async move { games.gone(uid).await })).await?;
            }
            if version.token_version != self.token_version {
                if let Some(token) = self.token {
                    let games = self.subscription.games.clone();
                    Box::pin(spawn_read(async move { games.check_token(&token).await })).await?;
                }
                // The page may name a player who has been erased since it was read.
                (self.token_version, self.page) = (version.token_version, Vec::new().into_iter());
                continue;
            }

            let paged = self.page.next().map(|event| (event.stamp, event.body));
            if let Some((stamp, event)) = paged.or(recent) {
                self.memory.iter_mut().try_for_each(|memory| memory.hold_event(event.len()))?;
                (self.sent, self.stamp) = (self.sent + 1, Some(stamp));
                return Ok(Next::Item(event));
            }
            if !is_at_head && Box::pin(self.read_page(version.sequence)).await? {
                continue;
            }
            // The store has no more, though it had more when the stream began.
            if self.last.is_some() {
                return Ok(Next::End);
            }
            if !within(self.heartbeat, self.head.changed()).await {
                return Ok(Next::Quiet);
            }
        }
    }

    /// The sentence for what [`Self::next`] has just given, if sentences were asked for.
    pub async fn tell(&mut self, event: &[u8]) -> Result<String> {
        if !self.with_text {
            return Ok(String::new());
        }
        let (games, uid) = (self.subscription.games.clone(), self.subscription.uid);
        let (event, head) =
            (proto::Event::decode(event).unwrap_or_default(), self.head.borrow().version);
        let brings_name = matches!(event.kind, Some(Kind::PlayerJoined(_)));
        let narration = self.narration.take().filter(|narration| {
            narration.token_version() == head.token_version
                && (!brings_name || narration.covers(self.sent))
        });
        let language = self.language;
        let told = spawn_read(async move {
            let narration = match narration {
                Some(narration) => narration,
                None => {
                    games
                        .narrators
                        .load(uid, head.token_version, head.sequence, Some(head.stamp))
                        .await?
                }
            };
            Ok((narration.tell(&games, uid, &event, language).await?, narration))
        });
        let (text, narration) = Box::pin(told).await?;
        self.narration = Some(narration);
        Ok(text)
    }

    /// Says whether the store had an event to give.
    async fn read_page(&mut self, head: Sequence) -> Result<bool> {
        let (games, uid) = (self.subscription.games.clone(), self.subscription.uid);
        let (after, last) = ((self.sent, self.stamp), self.last.unwrap_or(head).max(self.sent));
        let mut memory = self.memory.take();
        let page = spawn_read(async move {
            let page =
                match games.history.checked_page_after(uid, after, last, MAX_BYTES_IN_PAGE).await {
                    Err(Error::GameNotFound(_)) => games.gone(uid).await?,
                    page => page?,
                };
            // Only its last event can be large. A reader who has stalled never comes back for it.
            if let (Some(memory), Some(event)) = (&mut memory, page.events.last()) {
                memory.hold_event(event.body.len())?;
            }
            Ok((page, memory))
        });
        let (EventPage { follows, events, .. }, memory) = page.await?;
        self.memory = memory;
        (self.stamp, self.page) = (Some(follows.stamp), events.into_iter());
        Ok(self.page.len() > 0)
    }
}
