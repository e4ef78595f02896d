//! Looks for a board that takes a given number of turns, by moving the jumps of a random one for
//! as long as that brings its exact mean nearer. Once it has one, it spends a little more on looking
//! for a tidy one, so that good looks never cost a request its answer.

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use sha2::{Digest, Sha256};

use super::{
    Budget, Throws, analyze_within, budget, exact,
    layout::{Layout, TIDY_DRAWS},
    looks::{Flaws, Looks},
};
use crate::rules::{Board, BoardDraft, Draft, Faults, Settings};

const TOLERANCE: f64 = 0.01;
/// For the turns of a whole game, which stand for minutes and need not be so near.
const GAME_TOLERANCE: f64 = 0.03;

/// After so many tries in a row that come no nearer, the search begins again with a new board.
const PATIENCE: usize = 1_000;

const JUMP_COST: usize = 2_000;
/// What it costs to copy and check a note or a special.
const CONTENT_COST: usize = 600;
/// What it costs to judge how two jumps lie.
const PAIR_COST: usize = 15;

/// The most that is spent on looks, and the tries in vain after which a tidy board is given up.
const TIDYING_BUDGET: f64 = 4e8;
const TIDY_TRIES: usize = 300;
const TIDY_BOARDS: usize = 8;
/// So many are enough if only minor flaws are left.
const TIDY_BOARDS_FOR_MINOR_FLAWS: usize = 2;

/// The caller has made sure that each jump can have a square of its own to start on.
#[derive(Clone, Debug)]
pub struct Wish {
    /// The rules and the dice, on a board that has no jumps. Its notes and specials stay.
    pub bare: Settings,
    pub snakes: u32,
    pub ladders: u32,
    /// The expected turns of one piece, or with `players`, of them all until the first finishes.
    pub turns: f64,
    pub players: Option<usize>,
    pub pass_probability: f64,
    pub seed: String,
}

