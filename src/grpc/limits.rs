//! Bounds on what callers may have going on. Past one, a call is refused and not queued.

use std::{num::NonZeroU32, sync::Arc, time::Duration};

use dashmap::DashMap;
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::{
    caller::{Caller, Credential},
    keys::KeyDigest,
};
use crate::{games::Error, rules::Sequence, store::Uid};

const MOST_STREAMS_FOR_SEAT: usize = 4;
const MOST_REFLECTIONS: usize = 128;
/// Of memory, for all large requests and replies together.
pub const BUDGET_BYTES: usize = 256 << 20;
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

#[derive(Clone, PartialEq, Eq, Hash)]
enum Account {
    Anonymous,
    Key(KeyDigest),
    Seat(SeatId),
}

pub struct Bounds {
    pub calls: Bound,
    pub streams: Bound,
    pub bytes: Bound,
    // These two need no key, so they have room of their own: load must not fail a probe.
    pub health: Bound,
    pub reflection: Bound,
    rate: Option<(NonZeroU32, DefaultKeyedRateLimiter<Account>)>,
    streams_of_seats: DashMap<SeatId, Arc<Semaphore>>,
}

impl Bounds {
    pub fn new(limits: Limits) -> Self {
        let limiter = |rate| (rate, DefaultKeyedRateLimiter::keyed(Quota::per_second(rate)));
        Self {
            calls: Bound::new(limits.calls, "calls in flight (--max-calls)"),
            streams: Bound::new(limits.streams, "open streams (--max-streams)"),
            bytes: Bound::new(BUDGET_BYTES, "bytes of memory for large requests and replies"),
            health: Bound::new(limits.connections, "health checks at once (--max-connections)"),
            reflection: Bound::new(MOST_REFLECTIONS, "reflection streams"),
            rate: limits.calls_a_second.map(limiter),
            streams_of_seats: DashMap::new(),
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

    pub fn take_stream_of_seat(
        &self,
        caller: &Caller,
    ) -> Result<Option<OwnedSemaphorePermit>, Error> {
        let Some(seat) = caller.seat() else { return Ok(None) };
        let streams = self.streams_of_seats.entry((seat.token.game, seat.token.seat));
        let streams = streams.or_insert_with(|| Semaphore::new(MOST_STREAMS_FOR_SEAT).into());
        let limit = |_| Error::Overloaded(format!("{MOST_STREAMS_FOR_SEAT} streams for one seat"));
        streams.clone().try_acquire_owned().map(Some).map_err(limit)
    }

    /// Forgets the callers who have gone. Runs until it is dropped.
    pub async fn clean_up(&self) {
        loop {
            tokio::time::sleep(BETWEEN_CLEANUPS).await;
            self.streams_of_seats.retain(|_, streams| Arc::strong_count(streams) > 1);
            self.rate.iter().for_each(|(_, limiter)| limiter.retain_recent());
        }
    }
}
