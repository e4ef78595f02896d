//! Bounds on what callers may have going on. Past one, a call is refused and not queued.

use std::{num::NonZeroU32, sync::Arc, time::Duration};

use dashmap::DashMap;
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{
    caller::{Caller, Credential, Seat},
    keys::KeyDigest,
};
use crate::{games::Error, rules::Sequence, store::Uid};

// A seat token is in a stranger's hands, so it gets little of what all share.
const MOST_STREAMS_FOR_SEAT: usize = 4;
const MOST_CALLS_FOR_SEAT: usize = 32;
const MOST_REFLECTIONS: usize = 128;
/// Of memory, for all large requests and replies together.
pub const BUDGET_BYTES: usize = 256 << 20;
/// Messages up to this size have a budget of their own, so that imports leave room for games.
const MOST_BYTES_IN_MEDIUM: usize = 512 << 10;
const MEDIUM_BUDGET_BYTES: usize = 64 << 20;
const BETWEEN_CLEANUPS: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub struct Limits {
    pub calls: usize,
    pub streams: usize,
    pub connections: usize,
    pub calls_a_second: Option<NonZeroU32>,
}

pub struct Bound {
    room: Arc<Semaphore>,
    limit: String,
}

impl Bound {
    fn new(most: usize, of_what: &str) -> Self {
        Self { room: Arc::new(Semaphore::new(most)), limit: format!("{most} {of_what}") }
    }

    pub fn take(&self, amount: usize) -> Result<OwnedSemaphorePermit, Error> {
        let taken = self.room.clone().try_acquire_many_owned(amount.try_into().unwrap_or(u32::MAX));
        taken.map_err(|_| Error::Overloaded(self.limit.clone()))
    }
}

type SeatId = (Uid, Sequence);

/// A share of a bound, and of the seat's own if a seat token is calling.
pub type Permits = (OwnedSemaphorePermit, Option<OwnedSemaphorePermit>);

/// A bound that each seat token has to itself. A new token starts afresh, whatever the one that it
/// replaced still holds.
pub struct SeatBound {
    most: usize,
    of_what: &'static str,
    rooms: DashMap<(SeatId, u32), Arc<Semaphore>>,
}

impl SeatBound {
    fn new(most: usize, of_what: &'static str) -> Self {
        Self { most, of_what, rooms: DashMap::new() }
    }

    pub fn take(&self, caller: &Caller) -> Result<Option<OwnedSemaphorePermit>, Error> {
        let Some(Seat { token, .. }) = caller.seat() else { return Ok(None) };
        let room = self.rooms.entry(((token.game, token.seat), token.generation));
        let room = room.or_insert_with(|| Semaphore::new(self.most).into()).clone();
        let limit = |_| Error::Overloaded(format!("{} {} for one seat", self.most, self.of_what));
        room.try_acquire_owned().map(Some).map_err(limit)
    }

    fn forget_idle(&self) {
        self.rooms.retain(|_, room| Arc::strong_count(room) > 1);
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Account {
    Anonymous,
    Key(KeyDigest),
    Seat(SeatId),
}

pub struct Bounds {
    pub calls: Bound,
    pub streams: Bound,
    pub calls_of_seat: SeatBound,
    pub streams_of_seat: SeatBound,
    large: Bound,
    medium: Bound,
    // These two need no key, so they have room of their own: load must not fail a probe.
    pub health: Bound,
    pub reflection: Bound,
    rate: Option<(NonZeroU32, DefaultKeyedRateLimiter<Account>)>,
}

impl Bounds {
    pub fn new(limits: Limits) -> Self {
        let limiter = |rate| (rate, DefaultKeyedRateLimiter::keyed(Quota::per_second(rate)));
        Self {
            calls: Bound::new(limits.calls, "calls in flight (--max-calls)"),
            streams: Bound::new(limits.streams, "open streams (--max-streams)"),
            calls_of_seat: SeatBound::new(MOST_CALLS_FOR_SEAT, "calls in flight"),
            streams_of_seat: SeatBound::new(MOST_STREAMS_FOR_SEAT, "streams"),
            large: Bound::new(BUDGET_BYTES, "bytes of memory for large messages"),
            medium: Bound::new(MEDIUM_BUDGET_BYTES, "bytes of memory for medium-sized messages"),
            health: Bound::new(limits.connections, "health checks at once (--max-connections)"),
            reflection: Bound::new(MOST_REFLECTIONS, "reflection streams"),
            rate: limits.calls_a_second.map(limiter),
        }
    }

    pub fn check_rate(&self, caller: &Caller) -> Result<(), Error> {
        let Some((rate, limiter)) = &self.rate else { return Ok(()) };
        let account = match &caller.credential {
            Credential::None => Account::Anonymous,
            Credential::Key(digest) => Account::Key(*digest),
            Credential::Seat(seat) => Account::Seat((seat.token.game, seat.token.seat)),
        };
        limiter.check_key(&account).map_err(|refusal| Error::RateLimited {
            per_second: rate.get(),
            retry_in: refusal.wait_time_from(limiter.clock().now()),
        })
    }

    /// The budget of memory that a message of this length is charged to.
    pub fn budget(&self, bytes: usize) -> &Bound {
        if bytes > MOST_BYTES_IN_MEDIUM { &self.large } else { &self.medium }
    }

    /// Forgets the callers who have gone. Runs until it is dropped.
    pub async fn clean_up(&self) {
        loop {
            tokio::time::sleep(BETWEEN_CLEANUPS).await;
            self.calls_of_seat.forget_idle();
            self.streams_of_seat.forget_idle();
            self.rate.iter().for_each(|(_, limiter)| limiter.retain_recent());
        }
    }
}