impl Wish {
    pub(super) fn throws<'a>(&self, settings: &'a Settings) -> Throws<'a> {
        Throws::new(settings, self.pass_probability)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Generated {
    pub board: Board,
    /// Counted as in [`Wish::turns`].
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
    #[error(
        "found no board for a {wanted}-minute game; the nearest takes about {nearest:.1} minutes; {}",
        if nearest < wanted { "ask for more squares or snakes, or fewer minutes or ladders" }
        else { "ask for more minutes or ladders, or fewer players, squares or snakes" }
    )]
    OffTime { wanted: f64, nearest: f64 },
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
            let share = (TIDYING_BUDGET / budget.left() as f64).min(1.0);
            return Ok(budget.share(share, |budget| search.tidy(found, budget)));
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
        let mut layout = Layout::random(self.wish, None, &mut self.random);
        let mut best = self.measure(&layout, budget)?;
        let (mut stride, mut failures) = (layout.jumps.len().div_ceil(4), 0);
        while !self.is_on_target(&best) {
            if layout.jumps.is_empty() || failures == PATIENCE || budget.left() == 0 {
                return None;
            }
            // Now and then the wrong way is right: a ladder can carry a piece past a better one.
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

    /// The board with the fewest flaws that is on target, as `found` is.
    fn tidy(&mut self, found: Generated, budget: &mut Budget<'_>) -> Generated {
        let (looks, jumps) = (Looks::of(&self.wish.bare), found.board.jumps().len());
        if jumps == 0 || budget.spend(jumps * jumps * PAIR_COST).is_err() {
            return found;
        }
        // A board that happens to have no flaw is still less even than one that was laid out well.
        let flaws = looks.flaws(&found.board);
        let mut best = (Flaws { minor: flaws.minor + 1, ..flaws }, found);
        for count in 0..TIDY_BOARDS {
            let is_good =
                best.0.major == 0 && (best.0.minor == 0 || count >= TIDY_BOARDS_FOR_MINOR_FLAWS);
            if is_good || self.refine(&looks, &mut best, budget).is_none() {
                break;
            }
        }
        best.1
    }

    /// Lays out a tidy board, and keeps each move that does not take it further from being both
    /// flawless and on target. `None` once the budget has gone.
    fn refine(
        &mut self,
        looks: &Looks,
        best: &mut (Flaws, Generated),
        budget: &mut Budget<'_>,
    ) -> Option<()> {
        let jumps = (self.wish.snakes + self.wish.ladders) as usize;
        let placing = TIDY_DRAWS * jumps * PAIR_COST;
        budget.spend(placing * jumps / 2).ok()?;
        let mut layout = Layout::random(self.wish, Some(looks), &mut self.random);
        let (mut moved, mut turns, mut distance) = (layout.clone(), 0.0, f64::INFINITY);
        let (mut stride, mut failures) = (1, 0);
        while distance > 0.0 && failures < TIDY_TRIES {
            budget.spend(placing * stride + jumps * jumps * PAIR_COST / 4).ok()?;
            failures += 1;
            stride = stride.div_ceil(2);
            if let Some(tried) = self.measure(&moved, budget) {
                let (flaws, miss) = (looks.flaws(&tried.board), self.miss(tried.expected_turns));
                let is_on_target = self.is_on_target(&tried);
                let off_target = if is_on_target { 0.0 } else { 0.01 + miss };
                let gap = off_target + 0.1 * flaws.major as f64 + 0.03 * flaws.minor as f64;
                if gap < distance {
                    // One move shifts the mean by about one part in as many as there are jumps.
                    (stride, failures) =
                        (((miss * jumps as f64 / 2.0) as usize).clamp(1, jumps), 0);
                }
                if gap <= distance {
                    (layout, turns, distance) = (moved, tried.expected_turns, gap);
                }
                if is_on_target && flaws < best.0 {
                    *best = (flaws, tried);
                }
            }
            moved = layout.clone();
            let contrary = stride == 1 && self.random.random_ratio(1, 4);
            let longer = (turns < self.wish.turns) != contrary;
            (0..stride).for_each(|_| moved.move_one(longer, &mut self.random));
        }
        Some(())
    }

    fn is_on_target(&self, board: &Generated) -> bool {
        let tolerance = if self.wish.players.is_some() { GAME_TOLERANCE } else { TOLERANCE };
        (board.expected_turns - self.wish.turns).abs() <= tolerance * self.wish.turns
    }

    /// How far off `turns` is, on a scale where twice too many is as bad as half too few.
    fn miss(&self, turns: f64) -> f64 {
        (turns / self.wish.turns).ln().abs()
    }

    fn measure(&mut self, layout: &Layout<'_>, budget: &mut Budget<'_>) -> Option<Generated> {
        let board = BoardDraft { jumps: layout.jumps.clone(), ..(&self.wish.bare.board).into() };
        let tried = measure(self.wish, board, budget)?;
        if self.nearest.is_none_or(|nearest| self.miss(tried.expected_turns) < self.miss(nearest)) {
            self.nearest = Some(tried.expected_turns);
        }
        Some(tried)
    }
}

/// `None` for a board that a game would refuse, or that cannot be solved.
pub(super) fn measure(
    wish: &Wish,
    board: BoardDraft,
    budget: &mut Budget<'_>,
) -> Option<Generated> {
    let Settings { rules, dice, .. } = &wish.bare;
    let (squares, totals) = (board.squares as usize, (dice.count * dice.sides) as usize);
    let checking = squares * (30 * totals + squares / 12)
        + JUMP_COST * board.jumps.len()
        + CONTENT_COST * (board.notes.len() + board.specials.len());
    budget.spend(checking + Throws::cost(&wish.bare)).ok()?;

    let draft = Draft { board, rules: rules.clone(), dice: dice.clone(), ..Draft::default() };
    let mut settings = Faults::gather(|faults| draft.check(faults)).ok()?;
    let expected_turns = match wish.players {
        None => exact::expected_turns(&wish.throws(&settings), budget).ok()?,
        Some(players) => {
            // Captures would have to be simulated, which is too slow to do for every try.
            (settings.seats, settings.rules.capture, settings.rules.free_play) =
                (players, false, false);
            analyze_within(&wish.throws(&settings), budget).ok()?.race?.expected_turns
        }
    };
    Some(Generated { board: settings.board, expected_turns })
}
