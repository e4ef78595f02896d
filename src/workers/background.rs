//! Work that no caller waits for.

use super::Workers;
use crate::{
    error::{Error, Result},
    store::Priority,
};

impl Workers {
    /// Repeats `step` until it says that there is no more to do, or fails.
    pub async fn repeat_while_busy<Step>(&self, task: &'static str, step: impl Fn() -> Step)
    where
        Step: Future<Output = Result<bool>>,
    {
        loop {
            match Priority::Patient.scope(step()).await {
                Ok(true) => {}
                Ok(false) => return,
                Err(error) => return self.task_failed(task, &error),
            }
        }
    }

    /// Reports a step that failed. The health probe logs a store that is away.
    pub fn task_failed(&self, task: &'static str, error: &Error) {
        self.metrics.task_failures.get_or_create(&[("task", task)]).inc();
        match error {
            Error::Store(_) if self.metrics.ready.get() == 0 => {}
            _ => tracing::warn!(task, cause = error.cause(), "background work failed"),
        }
    }
}
