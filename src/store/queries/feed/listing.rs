//! Finds places in a feed, and lists the events after one.

use super::batch::Run;
use crate::{
    rules::{Sequence, Time},
    store::{Query, Result, Row, Stamp, Store, Tenant, Uid},
};

/// The place just after an event. The default is the place before a tenant's first event ever.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct FeedMark {
    pub position: i64,
    /// That of the row which lists the event.
    pub stamp: Stamp,
}

impl FeedMark {
    pub fn to_bytes(self) -> [u8; 16] {
        ((self.position as u128) << 64 | u128::from(self.stamp.0 as u64)).to_be_bytes()
    }

    pub fn from_bytes(bytes: [u8; 16]) -> Self {
        let both = u128::from_be_bytes(bytes);
        Self { position: (both >> 64) as i64, stamp: Stamp(both as i64) }
    }

    fn read(row: &mut Row) -> Result<Self> {
        Ok(Self { position: row.take()?, stamp: Stamp(row.take()?) })
    }

    /// Whether a reader can go on from here, given the first row at or after this position.
    fn fits(self, row: Option<(Self, bool)>) -> bool {
        match row {
            None => self == Self::default(),
            Some((end, true)) => self == end,
            Some((end, false)) => self == Self::default() || self.stamp == end.stamp,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Listed {
    pub game: Uid,
    pub sequence: Sequence,
    pub mark: FeedMark,
}

#[derive(Debug, Default)]
pub struct Listing {
    pub events: Vec<Listed>,
    /// The place after them, and after any damaged rows that follow them.
    pub end: FeedMark,
    pub has_more: bool,
    /// How many events the feed's own damaged or missing rows would have listed.
    pub lost: i64,
}

impl Store {
    /// Gives a position to every event that was committed before this call.
    pub async fn number_feed(&self) -> Result<()> {
        self.watchdog.read(self.database.number_feed()).await
    }

    /// The next events: `max_events`, or as far as the one that passes about `max_bytes`. `None` if
    /// events after the mark were trimmed, or it is not of this history.
    pub async fn feed_after(
        &self,
        tenant: &Tenant,
        after: FeedMark,
        max_events: u32,
        max_bytes: usize,
    ) -> Result<Option<Listing>> {
        let query = Query::new(
            "SELECT position, stamp, runs FROM feed_batches WHERE tenant = $1 AND position >= $2
             AND position <= coalesce(
                 (SELECT min(position) FROM feed_batches WHERE tenant = $1 AND position > $3), $4)
             ORDER BY position",
        );
        let last = after.position.saturating_add(max_events.into());
        let query = query.bind(tenant.as_str()).bind(after.position).bind(last).bind(last);
        let read = |row: &mut Row| Ok((FeedMark::read(row)?, row.take::<Option<Vec<u8>>>()?));
        let rows = self.query_as(query, read).await?;
        let fits = after.fits(rows.first().map(|(end, runs)| (*end, runs.is_none())));
        Ok(fits.then(|| list(rows, after, max_events as usize, max_bytes)))
    }

    /// Whether [`Self::feed_after`] would still take the mark.
    pub async fn feed_has(&self, tenant: &Tenant, mark: FeedMark) -> Result<bool> {
        let query = Query::new(
            "SELECT position, stamp, CASE WHEN runs IS NULL THEN position END FROM feed_batches
             WHERE tenant = $1 AND position >= $2 ORDER BY position LIMIT 1",
        );
        let read = |row: &mut Row| Ok((FeedMark::read(row)?, row.take::<Option<i64>>()?.is_some()));
        let mut rows = self.query_as(query.bind(tenant.as_str()).bind(mark.position), read).await?;
        Ok(mark.fits(rows.pop()))
    }

    /// Just before the oldest event kept.
    pub async fn feed_start(&self, tenant: &Tenant) -> Result<FeedMark> {
        let query = Query::new(
            "SELECT position, stamp FROM feed_batches WHERE tenant = $1 AND runs IS NULL
             AND position = (SELECT min(position) FROM feed_batches WHERE tenant = $1)",
        );
        self.feed_mark(query.bind(tenant.as_str())).await
    }

    /// After the latest event that has a position.
    pub async fn feed_end(&self, tenant: &Tenant) -> Result<FeedMark> {
        self.feed_at(tenant, Time(i64::MAX)).await
    }

    /// Before the events that were written from `time` on. It searches back from the end.
    pub async fn feed_at(&self, tenant: &Tenant, time: Time) -> Result<FeedMark> {
        let query = Query::new(
            "SELECT position, stamp FROM feed_batches
             WHERE tenant = $1 AND (written < $2 OR runs IS NULL) ORDER BY position DESC LIMIT 1",
        );
        self.feed_mark(query.bind(tenant.as_str()).bind(time.0)).await
    }

    async fn feed_mark(&self, query: Query) -> Result<FeedMark> {
        Ok(self.query_as(query, FeedMark::read).await?.pop().unwrap_or_default())
    }
}

fn list(
    rows: Vec<(FeedMark, Option<Vec<u8>>)>,
    after: FeedMark,
    max_events: usize,
    max_bytes: usize,
) -> Listing {
    let (mut listing, mut bytes) = (Listing { end: after, ..Listing::default() }, 0);
    for (end, runs) in rows.into_iter().filter(|(end, _)| end.position > after.position) {
        let runs = Run::all_from_bytes(&runs.unwrap_or_default());
        let events: i64 = runs.iter().map(|run| i64::from(run.events)).sum();
        let mut position = end.position - events;
        // Only the row that the reader is in can begin before the reader's place.
        if position < listing.end.position && end.stamp != after.stamp || events == 0 {
            listing.lost += end.position - listing.end.position;
            listing.end = end;
            continue;
        }
        for run in runs {
            let given = (listing.end.position - position).clamp(0, run.events.into()) as u32;
            for index in given..run.events {
                if listing.events.len() >= max_events || bytes > max_bytes {
                    listing.has_more = true;
                    return listing;
                }
                let mark = FeedMark { position: position + i64::from(index) + 1, ..end };
                listing.lost += mark.position - 1 - listing.end.position;
                let sequence = run.first.wrapping_add(index);
                listing.events.push(Listed { game: run.game, sequence, mark });
                listing.end = mark;
                bytes += (run.bytes / run.events) as usize;
            }
            position += i64::from(run.events);
        }
    }
    // Rows that were passed over as damaged may have been all that was read.
    listing.has_more = listing.lost > 0;
    listing
}
