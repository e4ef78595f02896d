//! Wakes the streams. A head holds only how far its game has come and the latest few events, so it
//! does not keep the game in memory, and a reader that stalls costs it nothing.

use std::collections::VecDeque;

use bytes::Bytes;
use dashmap::DashMap;
use foldhash::fast::RandomState;
use tokio::sync::watch;

use crate::{
    rules::Sequence,
    store::{EventId, EventRow, GameKey, GameRow, Known, Stamp, Uid, Version},
};

pub const MAX_RECENT: usize = 8;

#[derive(Default)]
pub struct Heads {
    games: DashMap<Uid, watch::Sender<Head>, RandomState>,
}

pub struct Head {
    key: GameKey,
    pub version: Version,
    pub finished: bool,
    /// Each event's body, encoded once for all readers, beside the stamp of the event before it.
    /// The last is the event at `version`.
    recent: VecDeque<(Stamp, Bytes)>,
}

/// How far a game has come in the store.
pub struct News<'a> {
    pub version: Version,
    pub finished: bool,
    /// The event before the first of `latest`.
    pub follows: EventId,
    /// These end at `version`, if there are any.
    pub latest: &'a [EventRow],
}

impl Head {
    /// The event after `sequence`, unless that has another stamp than the reader knows.
    pub fn after(&self, sequence: Sequence, stamp: Option<Stamp>) -> Option<(Stamp, Bytes)> {
        let later = self.version.sequence.checked_sub(sequence)?;
        let at = self.recent.len().checked_sub(later as usize)?;
        let (before, body) = self.recent.get(at)?;
        let own = self.recent.get(at + 1).map_or(self.version.stamp, |(own, _)| *own);
        stamp.is_none_or(|stamp| stamp == *before).then(|| (own, body.clone()))
    }

    fn advance(&mut self, news: &News<'_>) {
        // An erasure changes the token version, and the events that are held may name its player.
        if news.version.token_version != self.version.token_version {
            self.recent.clear();
        }
        let (mut newest, mut before) = (self.version.event(), news.follows);
        for event in news.latest {
            // Those that lead up to the newest here are known already.
            if before == newest || event.sequence > newest.sequence {
                if before != newest || event.sequence != before.sequence + 1 {
                    self.recent.clear();
                } else if self.recent.len() == MAX_RECENT {
                    self.recent.pop_front();
                }
                self.recent.push_back((before.stamp, event.body.clone()));
                newest = event.id();
            }
            before = event.id();
        }
        if newest != news.version.event() {
            self.recent.clear();
        }
        (self.version, self.finished) = (news.version, news.finished);
    }
}

impl Heads {
    /// The caller holds the game's lock, so that no write of this process slips past.
    pub fn subscribe(&self, row: &GameRow, finished: bool) -> watch::Receiver<Head> {
        let head =
            || Head { key: row.key, version: row.version, finished, recent: VecDeque::new() };
        self.games.entry(row.uid).or_insert_with(|| watch::Sender::new(head())).subscribe()
    }

    /// To be called once a receiver has been dropped.
    pub fn unsubscribed(&self, game: Uid) {
        self.games.remove_if(&game, |_, head| head.is_closed());
    }

    /// Tells a game's streams what the store has. `before` is the head's version from before the
    /// store was asked. While the head is still there, the news is the later word even if it is of
    /// an earlier version, as it is after a failover.
    pub fn announce(&self, game: Uid, before: Option<Version>, news: &News<'_>) {
        let Some(head) = self.games.get(&game) else { return };
        head.send_if_modified(|head| {
            let is_news = news.version.is_after(head.version)
                || (before == Some(head.version) && news.version != head.version);
            if is_news {
                head.advance(news);
            }
            is_news
        });
    }

    /// Ends the streams of a game that the store no longer has.
    pub fn announce_gone(&self, game: Uid) {
        self.games.remove(&game);
    }

    /// How far a game is known to have come, if a stream is waiting for it.
    pub fn known(&self, game: Uid) -> Option<Known> {
        self.games.get(&game).map(|head| known(game, &head.borrow()))
    }

    pub fn all_known(&self) -> Vec<Known> {
        self.games.iter().map(|head| known(*head.key(), &head.borrow())).collect()
    }
}

fn known(uid: Uid, head: &Head) -> Known {
    Known { uid, key: head.key, version: head.version }
}
