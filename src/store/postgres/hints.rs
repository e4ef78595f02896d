//! What replicas tell each other through NOTIFY.
//!
//! Its text is a list of words: the sender, `ended` if a game did, the tags of the tenants whose
//! feeds have grown, and the uids of the games.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::store::{Append, Hint, TenantTag, Uid};

const ENDED: &str = "ended";

/// Each takes 23 bytes at most, and PostgreSQL allows 8,000. The polls find the rest.
const MAX_WORDS_IN_TEXT: usize = 340;
const MAX_WAITING: usize = 65_536;

pub struct Hints {
    sender: String,
    waiting: Mutex<Hint>,
    arrived: Notify,
}

impl Hints {
    pub fn new() -> Self {
        let sender = format!("r{:x}", rand::random::<u64>());
        Self { sender, waiting: Mutex::default(), arrived: Notify::new() }
    }

    pub fn about(&self, batch: &[Append]) -> String {
        let Hint { feeds, has_results, .. } = Hint::of_feeds(batch);
        let ended = has_results.then(|| ENDED.to_owned());
        let feeds = feeds.into_iter().map(|tenant| URL_SAFE_NO_PAD.encode(tenant.0));
        // No stream can be waiting for a game that is new.
        let stored = batch.iter().filter(|append| append.target.stored().is_some());
        let games = stored.map(|append| URL_SAFE_NO_PAD.encode(append.uid.0));
        let words = ended.into_iter().chain(feeds).chain(games).take(MAX_WORDS_IN_TEXT);
        format!("{} {}", self.sender, Vec::from_iter(words).join(" "))
    }

    pub fn hear(&self, text: &str) {
        let mut words = text.split(' ').peekable();
        if words.next() == Some(&self.sender) {
            return;
        }
        let mut waiting = self.waiting.lock();
        waiting.has_results |= words.next_if_eq(&ENDED).is_some();
        if waiting.games.len() + waiting.feeds.len() < MAX_WAITING {
            for bytes in words.filter_map(|word| URL_SAFE_NO_PAD.decode(word).ok()) {
                waiting.feeds.extend(bytes[..].try_into().map(TenantTag));
                waiting.games.extend(bytes[..].try_into().map(Uid));
            }
        }
        self.arrived.notify_one();
    }

    /// All that has been heard since the last call, as one hint.
    pub async fn next(&self) -> Hint {
        self.arrived.notified().await;
        std::mem::take(&mut self.waiting.lock())
    }
}
