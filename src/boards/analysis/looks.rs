//! How a board looks on the page, as the generator judges it.

use crate::rules::{Board, JumpDraft, Settings, Square};

/// The shortest game should have a roll for every so many squares.
const SQUARES_PER_ROLL: u32 = 20;
/// There should be this many jumps for every crossing.
const JUMPS_PER_CROSSING: usize = 4;

/// Two jumps that come nearer than this, in squares, are drawn over each other.
const TOUCHING: f64 = 0.5;
/// Beyond this, they are no longer neighbours.
const CLEAR: f64 = 1.5;

/// A jump that spans fewer squares than this is hardly worth taking.
const MIN_SPAN: i32 = 5;

/// With fewer jumps than this, nobody expects them to fill the board or to vary in length.
const MIN_JUMPS_FOR_VARIETY: usize = 8;
/// A long jump climbs or falls by at least so many rows.
const LONG_ROWS: i32 = 3;

type Point = (f64, f64);

pub struct Looks {
    start: i32,
    last: i32,
    columns: i32,
    largest_throw: usize,
    chain_jumps: bool,
    /// For each square, whether it has a note or a special, which a jump would cover.
    has_content: Vec<bool>,
}

/// What a board falls short by. Less is better, and the first field counts most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Flaws {
    /// Futile jumps, pairs side by side, bands with no jump, crossings too many and rolls too few.
    pub major: usize,
    /// Jumps that are too short or too flat to draw well or that start on a note, shared squares,
    /// every crossing, and a lack of variety.
    pub minor: usize,
}

impl Looks {
    pub fn of(Settings { board, rules, dice, .. }: &Settings) -> Self {
        let has_content = |at| board.note_on(at).is_some() || board.special_on(at).is_some();
        Self {
            has_content: Square::OFF_BOARD.through(board.last()).map(has_content).collect(),
            start: rules.start.number() as i32,
            last: board.last().number() as i32,
            columns: board.columns() as i32,
            largest_throw: (dice.count * dice.sides) as usize,
            chain_jumps: rules.chain_jumps,
        }
    }

    pub fn rows(&self) -> i32 {
        self.row(self.last) + 1
    }

