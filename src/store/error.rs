use std::{fmt::Display, sync::Arc};

/// A read or a write failed. The text is for the operator's log, not for callers.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct StoreError(Arc<str>);

impl StoreError {
    pub(super) fn new(cause: impl Display) -> Self {
        Self(cause.to_string().into())
    }
}

/// A store cannot be used, and waiting would not help.
#[derive(Clone, Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the store's URL is not usable: {0}")]
    BadUrl(String),
    #[error("{store} is not a snakeladder store; name a new file, or one that snakeladder made")]
    NotAStore { store: String },
    #[error("another process is serving {store}; stop it, or name another store")]
    InUse { store: String },
    #[error(
        "{store} needs a release that knows store format {needs}, and this one knows {knows}; \
         upgrade snakeladder (the store was left as it is)"
    )]
    TooNew { store: String, needs: i64, knows: i64 },
    #[error("cannot open the store {store}: {cause}")]
    Failed { store: String, cause: String },
}

impl OpenError {
    pub(super) fn failed(store: &str, cause: impl Display) -> Self {
        Self::Failed { store: store.to_owned(), cause: cause.to_string() }
    }
}
