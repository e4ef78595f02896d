//! A call's ids, for its log lines.
//!
//! A span for every call would cost a tenth of a roll, and most calls log nothing. So a call has one
//! only if every call is logged or traced. Otherwise a line gets its span as it is written.

use std::sync::{Arc, OnceLock};

use tracing::Span;

use crate::rules::limits;

tokio::task_local! {
    static CURRENT: Option<Arc<CallIds>>;
}

pub struct CallIds {
    method: &'static str,
    game_id: OnceLock<String>,
    request_id: OnceLock<String>,
}

impl CallIds {
    pub fn of_call<F: Future>(method: &'static str, call: F) -> impl Future<Output = F::Output> {
        let (game_id, request_id) = Default::default();
        CURRENT.scope(Some(Self { method, game_id, request_id }.into()), call)
    }

    pub(super) fn current() -> Option<Arc<Self>> {
        CURRENT.try_get().ok().flatten()
    }

    pub(super) fn within<T>(ids: Option<Arc<Self>>, work: impl FnOnce() -> T) -> T {
        CURRENT.sync_scope(ids, work)
    }

    pub(super) fn note_game_id(id: &str) {
        note("game_id", id, |ids| &ids.game_id);
    }

    pub(super) fn note_request_id(id: &str) {
        note("request_id", id, |ids| &ids.request_id);
    }

    /// The span for a line of the call's. It is at the level of errors, so that any line has it.
    pub(super) fn span() -> Span {
        let Some(ids) = Self::current().filter(|_| Span::current().is_none()) else {
            return Span::none();
        };
        let (game_id, request_id) = (ids.game_id.get(), ids.request_id.get());
        tracing::error_span!("call", method = ids.method, game_id, request_id)
    }
}

/// It leaves out an id that will be refused for its length.
fn note(field: &str, id: &str, place: fn(&CallIds) -> &OnceLock<String>) {
    if (1..=limits::ID_BYTES).contains(&id.len())
        && let Some(ids) = CallIds::current()
        && place(&ids).set(id.to_owned()).is_ok()
    {
        Span::current().record(field, id);
    }
}
