//! Finds a game, locks it, and brings its copy in memory up to date.

use std::sync::atomic::Ordering::SeqCst;

use super::{Games, Held, Token, cache::Locked, history::Replayed, streams::heads::News};
use crate::{
    error::{Error, Result},
    rules::State,
    store::{Tenant, Uid},
    workers::{ClientAddress, Party},
};

/// The first can meet a copy of a lost history, and the second a failover. A third that fails has
/// met a row that does not match its events.
const LOAD_ATTEMPTS: usize = 3;

/// A game as a caller names it: by its uid, or by the caller's own id.
#[derive(Clone, Copy)]
pub struct Address<'a> {
    pub tenant: &'a Tenant,
    pub id: &'a str,
    /// Unless it must be looked up by the caller's own id.
    pub uid: Option<Uid>,
    /// If given, the game opens only while this is good.
    pub token: Option<&'a Token>,
    /// Where the caller is, if the game is a guest's.
    pub guest: Option<ClientAddress>,
}

impl Address<'_> {
    /// A token's holder hears only that the token is void.
    pub(super) fn not_found(&self) -> Error {
        self.token.map_or_else(|| Error::GameNotFound(self.id.to_owned()), Token::void)
    }

    pub fn party(&self) -> Party {
        Party::of(self.tenant, self.guest)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Freshness {
    /// Enough to try a write, which the store refuses if the copy was behind.
    Cached,
    /// With all that any replica has written.
    Current,
}

impl Games {
    pub async fn open(&self, address: Address<'_>, mut freshness: Freshness) -> Result<Held> {
        loop {
            let opened = match address.uid {
                Some(uid) => self.open_uid(uid, freshness).await,
                None => self.open_named(address.tenant, address.id, freshness).await,
            };
            let held = match opened {
                Ok(held) => held.filter(|held| held.row.tenant == *address.tenant),
                // Another tenant's game does not exist, whatever is wrong with it.
                Err(error @ (Error::Damaged(_) | Error::LaterRelease)) => {
                    return self.entry(address).await.and(Err(error));
                }
                Err(error) => return Err(error),
            };
            let held = held.ok_or_else(|| address.not_found())?;
            let Some(token) = address.token else { return Ok(held) };
            match token.check(&held) {
                Ok(()) => return Ok(held),
                Err(void) if held.is_current => return Err(void),
                // Another replica may have issued it.
                Err(_) => freshness = Freshness::Current,
            }
        }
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
        match self.store.game_named(tenant, name).await? {
            Some(uid) => self.open_uid(uid, freshness).await,
            None => Ok(None),
        }
    }

    /// A name's uid may be that of a game which another replica has deleted.
    pub async fn uid_of(
        &self,
        Address { tenant, id, uid, .. }: Address<'_>,
    ) -> Result<Option<Uid>> {
        match uid.or_else(|| self.cache.named(tenant, id)) {
            None => Ok(Box::pin(self.store.game_named(tenant, id)).await?),
            uid => Ok(uid),
        }
    }

    pub(super) async fn open_existing(&self, uid: Uid, freshness: Freshness) -> Result<Held> {
        let held = self.open_uid(uid, freshness).await?;
        held.ok_or_else(|| Error::GameNotFound(uid.to_string()))
    }

    pub async fn open_uid(&self, uid: Uid, freshness: Freshness) -> Result<Option<Held>> {
        let arrived = self.cache.refreshes.load(SeqCst);
        let mut locked = self.lock(uid).await?;
        let live = locked.live().filter(|live| !live.stale);
        // A refresh that began while this call waited will do, so a crowd at one game costs one read.
        let is_current =
            live.as_ref().is_some_and(|live| live.refresh > arrived || !self.store.is_shared());
        let must_look = live.is_none() || (!is_current && freshness == Freshness::Current);
        if must_look {
            // What few calls wait for is boxed in this file, so that the others do not carry it.
            Box::pin(self.refresh(&mut locked, uid)).await?;
        }
        Ok(locked.held(must_look || is_current))
    }

    pub(super) async fn lock(&self, uid: Uid) -> Result<Locked> {
        match self.cache.try_lock(uid) {
            Some(locked) => Ok(locked),
            None => Ok(Box::pin(self.store.unless_failing(self.cache.lock(uid))).await?),
        }
    }

    async fn refresh(&self, locked: &mut Locked, uid: Uid) -> Result<()> {
        for _ in 0..LOAD_ATTEMPTS {
            match self.catch_up(locked, uid).await {
                Ok(()) => return Ok(()),
                Err(Error::HistoryLost) => locked.empty(),
                Err(Error::GameNotFound(_)) => {
                    locked.empty();
                    return Ok(());
                }
                Err(error @ Error::Damaged(_)) => {
                    locked.empty();
                    return Err(error);
                }
                // A long game keeps what it has loaded so far.
                Err(error) => return Err(error),
            }
        }
        Err(self.history.damaged(uid, "its row does not match its events"))
    }

    async fn catch_up(&self, locked: &mut Locked, uid: Uid) -> Result<()> {
        let refresh = self.cache.refreshes.fetch_add(1, SeqCst) + 1;
        let announced = self.heads.known(uid).map(|known| known.version);
        let row = self.store.game(uid).await.map_err(|error| self.history.blame(uid, error))?;
        let row = row.ok_or_else(|| Error::GameNotFound(uid.to_string()))?;
        let lacks_quiz = row.questions > 0 && locked.live().is_none_or(|live| live.quiz.is_none());
        let quiz = if lacks_quiz { Some(self.history.quiz(&row).await?) } else { None };
        let page = self.history.replay(&row, locked).await?;
        if let Some(live) = locked.live() {
            if let Some(quiz) = quiz {
                live.footprint.add_beside_events(quiz.bytes);
                live.quiz = Some(quiz);
            }
            live.refresh = refresh;
            let finished = live.game.state() == State::Finished;
            let news = News {
                version: row.version,
                finished,
                follows: page.follows,
                latest: &page.events,
            };
            self.heads.announce(uid, announced, &news);
        }
        Ok(())
    }
}
