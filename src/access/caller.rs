//! A caller that has been identified, and the games that it may name.

use std::sync::Arc;

use super::{Policy, keys::KeyDigest};
use crate::{
    error::{Error, Result},
    games::{Access, Address, Token},
    proto::MAX_MESSAGE_BYTES,
    store::{Tenant, Uid},
    workers::{ClientAddress, Party},
};

/// Nothing that a token or a stranger may ask for is large, so neither can use up the memory.
const MAX_SMALL_REQUEST_BYTES: usize = 4 << 10;

/// It has room for 1,000 commands with long ids, in JSON.
const MAX_HOSTS_BATCH_BYTES: usize = 512 << 10;

/// It has room for the largest board file, in JSON's base64.
const MAX_GUEST_REQUEST_BYTES: usize = 3 << 20;

pub(super) const NOT_FOR_GUESTS: Error = Error::BadCredentials(
    "a guest may only create a game and design boards; for this call, send a token of the game's \
     or an API key in the header `authorization: Bearer TOKEN`",
);

#[derive(Clone)]
pub struct Caller {
    pub tenant: Tenant,
    /// Only a guest has one, the holder of a token for a guest's game, and whoever tries a code.
    pub address: Option<ClientAddress>,
    pub(super) credential: Credential,
}

#[derive(Clone)]
pub(super) enum Credential {
    /// The method is open to anyone, so none was asked for.
    Unasked,
    /// The service has no keys, so every caller has the power of one.
    Anonymous,
    /// The service takes guests, and the caller sent nothing, or the pass if there is one.
    Guest,
    Key(KeyDigest),
    /// The token's signature is good, but it may have been replaced since.
    Token {
        /// It is shared so that the `Caller` of every call stays small.
        token: Arc<Token>,
        game_name: Option<Arc<str>>,
    },
}

/// What a credential counts as in the table of methods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Stranger,
    Guest,
    Key,
    Seat,
    Watch,
    Join,
    Roll,
    Host,
    /// The host of a guest's game, which has no backend to delete it.
    GuestHost,
}

/// Who holds a share of the calls, the memory, the streams and the connections.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Group {
    Tenant(Tenant, Side),
    /// An address has no sides, since each would give it a further share.
    Guests(ClientAddress),
}

impl Group {
    pub fn is_guests(&self) -> bool {
        matches!(self, Self::Guests(_))
    }
}

/// These are counted apart. A tenant's players then cannot crowd out its backend, and a link that
/// has spread far cannot crowd out its players.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Side {
    Backend,
    Players,
    Audience,
}

impl Caller {
    pub fn token(&self) -> Option<&Token> {
        match &self.credential {
            Credential::Token { token, .. } => Some(token),
            _ => None,
        }
    }

    pub fn is_guest(&self) -> bool {
        self.role() == Role::Guest
    }

    pub(super) fn role(&self) -> Role {
        match &self.credential {
            Credential::Unasked => Role::Stranger,
            Credential::Anonymous | Credential::Key(_) => Role::Key,
            Credential::Guest => Role::Guest,
            Credential::Token { token, .. } => match token.access() {
                None => Role::Seat,
                Some(Access::Watch) => Role::Watch,
                Some(Access::Join) => Role::Join,
                Some(Access::Roll) => Role::Roll,
                Some(Access::Host) if self.tenant.is_guests() => Role::GuestHost,
                Some(Access::Host) => Role::Host,
            },
        }
    }

    pub fn party(&self) -> Party {
        Party::of(&self.tenant, self.address)
    }

    pub(super) fn group(&self) -> Group {
        if let Some(address) = self.address {
            return Group::Guests(address);
        }
        let side = match self.role() {
            Role::Stranger | Role::Guest | Role::Key => Side::Backend,
            Role::Seat | Role::Roll | Role::Host | Role::GuestHost => Side::Players,
            Role::Watch | Role::Join => Side::Audience,
        };
        Group::Tenant(self.tenant.clone(), side)
    }

    /// The longest request that the caller may send, and the words for that limit.
    pub fn request_limit(&self, policy: &Policy) -> (usize, &'static str) {
        match self.role() {
            Role::Key => (MAX_MESSAGE_BYTES, "16 MiB"),
            Role::Host | Role::GuestHost if policy.is_batch => {
                (MAX_HOSTS_BATCH_BYTES, "512 KiB for a host's batch")
            }
            Role::Seat => (MAX_SMALL_REQUEST_BYTES, "4 KiB with a seat token"),
            Role::Watch | Role::Join | Role::Roll | Role::Host | Role::GuestHost => {
                (MAX_SMALL_REQUEST_BYTES, "4 KiB with a game token")
            }
            Role::Guest => (MAX_GUEST_REQUEST_BYTES, "3 MiB for a guest"),
            Role::Stranger => (MAX_SMALL_REQUEST_BYTES, "4 KiB"),
        }
    }

    /// The game that a request names, if the caller may touch it.
    pub fn game<'a>(&'a self, id: &'a str) -> Result<Address<'a>> {
        let (tenant, uid) = (&self.tenant, Uid::parse(id));
        let (token, game_name) = match &self.credential {
            Credential::Token { token, game_name } => (token, game_name),
            Credential::Anonymous | Credential::Key(_) => {
                return Ok(Address { tenant, id, uid, token: None, guest: None });
            }
            // Guests share a tenant, so knowing a game's uid must not be enough.
            Credential::Unasked | Credential::Guest => return Err(NOT_FOR_GUESTS),
        };
        // An empty id is left for the check of the fields, which says that it is required.
        if !id.is_empty() && game_name.as_deref() != Some(id) && uid != Some(token.claims.game) {
            return Err(Error::NotAllowed("a token is good for its own game only"));
        }
        // It goes by uid, since the name could pass to another game before this call gets there.
        Ok(Address {
            tenant,
            id,
            uid: Some(token.claims.game),
            token: Some(token),
            guest: self.address,
        })
    }
}
