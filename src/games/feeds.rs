//! Wakes the streams. A feed holds only how far its game has come and the latest few events, so it
//! does not keep the game in memory, and a reader that stalls costs it nothing.

use std::collections::VecDeque;

use bytes::Bytes;
use dashmap::DashMap;
use tokio::sync::watch;

use crate::{
    rules::Sequence,
    store::{EventRow, GameKey, Tenant, Version},
};

pub const MOST_RECENT: usize = 8;

#[derive(Default)]
pub struct Feeds {
    games: DashMap<GameKey, watch::Sender<Head>>,
    results: DashMap<Tenant, watch::Sender<()>>,
}

pub struct Head {
    pub version: Version,
    pub finished: bool,
    /// Encoded once for all readers. The last is the event at `version`.
    recent: VecDeque<Bytes>,
}

impl Head {
    pub fn recent(&self, sequence: Sequence) -> Option<Bytes> {
        let later = self.version.sequence.checked_sub(sequence)?;
        self.recent.iter().nth_back(later as usize).cloned()
    }

    fn advance(&mut self, version: Version, finished: bool, latest: &[EventRow]) {
        let known = self.version.sequence;
        let new = &latest[latest.partition_point(|event| event.sequence <= known)..];
        if known + new.len() as Sequence != version.sequence {
            self.recent.clear();
        }
        for event in new {
            if self.recent.len() == MOST_RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back(event.body.clone());
        }
        (self.version, self.finished) = (version, finished);
    }
}

/// As many of the last of `events` as a feed has room for.
pub fn worth_keeping(events: &[EventRow]) -> Vec<EventRow> {
    events[events.len().saturating_sub(MOST_RECENT)..].to_vec()
}

impl Feeds {
    /// The caller holds the game's lock, so that no write of this process slips past.
    pub fn subscribe(
        &self,
        game: GameKey,
        version: Version,
        finished: bool,
    ) -> watch::Receiver<Head> {
        let new = || watch::Sender::new(Head { version, finished, recent: VecDeque::new() });
        self.games.entry(game).or_insert_with(new).subscribe()
    }

    /// To be called once a receiver has been dropped.
    pub fn unsubscribed(&self, game: GameKey) {
        self.games.remove_if(&game, |_, feed| feed.is_closed());
    }

    /// Tells a game's streams of what is on disk. `latest`, if there are any, end at `version`.
    pub fn announce(&self, game: GameKey, version: Version, finished: bool, latest: &[EventRow]) {
        let Some(feed) = self.games.get(&game) else { return };
        feed.send_if_modified(|head| {
            let is_news = version > head.version;
            if is_news {
                head.advance(version, finished, latest);
            }
            is_news
        });
    }

    /// Closes the game's feed, which ends its streams.
    pub fn announce_deleted(&self, game: GameKey) {
        self.games.remove(&game);
    }

    /// The games whose streams wait for news, and how far each is known to have come.
    pub fn watched(&self) -> Vec<(GameKey, Version)> {
        self.games.iter().map(|feed| (*feed.key(), feed.borrow().version)).collect()
    }

    pub fn watched_among(
        &self,
        games: impl IntoIterator<Item = GameKey>,
    ) -> Vec<(GameKey, Version)> {
        let watched = |game| Some((game, self.games.get(&game)?.borrow().version));
        games.into_iter().filter_map(watched).collect()
    }

    pub fn are_results_watched(&self) -> bool {
        self.results.iter().any(|feed| !feed.is_closed())
    }

    pub fn subscribe_to_results(&self, tenant: &Tenant) -> watch::Receiver<()> {
        self.results.entry(tenant.clone()).or_default().subscribe()
    }

    pub fn announce_result(&self, tenant: &Tenant) {
        if let Some(feed) = self.results.get(tenant) {
            feed.send_replace(());
        }
    }
}
