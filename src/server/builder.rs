use std::{path::PathBuf, sync::Arc};

use super::{Options, Server, ServerError};
use crate::rules::Dice;

/// Sets up a [`Server`]. The defaults are those of `snakeladder serve`.
#[derive(Clone, Default)]
#[must_use]
pub struct ServerBuilder {
    options: Options,
    dice: Option<Arc<dyn Dice>>,
}

impl ServerBuilder {
    /// Where to listen, as `HOST:PORT`. Port 0 takes any free one: see [`Server::local_addr`].
    pub fn listen(mut self, address: impl Into<String>) -> Self {
        self.options.listen = address.into();
        self
    }

    /// A SQLite file, `:memory:` or a `postgres://` URL.
    pub fn store(mut self, store: impl Into<String>) -> Self {
        self.options.store = store.into();
        self
    }

    /// Asks every caller for a key from this file.
    pub fn api_keys(mut self, file: impl Into<PathBuf>) -> Self {
        self.options.api_keys = Some(file.into());
        self
    }

    /// Serves TLS with a certificate and its private key, both PEM files, which may be renewed.
    pub fn tls(mut self, certificate: impl Into<PathBuf>, key: impl Into<PathBuf>) -> Self {
        (self.options.tls_cert, self.options.tls_key) =
            (Some(certificate.into()), Some(key.into()));
        self
    }

    /// Lets the server listen beyond loopback with no keys.
    pub fn allow_anonymous(mut self, allow: bool) -> Self {
        self.options.allow_anonymous = allow;
        self
    }

    /// Throws these dice in new games that have neither a seed nor a script. Such games publish
    /// no commitment, so nobody can check them.
    pub fn dice(mut self, dice: impl Dice + 'static) -> Self {
        self.dice = Some(Arc::new(dice));
        self
    }

    /// Takes the port and opens the store. Calls wait until [`Server::run`].
    pub async fn bind(self) -> Result<Server, ServerError> {
        Server::bind(self.options, self.dice).await
    }
}
