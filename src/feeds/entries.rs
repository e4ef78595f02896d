//! Turns what a feed lists into entries: each event with its game's id and labels, in words too.

use std::{collections::VecDeque, sync::Arc};

use foldhash::{HashMap, HashMapExt, fast::RandomState};
use futures_util::{StreamExt, TryStreamExt, stream};
use indexmap::IndexMap;
use prost::Message;

use super::{FeedQuery, page::Entry};
use crate::{
    error::{Error, Result},
    games::{Games, History, Narration},
    proto::{self, FeedEntry, stored},
    rules::FORMAT,
    store::{EventRow, FeedGame, Listed, Span, StoreError, Tenant, Uid},
};

/// It hides a distant store's round trips when many games are new to this replica.
const MAX_NARRATIONS_LOADED_AT_ONCE: usize = 32;

/// A game's part of a page.
struct Part {
    name: Option<String>,
    is_of_later_release: bool,
    /// Those that could be read, in order.
    events: VecDeque<(EventRow, proto::Event)>,
}

impl Part {
    fn new(FeedGame { name, format, events, .. }: FeedGame) -> Self {
        let mut decoded = VecDeque::with_capacity(events.len());
        decoded.extend(
            events.into_iter().filter_map(|row| History::try_decode(&row).map(|it| (row, it))),
        );
        Self { name, is_of_later_release: format > FORMAT.into(), events: decoded }
    }
}

/// The events of one listing. They are right only if the feed still has that listing afterwards.
pub struct Fetched<'a> {
    games: &'a Games,
    parts: HashMap<Uid, (Part, Arc<Narration>)>,
}

impl<'a> Fetched<'a> {
    pub async fn load(games: &'a Games, tenant: &Tenant, listed: &[Listed]) -> Result<Self> {
        let mut spans = IndexMap::with_capacity_and_hasher(listed.len(), RandomState::default());
        for &Listed { game, sequence, .. } in listed {
            let new = || {
                let narration = games.narrators.cached(game);
                let known =
                    narration.as_ref().map(|narration| narration.through()).unwrap_or_default();
                (Span { game, first: sequence, last: sequence, known }, narration)
            };
            spans.entry(game).or_insert_with(new).0.last = sequence;
        }
        let (spans, narrations): (Vec<_>, Vec<_>) = spans.into_values().unzip();
        let found = fetch(games, tenant, &spans).await?;

        let (mut parts, mut unknown) = (HashMap::with_capacity(spans.len()), Vec::new());
        for ((span, cached), game) in spans.into_iter().zip(narrations).zip(found) {
            let Some(game) = game else { continue };
            let (token_version, stamp) = (game.token_version, game.known_stamp);
            let cached = cached.filter(|narration| narration.is_current(token_version, stamp));
            let mut part = Part::new(game);
            let advanced = games.narrators.advance(
                span.game,
                token_version,
                cached,
                part.events.make_contiguous(),
            );
            match advanced.filter(|narration| narration.covers(span.last)) {
                Some(narration) => _ = parts.insert(span.game, (part, narration)),
                None => unknown.push(load_narration(games, span, token_version, part)),
            }
        }
        let mut loads = stream::iter(unknown).buffer_unordered(MAX_NARRATIONS_LOADED_AT_ONCE);
        while let Some(loaded) = loads.try_next().await? {
            parts.extend(loaded);
        }
        Ok(Self { games, parts })
    }

    /// `None` if the game was deleted, or lacks one of the query's labels.
    pub async fn entry(&mut self, listed: Listed, query: &FeedQuery) -> Result<Option<Entry>> {
        let Listed { game: uid, sequence, .. } = listed;
        let Some((part, narration)) = self.parts.get_mut(&uid) else { return Ok(None) };
        if !query.labels.iter().all(|(key, value)| narration.labels().get(key) == Some(value)) {
            return Ok(None);
        }
        let (event, encoded) = match part.events.pop_front_if(|(row, _)| row.sequence == sequence) {
            // This release does not know the kind, and so cannot tell the event.
            Some((_, event)) if event.kind.is_none() && part.is_of_later_release => {
                return Err(Error::LaterRelease);
            }
            Some((row, event)) => (event, stored::split(row.body).1),
            None => {
                self.games
                    .history
                    .damaged(uid, format_args!("event {sequence} is missing or garbled"));
                let bare = proto::Event::default().with_sequence(sequence as i32);
                let encoded = bare.encode_to_vec().into();
                (bare, encoded)
            }
        };
        let (text, display_names) =
            narration.tell_with_names(self.games, uid, &event, query.language).await?;
        let id = uid.to_string();
        let about = FeedEntry {
            game_id: part.name.as_ref().unwrap_or(&id).clone(),
            uid: id,
            labels: narration.labels().clone(),
            text,
            event: None,
            display_names,
        };
        Ok(Some(Entry { about, event: encoded, time: event.time }))
    }
}

/// If the query meets a damaged page, each game is fetched alone, so that only its own events are lost.
async fn fetch(games: &Games, tenant: &Tenant, spans: &[Span]) -> Result<Vec<Option<FeedGame>>> {
    match games.store.feed_games(tenant, spans).await {
        Err(error) if error.is_damage() => {}
        found => return Ok(found?),
    }
    let mut found = Vec::new();
    for span in spans.chunks(1) {
        match games.store.feed_games(tenant, span).await {
            Err(error) if error.is_damage() => found.push(Some(FeedGame::default())),
            one => found.extend(one?),
        }
    }
    Ok(found)
}

/// `None` if the game has been deleted since it was fetched.
async fn load_narration(
    games: &Games,
    span: Span,
    token_version: i64,
    part: Part,
) -> Result<Option<(Uid, (Part, Arc<Narration>))>> {
    match games.narrators.load(span.game, token_version, span.last, None).await {
        Err(Error::GameNotFound(_)) => Ok(None),
        Err(Error::HistoryLost) => Err(StoreError::rolled_back().into()),
        narration => Ok(Some((span.game, (part, narration?)))),
    }
}
