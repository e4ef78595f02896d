//! Who shares a limit with whom.

use std::net::IpAddr;

use crate::store::Tenant;

/// An IPv4 address or an IPv6 /64, which is what one home or one school has.
///
/// It has neither `Debug` nor `Display`, which keeps it out of logs and out of the store.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ClientAddress(u64);

impl From<IpAddr> for ClientAddress {
    fn from(ip: IpAddr) -> Self {
        // The two cannot meet, since no IPv6 network begins with 32 zeros.
        Self(match ip.to_canonical() {
            IpAddr::V4(ip) => ip.to_bits().into(),
            IpAddr::V6(ip) => (ip.to_bits() >> 64) as u64,
        })
    }
}

/// Callers who hold one share between them.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Party {
    Tenant(Tenant),
    /// The guests at one address, with or without tokens.
    Guests(ClientAddress),
}

impl Party {
    /// Only guests have an `address`.
    pub fn of(tenant: &Tenant, address: Option<ClientAddress>) -> Self {
        address.map_or_else(|| Self::Tenant(tenant.clone()), Self::Guests)
    }
}
