//! The faults and the remarks that reading a file gathers, and where in the file each belongs.

use std::rc::Rc;

use super::{
    grid::column_name,
    message::{Message, Refusal, message, quoted},
};

const MAX_FAULTS: usize = 10;
const MAX_REMARKS: usize = 20;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// In text that is no sheet.
    Line(usize),
    /// With the sheet's name in quotation marks, if the workbook has other sheets.
    Row(Option<Rc<str>>, usize),
    /// In a deck's JSON, from 1.
    Question(usize),
}

/// In English, the sentence begins with a capital only if it has no place.
pub type Fault = (Option<Place>, Message);

impl Place {
    pub fn sheet(&self) -> Option<&str> {
        match self {
            Self::Line(_) | Self::Question(_) => None,
            Self::Row(sheet, _) => sheet.as_deref(),
        }
    }

    pub fn says(&self, sentence: Message) -> Message {
        match self {
            Self::Line(line) => message!("files-at-line", line = *line, sentence = sentence),
            Self::Row(None, row) => message!("files-at-row", row = *row, sentence = sentence),
            Self::Row(Some(sheet), row) => {
                message!("files-at-sheet", sheet = &**sheet, row = *row, sentence = sentence)
            }
            Self::Question(number) => {
                message!("files-at-question", number = *number, sentence = sentence)
            }
        }
    }
}

#[derive(Default)]
pub struct Report {
    /// The name that messages give the sheet that is being read.
    pub sheet_label: Option<Rc<str>>,
    pub faults: Vec<Fault>,
    /// A sentence for each thing that was assumed or left out, which the person should see.
    pub remarks: Vec<Message>,
}

impl Report {
    pub fn row(&self, number: usize) -> Place {
        Place::Row(self.sheet_label.clone(), number)
    }

    /// Keeps a fault, so that all the bad rows are told together.
    pub fn fault(&mut self, place: &Place, sentence: Message) {
        if !self.is_full() {
            self.faults.push((Some(place.clone()), sentence));
        }
    }

    /// Whether it has more faults than will be told.
    pub fn is_full(&self) -> bool {
        self.faults.len() > MAX_FAULTS
    }

    pub fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    pub fn remark(&mut self, remark: Message) {
        match self.remarks.len() {
            _ if self.remarks.contains(&remark) => {}
            ..MAX_REMARKS => self.remarks.push(remark),
            MAX_REMARKS => self.remarks.push(message!("files-more-remarks")),
            _ => {}
        }
    }

    pub fn remark_at(&mut self, place: &Place, remark: Message) {
        self.remark(place.says(remark));
    }

    pub fn leave_out_column(&mut self, index: usize, heading: &str) {
        self.remark(match heading {
            "" => message!("files-column-unnamed", column = column_name(index)),
            _ => message!("files-column-left-out", heading = quoted(heading).replace('\n', " ")),
        });
    }
}

/// The first few faults, in the order of the file.
pub fn sentences(mut faults: Vec<Fault>) -> Vec<Message> {
    faults.sort_by(|(one, _), (other, _)| (one.is_none(), one).cmp(&(other.is_none(), other)));
    faults.dedup();
    let has_more = faults.len() > MAX_FAULTS;
    let first = faults.into_iter().take(MAX_FAULTS).map(|fault| match fault {
        (Some(place), sentence) => place.says(sentence),
        (None, sentence) => sentence,
    });
    first.chain(has_more.then(|| message!("files-more-faults"))).collect()
}

pub fn refusal(faults: Vec<Fault>) -> Refusal {
    Refusal(sentences(faults))
}
