//! What the store knows things by.

use std::{collections::BTreeMap, fmt, sync::Arc};

use sha2::{Digest, Sha256};

use crate::rules::{Labels, Sequence, Time};

/// Whose games these are. Tenants see nothing of each other.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tenant(Arc<str>);

impl Tenant {
    /// Holds the imports that are still being written. No key can name it.
    pub(super) const STAGING: &str = "";
    /// No other tenant can have it, since `#` begins a comment in the keys file.
    const GUESTS: &str = "#guests";

    /// Holds the games of callers who have no credential.
    pub fn guests() -> Self {
        Self::GUESTS.into()
    }

    /// The tenant that an operator's file names.
    pub fn named(name: &str) -> Self {
        if name == "@guests" { Self::guests() } else { name.into() }
    }

    pub fn is_guests(&self) -> bool {
        self.as_str() == Self::GUESTS
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// A feed that no key could read is not written.
    pub(super) fn has_feed(&self) -> bool {
        self.as_str() != Self::STAGING
    }
}

impl From<&str> for Tenant {
    fn from(name: &str) -> Self {
        Self(name.into())
    }
}

/// A game's number within one store. A failover or a restore can give it out again, so no
/// statement goes by it alone: each also names the game's [`Uid`] or its [`Stamp`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameKey(pub i64);

/// A game's public name for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Uid(pub [u8; 16]);

impl Uid {
    pub const PREFIX: &str = "g_";

    /// The millisecond, which keeps new games together in the index, and then 80 random bits.
    pub fn new(now: Time) -> Self {
        let mut uid: [u8; 16] = rand::random();
        uid[..6].copy_from_slice(&(now.0 / 1000).to_be_bytes()[2..]);
        Self(uid)
    }

    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix(Self::PREFIX)?;
        let mut uid = [0; 16];
        hex::decode_to_slice(digits, &mut uid).ok()?;
        (!digits.bytes().any(|digit| digit.is_ascii_uppercase())).then_some(Self(uid))
    }
}

impl fmt::Display for Uid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut digits = [0; 32];
        hex::encode_to_slice(self.0, &mut digits).expect("each byte takes two digits");
        formatter.write_str(Self::PREFIX)?;
        formatter.write_str(str::from_utf8(&digits).expect("digits are ASCII"))
    }
}

/// A random number that one write puts on its events. Those from format 1 have 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Stamp(pub i64);

impl Stamp {
    pub fn random() -> Self {
        Self(rand::random_range(1..=i64::MAX))
    }
}

/// Names an event and the whole history up to it. After a failover or a restore, another event can
/// take its sequence, but never its stamp. The default is the place before the first event.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct EventId {
    pub sequence: Sequence,
    pub stamp: Stamp,
}

/// How far a game has come. Every write names the version that it follows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Version {
    pub sequence: Sequence,
    /// That of the latest event.
    pub stamp: Stamp,
    /// Grows whenever a token is made void, which need not write an event.
    pub token_version: i64,
}

impl Version {
    pub fn event(self) -> EventId {
        EventId { sequence: self.sequence, stamp: self.stamp }
    }

    /// The step is random, so that two histories of one game do not arrive at one version.
    pub fn revoke_tokens(&mut self) {
        self.token_version = self.token_version.wrapping_add(rand::random_range(1..1 << 32));
    }

    /// This means something only for two versions of one history.
    pub fn is_after(self, other: Self) -> bool {
        (self.sequence, self.token_version) > (other.sequence, other.token_version)
    }
}

/// How often each seat's token has been replaced, by the sequence at which the seat was taken.
/// The last few numbers count the revocations of game tokens.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Generations(BTreeMap<Sequence, u32>);

impl Generations {
    pub fn of(&self, seat: Sequence) -> u32 {
        self.0.get(&seat).copied().unwrap_or(0)
    }

    pub fn advance(&mut self, seat: Sequence) {
        *self.0.entry(seat).or_default() += 1;
    }

    pub fn forget(&mut self, seat: Sequence) {
        self.0.remove(&seat);
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let pairs = self.0.iter().map(|(seat, count)| [seat.to_be_bytes(), count.to_be_bytes()]);
        pairs.flatten().flatten().collect()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Self {
        let pairs = bytes.as_chunks::<4>().0.as_chunks::<2>().0.iter();
        Self(pairs.map(|pair| pair.map(u32::from_be_bytes).into()).collect())
    }
}

/// A digest of a tenant, a pool's name and settings: those who share it play together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pool(pub [u8; 16]);

/// A digest of a tenant and of one label's key and value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label(pub [u8; 16]);

impl Label {
    pub fn all(tenant: &Tenant, labels: &Labels) -> Vec<Self> {
        let digest = |(key, value): (&String, &String)| {
            // Neither a tenant nor a key holds a control character, so a zero keeps them apart.
            let digest = Sha256::digest([tenant.as_str(), key, value].join("\0"));
            Self(std::array::from_fn(|at| digest[at]))
        };
        labels.iter().map(digest).collect()
    }
}

/// A digest of a call's method, player and `request_id`.
pub type RequestKey = [u8; 12];

/// What tells a repeated call from a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IdempotencyKey {
    pub key: RequestKey,
    /// A digest of the rest of the request.
    pub content: [u8; 8],
}

impl IdempotencyKey {
    pub(super) fn to_bytes(self) -> [u8; 20] {
        let mut bytes = [0; 20];
        bytes[..12].copy_from_slice(&self.key);
        bytes[12..].copy_from_slice(&self.content);
        bytes
    }

    pub fn from_bytes(bytes: [u8; 20]) -> Self {
        Self {
            key: std::array::from_fn(|at| bytes[at]),
            content: std::array::from_fn(|at| bytes[12 + at]),
        }
    }
}
