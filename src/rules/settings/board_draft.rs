//! A board as someone describes it, and the checks that make a [`Board`] of it.

use std::collections::{BTreeMap, btree_map::Entry};

use super::{Board, Note, PRESETS, Special, board::Jump, limits};
use crate::rules::{Faults, Square, quoted};

const DEFAULT_SQUARES: u32 = 100;

/// Zero or empty asks for the default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoardDraft {
    pub preset: String,
    pub squares: i32,
    pub columns: i32,
    pub jumps: Vec<JumpDraft>,
    pub specials: Vec<(i32, Special)>,
    pub notes: Vec<NoteDraft>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NoteDraft {
    pub square: i32,
    pub text: String,
    pub challenge: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct JumpDraft {
    pub from: i32,
    pub to: i32,
    pub until_turn: i32,
}

/// Jumps by their start, each with its place in the draft.
type Jumps = BTreeMap<Square, (usize, Jump)>;

impl BoardDraft {
    /// Leaves out whatever it reports as a fault, so that later checks can still run.
    pub fn build(mut self, start: Square, faults: &mut Faults) -> Board {
        let preset = self.fill_from_preset(faults);
        let squares = faults.number_or("squares", self.squares, limits::SQUARES, DEFAULT_SQUARES);
        let columns =
            faults.number_or("columns", self.columns, 1..=squares, usual_columns(squares));
        let last = Square::new(squares).unwrap_or_default();

        let mut jumps = self.jumps_on_board(start, last, faults);
        break_cycles(&mut jumps, faults);
        let specials = self.specials_on_board(start, last, &jumps, faults);
        let jumps = jumps.into_values().map(|(_, jump)| jump).collect();
        let notes = notes_on_board(self.notes, start, last, faults);
        Board { preset, last, columns, jumps, specials, notes }
    }

    fn fill_from_preset(&mut self, faults: &mut Faults) -> Option<&'static str> {
        let preset = match PRESETS.iter().find(|preset| preset.name == self.preset) {
            Some(preset) => preset,
            None if !self.preset.is_empty() => {
                let names = PRESETS.map(|preset| preset.name).join(" or ");
                faults.add("preset", format!("{} is no preset; use {names}", quoted(&self.preset)));
                return None;
            }
            None if self.squares == 0 && self.jumps.is_empty() => &PRESETS[0],
            None => return None,
        };
        let advice = "leave it out, or leave out preset for a board of your own";
        if self.squares != 0 && self.squares != preset.squares {
            faults.add("squares", format!("{} has {}; {advice}", preset.name, preset.squares));
        }
        self.jumps.sort_unstable();
        if !self.jumps.is_empty() && self.jumps != preset.jumps() {
            faults.add("jumps", format!("{} has other jumps; {advice}", preset.name));
        }
        (self.squares, self.jumps) = (preset.squares, preset.jumps());
        Some(preset.name)
    }

    fn jumps_on_board(&self, start: Square, last: Square, faults: &mut Faults) -> Jumps {
        let mut jumps = Jumps::new();
        for (index, draft) in self.jumps.iter().enumerate() {
            faults.under(format_args!("jumps[{index}]"), |faults| {
                let Some(jump) = draft.build(start, last, faults) else { return };
                match jumps.entry(jump.from) {
                    Entry::Vacant(vacant) => drop(vacant.insert((index, jump))),
                    Entry::Occupied(other) => {
                        let (from, other) = (jump.from, other.get().0);
                        let message = format!("jumps[{other}] starts on {from} too; keep one");
                        faults.add("from_square", message);
                    }
                }
            });
        }
        jumps
    }

    fn specials_on_board(
        &self,
        start: Square,
        last: Square,
        jumps: &Jumps,
        faults: &mut Faults,
    ) -> Vec<(Square, Special)> {
        let mut specials = BTreeMap::new();
        for (index, &(number, special)) in self.specials.iter().enumerate() {
            let fault = match Square::new(number).filter(|at| start < *at && *at < last) {
                None => format!(
                    "must lie between the start square ({start}) and the last ({last}), \
                     not on {number}"
                ),
                Some(at) if jumps.contains_key(&at) => {
                    format!("a jump starts on {at}; move the special or the jump")
                }
                Some(at) => match specials.insert(at, special) {
                    Some(_) => format!("square {at} has a special already; keep one"),
                    None => continue,
                },
            };
            faults.add(format_args!("specials[{index}].square"), fault);
        }
        specials.into_iter().collect()
    }
}

