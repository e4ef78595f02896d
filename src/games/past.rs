//! A game as it stood after one of its events.

use std::sync::Arc;

use tokio::sync::Mutex;

use super::{Address, Freshness, Games, Live};
use crate::{
    error::{Error, Result},
    proto,
    rules::{Event, Faults, Game, Sequence},
    store::{EventId, GameRow, StoreError, Version},
};

/// A checkpoint stays this far behind, since a bot's calls for a few events may come in any order.
const CHECKPOINT_LAG: Sequence = 64;
/// A longer replay counts among its party's lists and exports.
const MAX_EVENTS_REPLAYED_FREELY: Sequence = 1024;

/// An earlier copy of a game, kept with the one in memory. Without it, asking for each event in
/// turn would replay the game from its beginning each time.
#[derive(Default)]
pub struct Checkpoint(Mutex<Option<Live>>);

pub struct Moment {
    pub game: Arc<Game>,
    /// The event itself, after the one before it.
    pub latest: Vec<Event>,
}

impl Games {
    /// The game after the event `sequence`, or else after its latest.
    pub async fn moment(&self, address: Address<'_>, sequence: Option<Sequence>) -> Result<Moment> {
        let mut held = self.open(address, Freshness::Current).await?;
        let (row, game) = (held.row.clone(), held.game.clone());
        let sequence = sequence.unwrap_or(game.sequence());
        if sequence > game.sequence() {
            let message =
                format!("is {sequence}, but the game's latest event is {}", game.sequence());
            return Err(Faults::one("sequence", message).into());
        }
        let checkpoint =
            (sequence < game.sequence()).then(|| held.checkpoint.get_or_insert_default().clone());
        drop(held);

        let read = async {
            let (event, latest) = self.latest_events(&row, sequence).await?;
            let game = match checkpoint {
                Some(checkpoint) => self.rewind(address, &row, &checkpoint, event).await?,
                None if event == row.version.event() => game,
                None => return Err(Error::HistoryLost),
            };
            Ok(Moment { game, latest })
        };
        match read.await {
            Err(Error::HistoryLost) => Err(StoreError::rolled_back().into()),
            moment => moment,
        }
    }

    /// The event `sequence`, and it in full after the one before it.
    async fn latest_events(
        &self,
        row: &GameRow,
        sequence: Sequence,
    ) -> Result<(EventId, Vec<Event>)> {
        let after = (sequence.saturating_sub(2), None);
        let page = self.history.page_after(row.uid, after, sequence, usize::MAX).await?;
        let last = page.events.last().filter(|_| page.edition == row.edition);
        let last = last.ok_or(Error::HistoryLost)?.id();
        let mut events = Vec::new();
        for stored in &page.events {
            events.extend(proto::events::restore(&self.history.decode(row.uid, stored)?));
        }
        Ok((last, events))
    }

    async fn rewind(
        &self,
        address: Address<'_>,
        row: &GameRow,
        Checkpoint(checkpoint): &Checkpoint,
        event: EventId,
    ) -> Result<Arc<Game>> {
        let mut kept = self.store.unless_failing(checkpoint.lock()).await?;
        // It is put back only if all goes well, so one of a lost history is never tried twice.
        let is_of_use =
            |it: &Live| it.row.edition == row.edition && it.game.sequence() <= event.sequence;
        let mut copy = kept.take().filter(is_of_use);
        let reached = copy.as_ref().map_or(0, |live| live.game.sequence());
        let mut _lane = None;
        if event.sequence - reached > MAX_EVENTS_REPLAYED_FREELY {
            _lane = Some(self.begin_bulk_read(address.party()).await?);
        }
        if event.sequence - reached > 2 * CHECKPOINT_LAG {
            let (earlier, _) = self.latest_events(row, event.sequence - CHECKPOINT_LAG).await?;
            self.history.replay(&as_of(row, earlier), &mut copy).await?;
        }
        let next = copy.as_ref().map(Live::snapshot);
        self.history.replay(&as_of(row, event), &mut copy).await?;
        *kept = next;
        copy.map(|live| live.game).ok_or(Error::HistoryLost)
    }
}

fn as_of(row: &GameRow, EventId { sequence, stamp }: EventId) -> GameRow {
    GameRow { version: Version { sequence, stamp, ..row.version }, ..row.clone() }
}
