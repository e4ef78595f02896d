//! All the limits of one replica, and what each call takes from them.

use std::{num::NonZeroU32, sync::Arc, time::Duration};

use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};

use super::{
    Audience, Caller, Charge, Connection, ConnectionLimit, Policy, StreamPermit,
    caller::{Credential, Group},
    connections::ConnectionId,
    keys::KeyDigest,
    memory::Budgets,
    streams::StreamLimit,
    tokens::{Holder, TokenLimits},
};
use crate::{
    error::{Error, Result},
    metrics::Metrics,
    workers::{ClientAddress, Permit, Pool},
};

const MAX_UNREAD_BYTES: usize = 128 << 20;
const MAX_REFLECTIONS: usize = 128;
const CLEANUP_INTERVAL: Duration = Duration::from_secs(10);

/// What the operator has allowed.
#[derive(Clone, Copy)]
pub struct Capacity {
    pub calls: usize,
    pub streams: usize,
    pub connections: usize,
    pub calls_a_second: Option<NonZeroU32>,
}

/// Whose calls a rate counts.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Account {
    Anonymous(Option<ClientAddress>),
    Key(KeyDigest),
    Token(Holder),
}

pub struct Limits {
    pub connections: Arc<ConnectionLimit>,
    calls: Arc<Pool<Group>>,
    /// Guests have room of their own, so that no number of addresses can crowd out a tenant.
    guests_calls: Arc<Pool<Group>>,
    streams: Arc<StreamLimit>,
    memory: Arc<Budgets>,
    pub tokens: TokenLimits,
    pub unread: Arc<Pool<ClientAddress>>,
    // These two need no credential, so they have room of their own: load must not fail a probe.
    health: Arc<Pool<ConnectionId>>,
    reflection: Arc<Pool<ConnectionId>>,
    rate: Option<(NonZeroU32, DefaultKeyedRateLimiter<Account>)>,
}

/// All that a call in flight holds.
#[derive(Default)]
pub struct CallPermit {
    _of_group: Option<Permit<Group>>,
    _of_token: Option<Permit<Holder>>,
    of_stranger: Option<Permit<ConnectionId>>,
}

impl Limits {
    pub fn new(capacity: Capacity, metrics: &Metrics) -> Self {
        let limiter = |rate| (rate, DefaultKeyedRateLimiter::keyed(Quota::per_second(rate)));
        let refused = metrics.refused_connections.clone();
        Self {
            connections: ConnectionLimit::new(capacity.connections, refused),
            calls: Pool::shared(capacity.calls, "calls in flight (--max-calls)"),
            guests_calls: Pool::shared(capacity.calls, "guests' calls in flight (--max-calls)"),
            streams: StreamLimit::new(capacity.streams),
            memory: Budgets::new(),
            tokens: TokenLimits::new(),
            unread: Pool::each(MAX_UNREAD_BYTES, "bytes of unread replies for one address"),
            health: Pool::shared(capacity.connections, "health checks at once (--max-connections)"),
            reflection: Pool::shared(MAX_REFLECTIONS, "reflection streams"),
            rate: capacity.calls_a_second.map(limiter),
        }
    }

    /// Opening a stream is a call too.
    pub fn begin_call(
        &self,
        caller: &Caller,
        policy: &Policy,
        connection: &Connection,
    ) -> Result<CallPermit> {
        let room_for_anyone = match policy.audience {
            Audience::Probes => Some(&self.health),
            Audience::Tools => Some(&self.reflection),
            Audience::Strangers | Audience::Roles(_) => None,
        };
        if let Some(room) = room_for_anyone {
            let of_stranger = Some(room.take(connection.id, 1)?);
            return Ok(CallPermit { of_stranger, ..CallPermit::default() });
        }
        // A stranger's call does not show whose the connection is. Its next one may.
        if policy.audience != Audience::Strangers {
            self.connections.claim(connection, caller)?;
        }
        self.check_rate(caller)?;
        self.take_call(caller)
    }

    /// Each command of a batch is a call in flight too.
    pub fn take_call(&self, caller: &Caller) -> Result<CallPermit> {
        let group = caller.group();
        let calls = if group.is_guests() { &self.guests_calls } else { &self.calls };
        Ok(CallPermit {
            _of_token: self.tokens.take_call(caller).transpose()?,
            _of_group: Some(calls.take(group, 1)?),
            of_stranger: None,
        })
    }

    pub fn begin_stream(&self, caller: &Caller, call: &mut CallPermit) -> Result<StreamPermit> {
        if let Some(permit) = call.of_stranger.take() {
            return Ok(StreamPermit { slot: None, _of_token: None, _of_stranger: Some(permit) });
        }
        // The token's own limit comes first, so that a stream which it refuses displaces nobody.
        let of_token = self.tokens.take_stream(caller).transpose()?;
        let slot = Some(self.streams.take(caller.group())?);
        Ok(StreamPermit { slot, _of_token: of_token, _of_stranger: None })
    }

    /// An empty charge for one of the caller's requests or replies.
    pub fn charge(&self, caller: &Caller) -> Charge {
        self.memory.charge(caller.group())
    }

    pub fn check_rate(&self, caller: &Caller) -> Result<()> {
        let Some((rate, limiter)) = &self.rate else { return Ok(()) };
        let account = match &caller.credential {
            Credential::Unasked | Credential::Anonymous | Credential::Guest => {
                Account::Anonymous(caller.address)
            }
            Credential::Key(digest) => Account::Key(*digest),
            Credential::Token { token, .. } => Account::Token((token.claims, caller.address)),
        };
        limiter.check_key(&account).map_err(|refusal| Error::RateLimited {
            per_second: rate.get(),
            retry_in: refusal.wait_time_from(limiter.clock().now()),
        })
    }

    /// Forgets the rates of callers who have gone. Runs until it is dropped.
    pub async fn clean_up(self: Arc<Self>) {
        loop {
            tokio::time::sleep(CLEANUP_INTERVAL).await;
            self.rate.iter().for_each(|(_, limiter)| limiter.retain_recent());
        }
    }
}
