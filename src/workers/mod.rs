//! Shares out slow work, so that one tenant's never holds up another's.

mod limiter;
mod turns;
mod uncancellable;

use tokio_util::task::AbortOnDropHandle;

pub use limiter::WorkLimiter;
pub use turns::{Turn, Turns};
pub use uncancellable::Uncancellable;

use crate::{error::Result, store::Priority};

/// Does a stream's read in a task of its own. A stream whose reader stalls is not polled, and must
/// not be left holding a game's lock. The read is never shed, since that would end the stream.
pub async fn spawn_read<T: Send + 'static>(
    read: impl Future<Output = Result<T>> + Send + 'static,
) -> Result<T> {
    AbortOnDropHandle::new(tokio::spawn(Priority::Patient.scope(read))).await?
}
