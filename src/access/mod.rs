//! Who is calling, what they may do, and how much of the server they may hold.
//!
//! A caller is identified before it takes anything that others share. Identifying a token locks no
//! game, so it proves only who signed it: whether the token is still good is checked under the
//! game's lock, when the call takes effect.

mod authenticator;
mod caller;
mod connections;
mod guesses;
mod guests;
mod holdings;
mod keys;
mod limits;
mod memory;
mod methods;
mod proxies;
mod streams;
#[cfg(test)]
mod tests;
mod tokens;

pub use authenticator::Authenticator;
pub use caller::{Caller, Role};
pub use connections::{Connection, ConnectionLimit, ConnectionSlot};
pub use guests::{GuestPolicy, Pass};
pub use keys::{KeyFile, line_for_key, new_key};
pub use limits::{CallPermit, Capacity, Limits};
pub use memory::{Charge, MAX_CHARGE_BYTES};
pub use methods::{Audience, Policy};
pub use proxies::TrustedProxies;
pub use streams::StreamPermit;
