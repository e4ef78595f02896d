//! What a file says of a board, with the place of each part, until the rules have checked it.

use std::{collections::BTreeMap, rc::Rc};

use super::{
    Labels, Reading,
    entry::Entry,
    explain::Explanation,
    place::{self, Fault, MAX_FAULTS, Place},
    size::Stated,
};
use crate::{
    proto::{self, Board, Jump, Note, Special},
    rules::{Faults, JumpDraft, PRESETS},
};

const MAX_REMARKS: usize = 20;

#[derive(Default)]
pub struct Sketch {
    /// The name that messages give the sheet that is being read.
    pub sheet_label: Option<Rc<str>>,
    pub preset: String,
    pub size: Stated,
    pub rows: Stated,
    pub columns: Stated,
    pub jumps: Vec<(Place, JumpDraft)>,
    pub specials: Vec<(Place, Special)>,
    pub notes: Vec<(Place, Note)>,
    /// The latest entry for each square that has one.
    pub listed: BTreeMap<i32, Entry>,
    /// The rows that name a square and no more.
    bare: Vec<Place>,
    faults: Vec<Fault>,
    remarks: Vec<String>,
}

impl Sketch {
    pub fn of_preset(name: &str) -> Self {
        Self { preset: name.to_owned(), ..Self::default() }
    }

    pub fn add(&mut self, place: &Place, entry: Entry) -> anyhow::Result<()> {
        // Cells that are merged down several rows say the same in each.
        if self.listed.insert(entry.square, entry.clone()).as_ref() == Some(&entry) {
            return Ok(());
        }
        let Entry { square, jump, special, note, has_unshown_note, is_last, is_bare } = entry;
        self.bare.extend(is_bare.then(|| place.clone()));
        self.jumps.extend(jump.map(|jump| (place.clone(), jump)));
        let special = special.map(|kind| Special { square, kind: kind.into() });
        self.specials.extend(special.map(|special| (place.clone(), special)));
        self.notes.extend(note.map(|note| (place.clone(), note)));
        if has_unshown_note {
            self.remark(
                "Each note beside a question or another text was left out, since it may give an \
                 answer away.",
            );
        }
        if is_last { self.size.set(place, square) } else { Ok(()) }
    }

    /// Keeps the fault of a row that `read` refuses, so that all the bad rows are told together.
    pub fn read_row(&mut self, place: &Place, read: impl FnOnce(&mut Self) -> anyhow::Result<()>) {
        if self.faults.len() <= MAX_FAULTS
            && let Err(fault) = read(self)
        {
            self.faults.push((Some(place.clone()), fault.to_string()));
        }
    }

    pub fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    pub fn remark(&mut self, remark: impl Into<String>) {
        let remark = remark.into();
        if self.remarks.len() < MAX_REMARKS && !self.remarks.contains(&remark) {
            self.remarks.push(remark);
        }
    }

    /// A preset that was saved as a sheet and then edited is a board of one's own.
    pub fn keep_preset_if_unchanged(&mut self) {
        let mut jumps: Vec<_> = self.jumps.iter().map(|(_, jump)| *jump).collect();
        jumps.sort_unstable();
        let is_unchanged = PRESETS.iter().any(|preset| {
            let has_its_size = self.size.get().is_none_or(|(_, size)| size == preset.squares);
            preset.name == self.preset && has_its_size && preset.jumps() == jumps
        });
        if !is_unchanged {
            self.preset.clear();
        }
    }

    /// `asked` is the size that the person gave.
    pub fn build(mut self, asked: Option<i32>, labels: &Labels) -> anyhow::Result<Reading> {
        if !self.has_faults() && self.squares_with_a_row_each().is_none() {
            let sentence = "the jump has no end. Add one, or remove the row.";
            self.faults.extend(self.bare.drain(..).map(|place| (Some(place), sentence.into())));
        }
        let (squares, assumption) = match self.squares(asked, labels) {
            Ok(size) => size,
            Err(_) if self.has_faults() => return Err(place::refusal(self.faults)),
            Err(fault) => return Err(place::refusal(vec![fault])),
        };
        let (written, mut broken) = (self.as_written(squares), Faults::default());
        let mut board =
            proto::settings::write_board(&proto::settings::check_board(&written, &mut broken));

        let explained = broken.iter().map(|fault| self.explain(fault, board.squares));
        let (mut faults, mut is_unfinished) = (self.faults.clone(), !self.has_faults());
        for Explanation { fault, can_be_drawn } in explained {
            is_unfinished &= can_be_drawn;
            faults.push(fault);
        }
        if !is_unfinished || broken.count() > broken.iter().count() {
            faults.extend(self.side_for_size(board.squares, labels));
            return Err(place::refusal(faults));
        }
        // The rules leave out what they refuse, and an unfinished board must lose nothing.
        if !faults.is_empty() {
            let jumps = if written.jumps.is_empty() { board.jumps } else { written.jumps };
            board = Board { jumps, specials: written.specials, notes: written.notes, ..board };
        }
        self.remarks.extend(assumption);
        Ok(Reading { board, remarks: self.remarks, warnings: place::sentences(faults) })
    }

    fn as_written(&self, squares: i32) -> Board {
        let jumps = self.jumps.iter().map(|(_, jump)| Jump {
            from_square: jump.from,
            to_square: jump.to,
            until_turn: jump.until_turn,
        });
        Board {
            preset: self.preset.clone(),
            squares,
            columns: self.columns.get().map_or(0, |(_, columns)| columns),
            jumps: jumps.collect(),
            specials: self.specials.iter().map(|(_, special)| *special).collect(),
            notes: self.notes.iter().map(|(_, note)| note.clone()).collect(),
        }
    }
}
