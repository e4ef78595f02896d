//! Finds a game, locks it, and brings its copy in memory up to date.

use prost::Message;

use super::{Error, Games, Held, Result, cache::Locked, live::Live};
use crate::{
    proto,
    rules::{Event, Game, Happening, State},
    store::{EventRow, GameRow, Tenant, Uid},
};

const MOST_BYTES_IN_PAGE: usize = 256 << 10;

/// A game as a caller names it: by its uid, or by the caller's own id.
#[derive(Clone, Copy)]
pub struct Address<'a> {
    pub tenant: &'a Tenant,
    pub id: &'a str,
    /// Unless it must be looked up by the caller's own id.
    pub uid: Option<Uid>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freshness {
    /// Enough to try a write, which the store refuses if the copy was behind.
    Cached,
    /// With all that any replica has written.
    Current,
}

impl Games {
    pub async fn open(&self, address: Address<'_>, freshness: Freshness) -> Result<Held> {
        let Address { tenant, id, uid } = address;
        let held = match uid {
            Some(uid) => self.open_uid(uid, freshness).await?,
            None => self.open_named(tenant, id, freshness).await?,
        };
        held.filter(|held| held.row.tenant == *tenant)
            .ok_or_else(|| Error::GameNotFound(id.to_owned()))
    }

    async fn open_named(
        &self,
        tenant: &Tenant,
        name: &str,
        freshness: Freshness,
    ) -> Result<Option<Held>> {
        if let Some(uid) = self.cache.named(tenant, name)
            && let Some(held) = self.open_uid(uid, freshness).await?
        {
            return Ok(Some(held));
        }
        // Not in memory, or deleted elsewhere, and then the name may be another game's by now.
        match Box::pin(self.store.game_named(tenant, name)).await? {
            Some(uid) => self.open_uid(uid, freshness).await,
            None => Ok(None),
        }
    }

    pub(super) async fn open_uid(&self, uid: Uid, freshness: Freshness) -> Result<Option<Held>> {
        let mut locked = self.lock(uid).await?;
        let may_be_behind = self.store.is_shared();
        let must_look = locked.live().is_none_or(|live| live.stale)
            || (may_be_behind && freshness == Freshness::Current);
        if must_look {
            // Boxed, here and above, so that the common call does not carry a query's state.
            Box::pin(self.refresh(&mut locked, uid)).await?;
        }
        Ok(locked.held(must_look || !may_be_behind))
    }

    pub(super) async fn lock(&self, uid: Uid) -> Result<Locked> {
        Ok(self.store.unless_failing(self.cache.lock(uid)).await?)
    }

    async fn refresh(&self, locked: &mut Locked, uid: Uid) -> Result<()> {
        let Some(row) = self.store.game(uid).await? else {
            locked.empty();
            return Ok(());
        };
        // A copy that is ahead of the store is of a history that a restored backup lacks.
        if locked.live().is_some_and(|live| live.game.sequence() > row.version.sequence) {
            locked.empty();
        }
        let mut page = Vec::new();
        // A long game keeps what it has loaded so far if its caller hangs up.
        while locked.live().is_none_or(|live| live.game.sequence() < row.version.sequence) {
            page = self.next_page(&row, locked.live().map(|live| &live.game)).await?;
            if page.is_empty() {
                locked.empty();
                return Ok(());
            }
            for stored in &page {
                let event = decode(&row, stored)?;
                let live = match locked.live() {
                    Some(live) => {
                        live.game.apply(&event);
                        live
                    }
                    None => locked.fill(Live::new(row.clone(), self.begin(&row, event)?)),
                };
                live.note(stored);
                live.stale = true;
            }
        }
        if let Some(live) = locked.live() {
            let finished = live.game.state() == State::Finished;
            self.feeds.announce(row.key, row.version, finished, &page);
            (live.row, live.stale) = (row, false);
        }
        Ok(())
    }

    /// The game as `row` found it, read past the cache. `None` if it has been deleted since.
    pub(super) async fn replay(&self, row: GameRow) -> Result<Option<Live>> {
        let mut game: Option<Game> = None;
        while game.as_ref().is_none_or(|game| game.sequence() < row.version.sequence) {
            let page = self.next_page(&row, game.as_ref()).await?;
            if page.is_empty() {
                return Ok(None);
            }
            for stored in &page {
                let event = decode(&row, stored)?;
                match &mut game {
                    Some(game) => game.apply(&event),
                    None => game = Some(self.begin(&row, event)?),
                }
            }
        }
        Ok(game.map(|game| Live::new(row, game)))
    }

    async fn next_page(&self, row: &GameRow, so_far: Option<&Game>) -> Result<Vec<EventRow>> {
        let missing = so_far.map_or(0, Game::sequence) + 1..=row.version.sequence;
        Ok(self.store.events(row.key, missing, MOST_BYTES_IN_PAGE).await?)
    }

    fn begin(&self, row: &GameRow, first: Event) -> Result<Game> {
        let Happening::Created(mut created) = first.happening else {
            return Err(Error::Internal(format!("{} does not begin with its creation", row.uid)));
        };
        created.settings = self.settings.share(created.settings);
        Ok(Game::new(created, first.time))
    }
}

fn decode(row: &GameRow, stored: &EventRow) -> Result<Event> {
    let event = proto::Event::decode(&*stored.body).ok();
    event.as_ref().and_then(proto::events::restore).ok_or_else(|| {
        let (game, sequence) = (row.uid, stored.sequence);
        Error::Internal(format!("event {sequence} of {game} is damaged, or of a later release"))
    })
}
