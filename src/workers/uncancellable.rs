//! Work that must run to its end, though tonic drops a handler whose caller hangs up.

use std::{
    pin::Pin,
    task::{Context, Poll},
};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::runtime::Handle;

/// Runs in the task that awaits it. Only if that drops it unfinished does it get a task of its own,
/// which spares nearly every call the cost of one.
pub struct Uncancellable<T: Send + 'static>(Option<BoxFuture<'static, T>>);

impl<T: Send + 'static> Uncancellable<T> {
    pub fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self(Some(Box::pin(work)))
    }
}

impl<T: Send + 'static> Future for Uncancellable<T> {
    type Output = T;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<T> {
        // It is taken out, so that work which panics is not run again.
        let mut work = self.0.take().expect("a future is not polled after its end");
        let outcome = work.poll_unpin(context);
        if outcome.is_pending() {
            self.0 = Some(work);
        }
        outcome
    }
}

impl<T: Send + 'static> Drop for Uncancellable<T> {
    fn drop(&mut self) {
        if let Some(work) = self.0.take()
            && let Ok(runtime) = Handle::try_current()
        {
            runtime.spawn(work);
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::sync::oneshot;

    use super::*;

    #[tokio::test]
    async fn work_that_is_dropped_midway_runs_to_its_end() {
        let ((resume, resumed), (finish, finished)) = (oneshot::channel(), oneshot::channel());
        let work = Uncancellable::new(async { finish.send(resumed.await) });
        assert!(work.now_or_never().is_none());
        resume.send(7).unwrap();
        assert_eq!(finished.await, Ok(Ok(7)));
    }
}
