//! Reads a game's stored events, and never strays from one history into another.

use std::panic::{AssertUnwindSafe, catch_unwind};

use prost::Message;

use super::{Games, live::Live};
use crate::{
    error::{Error, Result},
    proto,
    rules::{Event, FORMAT, Game, Happening, Sequence},
    store::{EventId, EventRow, GameRow, Page, Stamp, Uid},
};

const MAX_BYTES_IN_REPLAYED_PAGE: usize = 256 << 10;
/// A replay of more events than this waits for its tenant's turn.
const MAX_EVENTS_REPLAYED_FREELY: Sequence = 1024;

/// Where a replay builds its game. It keeps what it has so far if the replay stops.
pub trait Replayed {
    fn live(&mut self) -> Option<&mut Live>;
    fn fill(&mut self, live: Live) -> &mut Live;
}

impl Replayed for Option<Live> {
    fn live(&mut self) -> Option<&mut Live> {
        self.as_mut()
    }

    fn fill(&mut self, live: Live) -> &mut Live {
        self.insert(live)
    }
}

impl Games {
    /// The events after `after` and up to `last`. There is at least one, unless the store's history
    /// ends at `after`. A reader who knows the `stamp` of that event gets only what follows it.
    pub(super) async fn page_after(
        &self,
        game: Uid,
        (after, stamp): (Sequence, Option<Stamp>),
        last: Sequence,
        max_bytes: usize,
    ) -> Result<Page> {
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
            let latest = row.ok_or_else(|| Error::GameNotFound(game.to_string()))?.version.event();
            if latest.sequence < after {
                return Err(Error::HistoryLost);
            } else if latest.sequence == after && stamp.is_none_or(|stamp| stamp == latest.stamp) {
                return Ok(Page { follows: latest, events: Vec::new(), edition: 0 });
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
    ) -> Result<Page> {
        let page = self.page_after(game, after, last, max_bytes).await?;
        page.events.iter().try_for_each(|stored| self.decode(game, stored).map(drop))?;
        Ok(page)
    }

    /// Gives `take` each page of a game's history, from its start to the version of `row`.
    pub(super) async fn each_page(
        &self,
        row: &GameRow,
        max_bytes: usize,
        mut take: impl FnMut(Page) -> Result<()>,
    ) -> Result<()> {
        let (mut read, latest) = (EventId::default(), row.version.event());
        while read != latest {
            let after = (read.sequence, Some(read.stamp));
            let page = self.page_after(row.uid, after, latest.sequence, max_bytes).await?;
            read = page.events.last().ok_or(Error::HistoryLost)?.id();
            take(page)?;
        }
        Ok(())
    }

    /// Brings `copy` to the version of `row`, and gives the last page that it took.
    pub(super) async fn replay(&self, row: &GameRow, copy: &mut impl Replayed) -> Result<Page> {
        if row.format > FORMAT {
            return Err(Error::LaterRelease);
        }
        if copy.live().is_some_and(|live| live.row.edition != row.edition) {
            return Err(Error::HistoryLost);
        }
        let wanted = row.version.event();
        let mut reached = copy.live().map(|live| live.row.version.event()).unwrap_or_default();
        let mut turn = None;
        if wanted.sequence.saturating_sub(reached.sequence) > MAX_EVENTS_REPLAYED_FREELY {
            turn =
                Some(self.store.unless_failing(self.long_replays.wait(row.tenant.clone())).await?);
        }
        let mut page = Page { follows: reached, events: Vec::new(), edition: row.edition };
        while reached.sequence < wanted.sequence {
            let after = (reached.sequence, Some(reached.stamp));
            page = self
                .page_after(row.uid, after, wanted.sequence, MAX_BYTES_IN_REPLAYED_PAGE)
                .await?;
            reached = page
                .events
                .last()
                .filter(|_| page.edition == row.edition)
                .ok_or(Error::HistoryLost)?
                .id();
            page.events.iter().try_for_each(|stored| self.apply(row, stored, copy))?;
        }
        drop(turn);
        let live = copy.live().filter(|_| reached == wanted).ok_or(Error::HistoryLost)?;
        (live.row, live.stale) = (row.clone(), false);
        Ok(page)
    }

    fn apply(&self, row: &GameRow, stored: &EventRow, copy: &mut impl Replayed) -> Result<()> {
        let damaged = |how| self.damaged(row.uid, format_args!("event {} {how}", stored.sequence));
        let event = proto::events::restore(&self.decode(row.uid, stored)?);
        let event = event.ok_or_else(|| damaged("is incomplete"))?;
        let live = match (copy.live(), event) {
            (Some(live), event) => {
                // The rules trust their events, and one that was damaged can name an empty seat.
                let apply = AssertUnwindSafe(|| (live.game.apply(&event), live.game.deadline()));
                catch_unwind(apply).map_err(|_| damaged("does not fit the game"))?;
                live
            }
            (None, Event { happening: Happening::Created(mut created), time, .. }) => {
                created.settings = self.settings.share(created.settings);
                copy.fill(Live::new(row.clone(), Game::new(created, time)))
            }
            (None, _) => return Err(damaged("does not create the game")),
        };
        let EventId { sequence, stamp } = stored.id();
        (live.row.version.sequence, live.row.version.stamp, live.stale) = (sequence, stamp, true);
        live.note(stored);
        Ok(())
    }

    pub(super) fn decode(&self, game: Uid, stored: &EventRow) -> Result<proto::Event> {
        Self::try_decode(stored)
            .ok_or_else(|| self.damaged(game, format_args!("event {} is garbled", stored.sequence)))
    }

    pub fn try_decode(stored: &EventRow) -> Option<proto::Event> {
        let event = proto::Event::decode(&*stored.body).ok();
        event.filter(|event| u32::try_from(event.sequence) == Ok(stored.sequence))
    }
}
