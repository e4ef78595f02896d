//! Fetches the events that a feed lists, of many games with one query.

use serde_json::{Value as Json, json};

use crate::{
    rules::Sequence,
    store::{EventId, EventRow, Query, Result, Row, Stamp, Store, Tenant, Uid},
};

/// The events wanted of one game.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub game: Uid,
    pub first: Sequence,
    pub last: Sequence,
    /// An event that the reader has met before. Its stamp tells whether the store still has it.
    pub known: EventId,
}

/// A game's row and some of its events, as they were at one moment.
#[derive(Debug, Default)]
pub struct FeedGame {
    pub name: Option<String>,
    pub token_version: i64,
    pub format: i64,
    pub known_stamp: Stamp,
    /// In order. Only damage leaves one of the span out.
    pub events: Vec<EventRow>,
}

impl Store {
    /// For each span, its game, or `None` if the store does not have it.
    pub async fn feed_games(
        &self,
        tenant: &Tenant,
        spans: &[Span],
    ) -> Result<Vec<Option<FeedGame>>> {
        if self.is_shared() {
            return self.query_feed_games(tenant, spans).await;
        }
        let mut games = self.tail.find(spans);
        let missing = spans.iter().zip(&games).filter(|(_, game)| game.is_none());
        let missing = Vec::from_iter(missing.map(|(span, _)| *span));
        if !missing.is_empty() {
            let stored = self.query_feed_games(tenant, &missing).await?;
            games
                .iter_mut()
                .filter(|game| game.is_none())
                .zip(stored)
                .for_each(|(to, it)| *to = it);
        }
        Ok(games)
    }

    async fn query_feed_games(
        &self,
        tenant: &Tenant,
        spans: &[Span],
    ) -> Result<Vec<Option<FeedGame>>> {
        let wanted = spans.iter().map(|Span { game, first, last, known }| {
            json!([hex::encode(game.0), known.sequence, first, last])
        });
        let query = Query::new(self.database.feed_events_query())
            .bind(tenant.as_str())
            .bind(Json::from_iter(wanted).to_string().as_str());
        let mut games = Vec::from_iter(spans.iter().map(|_| None));
        for mut row in self.query(query).await? {
            let place = &mut games[row.take::<u32>()? as usize];
            let game: &mut FeedGame = place.get_or_insert(read_game(&mut row)?);
            game.events.extend(read_event(&mut row));
        }
        for game in games.iter_mut().flatten() {
            game.events.sort_unstable_by_key(|event| event.sequence);
        }
        Ok(games)
    }
}

fn read_game(row: &mut Row) -> Result<FeedGame> {
    Ok(FeedGame {
        name: row.take()?,
        token_version: row.take()?,
        format: row.take()?,
        known_stamp: Stamp(row.take::<Option<_>>()?.unwrap_or_default()),
        events: Vec::new(),
    })
}

fn read_event(row: &mut Row) -> Option<EventRow> {
    let (sequence, stamp) = (row.take().ok()?, Stamp(row.take().ok()?));
    Some(EventRow { sequence, stamp, body: row.take::<Vec<u8>>().ok()?.into(), receipt: None })
}
