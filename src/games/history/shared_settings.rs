//! Lets games with equal settings share one value.

use std::sync::Arc;

use foldhash::HashSet;
use parking_lot::Mutex;

use crate::rules::Settings;

#[derive(Default)]
pub struct SharedSettings(Mutex<HashSet<Arc<Settings>>>);

impl SharedSettings {
    pub fn share(&self, settings: Arc<Settings>) -> Arc<Settings> {
        let mut known = self.0.lock();
        if let Some(equal) = known.get(&settings) {
            return equal.clone();
        }
        // Sweeping only where the set would grow keeps the cost of an insert constant.
        if known.len() == known.capacity() {
            known.retain(|settings| Arc::strong_count(settings) > 1);
            let in_use = known.len();
            known.shrink_to(2 * in_use);
            known.reserve(in_use);
        }
        known.insert(settings.clone());
        settings
    }
}
