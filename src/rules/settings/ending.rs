//! Refuses a game that could go on for ever: one where a piece can come to rest on a square from
//! which no throws reach the last. Specials and forfeits are ignored; `max_rolls` covers those.
//! A piece may rest on any challenge that a throw lands it on, since one verdict leaves it there.

use fixedbitset::FixedBitSet;

use super::{Board, DiceSet, Jump, Landing, Settings};
use crate::rules::{Faults, Square};

pub fn check(settings: &Settings, faults: &mut Faults) {
    let search = Search::new(settings);
    let mut traps = search.reachable();
    traps.difference_with(&search.finishable());
    // The highest is the one next to whatever is in the way.
    let Some(highest) = traps.maximum() else { return };

    let (start, last) = (settings.rules.start, settings.board.last());
    if search.landings(start).all(|(_, landing)| landing == Landing::NotEntered) {
        let message = "the dice cannot throw any of these totals, so no piece could leave the \
                       start; list a total that they can throw";
        return faults.add("rules.entry_rolls", message);
    }
    if let Some((first, last)) = Square::new(highest as u32).and_then(|at| search.wall_after(at)) {
        let mut figures = vec![("first_snake", first.number()), ("last_snake", last.number())];
        let who = if traps.contains(start.index()) {
            "nobody can get".to_owned()
        } else {
            figures.push(("trap_square", highest as u32));
            format!("whoever comes to {highest} can never get")
        };
        let message = format!("{who} past the snakes on {first} to {last}; move one of them");
        return faults.add_with_figures("board", message, figures);
    }
    let others = match traps.count_ones(..) - 1 {
        0 => String::new(),
        more => format!(" (or {more} before it)"),
    };
    let message = format!(
        "the game could go on for ever: a piece can reach square {highest}{others}, and no throws \
         lead from there to {last}; change the jumps after it, the dice or rules.finish"
    );
    faults.add("board", message);
}

struct Search<'a> {
    settings: &'a Settings,
    totals_of_one_die: Vec<u32>,
    totals_of_all_dice: Vec<u32>,
}

impl<'a> Search<'a> {
    fn new(settings: &'a Settings) -> Self {
        Self {
            settings,
            totals_of_one_die: totals(&settings.dice, 1),
            totals_of_all_dice: totals(&settings.dice, settings.dice.count),
        }
    }

    fn no_squares(&self) -> FixedBitSet {
        FixedBitSet::with_capacity(self.settings.board.last().index() + 1)
    }

    /// Where each throw from `from` puts the piece, before any jump.
    fn landings(&self, from: Square) -> impl Iterator<Item = (Square, Landing)> {
        let one_die = self.settings.dice_count(from) == 1;
        let totals = if one_die { &self.totals_of_one_die } else { &self.totals_of_all_dice };
        totals.iter().map(move |total| {
            let landing = self.settings.landing(from, *total);
            (landing.square().unwrap_or(from), landing)
        })
    }

    /// The first and the last of a row of snakes on which every throw from `from` lands.
    fn wall_after(&self, from: Square) -> Option<(Square, Square)> {
        let landings = || self.landings(from).map(|(square, _)| square);
        let (first, last) = (landings().min()?, landings().max()?);
        let is_snake = |at| self.settings.board.jump_from(at).is_some_and(Jump::is_snake);
        (first < last && first.through(last).all(is_snake)).then_some((first, last))
    }

    /// The squares where a piece can rest, with each expiring jump both on and off.
    fn reachable(&self) -> FixedBitSet {
        let Settings { board, rules, .. } = self.settings;
        let (mut rested, mut landed) = (self.no_squares(), self.no_squares());
        let mut unexplored = vec![rules.start];
        rested.insert(rules.start.index());
        while let Some(from) = unexplored.pop() {
            let mut rest_on = |square: Square| {
                if !rested.put(square.index()) && square != board.last() {
                    unexplored.push(square);
                }
            };
            for (mut at, landing) in self.landings(from) {
                if !landing.acts() {
                    rest_on(at);
                    continue;
                }
                if self.settings.is_challenge(at) {
                    rest_on(at);
                }
                while !landed.put(at.index()) {
                    let jump = board.jump_from(at);
                    if jump.is_none_or(|jump| jump.until_turn.is_some()) {
                        rest_on(at);
                    }
                    match jump {
                        Some(jump) if rules.chain_jumps => at = jump.to,
                        Some(jump) => rest_on(jump.to),
                        None => {}
                    }
                }
            }
        }
        rested
    }

    /// The squares from which the last can be reached once every expiring jump is gone.
    fn finishable(&self) -> FixedBitSet {
        let Settings { board, rules, .. } = self.settings;
        let rests = lasting_rests(board, rules.chain_jumps);
        let mut sources = vec![self.no_squares(); rests.len()];
        for from in rules.start.through(board.last()) {
            for (at, landing) in self.landings(from) {
                let rest = if landing.acts() { rests[at.index()] } else { at };
                sources[rest.index()].insert(from.index());
                if rest != at && self.settings.is_challenge(at) {
                    sources[at.index()].insert(from.index());
                }
            }
        }

        let mut finishable = self.no_squares();
        let mut unexplored = vec![board.last().index()];
        finishable.extend(unexplored.iter().copied());
        while let Some(square) = unexplored.pop() {
            unexplored.extend(sources[square].difference(&finishable));
            finishable.union_with(&sources[square]);
        }
        finishable
    }
}

/// For each square, where a piece that lands on it rests when only lasting jumps act.
fn lasting_rests(board: &Board, chain_jumps: bool) -> Vec<Square> {
    let mut rests: Vec<_> = Square::OFF_BOARD.through(board.last()).collect();
    for jump in board.jumps().iter().filter(|jump| jump.until_turn.is_none()) {
        rests[jump.from.index()] = jump.to;
    }
    // Each pass doubles the length of the chains that have been followed to their end.
    while chain_jumps && rests.iter().any(|rest| rests[rest.index()] != *rest) {
        rests = rests.iter().map(|rest| rests[rest.index()]).collect();
    }
    rests
}

fn totals(dice: &DiceSet, count: u32) -> Vec<u32> {
    let mut totals = vec![0];
    for _ in 0..count {
        let mut next = FixedBitSet::with_capacity((count * dice.sides) as usize + 1);
        for face in dice.faces() {
            next.extend(totals.iter().map(|total| (total + face) as usize));
        }
        totals = next.ones().map(|total| total as u32).collect();
    }
    totals
}
