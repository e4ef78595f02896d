//! Looks for a board that takes a given number of turns, by moving the jumps of a random one for
//! as long as that brings its exact mean nearer.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sha2::{Digest, Sha256};

use super::{Budget, Throws, budget, exact, layout::Layout};
use crate::rules::{Board, BoardDraft, Draft, Faults, Settings};

const TOLERANCE: f64 = 0.01;

/// After so many tries in a row that come no nearer, the search begins again with a new board.
const PATIENCE: usize = 1_000;

const JUMP_COST: usize = 2_000;

/// The caller has made sure that each jump can have a square of its own to start on.
#[derive(Clone, Debug)]
pub struct Wish {
    /// The rules and the dice, on a board of the right size that has no jumps.
    pub bare: Settings,
    pub snakes: u32,
    pub ladders: u32,
    /// The expected turns of one token.
    pub turns: f64,
    pub seed: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Generated {
    pub board: Board,
    pub expected_turns: f64,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum NoBoardFound {
    #[error(
        "found no board within 1% of {wanted:?} turns; the nearest takes {nearest:.2?}; {}",
        if nearest < wanted { "ask for more squares or snakes, or fewer ladders" }
        else { "ask for fewer squares or snakes, or more ladders" }
    )]
    OffTarget { wanted: f64, nearest: f64 },
    #[error(
        "found no board with these jumps that is playable and small enough to solve; \
         ask for fewer snakes and ladders, smaller dice or simpler rules"
    )]
    NoneSolved,
}

/// The same wish gives the same board. `progress` is told what share of the budget has gone.
pub fn generate(wish: &Wish, progress: &mut dyn FnMut(f64)) -> Result<Generated, NoBoardFound> {
    generate_within(wish, &mut Budget::new(budget::ONE_CALL, progress))
}

pub(super) fn generate_within(
    wish: &Wish,
    budget: &mut Budget<'_>,
) -> Result<Generated, NoBoardFound> {
    let random = Xoshiro256PlusPlus::from_seed(Sha256::digest(&wish.seed).into());
    let mut search = Search { wish, random, nearest: None };
    let has_jumps = wish.snakes + wish.ladders > 0;
    loop {
        if let Some(found) = search.climb(budget) {
            return Ok(found);
        }
        if budget.left() == 0 || !has_jumps {
            let off_target = |nearest| NoBoardFound::OffTarget { wanted: wish.turns, nearest };
            return Err(search.nearest.map_or(NoBoardFound::NoneSolved, off_target));
        }
    }
}

struct Search<'a> {
    wish: &'a Wish,
    random: Xoshiro256PlusPlus,
    /// The best mean of any board so far.
    nearest: Option<f64>,
}

impl Search<'_> {
    /// Moves as many jumps at once as would close the gap at the last rate of gain, so that a board
    /// with thousands of them needs few tries.
    fn climb(&mut self, budget: &mut Budget<'_>) -> Option<Generated> {
        let mut layout = Layout::random(self.wish, &mut self.random);
        let mut best = self.measure(&layout, budget)?;
        let (mut stride, mut failures) = (layout.jumps.len().div_ceil(4), 0);
        while (best.expected_turns - self.wish.turns).abs() > TOLERANCE * self.wish.turns {
            if layout.jumps.is_empty() || failures == PATIENCE || budget.left() == 0 {
                return None;
            }
            // Now and then the wrong way is right: a ladder can carry a token past a better one.
            let contrary = stride == 1 && self.random.random_ratio(1, 4);
            let longer = (best.expected_turns < self.wish.turns) != contrary;
            let mut moved = layout.clone();
            (0..stride).for_each(|_| moved.move_one(longer, &mut self.random));
            match self.measure(&moved, budget) {
                Some(tried) if self.miss(tried.expected_turns) < self.miss(best.expected_turns) => {
                    let gain = (tried.expected_turns / best.expected_turns).ln().abs();
                    let needed = stride as f64 * self.miss(tried.expected_turns) / gain;
                    stride = (needed as usize).clamp(1, layout.jumps.len());
                    (layout, best, failures) = (moved, tried, 0);
                }
                _ => (stride, failures) = (stride.div_ceil(2), failures + 1),
            }
        }
        Some(best)
    }

    /// How far off `turns` is, on a scale where twice too many is as bad as half too few.
    fn miss(&self, turns: f64) -> f64 {
        (turns / self.wish.turns).ln().abs()
    }

    /// `None` for a board that a game would refuse, or that cannot be solved.
    fn measure(&mut self, layout: &Layout, budget: &mut Budget<'_>) -> Option<Generated> {
        let Settings { board, rules, dice, .. } = &self.wish.bare;
        let squares = board.last().index();
        let totals = (dice.count * dice.sides) as usize;
        let checking = squares * (30 * totals + squares / 12) + JUMP_COST * layout.jumps.len();
        budget.spend(checking + Throws::cost(&self.wish.bare)).ok()?;

        let jumps = layout.jumps.clone();
        let board = BoardDraft { squares: squares as i32, jumps, ..BoardDraft::default() };
        let draft = Draft { board, rules: rules.clone(), dice: dice.clone(), ..Draft::default() };
        let settings = Faults::gather(|faults| draft.check(faults)).ok()?;
        let expected_turns = exact::expected_turns(&Throws::new(&settings), budget).ok()?;
        if self.nearest.is_none_or(|nearest| self.miss(expected_turns) < self.miss(nearest)) {
            self.nearest = Some(expected_turns);
        }
        Some(Generated { board: settings.board, expected_turns })
    }
}
