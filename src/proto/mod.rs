//! The contract's messages and clients, generated from `proto/`.
//!
//! Messages may gain fields, so they are built from their defaults:
//!
//! ```
//! use snakeladder::proto::RollDiceRequest;
//!
//! let roll = RollDiceRequest::default().with_game_id("friday").with_player_id("ann");
//! assert_eq!(roll.player_id, "ann");
//! ```

#[cfg(feature = "server")]
pub(crate) mod alias;
#[cfg(feature = "server")]
pub(crate) mod analysis;
#[cfg(feature = "server")]
mod enums;
#[cfg(feature = "server")]
pub(crate) mod events;
#[cfg(feature = "server")]
pub(crate) mod fields;
#[cfg(feature = "server")]
pub(crate) mod game;
#[cfg(feature = "server")]
pub(crate) mod json;
#[cfg(test)]
mod page_types;
#[cfg(feature = "server")]
pub(crate) mod pictures;
#[cfg(feature = "server")]
pub(crate) mod quiz;
#[cfg(feature = "server")]
pub(crate) mod record;
#[cfg(feature = "server")]
pub(crate) mod settings;
#[cfg(feature = "server")]
pub(crate) mod stored;
#[cfg(test)]
mod tests;

#[cfg(feature = "server")]
use std::sync::LazyLock;

#[cfg(feature = "server")]
use prost_reflect::DescriptorPool;

#[allow(missing_docs, reason = "the generators do not document what they add")]
mod generated {
    tonic::include_proto!("snakeladder.v1");
}

pub use generated::*;

/// The most that a request may weigh, and so a saved game.
#[cfg(feature = "server")]
pub(crate) const MAX_MESSAGE_BYTES: usize = 16 << 20;

/// Where a list or a batch's reply is cut, since stock clients refuse a reply of 4 MiB.
#[cfg(feature = "server")]
pub(crate) const MAX_REPLY_BYTES: usize = 3 << 20;

#[cfg(feature = "server")]
pub(crate) const DESCRIPTOR_SET: &[u8] = tonic::include_file_descriptor_set!("descriptors");

#[cfg(feature = "server")]
pub(crate) static DESCRIPTORS: LazyLock<DescriptorPool> =
    LazyLock::new(|| DescriptorPool::decode(DESCRIPTOR_SET).expect("build.rs wrote it"));