/// The board as one of somebody's own, so that its size and its jumps can be changed.
impl From<&Board> for BoardDraft {
    fn from(board: &Board) -> Self {
        let notes = board.notes.iter().map(|Note { square, text, challenge }| NoteDraft {
            square: square.number() as i32,
            text: text.clone(),
            challenge: *challenge,
        });
        Self {
            preset: String::new(),
            squares: board.last.number() as i32,
            columns: board.columns as i32,
            jumps: board.jumps.iter().map(JumpDraft::from).collect(),
            specials: board.specials.iter().map(|(at, kind)| (at.number() as i32, *kind)).collect(),
            notes: notes.collect(),
        }
    }
}

/// The squarest shape with full rows, if one is at most twice as wide as it is high.
fn usual_columns(squares: u32) -> u32 {
    let square_root = (squares - 1).isqrt() + 1;
    let mut widths = square_root..=(2 * squares).isqrt();
    widths.find(|columns| squares.is_multiple_of(*columns)).unwrap_or(square_root)
}

impl From<&Jump> for JumpDraft {
    fn from(jump: &Jump) -> Self {
        let (from, to) = (jump.from.number() as i32, jump.to.number() as i32);
        Self { from, to, until_turn: jump.until_turn.unwrap_or(0) as i32 }
    }
}

impl JumpDraft {
    fn build(self, start: Square, last: Square, faults: &mut Faults) -> Option<Jump> {
        let earlier = faults.count();
        let from = faults.number("from_square", self.from, 1..=last.number() - 1);
        let to = faults.number("to_square", self.to, start.number()..=last.number());
        let until_turn = faults.number("until_turn", self.until_turn, limits::UNTIL_TURN);
        if self.from == self.to && faults.count() == earlier {
            let message = "make it lower for a snake or higher for a ladder";
            faults.add("to_square", format!("the jump ends on {to}, where it starts; {message}"));
        }
        (faults.count() == earlier).then_some(Jump {
            from: Square::new(from)?,
            to: Square::new(to)?,
            until_turn: (until_turn > 0).then_some(until_turn),
        })
    }
}

fn notes_on_board(
    drafts: Vec<NoteDraft>,
    start: Square,
    last: Square,
    faults: &mut Faults,
) -> Vec<Note> {
    let in_all: usize = drafts.iter().map(|note| note.text.chars().count()).sum();
    if let excess @ 1.. = in_all.saturating_sub(limits::ALL_NOTES_CHARS) {
        let excess = characters(excess);
        faults.add("notes", format!("the notes are too long in all; shorten them by {excess}"));
    }
    let mut notes = BTreeMap::new();
    for (index, NoteDraft { square: number, text, challenge }) in drafts.into_iter().enumerate() {
        if let excess @ 1.. = text.chars().count().saturating_sub(limits::NOTE_CHARS) {
            let excess = characters(excess);
            let message =
                format!("the text on square {number} is too long; shorten it by {excess}");
            faults.add(format_args!("notes[{index}].text"), message);
        }
        let fault = match Square::new(number).filter(|at| start < *at && *at <= last) {
            None => format!("must be from {} to {last}, not {number}", start.number() + 1),
            Some(square) => match notes.insert(square, Note { square, text, challenge }) {
                Some(_) => format!("square {square} has a note already; keep one"),
                None => continue,
            },
        };
        faults.add(format_args!("notes[{index}].square"), fault);
    }
    notes.into_values().collect()
}

fn characters(count: usize) -> String {
    if count == 1 { "1 character".to_owned() } else { format!("{count} characters") }
}

/// Reports each cycle once, and removes a jump of it.
fn break_cycles(jumps: &mut Jumps, faults: &mut Faults) {
    let mut unvisited = jumps.clone();
    while let Some((&first, _)) = unvisited.first_key_value() {
        let (mut path, mut at) = (Vec::new(), first);
        while let Some((_, jump)) = unvisited.remove(&at) {
            path.push(at);
            at = jump.to;
        }
        if let Some(entry) = path.iter().position(|square| *square == at)
            && let Some((index, _)) = jumps.remove(&at)
        {
            let cycle = spell_out(&path[entry..]);
            let message = format!("the jumps form a cycle, {cycle}; remove or move one of them");
            faults.add(format_args!("jumps[{index}]"), message);
        }
    }
}

fn spell_out(cycle: &[Square]) -> String {
    const MAX_SHOWN: usize = 12;
    let mut stops: Vec<_> = cycle.iter().take(MAX_SHOWN).map(Square::to_string).collect();
    if cycle.len() > MAX_SHOWN {
        stops.push(format!("({} more)", cycle.len() - MAX_SHOWN));
    }
    stops.push(cycle[0].to_string());
    stops.join(" → ")
}
