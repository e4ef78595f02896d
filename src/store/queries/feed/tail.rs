//! The latest events of all feeds, from which a reader who keeps up is served without a query.
//!
//! Only a store that nobody else writes has one. Nothing is kept until a feed is first read.

use std::{collections::VecDeque, sync::Arc};

use foldhash::HashMap;
use parking_lot::Mutex;

use super::{FeedGame, Span};
use crate::store::{Append, EventRow, Uid};

const MAX_BYTES: usize = 16 << 20;
/// What an event takes here besides its body, if it is its game's only one.
const BYTES_IN_BARE_EVENT: usize = 256;

#[derive(Default)]
pub struct Tail(Mutex<Option<Kept>>);

#[derive(Default)]
struct Kept {
    games: HashMap<Uid, Game>,
    /// Each event's game and bytes, oldest first.
    order: VecDeque<(Uid, usize)>,
    bytes: usize,
}

#[derive(Default)]
struct Game {
    name: Option<Arc<str>>,
    token_version: i64,
    format: u32,
    /// They have no gap.
    events: VecDeque<EventRow>,
}

impl Tail {
    /// Takes appends that are on disk.
    pub fn extend<'a>(&self, appends: impl Iterator<Item = &'a Append>) {
        let Some(kept) = &mut *self.0.lock() else { return };
        appends.filter(|append| append.tenant.has_feed()).for_each(|append| kept.add(append));
        while kept.bytes > MAX_BYTES {
            kept.remove_oldest();
        }
    }

    /// To be called before a game is deleted or rewritten.
    pub fn forget(&self, game: Uid) {
        if let Some(kept) = &mut *self.0.lock() {
            kept.games.remove(&game);
        }
    }

    /// For each span, its game, if all of its events are here.
    pub(super) fn find(&self, spans: &[Span]) -> Vec<Option<FeedGame>> {
        let mut kept = self.0.lock();
        let games = &kept.get_or_insert_default().games;
        spans.iter().map(|span| games.get(&span.game)?.part(span)).collect()
    }
}

impl Kept {
    fn add(&mut self, Append { uid, name, version, summary, events, .. }: &Append) {
        if events.is_empty() && !self.games.contains_key(uid) {
            return;
        }
        let game = self
            .games
            .entry(*uid)
            .or_insert_with(|| Game { name: name.clone(), ..Game::default() });
        (game.token_version, game.format) = (version.token_version, summary.format);
        for event in events {
            // A commit that was reported as failed may have landed all the same.
            if game.events.back().is_some_and(|last| last.sequence + 1 != event.sequence) {
                game.events.clear();
            }
            game.events.push_back(event.clone());
            self.order.push_back((*uid, event.body.len() + BYTES_IN_BARE_EVENT));
            self.bytes += event.body.len() + BYTES_IN_BARE_EVENT;
        }
    }

    fn remove_oldest(&mut self) {
        let (uid, bytes) = self.order.pop_front().expect("the bytes are those of some event");
        self.bytes -= bytes;
        let Some(game) = self.games.get_mut(&uid) else { return };
        game.events.pop_front();
        if game.events.is_empty() {
            self.games.remove(&uid);
        }
    }
}

impl Game {
    fn part(&self, span: &Span) -> Option<FeedGame> {
        let oldest = self.events.front()?.sequence;
        let (first, last) = (span.first.checked_sub(oldest)?, span.last.checked_sub(oldest)?);
        (first <= last && (last as usize) < self.events.len()).then(|| FeedGame {
            name: self.name.as_deref().map(str::to_owned),
            token_version: self.token_version,
            format: self.format.into(),
            // With one writer, no event is ever replaced.
            known_stamp: span.known.stamp,
            events: self.events.range(first as usize..=last as usize).cloned().collect(),
        })
    }
}
