//! The limit on connections.
//!
//! Nobody knows whose a connection is until it makes a call with a credential. So a new one is
//! always let in as a spare, and it claims a place of its own with that call. If there is no other
//! room, the address with the most spares loses its oldest.

use std::{
    collections::BTreeMap,
    net::IpAddr,
    sync::{Arc, OnceLock},
    time::Duration,
};

use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use tokio::{sync::SetOnce, time::Instant};

use super::{Caller, caller::Group, holdings::Holdings};
use crate::{
    error::{Error, Result},
    workers::ClientAddress,
};

const WARNING_INTERVAL: Duration = Duration::from_secs(10);

pub type ConnectionId = u64;

pub struct Connection {
    pub(super) id: ConnectionId,
    pub peer: IpAddr,
    /// The group of the first call that had a good credential.
    owner: OnceLock<Group>,
    closing: SetOnce<Error>,
    evicted: SetOnce<()>,
}

impl Connection {
    pub fn is_tenants(&self) -> bool {
        self.owner.get().is_some_and(|owner| !owner.is_guests())
    }

    /// Ends the connection's streams with `cause`. Its calls in flight may still finish.
    pub fn close(&self, cause: Error) {
        _ = self.closing.set(cause);
    }

    pub async fn closing(&self) -> Error {
        self.closing.wait().await.clone()
    }

    /// Ends if the socket must be dropped at once, because a new connection has its place.
    pub async fn eviction(&self) {
        self.evicted.wait().await;
    }
}

pub struct ConnectionLimit {
    limit: usize,
    refused: Counter,
    state: Mutex<State>,
}

struct State {
    owned: Holdings<Group, Arc<Connection>>,
    unclaimed: Holdings<ClientAddress, Arc<Connection>>,
    /// These have lost their place or were refused one, and are finishing their calls.
    closing: BTreeMap<ConnectionId, Arc<Connection>>,
    next_id: ConnectionId,
    warned: Option<Instant>,
}

impl ConnectionLimit {
    pub fn new(limit: usize, refused: Counter) -> Arc<Self> {
        let state = State {
            owned: Holdings::new(),
            unclaimed: Holdings::new(),
            closing: BTreeMap::new(),
            next_id: 0,
            warned: None,
        };
        Arc::new(Self { limit, refused, state: Mutex::new(state) })
    }

    /// How many spare connections there can be beyond `limit`. Each takes a file descriptor.
    pub fn reserve_for(limit: usize) -> usize {
        (limit / 4).clamp(8, 128).min(limit)
    }

    pub fn open(self: &Arc<Self>, peer: IpAddr) -> ConnectionSlot {
        let mut state = self.state.lock();
        let spares = state.unclaimed.count() + state.closing.len();
        if state.owned.count() + spares >= self.limit && spares >= Self::reserve_for(self.limit) {
            if let Some((_, closing)) = state.closing.pop_first() {
                _ = closing.evicted.set(());
            } else if let Some(unclaimed) = state.unclaimed.take_oldest() {
                _ = unclaimed.evicted.set(());
                self.count_refusal(&mut state);
            }
        }
        let connection = Arc::new(Connection {
            id: state.next_id,
            peer,
            owner: OnceLock::new(),
            closing: SetOnce::new(),
            evicted: SetOnce::new(),
        });
        state.next_id += 1;
        state.unclaimed.insert(peer.into(), connection.id, connection.clone());
        ConnectionSlot { limit: self.clone(), connection }
    }

    /// Gives a connection to its first caller. If there is no place for it, the largest holder
    /// gives one up, and that may be this caller and this connection.
    pub(super) fn claim(&self, connection: &Connection, caller: &Caller) -> Result<()> {
        if connection.owner.get().is_some() {
            return Ok(());
        }
        let mut state = self.state.lock();
        let Some(connection) = state.unclaimed.remove(&connection.peer.into(), connection.id)
        else {
            return Ok(());
        };
        let group = match caller.group() {
            // A proxy's connection carries the calls of many guests, and must not go with the first.
            Group::Guests(_) => Group::Guests(connection.peer.into()),
            group => group,
        };
        _ = connection.owner.set(group.clone());
        if state.owned.count() >= self.limit {
            let name = format!("{} connections (--max-connections)", self.limit);
            let loser = state.owned.take_for(&group).unwrap_or_else(|| connection.clone());
            loser.close(Error::Displaced(name.clone()));
            state.closing.insert(loser.id, loser.clone());
            self.count_refusal(&mut state);
            if loser.id == connection.id {
                return Err(Error::Overloaded(name));
            }
        }
        state.owned.insert(group, connection.id, connection);
        Ok(())
    }

    fn count_refusal(&self, state: &mut State) {
        self.refused.inc();
        if state.warned.is_none_or(|warned| warned.elapsed() > WARNING_INTERVAL) {
            state.warned = Some(Instant::now());
            tracing::warn!(limit = self.limit, "the limit on connections is reached");
        }
    }
}

/// A connection's place, which is free again once this is dropped.
pub struct ConnectionSlot {
    limit: Arc<ConnectionLimit>,
    pub connection: Arc<Connection>,
}

impl Drop for ConnectionSlot {
    fn drop(&mut self) {
        let (mut state, id) = (self.limit.state.lock(), self.connection.id);
        state.unclaimed.remove(&self.connection.peer.into(), id);
        state.closing.remove(&id);
        if let Some(group) = self.connection.owner.get() {
            state.owned.remove(group, id);
        }
    }
}
