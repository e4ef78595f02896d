//! What one token may hold. It is in a stranger's hands, so it gets little of what all share.

use std::sync::Arc;

use super::Caller;
use crate::{
    error::{Error, Result},
    games::{Access, Claims, Token},
    store::Uid,
    workers::{ClientAddress, Permit, Pool, Turn, Turns},
};

/// Tokens are counted by their claims, so one that was replaced takes nothing from the new one.
/// Those of a guest's game are counted for each address, since a link may reach anyone.
pub type Holder = (Claims, Option<ClientAddress>);

/// Those whose heavy calls run one at a time.
type Line = (Uid, Option<ClientAddress>);

struct Allowance {
    calls: Arc<Pool<Holder>>,
    streams: Arc<Pool<Holder>>,
}

impl Allowance {
    fn new(calls: usize, streams: usize, whose: &str) -> Self {
        Self {
            calls: Pool::each(calls, &format!("calls in flight for {whose}")),
            streams: Pool::each(streams, &format!("streams for {whose}")),
        }
    }
}

pub struct TokenLimits {
    seat: Allowance,
    /// For the few devices of a team or a host.
    team: Allowance,
    /// For a link that a crowd shares.
    crowd: Allowance,
    heavy_calls: Turns<Line>,
}

impl TokenLimits {
    pub fn new() -> Self {
        Self {
            seat: Allowance::new(32, 4, "one seat"),
            team: Allowance::new(128, 64, "one game token"),
            crowd: Allowance::new(1024, 2000, "one game token"),
            heavy_calls: Turns::new(1),
        }
    }

    pub fn take_call(&self, caller: &Caller) -> Option<Result<Permit<Holder>>> {
        let token = caller.token()?;
        Some(self.allowance(token).calls.take((token.claims, caller.address), 1))
    }

    pub fn take_stream(&self, caller: &Caller) -> Option<Result<Permit<Holder>>> {
        let token = caller.token()?;
        let permit = self.allowance(token).streams.take((token.claims, caller.address), 1);
        Some(permit.map_err(|error| match error {
            Error::Overloaded(limit) => Error::TooManyStreams(limit),
            error => error,
        }))
    }

    /// A game's game tokens make one heavy call at a time. The others wait and are not refused,
    /// since every spectator's page asks for the odds at the same moment.
    pub async fn wait_for_heavy_call(&self, caller: &Caller) -> Option<Turn<Line>> {
        let token = caller.token().filter(|token| token.access().is_some())?;
        Some(self.heavy_calls.wait((token.claims.game, caller.address)).await)
    }

    fn allowance(&self, token: &Token) -> &Allowance {
        match token.access() {
            None => &self.seat,
            Some(Access::Roll | Access::Host) => &self.team,
            Some(Access::Watch | Access::Join) => &self.crowd,
        }
    }
}
