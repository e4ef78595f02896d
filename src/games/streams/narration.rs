//! What it takes to put a game's events into words: its settings and its players' names.
//!
//! A narration is built from the few events that bring those, so it costs far less than the game.
//! A cached one is used only if the store still has the event that it was read up to, and no erasure
//! has come since. An erasure changes the game's `token_version`, which every reader has at hand. So
//! does a new token, and one look at the game's `edition` tells the two apart.

use std::{collections::BTreeMap, sync::Arc};

use hashlink::LruCache;
use parking_lot::Mutex;

use crate::{
    error::{Error, Result},
    games::{Freshness, Games, History},
    language::Language,
    proto::{self, event::Kind},
    rules::{Event, Happening, Labels, Narrator, Sequence},
    store::{EventId, EventRow, Stamp, Uid},
    workers::Turns,
};

const MAX_BYTES_CACHED: usize = 64 << 20;
const MAX_BYTES_IN_PAGE: usize = 32 << 10;
/// What a narration takes besides its players, its squares and what its first event spells out.
const BYTES_IN_BARE_NARRATION: usize = 1024;
const BYTES_IN_BARE_PLAYER: usize = 192;

#[derive(Clone, Default)]
pub struct Narration {
    /// `None` if the game's first event cannot be read.
    narrator: Option<Narrator>,
    labels: Arc<Labels>,
    edition: i64,
    /// The game's, when `edition` was last confirmed.
    token_version: i64,
    through: EventId,
    /// Nobody can join after `through`.
    is_complete: bool,
    bytes: usize,
}

impl Narration {
    fn empty(edition: i64, token_version: i64) -> Self {
        Self { edition, token_version, bytes: BYTES_IN_BARE_NARRATION, ..Self::default() }
    }

    pub fn labels(&self) -> &Labels {
        &self.labels
    }

    pub(super) fn token_version(&self) -> i64 {
        self.token_version
    }

    /// The last event that it has been through.
    pub fn through(&self) -> EventId {
        self.through
    }

    /// `stamp` is what the store now has for the event at [`Self::through`].
    pub fn is_current(&self, token_version: i64, stamp: Stamp) -> bool {
        (self.token_version, self.through.stamp) == (token_version, stamp)
    }

    /// Whether it knows everyone who joined up to that event.
    pub fn covers(&self, sequence: Sequence) -> bool {
        self.is_complete || sequence <= self.through.sequence
    }

    /// The event's line, in `language` or else in the game's own. It is empty if damage keeps the
    /// event from being told.
    pub async fn tell(
        &self,
        games: &Games,
        game: Uid,
        event: &proto::Event,
        language: Option<Language>,
    ) -> Result<String> {
        let Some((narrator, event)) = self.read(event) else { return Ok(String::new()) };
        Ok(narrator.tell_in(language, &event, is_tied(games, game, &event).await?))
    }

    /// The same line, and the names of the players whom the event mentions.
    pub async fn tell_with_names(
        &self,
        games: &Games,
        game: Uid,
        event: &proto::Event,
        language: Option<Language>,
    ) -> Result<(String, BTreeMap<String, String>)> {
        let Some((narrator, event)) = self.read(event) else { return Ok(Default::default()) };
        let line = narrator.tell_in(language, &event, is_tied(games, game, &event).await?);
        Ok((line, narrator.display_names(&event)))
    }

    fn read(&self, event: &proto::Event) -> Option<(&Narrator, Event)> {
        self.narrator.as_ref().zip(proto::events::restore(event))
    }

    /// Takes the next event, and ignores any other.
    fn take(&mut self, id: EventId, event: &proto::Event) {
        if self.is_complete || id.sequence != self.through.sequence + 1 {
            return;
        }
        self.through = id;
        if matches!(event.kind, Some(Kind::DiceRolled(_))) {
            return;
        }
        let Some(Event { happening, .. }) = proto::events::restore(event) else { return };
        let bytes = prost::Message::encoded_len(event);
        match (happening, &mut self.narrator) {
            (Happening::Created(created), None) => {
                self.bytes += bytes * 2 + created.settings.board.last().number() as usize * 8;
                self.labels = created.labels.into();
                self.narrator = Some(Narrator::new(created.settings));
            }
            (Happening::Joined(player), Some(narrator)) => {
                self.bytes += bytes + BYTES_IN_BARE_PLAYER;
                narrator.introduce(&player, id.sequence);
            }
            (Happening::Started { .. }, Some(narrator)) => {
                self.is_complete = !narrator.settings().rules.free_play;
            }
            (Happening::Finished(_), _) => self.is_complete = true,
            _ => {}
        }
    }
}

