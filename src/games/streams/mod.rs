//! The streams of a game's events, what wakes them, and the sentences that they tell.

mod events;
mod follow;
pub mod heads;
mod narration;

use std::time::Duration;

pub use events::{EventStream, Following};
pub use follow::follow_replicas;
pub use narration::{Narration, NarratorCache};

/// What a stream gives next.
pub enum Next<T> {
    Item(T),
    /// Nothing has happened for the length of a heartbeat.
    Quiet,
    End,
}

/// Waits for `news`, and says whether it came before a heartbeat was due.
pub async fn within(heartbeat: Option<Duration>, news: impl Future) -> bool {
    match heartbeat {
        Some(heartbeat) => tokio::time::timeout(heartbeat, news).await.is_ok(),
        None => {
            news.await;
            true
        }
    }
}
