//! Builds a game by applying its stored events.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    sync::Arc,
};

use super::History;
use crate::{
    error::{Error, Result},
    games::live::Live,
    proto,
    rules::{Event, FORMAT, Game, Happening, Sequence},
    store::{EventId, EventPage, EventRow, GameRow},
};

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

impl History {
    /// Brings `copy` to the version of `row`, and gives the last page that it took.
    pub(in crate::games) async fn replay(
        &self,
        row: &GameRow,
        copy: &mut impl Replayed,
    ) -> Result<EventPage> {
        if row.format > FORMAT {
            return Err(Error::LaterRelease);
        }
        if copy.live().is_some_and(|live| live.row.edition != row.edition) {
            return Err(Error::HistoryLost);
        }
        let mut reached = copy.live().map(|live| live.row.version.event()).unwrap_or_default();
        let mut turn = None;
        if row.version.sequence.saturating_sub(reached.sequence) > MAX_EVENTS_REPLAYED_FREELY {
            turn = Some(
                self.store
                    .unless_failing(self.workers.long_replays.wait(row.tenant.clone()))
                    .await?,
            );
        }
        let mut page = EventPage { follows: reached, events: Vec::new(), edition: row.edition };
        while let Some(next) = self.next_page(row, &mut reached).await? {
            page = next;
            page.events.iter().try_for_each(|stored| self.apply(row, stored, copy))?;
        }
        drop(turn);
        let live = copy.live().ok_or(Error::HistoryLost)?;
        (live.row, live.stale) = (row.clone(), false);
        Ok(page)
    }

    fn apply(&self, row: &GameRow, stored: &EventRow, copy: &mut impl Replayed) -> Result<()> {
        let damaged = |how| self.damaged(row.uid, format_args!("event {} {how}", stored.sequence));
        let event = proto::events::restore(&self.decode(row.uid, stored)?);
        let event = event.ok_or_else(|| damaged("is incomplete"))?;
        let mut footprint = copy.live().map(|live| live.footprint).unwrap_or_default();
        footprint.add(&event, stored.body.len());
        let live = match (copy.live(), event) {
            (Some(live), event) => {
                // The rules trust their events, and one that was damaged can name an empty seat.
                let apply = AssertUnwindSafe(|| {
                    (Arc::make_mut(&mut live.game).apply(&event), live.game.deadline())
                });
                catch_unwind(apply).map_err(|_| damaged("does not fit the game"))?;
                live
            }
            (None, Event { happening: Happening::Created(mut created), time, .. }) => {
                created.settings = self.settings.share(created.settings);
                copy.fill(Live::new(row.clone(), Game::new(created, time).into()))
            }
            (None, _) => return Err(damaged("does not create the game")),
        };
        let EventId { sequence, stamp } = stored.id();
        (live.row.version.sequence, live.row.version.stamp, live.stale) = (sequence, stamp, true);
        live.footprint = footprint;
        live.note(stored);
        Ok(())
    }
}
