//! The limit on open streams.

use std::{convert::Infallible, future::pending, sync::Arc};

use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::{caller::Group, connections::ConnectionId, holdings::Holdings, tokens::Holder};
use crate::{
    error::{Error, Result},
    workers::{Permit, reserve_for},
};

pub struct StreamLimit {
    limit: usize,
    state: Mutex<State>,
}

struct State {
    /// Dropping a sender tells its stream to end.
    open: Holdings<Group, oneshot::Sender<Infallible>>,
    /// The streams that were told to end and have not. One whose reader has stalled keeps its
    /// memory, so they count towards the limit, and are bounded themselves.
    ending: usize,
    next_id: u64,
}

impl StreamLimit {
    pub fn new(limit: usize) -> Arc<Self> {
        let state = State { open: Holdings::new(), ending: 0, next_id: 0 };
        Arc::new(Self { limit, state: Mutex::new(state) })
    }

    pub fn take(self: &Arc<Self>, group: Group) -> Result<Slot> {
        let mut state = self.state.lock();
        if state.open.count() + state.ending >= self.limit {
            if state.ending >= reserve_for(self.limit) || state.open.take_for(&group).is_none() {
                return Err(Error::Overloaded(self.name()));
            }
            state.ending += 1;
        }
        let (id, (sender, displaced)) = (state.next_id, oneshot::channel());
        state.next_id += 1;
        state.open.insert(group.clone(), id, sender);
        Ok(Slot { limit: self.clone(), group, id, displaced })
    }

    fn name(&self) -> String {
        format!("{} open streams (--max-streams)", self.limit)
    }
}

pub struct Slot {
    limit: Arc<StreamLimit>,
    group: Group,
    id: u64,
    displaced: oneshot::Receiver<Infallible>,
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut state = self.limit.state.lock();
        if state.open.remove(&self.group, self.id).is_none() {
            state.ending -= 1;
        }
    }
}

/// All that an open stream holds.
pub struct StreamPermit {
    pub(super) slot: Option<Slot>,
    pub(super) _of_token: Option<Permit<Holder>>,
    pub(super) _of_stranger: Option<Permit<ConnectionId>>,
}

impl StreamPermit {
    /// Ends if the stream must give its place to a caller who holds fewer.
    pub async fn displacement(&mut self) -> Error {
        let Some(slot) = &mut self.slot else { return pending().await };
        _ = (&mut slot.displaced).await;
        Error::Displaced(slot.limit.name())
    }
}
