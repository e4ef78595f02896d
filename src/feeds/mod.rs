//! What a tenant follows across all its games: their results, and the feed of their events.

mod entries;
mod feed;
mod page;
mod reader;
mod results;
mod wake_ups;
mod webhooks;

pub use feed::{Feed, FeedQuery};
pub use page::{FeedPage, PageLimit};
pub use reader::{FeedReader, read_cursor};
pub use results::ResultStream;
pub use wake_ups::WakeUps;
pub use webhooks::Webhooks;

/// Where a reader begins.
#[derive(Clone, Copy)]
pub enum Start<Mark> {
    Oldest,
    Now,
    After(Mark),
}

impl<Mark> Start<Mark> {
    /// A cursor comes before `from_now`, so that one request serves the first call and the later ones.
    pub fn new(cursor: Option<Mark>, from_now: bool) -> Self {
        match cursor {
            Some(mark) => Self::After(mark),
            None if from_now => Self::Now,
            None => Self::Oldest,
        }
    }
}