pub struct NarratorCache {
    history: Arc<History>,
    /// With the sum of their bytes.
    cached: Mutex<(LruCache<Uid, Arc<Narration>>, usize)>,
    /// A crowd at one game reads its events once.
    scans: Turns<Uid>,
}

impl NarratorCache {
    pub fn new(history: Arc<History>) -> Self {
        Self { history, cached: Mutex::new((LruCache::new_unbounded(), 0)), scans: Turns::new(1) }
    }

    fn keep(&self, game: Uid, narration: Narration) -> Arc<Narration> {
        let (narration, (narrations, bytes)) = (Arc::new(narration), &mut *self.cached.lock());
        *bytes += narration.bytes;
        *bytes -= narrations.insert(game, narration.clone()).map_or(0, |old| old.bytes);
        while *bytes > MAX_BYTES_CACHED
            && let Some((_, oldest)) = narrations.remove_lru()
        {
            *bytes -= oldest.bytes;
        }
        narration
    }

    /// It must not be used unless it [is current](Narration::is_current).
    pub fn cached(&self, game: Uid) -> Option<Arc<Narration>> {
        self.cached.lock().0.get(&game).cloned()
    }

    /// Brings a current narration, or none, through events that are at hand. `None` if they do not follow it.
    pub fn advance(
        &self,
        game: Uid,
        token_version: i64,
        current: Option<Arc<Narration>>,
        events: &[(EventRow, proto::Event)],
    ) -> Option<Arc<Narration>> {
        let last = events.last()?.0.sequence;
        let mut narration = match current {
            Some(narration) if narration.covers(last) => return Some(narration),
            Some(narration) => Arc::unwrap_or_clone(narration),
            None if token_version == 0 => Narration::empty(0, 0),
            // The events do not say which edition they are of.
            None => return None,
        };
        events.iter().for_each(|(row, event)| narration.take(row.id(), event));
        narration.covers(last).then(|| self.keep(game, narration))
    }

    /// A narration that covers the event `until`. Giving that event's stamp may save a read.
    /// `token_version` must have been read before this call.
    pub async fn load(
        &self,
        game: Uid,
        token_version: i64,
        until: Sequence,
        stamp: Option<Stamp>,
    ) -> Result<Arc<Narration>> {
        let current = || self.cached(game).filter(|cached| cached.token_version == token_version);
        let mut _turn = None;
        if !current().is_some_and(|narration| narration.covers(until)) {
            _turn = Some(self.history.store.unless_failing(self.scans.wait(game)).await?);
        }
        let wanted = stamp.map(|stamp| EventId { sequence: until, stamp });
        if let Some(narration) = current().filter(|narration| Some(narration.through) == wanted) {
            return Ok(narration);
        }
        if let Some(narration) = self.cached(game) {
            match self.scan(game, Arc::unwrap_or_clone(narration), token_version, until).await {
                Err(Error::HistoryLost) => {}
                scanned => return scanned,
            }
        }
        self.scan(game, Narration::empty(0, token_version), token_version, until).await
    }

    /// It reads at least once, which shows whether the store still has the narration's history and
    /// edition.
    async fn scan(
        &self,
        game: Uid,
        mut narration: Narration,
        token_version: i64,
        until: Sequence,
    ) -> Result<Arc<Narration>> {
        let history = &self.history;
        loop {
            let EventId { sequence, stamp } = narration.through;
            let last = if narration.covers(until) { sequence } else { until };
            match history.page_after(game, (sequence, Some(stamp)), last, MAX_BYTES_IN_PAGE).await {
                Ok(page) if page.edition != narration.edition => {
                    narration = Narration::empty(page.edition, token_version);
                }
                Ok(page) => {
                    narration.token_version = token_version;
                    for stored in &page.events {
                        narration
                            .take(stored.id(), &history.decode(game, stored).unwrap_or_default());
                    }
                    if page.events.is_empty() {
                        break;
                    }
                }
                Err(Error::Damaged(_)) if narration.token_version != token_version => {
                    return Err(Error::HistoryLost);
                }
                // Those who joined after the damage go by their ids.
                Err(Error::Damaged(_)) => narration.is_complete = true,
                Err(error) => return Err(error),
            }
            if narration.covers(until) {
                break;
            }
        }
        Ok(self.keep(game, narration))
    }
}

/// It is false for an event whose line a tie would not change.
async fn is_tied(games: &Games, game: Uid, event: &Event) -> Result<bool> {
    if !Narrator::asks_for_tie(event) {
        return Ok(false);
    }
    match games.open_uid(game, Freshness::Current).await {
        Ok(held) => Ok(held.is_some_and(|held| held.game.is_tied())),
        Err(Error::Damaged(_) | Error::LaterRelease) => Ok(false),
        Err(error) => Err(error),
    }
}
