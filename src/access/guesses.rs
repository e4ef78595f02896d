//! The limit on wrong guesses at what is short enough to type: join codes and the guests' pass.
//!
//! A try is charged before it is checked, and given back if it was not wrong. So tries made at once
//! count like any others, and an address that has none left learns nothing from a further one.

use std::time::Duration;

use hashlink::LruCache;
use parking_lot::Mutex;
use tokio::time::Instant;

use crate::{
    error::{Error, Result},
    workers::ClientAddress,
};

/// It has room for ten classes behind one address, in which everyone mistypes at once.
const MAX_TRIES: u32 = 300;
/// How long one try takes to come back.
const REFILL: Duration = Duration::from_secs(5);
/// They take about 7 MiB. Whoever can push an address out has that many others to guess from.
const MAX_ADDRESSES: usize = 100_000;

pub struct Guesses {
    /// When each address will have all of its tries again.
    whole_at: Mutex<LruCache<ClientAddress, Instant>>,
}

impl Guesses {
    pub fn new() -> Self {
        Self { whole_at: Mutex::new(LruCache::new(MAX_ADDRESSES)) }
    }

    pub fn take(&self, address: ClientAddress) -> Result<Guess<'_>> {
        let (mut all, now) = (self.whole_at.lock(), Instant::now());
        let whole_at = all.get(&address).map_or(now, |whole_at| now.max(*whole_at)) + REFILL;
        let retry_in = (whole_at - now).saturating_sub(REFILL * MAX_TRIES);
        if !retry_in.is_zero() {
            let of_what = "its tries at join codes and passes";
            return Err(Error::AllowanceSpent { of_what, retry_in });
        }
        all.insert(address, whole_at);
        Ok(Guess { guesses: self, address })
    }
}

/// A try that counts as wrong unless it is given back, so that hanging up does not make it free.
pub struct Guess<'a> {
    guesses: &'a Guesses,
    address: ClientAddress,
}

impl Guess<'_> {
    pub fn give_back(self) {
        if let Some(whole_at) = self.guesses.whole_at.lock().peek_mut(&self.address) {
            *whole_at -= REFILL;
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{iter::from_fn, net::IpAddr};

    use super::*;

    fn address(number: u32) -> ClientAddress {
        IpAddr::from(number.to_be_bytes()).into()
    }

    #[tokio::test(start_paused = true)]
    async fn tries_in_flight_count_and_only_wrong_ones_stay_spent() {
        let guesses = Guesses::new();
        let take_all = || Vec::from_iter(from_fn(|| guesses.take(address(1)).ok()));
        let mut in_flight = take_all();
        assert_eq!(in_flight.len(), 300);
        assert!(guesses.take(address(2)).is_ok());

        in_flight.drain(..7).for_each(Guess::give_back);
        assert_eq!(take_all().len(), 7);
        let refusal = guesses.take(address(1)).err();
        assert!(matches!(refusal, Some(Error::AllowanceSpent { retry_in: REFILL, .. })));

        tokio::time::advance(Duration::from_mins(1)).await;
        assert_eq!(take_all().len(), 12);
        tokio::time::advance(Duration::from_hours(24)).await;
        assert_eq!(take_all().len(), 300);
    }

    #[tokio::test(start_paused = true)]
    async fn the_addresses_are_bounded_and_one_that_keeps_trying_is_not_forgotten() {
        let guesses = Guesses::new();
        while guesses.take(address(0)).is_ok() {}
        for number in 1..MAX_ADDRESSES as u32 + 1000 {
            assert!(guesses.take(address(number)).is_ok());
            assert!(number % 1000 != 0 || guesses.take(address(0)).is_err());
        }
        assert_eq!(guesses.whole_at.lock().len(), MAX_ADDRESSES);
    }
}
