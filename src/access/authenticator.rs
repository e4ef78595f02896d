//! Turns the header `authorization` into a caller.

use std::{future::pending, sync::Arc};

use futures_util::FutureExt;
use hashlink::LruCache;
use http::{HeaderMap, header::AUTHORIZATION};
use parking_lot::Mutex;

use super::{
    Caller, Connection, GuestPolicy, KeyFile, TrustedProxies, caller::Credential,
    connections::ConnectionId, guesses::Guesses, keys::has_key_prefix,
};
use crate::{
    error::{Error, Result},
    games::{Games, Token},
    rules::Secret,
    store::{Tenant, Uid},
    workers::{ClientAddress, Pool},
};

const UNKNOWN_KEY: Error =
    Error::BadCredentials("this API key is not known; ask the operator for one");
const NO_KEY: Error =
    Error::BadCredentials("send an API key or a token in the header `authorization: Bearer KEY`");
const WRONG_PASS: Error =
    Error::BadCredentials("this is not the pass; ask whoever runs this server for it");
const NO_PASS: Error = Error::BadCredentials(
    "send this server's pass, an API key or a token in the header `authorization: Bearer PASS`",
);
const MALFORMED_TOKEN: Error =
    Error::BadCredentials("this token is cut short or damaged; copy all of it");

/// They take about 10 MiB.
const MAX_ISSUERS: usize = 50_000;

pub struct Authenticator {
    keys: Option<Arc<KeyFile>>,
    guests: GuestPolicy,
    pub proxies: TrustedProxies,
    pub guesses: Guesses,
    games: Arc<Games>,
    default_tenant: Tenant,
    guests_tenant: Tenant,
    issuers: Mutex<LruCache<Uid, Issuer>>,
    /// Anyone can make up a token that costs a read of the store. Such reads take nothing from
    /// any tenant.
    lookups: Arc<Pool<Asker>>,
}

/// Whose share a lookup takes, since its token is nobody's yet.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Asker {
    /// Where guests are taken, one of them could open any number of connections.
    Address(ClientAddress),
    Connection(ConnectionId),
}

/// What a game's tokens are identified by. None of it ever changes.
#[derive(Clone)]
struct Issuer {
    tenant: Tenant,
    name: Option<Arc<str>>,
    token_key: Secret,
}

impl Authenticator {
    pub fn new(
        keys: Option<Arc<KeyFile>>,
        guests: GuestPolicy,
        proxies: TrustedProxies,
        games: Arc<Games>,
        max_calls: usize,
    ) -> Self {
        Self {
            keys,
            guests,
            proxies,
            guesses: Guesses::new(),
            games,
            default_tenant: "default".into(),
            guests_tenant: Tenant::guests(),
            issuers: Mutex::new(LruCache::new(MAX_ISSUERS)),
            lookups: Pool::shared(max_calls, "tokens being looked up (--max-calls)"),
        }
    }

    /// Whether a caller with no credential has the power of a key.
    pub fn is_open(&self) -> bool {
        self.keys.is_none() && matches!(self.guests, GuestPolicy::Nobody)
    }

    /// The caller of a method that is open to anyone. With an address, it shares the guests' room.
    pub fn stranger(&self, address: Option<ClientAddress>) -> Caller {
        Caller { tenant: self.default_tenant.clone(), address, credential: Credential::Unasked }
    }

    pub async fn identify(&self, headers: &HeaderMap, connection: &Connection) -> Result<Caller> {
        let bearer = bearer(headers);
        if let Some((digest, tenant)) = self.keys.as_ref().and_then(|keys| keys.find(bearer?)) {
            return Ok(Caller { tenant, address: None, credential: Credential::Key(digest) });
        }
        let address = self.proxies.client(connection.peer, headers);
        let (tenant, credential) = match bearer {
            Some(token) if Token::has_token_prefix(token) => {
                let asker = match self.guests {
                    GuestPolicy::Nobody => Asker::Connection(connection.id),
                    GuestPolicy::Anyone | GuestPolicy::WithPass(_) => Asker::Address(address),
                };
                self.holder_of(token, asker).await?
            }
            _ if self.is_open() => (self.default_tenant.clone(), Credential::Anonymous),
            _ => {
                self.check_guest(headers, address)?;
                (self.guests_tenant.clone(), Credential::Guest)
            }
        };
        Ok(Caller { address: tenant.is_guests().then_some(address), tenant, credential })
    }

    /// For a caller who has neither a known key nor a token.
    fn check_guest(&self, headers: &HeaderMap, address: ClientAddress) -> Result<()> {
        match (&self.guests, bearer(headers)) {
            (GuestPolicy::WithPass(pass), Some(text)) if !has_key_prefix(text) => {
                let guess = self.guesses.take(address)?;
                pass.is(text).then(|| guess.give_back()).ok_or(WRONG_PASS)
            }
            (_, Some(_)) => Err(UNKNOWN_KEY),
            (GuestPolicy::WithPass(_), None) => Err(NO_PASS),
            // A credential in another form is a mistake, and must not quietly make a guest's game.
            (GuestPolicy::Anyone, None) if !headers.contains_key(AUTHORIZATION) => Ok(()),
            (_, None) => Err(NO_KEY),
        }
    }

    async fn holder_of(&self, token: &str, asker: Asker) -> Result<(Tenant, Credential)> {
        let token = Token::decode(token).ok_or(MALFORMED_TOKEN)?;
        let known = self.issuers.lock().get(&token.claims.game).cloned();
        let issuer = match known {
            Some(issuer) => Some(issuer).filter(|issuer| token.is_signed_with(&issuer.token_key)),
            // It is boxed so that the common call does not carry a query's state.
            None => Box::pin(self.look_up(&token, asker)).await?,
        };
        let Issuer { tenant, name, .. } = issuer.ok_or_else(|| token.void())?;
        Ok((tenant, Credential::Token { token: token.into(), game_name: name }))
    }

    /// Only a good token gets its game remembered, so a forger cannot push the others out.
    async fn look_up(&self, token: &Token, asker: Asker) -> Result<Option<Issuer>> {
        let _permit = self.lookups.take(asker, 1)?;
        let row = self.games.store.game(token.claims.game).await?;
        let Some(row) = row.filter(|row| token.is_signed_with(&row.token_key)) else {
            return Ok(None);
        };
        let issuer = Issuer { tenant: row.tenant, name: row.name, token_key: row.token_key };
        self.issuers.lock().insert(token.claims.game, issuer.clone());
        Ok(Some(issuer))
    }

    /// Refuses a key that was withdrawn after its caller was identified.
    pub fn confirm_key(&self, caller: &Caller) -> Result<()> {
        match (&caller.credential, &self.keys) {
            (Credential::Key(digest), Some(keys)) if !keys.has(digest, &caller.tenant) => {
                Err(UNKNOWN_KEY)
            }
            _ => Ok(()),
        }
    }

    /// Refuses a token that is void. It takes the game's lock.
    pub async fn confirm_token(&self, token: &Token) -> Result<()> {
        self.games.check_token(token).await
    }

    /// Ends if the caller has a key, and that key is withdrawn.
    pub fn withdrawal(&self, caller: &Caller) -> impl Future<Output = Error> + use<> {
        match (&caller.credential, &self.keys) {
            (Credential::Key(digest), Some(keys)) => {
                keys.withdrawn(*digest, caller.tenant.clone()).map(|()| UNKNOWN_KEY).left_future()
            }
            _ => pending().right_future(),
        }
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    let (scheme, secret) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| secret.trim())
}
