//! What replicas tell each other through NOTIFY. A hint may be lost, and says only where to look.
//!
//! Its text is a list of words: the sender, `ended` if a game did, and the keys of the games.

use std::collections::HashSet;

use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::store::{Append, GameKey};

const ENDED: &str = "ended";

/// Of 20 bytes each at worst, where PostgreSQL allows 8,000. The poll finds the rest.
const MOST_KEYS_IN_TEXT: usize = 384;
const MOST_KEYS_WAITING: usize = 65_536;

/// What other replicas have written lately.
#[derive(Debug, Default)]
pub struct Hint {
    pub games: HashSet<GameKey>,
    pub has_results: bool,
}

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

    /// `None` if nobody can be waiting for this batch, as when it only makes new games.
    pub fn about(&self, batch: &[Append]) -> Option<String> {
        let keys = batch.iter().filter_map(|append| append.target.key()).take(MOST_KEYS_IN_TEXT);
        let ended = batch.iter().any(|append| append.ending.is_some()).then(|| ENDED.to_owned());
        let words: Vec<_> = ended.into_iter().chain(keys.map(|key| key.0.to_string())).collect();
        (!words.is_empty()).then(|| format!("{} {}", self.sender, words.join(" ")))
    }

    pub fn hear(&self, text: &str) {
        let mut words = text.split(' ').peekable();
        if words.next() == Some(&self.sender) {
            return;
        }
        let mut waiting = self.waiting.lock();
        waiting.has_results |= words.next_if_eq(&ENDED).is_some();
        if waiting.games.len() < MOST_KEYS_WAITING {
            waiting.games.extend(words.filter_map(|word| word.parse().ok()).map(GameKey));
        }
        self.arrived.notify_one();
    }

    /// All that has been heard since the last call, as one hint.
    pub async fn next(&self) -> Hint {
        self.arrived.notified().await;
        std::mem::take(&mut self.waiting.lock())
    }
}
