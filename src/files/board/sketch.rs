//! What a file says of a board, with the place of each part, until the rules have checked it.

use std::collections::{BTreeMap, BTreeSet};

use super::{Reading, entry::Entry, explain::Explanation, size::Stated};
use crate::{
    files::{
        deck::Draft,
        message::{Refusal, Result, listed, message},
        report::{self, Place, Report},
    },
    proto::{self, Board, Deck, Jump, Note, Special},
    rules::{Faults, JumpDraft, PRESETS},
};

#[derive(Default)]
pub struct Sketch {
    pub report: Report,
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
    /// The questions that have an answer.
    pub answers: Draft,
}

impl Sketch {
    pub fn add(&mut self, place: &Place, entry: Entry) -> Result<()> {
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
            self.report.remark(message!("files-board-notes-left-out"));
        }
        if is_last { self.size.set(place, square) } else { Ok(()) }
    }

    /// Keeps the fault of a row that `read` refuses, so that all the bad rows are told together.
    pub fn read_row(&mut self, place: &Place, read: impl FnOnce(&mut Self) -> Result<()>) {
        if !self.report.is_full()
            && let Err(fault) = read(self)
        {
            self.report.fault(place, fault);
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
    pub fn build(mut self, asked: Option<i32>) -> Result<Reading, Refusal> {
        if !self.report.has_faults() && self.squares_with_a_row_each().is_none() {
            self.bare
                .iter()
                .for_each(|place| self.report.fault(place, message!("files-board-bare-row")));
        }
        let (squares, assumption) = match self.squares(asked) {
            Ok(size) => size,
            Err(_) if self.report.has_faults() => return Err(report::refusal(self.report.faults)),
            Err(fault) => return Err(report::refusal(vec![fault])),
        };
        let (written, mut broken) = (self.as_written(squares), Faults::default());
        let mut board =
            proto::settings::write_board(&proto::settings::check_board(&written, &mut broken));

        let explained = broken.iter().map(|fault| self.explain(fault, board.squares));
        let (mut faults, mut is_unfinished) =
            (self.report.faults.clone(), !self.report.has_faults());
        for Explanation { fault, can_be_drawn } in explained {
            is_unfinished &= can_be_drawn;
            faults.push(fault);
        }
        if !is_unfinished || broken.count() > broken.iter().count() {
            faults.extend(self.side_for_size(board.squares));
            return Err(report::refusal(faults));
        }
        // The rules leave out what they refuse, and an unfinished board must lose nothing.
        if !faults.is_empty() {
            let jumps = if written.jumps.is_empty() { board.jumps } else { written.jumps };
            board = Board { jumps, specials: written.specials, notes: written.notes, ..board };
        }
        self.report.remarks.extend(assumption);
        let (Self { answers, mut report, .. }, warnings) = (self, report::sentences(faults));
        let deck = deck_for(&board, answers, &mut report);
        Ok(Reading { board, deck, remarks: report.remarks, warnings })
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

/// A board whose answers cannot be read is still a board, on which the host is the judge.
fn deck_for(board: &Board, answers: Draft, report: &mut Report) -> Option<Deck> {
    if answers.is_empty() {
        return None;
    }
    match answers.build() {
        Ok((deck, remarks)) => {
            remarks.into_iter().for_each(|remark| report.remark(remark));
            let answered = BTreeSet::from_iter(deck.questions.iter().map(|it| it.square));
            let asking = board.notes.iter().filter(|note| note.challenge && !note.text.is_empty());
            let open = asking.map(|note| note.square).filter(|it| !answered.contains(it));
            let squares = listed(open.map(|square| square.to_string()));
            if !squares.is_empty() {
                report.remark(message!("files-board-unanswered", squares = squares));
            }
            Some(deck)
        }
        Err(Refusal(faults)) => {
            report.remarks.push(message!("files-board-answers-left-out"));
            report.remarks.extend(faults);
            None
        }
    }
}
