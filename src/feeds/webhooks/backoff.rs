//! How a sender yields to a receiver that fails: it waits longer, and sends less at once.

use std::time::Duration;

use http::StatusCode;

use super::post::Refusal;

const FIRST_WAIT: Duration = Duration::from_millis(500);
/// With jitter, it is a minute.
const MAX_WAIT: Duration = Duration::from_secs(50);
/// A mistaken header must not stop a webhook for good.
const MAX_RETRY_AFTER: Duration = Duration::from_hours(1);
const MAX_JITTER: f64 = 1.2;

const MAX_ENTRIES: u32 = 100;
/// Some receivers hang up or answer 500 when a body is too much for them.
const MAX_FAILURES_AT_ONE_SIZE: u32 = 2;
const MAX_ENTRY_BYTES: usize = 1 << 20;
/// No receiver means to refuse an entry this small, so a 413 for one is an outage, and loses nothing.
const MIN_ENTRY_BYTES: usize = 4 << 10;

#[derive(Clone, Copy)]
pub struct BodySize {
    pub entries: u32,
    pub bytes: usize,
}

pub struct Backoff {
    /// Since the last success.
    pub failures: u32,
    pub max_entries: u32,
    /// An entry that is larger is abridged.
    pub max_entry_bytes: usize,
}

impl Backoff {
    pub fn new() -> Self {
        Self { failures: 0, max_entries: MAX_ENTRIES, max_entry_bytes: MAX_ENTRY_BYTES }
    }

    /// Bodies grow back slowly, so that a receiver with a low limit seldom meets it.
    pub fn succeed(&mut self) {
        *self = Self { max_entries: MAX_ENTRIES.min(self.max_entries + 1), ..Self::new() };
    }

    /// Gives the time to wait before the next attempt.
    pub fn fail(&mut self, refusal: &Refusal, body: BodySize) -> Duration {
        let growth = 1.5_f64.powf(self.failures.into());
        let seconds = (FIRST_WAIT.as_secs_f64() * growth).min(MAX_WAIT.as_secs_f64());
        let asked = refusal.retry_after().unwrap_or_default().min(MAX_RETRY_AFTER);
        self.failures = self.failures.saturating_add(1);

        if refusal.blames_size() || self.failures > MAX_FAILURES_AT_ONE_SIZE {
            self.max_entries = body.entries.div_ceil(2);
        }
        self.max_entry_bytes = match (refusal.status(), body.entries) {
            (Some(StatusCode::PAYLOAD_TOO_LARGE), 1) => MIN_ENTRY_BYTES.max(body.bytes - 1),
            _ => MAX_ENTRY_BYTES,
        };
        Duration::from_secs_f64(seconds).max(asked).mul_f64(rand::random_range(1.0..MAX_JITTER))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    const FULL: BodySize = BodySize { entries: MAX_ENTRIES, bytes: 40_000 };

    fn answer(status: u16, retry_after: Option<Duration>) -> Refusal {
        Refusal::Answered { status: status.try_into().unwrap(), retry_after }
    }

    #[test]
    fn the_wait_begins_under_a_second_and_at_most_doubles_up_to_a_minute() {
        let mut backoff = Backoff::new();
        let waits = Vec::from_iter((0..5000).map(|_| backoff.fail(&answer(500, None), FULL)));
        assert!(waits[0] < Duration::from_secs(1));
        assert!(waits[..12].windows(2).all(|pair| (pair[0]..=pair[0] * 2).contains(&pair[1])));
        assert!(waits[12..].iter().all(|wait| (50..60).contains(&wait.as_secs())));
        assert!(HashSet::<_>::from_iter(&waits[12..]).len() > 1000, "there is no jitter");

        backoff.succeed();
        assert!(backoff.fail(&answer(500, None), FULL) < Duration::from_secs(1));
    }

    #[test]
    fn retry_after_lengthens_the_wait_up_to_an_hour_and_never_shortens_it() {
        for (asked, milliseconds) in
            [(0, 500..600), (90, 90_000..108_000), (u64::MAX, 3_600_000..4_320_000)]
        {
            let wait = Backoff::new().fail(&answer(429, Some(Duration::from_secs(asked))), FULL);
            assert!(milliseconds.contains(&wait.as_millis()), "{asked}: {wait:?}");
        }
    }

    #[test]
    fn a_body_is_halved_at_once_if_its_size_is_blamed_and_otherwise_at_the_third_failure() {
        for (refusal, failures) in [
            (answer(413, None), 1),
            (answer(408, None), 1),
            (answer(504, None), 1),
            (Refusal::TimedOut, 1),
            (answer(500, None), 3),
            (Refusal::Broken("connection reset".into()), 3),
        ] {
            let mut backoff = Backoff::new();
            for _ in 0..failures {
                assert_eq!(backoff.max_entries, 100, "{refusal}");
                backoff.fail(&refusal, FULL);
            }
            assert_eq!(backoff.max_entries, 50, "{refusal}");
            (0..60).for_each(|_| backoff.succeed());
            assert_eq!(backoff.max_entries, 100);
        }
    }

    #[test]
    fn only_a_413_for_one_large_entry_abridges_it() {
        let mut backoff = Backoff::new();
        for (status, entries, bytes, is_abridged) in [
            (413, 2, 9000, false),
            (413, 1, 9000, true),
            (504, 1, 9000, false),
            (413, 1, 900, false),
        ] {
            backoff.fail(&answer(status, None), BodySize { entries, bytes });
            assert_eq!((backoff.max_entries, backoff.max_entry_bytes < bytes), (1, is_abridged));
        }
    }
}
