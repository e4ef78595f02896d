//! Takes a chain apart a state at a time, by the method of Grassmann, Taksar and Heyman.
//!
//! Gaussian elimination finds the chance of leaving a state as 1 less the chance of staying, and so
//! loses a digit for each tenfold in the length of a game. This adds up the ways of leaving
//! instead. Nothing is ever subtracted, and a mean of 1e100 turns is as accurate as one of 39. The
//! sparse solvers of the numeric crates are all of the first kind.

use std::{cmp::Reverse, collections::BinaryHeap, mem};

use super::{
    Budget, TooComplex,
    solver::Solver,
    sparse::{self, Entry},
};

/// Bounds the memory, which grows as ways round the removed states are added.
const MAX_ENTRIES: usize = 2_000_000;

const ROW_COST: usize = 150;
const ENTRY_COST: usize = 3;

pub enum Failure {
    /// A piece in this state never gets out.
    Trap(usize),
    Other(TooComplex),
}

impl From<TooComplex> for Failure {
    fn from(error: TooComplex) -> Self {
        Self::Other(error)
    }
}

/// `rows` has each state's moves. A move to the state past the last leaves the chain.
pub fn eliminate(rows: Vec<Vec<Entry>>, budget: &mut Budget<'_>) -> Result<Solver, Failure> {
    let (mut graph, mut solver) = (Graph::new(rows), Solver::default());
    while let Some(state) = graph.take_cheapest() {
        let mut ways_out = mem::take(&mut graph.rows[state]);
        let leaving = sparse::total(&ways_out);
        if ways_out.is_empty() {
            return Err(Failure::Trap(state));
        } else if !leaving.is_normal() {
            return Err(TooComplex::Astronomical.into());
        }
        let ways_in = graph.bypass(state, &ways_out, leaving, budget)?;
        ways_out.retain(|entry| entry.state as usize != graph.rows.len());
        for neighbour in ways_in.iter().chain(&ways_out) {
            graph.enqueue(neighbour.state as usize);
        }
        solver.push(state, leaving, ways_in, ways_out);
    }
    Ok(solver)
}

/// The states that are left. Staying put is not among a state's moves.
struct Graph {
    rows: Vec<Vec<Entry>>,
    /// For each state, those that have a move to it, or had one until they were removed.
    sources: Vec<Vec<u32>>,
    /// How many of those are left.
    source_counts: Vec<u32>,
    removed: Vec<bool>,
    /// Holds outdated prices too, which are passed over.
    queue: BinaryHeap<Reverse<(u32, u32)>>,
    entries: usize,
    /// While a state is being removed: where a piece that leaves it goes.
    shares: Vec<f64>,
    /// For each state, the last row that was seen to have a move to it.
    seen_in: Vec<u32>,
}

impl Graph {
    fn new(mut rows: Vec<Vec<Entry>>) -> Self {
        let states = rows.len();
        let mut sources = vec![Vec::new(); states + 1];
        for (state, row) in (0..).zip(&mut rows) {
            row.retain(|entry| entry.state != state);
            sparse::merge(row);
            row.iter().for_each(|entry| sources[entry.state as usize].push(state));
        }
        let mut graph = Self {
            source_counts: sources.iter().map(|sources| sources.len() as u32).collect(),
            removed: vec![false; states],
            queue: BinaryHeap::new(),
            entries: rows.iter().map(Vec::len).sum(),
            shares: vec![0.0; states + 1],
            seen_in: vec![u32::MAX; states + 1],
            rows,
            sources,
        };
        (0..states).for_each(|state| graph.enqueue(state));
        graph
    }

    /// The most moves that removing `state` can add. Taking the cheapest first, as Markowitz did,
    /// keeps a board of 10,000 squares sparse.
    fn price(&self, state: usize) -> u32 {
        self.source_counts[state].saturating_mul(self.rows[state].len() as u32)
    }

    fn enqueue(&mut self, state: usize) {
        self.queue.push(Reverse((self.price(state), state as u32)));
    }

    fn take_cheapest(&mut self) -> Option<usize> {
        loop {
            let Reverse((price, state)) = self.queue.pop()?;
            let state = state as usize;
            if !self.removed[state] && price == self.price(state) {
                self.removed[state] = true;
                return Some(state);
            }
        }
    }

    /// Sends every move to `state` straight on to where it leads, and returns those moves.
    fn bypass(
        &mut self,
        state: usize,
        ways_out: &[Entry],
        leaving: f64,
        budget: &mut Budget<'_>,
    ) -> Result<Vec<Entry>, TooComplex> {
        budget.spend(ROW_COST * (1 + ways_out.len()))?;
        for way in ways_out {
            self.shares[way.state as usize] = way.chance / leaving;
            self.source_counts[way.state as usize] -= 1;
        }
        let mut ways_in = Vec::new();
        for source in mem::take(&mut self.sources[state]) {
            let row = &mut self.rows[source as usize];
            // A source that was removed has no moves left.
            let Some(at) = row.iter().position(|way| way.state as usize == state) else { continue };
            budget.spend(ROW_COST + ENTRY_COST * (row.len() + ways_out.len()))?;
            let way_in = Entry { state: source, chance: row.swap_remove(at).chance };
            self.spread(way_in, ways_out);
            ways_in.push(way_in);
            if self.entries > MAX_ENTRIES {
                return Err(TooComplex::OverBudget);
            }
        }
        ways_out.iter().for_each(|way| self.shares[way.state as usize] = 0.0);
        Ok(ways_in)
    }

    fn spread(&mut self, Entry { state: source, chance }: Entry, ways_out: &[Entry]) {
        let row = &mut self.rows[source as usize];
        for way in row.iter_mut() {
            way.chance += chance * self.shares[way.state as usize];
            self.seen_in[way.state as usize] = source;
        }
        for &Entry { state, .. } in ways_out {
            if self.seen_in[state as usize] != source && state != source {
                row.push(Entry { state, chance: chance * self.shares[state as usize] });
                self.sources[state as usize].push(source);
                self.source_counts[state as usize] += 1;
                self.entries += 1;
            }
        }
    }
}
