//! The advisory locks. Their numbers are shared by all releases that use one database.

use sha2::{Digest, Sha256};

const FIRST: i64 = (u32::from_be_bytes(*b"SnLd") as i64) << 32;

pub const MIGRATING: i64 = FIRST - 1;
pub const GENERAL_WRITE: i64 = FIRST - 2;
/// Shared by the replicas, to keep a copy from writing under them.
pub const SERVING: i64 = FIRST - 3;
pub const NUMBERING: i64 = FIRST - 4;

/// Few enough that PostgreSQL's table of locks holds them all at once.
const FOR_NEW_ROWS: u16 = 1024;

/// Stands for a name, a claim or a pool, which has no row to lock until it is written.
pub fn for_new(tenant: &str, thing: &[u8]) -> i64 {
    let digest = Sha256::new().chain_update(tenant).chain_update(thing).finalize();
    FIRST + i64::from(u16::from_be_bytes([digest[0], digest[1]]) % FOR_NEW_ROWS)
}
