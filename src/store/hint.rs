//! Word of what has been written. A hint may be lost, and says only where to look.

use std::collections::{BTreeSet, HashSet};

use sha2::{Digest, Sha256};

use super::{Append, Tenant, Uid};

#[derive(Debug, Default)]
pub struct Hint {
    /// Only those that other replicas wrote.
    pub games: HashSet<Uid>,
    /// The tenants whose feeds have grown.
    pub feeds: HashSet<TenantTag>,
    /// Whether a game of one of them has ended.
    pub has_results: bool,
}

impl Hint {
    pub(super) fn of_feeds(batch: &[Append]) -> Self {
        let tenants = BTreeSet::from_iter(batch.iter().map(|append| &append.tenant));
        Self {
            games: HashSet::new(),
            feeds: tenants.into_iter().map(TenantTag::of).collect(),
            has_results: batch.iter().any(|append| append.ending.is_some()),
        }
    }
}

/// Stands for a tenant in a hint, where there is little room.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TenantTag(pub [u8; 6]);

impl TenantTag {
    pub fn of(tenant: &Tenant) -> Self {
        let digest = Sha256::digest(tenant.as_str());
        Self(std::array::from_fn(|at| digest[at]))
    }
}
