//! Reads a game's events, a page at a time.

use crate::{
    rules::Sequence,
    store::{EventId, EventRow, IdempotencyKey, Query, Result, Stamp, Store, Uid},
};

const MAX_EVENTS_IN_PAGE: u32 = 512;
/// Covers the row of the event that a page follows, which has no body.
const BYTES_IN_BARE_ROW: usize = 64;

/// Events with no gap, read at one moment together with the event before them. A reader that
/// checks each page's `follows` against what it has is therefore reading a single history.
#[derive(Debug)]
pub struct EventPage {
    pub follows: EventId,
    pub events: Vec<EventRow>,
    /// That of the game, if there are events. Pages of two editions name a player differently.
    pub edition: i64,
}

impl Store {
    /// The events after `after`, as far as `last` or the one that passes `max_bytes`. `None` if the
    /// game has no event `after`.
    pub async fn events_after(
        &self,
        game: Uid,
        after: Sequence,
        last: Sequence,
        max_bytes: usize,
    ) -> Result<Option<EventPage>> {
        let query = Query::new(
            "SELECT sequence, stamp, CASE WHEN sequence > $1 THEN body END,
                    receipt, (SELECT edition FROM games WHERE uid = $2)
             FROM events
             WHERE game = (SELECT id FROM games WHERE uid = $2) AND sequence BETWEEN $1 AND $3
             ORDER BY sequence",
        );
        let last = last.min(after.saturating_add(MAX_EVENTS_IN_PAGE));
        let query = query.bind(after).bind(game.0).bind(last);
        let query = query.most_bytes(max_bytes.saturating_add(BYTES_IN_BARE_ROW));
        let (mut rows, mut edition) = (Vec::new(), 0);
        for mut row in self.query(query).await? {
            rows.push(EventRow {
                sequence: row.take()?,
                stamp: Stamp(row.take()?),
                body: row.take::<Option<Vec<u8>>>()?.unwrap_or_default().into(),
                receipt: row.take::<Option<_>>()?.map(IdempotencyKey::from_bytes),
            });
            edition = row.take()?;
        }
        let mut rows = rows.into_iter().peekable();
        let follows = match rows.next_if(|first| first.sequence == after) {
            Some(first) => first.id(),
            None if after == 0 => EventId::default(),
            None => return Ok(None),
        };
        let unbroken = (after + 1..).zip(rows).take_while(|(next, event)| event.sequence == *next);
        Ok(Some(EventPage { follows, events: unbroken.map(|(_, event)| event).collect(), edition }))
    }
}
