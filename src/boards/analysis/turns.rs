//! How many turns the players of a forecast get.

use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq)]
pub struct Turns {
    /// The share of the players who get a first turn, a second, and so on.
    shares: Vec<f64>,
}

impl Turns {
    pub fn exactly(turns: u32) -> Self {
        Self { shares: vec![1.0; turns as usize] }
    }

    /// From each number of turns, and how many players get it. Somebody must.
    pub fn spread(players: &BTreeMap<u32, f64>) -> Self {
        let everyone: f64 = players.values().sum();
        let most = players.iter().rfind(|(_, count)| **count > 0.0).map_or(0, |(turns, _)| *turns);
        let (mut shares, mut so_far) = (vec![0.0; most as usize], 0.0);
        for turn in (1..=most).rev() {
            so_far += players.get(&turn).unwrap_or(&0.0);
            shares[turn as usize - 1] = so_far / everyone;
        }
        Self { shares }
    }

    pub fn shares(&self) -> &[f64] {
        &self.shares
    }

    pub fn most(&self) -> usize {
        self.shares.len()
    }

    pub fn mean(&self) -> f64 {
        self.shares.iter().sum()
    }

    /// The number of turns that a `draw`, uniform from 0 to 1, stands for.
    pub fn pick(&self, draw: f64) -> u32 {
        self.shares.partition_point(|share| *share > draw) as u32
    }
}
