//! Each tenant's feed: one order over all the events of its games.
//!
//! The feed holds no event, id or name. Each commit adds one row for each tenant, which lists the
//! games' uids and the sequences written. A tenant's events have the positions 1, 2, 3, ..., and a
//! row goes by that of its last event.
//!
//! # Why the order holds
//!
//! A reader who has seen a position must never find that an earlier one appears later. SQLite has
//! one writer, so a commit simply takes the next positions. On PostgreSQL that would make the
//! replicas commit one after another. There a commit puts its row in a queue, with no position and
//! no lock, and a later transaction *numbers* the rows that it finds committed:
//!
//! - Only one transaction numbers at a time, and it appends to what the last one left. So positions
//!   have no gap and appear in order, however the commits of the rows raced.
//! - A game's next event is written only after its last one was committed, and so has a higher id
//!   in the queue. Whoever sees the later row sees the earlier one too, and takes them by id.
//! - The row commits with its events, and numbering removes it from the queue in the transaction
//!   that adds it to the feed. So each event is there exactly once, and only when it is on disk.
//!
//! Positions are plain data, so a copy or a dump keeps them. A failover or a restore can give one
//! out again. That is why a cursor also has its row's stamp, which is a digest of the random stamps
//! of all rows up to that one.

pub mod batch;
mod events;
mod listing;
mod tail;
mod trim;

pub use events::{FeedGame, Span};
pub use listing::{FeedMark, Listed};
pub use tail::Tail;
