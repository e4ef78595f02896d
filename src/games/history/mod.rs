//! Reads a game's stored events, and never strays from one history into another.

mod damage;
mod replay;
mod shared_settings;

use std::sync::Arc;

use prometheus_client::metrics::counter::Counter;
use prost::Message;

pub use replay::Replayed;

use self::shared_settings::SharedSettings;
use crate::{
    error::{Error, Result},
    proto,
    rules::{Sequence, Time},
    store::{EventId, EventPage, EventRow, GameRow, Stamp, Store, Uid},
    workers::Workers,
};

const MAX_BYTES_IN_PAGE: usize = 256 << 10;

pub struct History {
    pub store: Arc<Store>,
    pub(super) settings: SharedSettings,
    workers: Arc<Workers>,
    damage: Counter,
}

impl History {
    pub fn new(store: Arc<Store>, workers: Arc<Workers>, damage: Counter) -> Arc<Self> {
        Arc::new(Self { store, settings: SharedSettings::default(), workers, damage })
    }

    /// The events after `after` and up to `last`. There is at least one, unless the store's history
    /// ends at `after`. A reader who knows the `stamp` of that event gets only what follows it.
    pub async fn page_after(
        &self,
        game: Uid,
        (after, stamp): (Sequence, Option<Stamp>),
        last: Sequence,
        max_bytes: usize,
    ) -> Result<EventPage> {
        // An event that was missing may have been written just before the row was read.
        for _ in 0..2 {
            let page = self.store.events_after(game, after, last, max_bytes).await;
            match page.map_err(|error| self.blame(game, error))? {
                Some(page) if stamp.is_some_and(|stamp| stamp != page.follows.stamp) => {
                    return Err(Error::HistoryLost);
                }
                Some(page) if after >= last || !page.events.is_empty() => return Ok(page),
                _ => {}
            }
            let row = self.store.game(game).await.map_err(|error| self.blame(game, error))?;
            let row = row.ok_or_else(|| Error::GameNotFound(game.to_string()))?;
            let (latest, edition) = (row.version.event(), row.edition);
            if latest.sequence < after {
                return Err(Error::HistoryLost);
            } else if latest.sequence == after && stamp.is_none_or(|stamp| stamp == latest.stamp) {
                return Ok(EventPage { follows: latest, events: Vec::new(), edition });
            }
        }
        Err(self.damaged(game, format_args!("event {after} or {} is missing", after + 1)))
    }

    /// Like [`Self::page_after`], for events that go to a caller as they were stored.
    pub(super) async fn checked_page_after(
        &self,
        game: Uid,
        after: (Sequence, Option<Stamp>),
        last: Sequence,
        max_bytes: usize,
    ) -> Result<EventPage> {
        let page = self.page_after(game, after, last, max_bytes).await?;
        page.events.iter().try_for_each(|stored| self.decode(game, stored).map(drop))?;
        Ok(page)
    }

    /// The stamp of an event, unless the store's event of that `sequence` has another `time`.
    pub async fn stamp_of(&self, game: Uid, sequence: Sequence, time: Time) -> Result<Stamp> {
        let page = self.page_after(game, (sequence - 1, None), sequence, MAX_BYTES_IN_PAGE).await?;
        let stored = page.events.first().ok_or(Error::HistoryLost)?;
        let is_same = self.decode(game, stored)?.time == Some(proto::fields::timestamp(time));
        is_same.then_some(stored.stamp).ok_or(Error::HistoryLost)
    }

    /// The page after `read` on the way to the version of `row`, which moves `read` past it.
    pub async fn next_page(&self, row: &GameRow, read: &mut EventId) -> Result<Option<EventPage>> {
        let latest = row.version.event();
        if read.sequence >= latest.sequence {
            return if *read == latest { Ok(None) } else { Err(Error::HistoryLost) };
        }
        let after = (read.sequence, Some(read.stamp));
        let page = self.page_after(row.uid, after, latest.sequence, MAX_BYTES_IN_PAGE).await?;
        let last = page.events.last().filter(|_| page.edition == row.edition);
        *read = last.ok_or(Error::HistoryLost)?.id();
        Ok(Some(page))
    }

    pub fn decode(&self, game: Uid, stored: &EventRow) -> Result<proto::Event> {
        Self::try_decode(stored)
            .ok_or_else(|| self.damaged(game, format_args!("event {} is garbled", stored.sequence)))
    }

    pub fn try_decode(stored: &EventRow) -> Option<proto::Event> {
        let event = proto::Event::decode(&*stored.body).ok();
        event.filter(|event| u32::try_from(event.sequence) == Ok(stored.sequence))
    }
}
