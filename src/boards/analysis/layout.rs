//! Snakes and ladders laid on a track at random, and moved about.

use std::iter;

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::{Wish, looks::Looks};
use crate::rules::JumpDraft;

/// A jump takes the best of so many places.
const DRAWS: usize = 12;
pub const TIDY_DRAWS: usize = 40;

/// Longer cycles are rare, and left to the check of the whole board.
const LONGEST_CYCLE: usize = 16;

/// No jump starts on a special, or where another does. They may still form a cycle or a trap.
#[derive(Clone)]
pub struct Layout<'a> {
    /// What places are judged by, if the layout is to be tidy.
    looks: Option<&'a Looks>,
    pub jumps: Vec<JumpDraft>,
    start: i32,
    last: i32,
    /// For each square, where the jump that starts there ends. A special leads to itself, which
    /// keeps jumps from starting there.
    leads_to: Vec<Option<i32>>,
    /// For each square, how many jumps start or end there.
    touching: Vec<u32>,
}

impl<'a> Layout<'a> {
    /// Its jumps span one to four rows, like those of a printed board, or less if it is crowded.
    pub fn random(wish: &Wish, looks: Option<&'a Looks>, random: &mut Xoshiro256PlusPlus) -> Self {
        let (board, start) = (&wish.bare.board, wish.bare.rules.start);
        let mut layout = Self {
            looks,
            jumps: Vec::new(),
            start: start.number() as i32,
            last: board.last().number() as i32,
            leads_to: vec![None; board.last().index() + 1],
            touching: vec![0; board.last().index() + 1],
        };
        for (square, _) in board.specials() {
            layout.leads_to[square.index()] = Some(square.number() as i32);
            layout.touching[square.index()] = 1;
        }
        let jumps = wish.snakes + wish.ladders;
        let shortest = board.columns().min(2 * board.last().number() / jumps.max(1)) as i32;
        let longest = shortest * looks.map_or(4, |looks| (looks.rows() / 2).clamp(2, 4));
        for index in 0..jumps {
            // Taking turns gives both kinds an equal chance of the good places.
            let is_snake = match looks {
                Some(_) => (index + 1) * wish.snakes / jumps > index * wish.snakes / jumps,
                None => index < wish.snakes,
            };
            let direction = if is_snake { -1 } else { 1 };
            layout.add(direction * random.random_range(shortest..=longest), random);
        }
        layout
    }

    /// Moves a jump, and stretches or shrinks it in the way that tends to make a game `longer`.
    pub fn move_one(&mut self, longer: bool, random: &mut Xoshiro256PlusPlus) {
        let old = self.jumps.swap_remove(random.random_range(0..self.jumps.len()));
        self.leads_to[old.from as usize] = None;
        self.touching[old.from as usize] -= 1;
        self.touching[old.to as usize] -= 1;

        let (rise, factor) = (f64::from(old.to - old.from), random.random_range(1.0..2.0));
        let is_snake = rise < 0.0;
        let rise = if is_snake == longer { rise * factor } else { rise / factor };
        self.add(rise.round() as i32, random);
    }

    /// Adds a jump that climbs by about `rise`, or falls if that is negative.
    fn add(&mut self, rise: i32, random: &mut Xoshiro256PlusPlus) {
        let count = if self.looks.is_some() { TIDY_DRAWS } else { DRAWS };
        let draws = iter::repeat_with(|| self.draw(rise, random)).take(count);
        let jump = draws.min_by_key(|jump| self.flaws(jump, rise)).expect("DRAWS is not 0");
        self.leads_to[jump.from as usize] = Some(jump.to);
        self.touching[jump.from as usize] += 1;
        self.touching[jump.to as usize] += 1;
        self.jumps.push(jump);
    }

    /// Worst first: whether `jump` closes a cycle, how many others touch its squares, whether it
    /// runs into an end of the track, and how it looks.
    fn flaws(&self, jump: &JumpDraft, rise: i32) -> (bool, u32, bool, u32) {
        let path = iter::successors(Some(jump.to), |at| self.leads_to[*at as usize]);
        (
            path.take(LONGEST_CYCLE).any(|at| at == jump.from),
            self.touching[jump.from as usize] + self.touching[jump.to as usize],
            jump.to != jump.from + rise || jump.to == self.start,
            self.looks.map_or(0, |looks| looks.clutter(jump, &self.jumps)),
        )
    }

    fn draw(&self, rise: i32, random: &mut Xoshiro256PlusPlus) -> JumpDraft {
        let (low, high) = (self.start + 1, self.last - 1);
        let wanted = random.random_range(low..=high);
        let is_free = |from: &i32| self.leads_to[*from as usize].is_none();
        let from = (wanted..=high).chain(low..wanted).find(is_free).unwrap_or(wanted);
        // A snake leads off the board only if it has nowhere else to go.
        let lowest = low.min(from - 1);
        JumpDraft { from, to: (from + rise).clamp(lowest, self.last), until_turn: 0 }
    }
}
