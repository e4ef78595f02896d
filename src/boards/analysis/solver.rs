//! A chain that has been taken apart, and now answers each question in two passes.

use super::sparse::{self, Entry, Sparse};

/// Has a row for each state in the order of their removal, with its moves as they then stood.
#[derive(Default)]
pub struct Solver {
    /// Each state, and how many moves a piece makes there before it leaves.
    stays: Vec<(usize, f64)>,
    ways_in: Sparse,
    ways_out: Sparse,
}

impl Solver {
    pub fn push(&mut self, state: usize, leaving: f64, ways_in: Vec<Entry>, ways_out: Vec<Entry>) {
        self.stays.push((state, leaving.recip()));
        self.ways_in.push(ways_in);
        self.ways_out.push(ways_out);
    }

    /// About how many multiplications one question takes.
    pub fn products(&self) -> usize {
        4 * self.stays.len() + self.ways_in.entries() + self.ways_out.entries()
    }

    /// Turns what each state pays for a visit into what a piece that starts there earns in all.
    pub fn accumulate(&self, values: &mut [f64]) {
        self.substitute(values, &self.ways_in, &self.ways_out);
    }

    /// How often a piece that starts in `start` moves from each state.
    pub fn visits(&self, start: usize) -> Vec<f64> {
        let mut visits = vec![0.0; self.stays.len()];
        visits[start] = 1.0;
        self.follow(&mut visits);
        visits
    }

    /// Turns the chance of starting in each state into how often a piece moves from it.
    pub fn follow(&self, chances: &mut [f64]) {
        self.substitute(chances, &self.ways_out, &self.ways_in);
    }

    fn substitute(&self, values: &mut [f64], hand_to: &Sparse, collect_from: &Sparse) {
        for (&(state, stay), row) in self.stays.iter().zip(hand_to.rows()) {
            let value = values[state] * stay;
            row.iter().for_each(|entry| values[entry.state as usize] += value * entry.chance);
        }
        for (&(state, stay), row) in self.stays.iter().zip(collect_from.rows()).rev() {
            values[state] = (values[state] + sparse::dot(row, values)) * stay;
        }
    }
}
