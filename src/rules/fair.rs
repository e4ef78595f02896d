//! Dice that anyone can check: each throw is a pure function of a secret, which is committed to
//! before play and published after it. `docs/dice.md` is the specification.

use std::fmt;

use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use super::{Dice, Player, Throw};

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(pub [u8; 32]);

impl Secret {
    pub fn commitment(&self) -> Commitment {
        Commitment(Sha256::digest(self.0).into())
    }
}

/// Keeps the secret out of logs.
impl fmt::Debug for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str("Secret(..)")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Commitment(pub [u8; 32]);

impl fmt::Display for Commitment {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&hex::encode(self.0))
    }
}

/// What the players and the caller add to the dice, so that the service cannot choose them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mix(pub [u8; 32]);

impl Mix {
    /// The players are in the order of joining.
    pub fn new<'a>(players: impl Iterator<Item = &'a Player>, start_entropy: &'a str) -> Self {
        let of_players = players.flat_map(|player| [player.id.as_str(), &player.entropy]);
        let mut hash = Sha256::new();
        for text in of_players.chain([start_entropy]) {
            hash.update((text.len() as u32).to_be_bytes());
            hash.update(text);
        }
        Self(hash.finalize().into())
    }
}

pub struct FairDice {
    pub secret: Secret,
    pub mix: Mix,
}

impl FairDice {
    pub fn seeded(seed: &str) -> Self {
        Self { secret: Secret(Sha256::digest(seed).into()), mix: Mix::default() }
    }

    /// A Fisher-Yates shuffle, whose draws are the throws of a seat that nobody has.
    pub fn shuffled<T>(&self, mut items: Vec<T>) -> Vec<T> {
        for number in (1..items.len() as u32).rev() {
            let draw = Throw {
                game: "",
                player_id: "",
                seat: u32::MAX,
                number,
                dice_thrown: 0,
                count: 1,
                sides: number + 1,
                weights: &[],
            };
            items.swap(number as usize, self.throw(&draw)[0] as usize - 1);
        }
        items
    }

    fn words(&self, throw: &Throw<'_>) -> impl Iterator<Item = u32> {
        (0u32..).flat_map(|block| {
            let mut mac = Hmac::<Sha256>::new_from_slice(&self.secret.0).expect("any key fits");
            mac.update(&self.mix.0);
            for number in [throw.seat, throw.number, block] {
                mac.update(&number.to_be_bytes());
            }
            let block: [u8; 32] = mac.finalize().into_bytes().into();
            (0..8).map(move |word| u32::from_be_bytes(block.as_chunks().0[word]))
        })
    }
}

impl Dice for FairDice {
    fn throw(&self, throw: &Throw<'_>) -> Vec<u32> {
        let total = if throw.weights.is_empty() { throw.sides } else { throw.weights.iter().sum() };
        // Words in the last, partial run of `total` values would favour the low faces.
        let unbiased = (1 << 32) - (1 << 32) % u64::from(total);
        self.words(throw)
            .filter(|word| u64::from(*word) < unbiased)
            .take(throw.count)
            .map(|word| face(word % total, throw.weights))
            .collect()
    }
}

/// The first face whose cumulative weight exceeds `ticket`.
fn face(ticket: u32, weights: &[u32]) -> u32 {
    if weights.is_empty() {
        return ticket + 1;
    }
    let mut cumulative = 0;
    let passed = weights.iter().take_while(|weight| {
        cumulative += **weight;
        cumulative <= ticket
    });
    passed.count() as u32 + 1
}