    pub fn flaws(&self, board: &Board) -> Flaws {
        let jumps: Vec<_> = board.jumps().iter().map(JumpDraft::from).collect();
        let pairs = || (0..jumps.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let pairs = || pairs().map(|(one, other)| (&jumps[one], &jumps[other]));
        let crossings = pairs().filter(|(one, other)| self.gap(one, other) < TOUCHING).count();
        let shared = pairs().filter(|(a, b)| a.to == b.to || a.to == b.from || a.from == b.to);
        let wanted_rolls = (self.last as u32).div_ceil(SQUARES_PER_ROLL) as usize;
        Flaws {
            major: jumps.iter().filter(|jump| self.is_futile(jump)).count()
                + pairs().filter(|(one, other)| are_side_by_side(one, other)).count()
                + self.empty_bands(&jumps)
                + crossings.saturating_sub(jumps.len() / JUMPS_PER_CROSSING)
                + wanted_rolls
                    .min(self.fewest_rolls(&[]))
                    .saturating_sub(self.fewest_rolls(&jumps)),
            minor: jumps.iter().filter(|jump| self.is_awkward(jump)).count()
                + jumps.iter().filter(|jump| self.has_content[jump.from as usize]).count()
                + shared.count()
                + crossings
                + self.dullness(&jumps),
        }
    }

    /// How much `jump` would spoil a board that has `others`. It guides the choice of a place.
    pub fn clutter(&self, jump: &JumpDraft, others: &[JumpDraft]) -> u32 {
        let by_neighbour = others.iter().map(|other| {
            let starts_apart = distance(self.middle(jump.from), self.middle(other.from));
            let bunching = match are_alike(jump, other) {
                true if are_side_by_side(jump, other) => 200.0,
                true => (3.0 - starts_apart).max(0.0) * 6.0,
                false => 0.0,
            };
            match self.gap(jump, other) {
                ..TOUCHING => 100.0 + bunching,
                gap => (CLEAR - gap).max(0.0) * 20.0 + bunching,
            }
        });
        let band = |jump: &JumpDraft| self.band(jump.from, others.len() + 1);
        let is_first_in_band = others.iter().all(|other| band(other) != band(jump));
        by_neighbour.sum::<f64>() as u32
            + 1_000 * u32::from(self.is_futile(jump))
            + 150 * u32::from(self.is_awkward(jump))
            + 60 * u32::from(self.has_content[jump.from as usize])
            + 30 * u32::from(self.has_content[jump.to as usize])
            + 30 * u32::from(!is_first_in_band)
    }

    fn is_futile(&self, jump: &JumpDraft) -> bool {
        let is_level = self.row(jump.from) == self.row(jump.to);
        is_level || (jump.to - jump.from).abs() < MIN_SPAN.min(self.columns)
    }

    fn is_awkward(&self, jump: &JumpDraft) -> bool {
        let (from, to) = (self.middle(jump.from), self.middle(jump.to));
        let is_flat = (from.0 - to.0).abs() > (from.1 - to.1).abs() + 1.0;
        let is_stub = distance(from, to) < 1.2 || (jump.to - jump.from).abs() < self.columns / 2;
        is_flat || is_stub || jump.to == self.last || jump.to == self.start
    }

    /// The ninths of the board where no jump starts or ends, and the kinds that have no long jump.
    fn dullness(&self, jumps: &[JumpDraft]) -> usize {
        if jumps.len() < MIN_JUMPS_FOR_VARIETY || self.rows() <= LONG_ROWS {
            return 0;
        }
        let third = |at: f64, of: i32| ((at + 0.5) * 3.0 / f64::from(of)) as usize;
        let mut is_bare = [true; 9];
        for (x, y) in jumps.iter().flat_map(|jump| [jump.from, jump.to]).map(|at| self.middle(at)) {
            is_bare[3 * third(y, self.rows()) + third(x, self.columns)] = false;
        }
        let rises = || jumps.iter().map(|jump| self.row(jump.to) - self.row(jump.from));
        let lacks_long = [rises().max(), rises().min()]
            .map(|extreme| extreme.is_some_and(|rise| rise.abs() < LONG_ROWS));
        is_bare.into_iter().chain(lacks_long).filter(|is_flaw| *is_flaw).count()
    }

    /// The track is cut into equal bands, each of which should have the start of a jump.
    fn band(&self, square: i32, jumps: usize) -> usize {
        (square - 1) as usize * self.bands(jumps) / self.last as usize
    }

    fn bands(&self, jumps: usize) -> usize {
        (jumps / 2).clamp(1, self.rows() as usize)
    }

    fn empty_bands(&self, jumps: &[JumpDraft]) -> usize {
        let mut is_empty = vec![!jumps.is_empty(); self.bands(jumps.len())];
        jumps.iter().for_each(|jump| is_empty[self.band(jump.from, jumps.len())] = false);
        is_empty.into_iter().filter(|is_empty| *is_empty).count()
    }

    /// As if any total up to the largest could be thrown at any time. House rules only add to it.
    fn fewest_rolls(&self, jumps: &[JumpDraft]) -> usize {
        let last = self.last as usize;
        let mut leads_to: Vec<_> = (0..=last).collect();
        jumps.iter().for_each(|jump| leads_to[jump.from as usize] = jump.to as usize);
        let (mut reached, mut is_tried) = (vec![self.start as usize], vec![false; last + 1]);
        let mut rolls = 0;
        while !reached.is_empty() && !reached.contains(&last) {
            let landings = reached.iter().flat_map(|at| at + 1..=last.min(at + self.largest_throw));
            let new = landings.filter(|at| !std::mem::replace(&mut is_tried[*at], true));
            let rest = |landing: usize| {
                let mut at = leads_to[landing];
                while self.chain_jumps && leads_to[at] != at {
                    at = leads_to[at];
                }
                at
            };
            (reached, rolls) = (new.map(rest).collect(), rolls + 1);
        }
        rolls
    }

    fn row(&self, square: i32) -> i32 {
        (square - 1).div_euclid(self.columns)
    }

    fn middle(&self, square: i32) -> Point {
        let (row, along) = (self.row(square), (square - 1).rem_euclid(self.columns));
        (f64::from(if row % 2 == 0 { along } else { self.columns - 1 - along }), f64::from(row))
    }

    /// How near the straight lines of two jumps come, or [`CLEAR`] if they are rows apart.
    fn gap(&self, one: &JumpDraft, other: &JumpDraft) -> f64 {
        let lead = |a: &JumpDraft, b: &JumpDraft| a.from.min(a.to) - b.from.max(b.to);
        if lead(one, other).max(lead(other, one)) >= 2 * self.columns {
            return CLEAR;
        }
        let [a, b, c, d] = [one.from, one.to, other.from, other.to].map(|it| self.middle(it));
        if side(a, b, c) * side(a, b, d) < 0.0 && side(c, d, a) * side(c, d, b) < 0.0 {
            return 0.0;
        }
        [(a, c, d), (b, c, d), (c, a, b), (d, a, b)]
            .map(|(point, from, to)| distance_to_line(point, from, to))
            .into_iter()
            .fold(f64::INFINITY, f64::min)
    }
}

/// Whether both are snakes, or both are ladders.
fn are_alike(one: &JumpDraft, other: &JumpDraft) -> bool {
    (one.to < one.from) == (other.to < other.from)
}

/// Snakes on one square after another make a wall, and ladders a climb that nobody can miss.
fn are_side_by_side(one: &JumpDraft, other: &JumpDraft) -> bool {
    are_alike(one, other) && (one.from - other.from).abs() == 1
}

/// Positive if `point` is to the left of the way from `from` to `to`.
fn side(from: Point, to: Point, point: Point) -> f64 {
    (to.0 - from.0) * (point.1 - from.1) - (to.1 - from.1) * (point.0 - from.0)
}

fn distance_to_line(point: Point, from: Point, to: Point) -> f64 {
    let (across, up) = (to.0 - from.0, to.1 - from.1);
    let along = (point.0 - from.0) * across + (point.1 - from.1) * up;
    let along = (along / (across * across + up * up).max(1.0)).clamp(0.0, 1.0);
    distance(point, (from.0 + along * across, from.1 + along * up))
}

/// Unlike `hypot`, a square root is the same on every machine, and so a seed gives the same board.
fn distance(one: Point, other: Point) -> f64 {
    let (across, up) = (one.0 - other.0, one.1 - other.1);
    (across * across + up * up).sqrt()
}
