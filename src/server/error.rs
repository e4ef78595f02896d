use std::{io, net::SocketAddr};

use crate::{reloading::FileError, store::OpenError};

/// Why a server cannot start or go on, as one line for its operator.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ServerError(Cause);

#[derive(Debug, thiserror::Error)]
pub(super) enum Cause {
    #[error("cannot listen on {address} ({flag}): {error}")]
    Listen { flag: &'static str, address: String, error: io::Error },
    #[error(
        "{0} is beyond loopback, where anyone could call; \
         give --api-keys, --guest-pass or --allow-guests, or --allow-anonymous if the network is trusted"
    )]
    Exposed(SocketAddr),
    #[error(
        "--guest-pass and --allow-guests cannot go with --allow-anonymous, \
         which gives a caller with no credential the power of a key"
    )]
    GuestsAndAnonymous,
    #[error("--guest-pass {0}")]
    BadPass(&'static str),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Store(#[from] OpenError),
}

impl ServerError {
    pub(super) fn new(cause: impl Into<Cause>) -> Self {
        Self(cause.into())
    }
}
