//! Bounds heavy work, so that one party's never takes all the room there is.

use std::sync::Arc;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::{Party, Permit, Pool, Turn, Turns};
use crate::error::{Error, Result};

const MAX_WAITING: usize = 256;

/// The lanes that a party which fills its own leaves to the others.
const SPARE: usize = 2;

pub struct WorkLimiter {
    /// For the message about a panic.
    work: &'static str,
    admitted: Arc<Pool<Party>>,
    running: Turns<Party>,
    /// One fewer than `all`, so that no number of addresses keeps a tenant waiting.
    of_guests: Arc<Semaphore>,
    all: Arc<Semaphore>,
}

pub struct Lane {
    _held: (Permit<Party>, Turn<Party>, Option<OwnedSemaphorePermit>, OwnedSemaphorePermit),
}

impl WorkLimiter {
    pub fn new(work: &'static str, for_each_party: usize) -> Self {
        Self {
            work,
            admitted: Pool::each(
                MAX_WAITING,
                &format!("{work} at once for a tenant or an address"),
            ),
            running: Turns::new(for_each_party),
            of_guests: Arc::new(Semaphore::new(for_each_party + SPARE - 1)),
            all: Arc::new(Semaphore::new(for_each_party + SPARE)),
        }
    }

    pub async fn enter(&self, party: Party) -> Result<Lane> {
        let acquire =
            async |lanes: Arc<Semaphore>| lanes.acquire_owned().await.expect("never closed");
        let admitted = self.admitted.take(party.clone(), 1)?;
        let turn = self.running.wait(party.clone()).await;
        let of_guests = match party {
            Party::Guests(_) => Some(acquire(self.of_guests.clone()).await),
            Party::Tenant(_) => None,
        };
        Ok(Lane { _held: (admitted, turn, of_guests, acquire(self.all.clone()).await) })
    }

    /// Runs `work` on a thread that gives way to those that serve games.
    pub async fn run<T: Send + 'static>(
        &self,
        party: Party,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let lane = self.enter(party).await?;
        let (runtime, (reply, done)) = (tokio::runtime::Handle::current(), oneshot::channel());
        let thread = std::thread::Builder::new().name("compute".into()).spawn(move || {
            // Only on Linux does this act on one thread and not on the process.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
            let (_lane, _runtime) = (lane, runtime.enter());
            _ = reply.send(work());
        });
        thread.map_err(|error| Error::Overloaded(format!("threads ({error})")))?;
        done.await.map_err(|_| Error::Internal(format!("one of the {} panicked", self.work)))
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn an_address_waits_only_for_itself_and_all_guests_leave_a_lane_for_tenants() {
        let limiter = WorkLimiter::new("analyses", 1);
        let guests = |host| Party::Guests(IpAddr::from([192, 0, 2, host]).into());
        let parties = [guests(1), guests(1), guests(2), guests(3), Party::Tenant("acme".into())];
        let lanes = parties.map(|party| limiter.enter(party).now_or_never());
        assert_eq!(lanes.each_ref().map(Option::is_some), [true, false, true, false, true]);
    }
}
