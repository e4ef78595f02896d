//! The bound on the memory and the time that reading one file can take.
//!
//! A few bytes of a workbook can stand for gigabytes: by compression, by a repeat count, or by
//! many references to one string. So the readers pay for each thing before they make it, and for
//! each step that the file's own length does not bound. All the sheets share one budget.

use crate::files::message::{Result, message};

const MAX_MIB: usize = 32;
/// What keeping a cell, a string or a style costs, besides its text.
pub const ITEM_BYTES: usize = 64;

pub struct Budget {
    left: usize,
}

impl Default for Budget {
    fn default() -> Self {
        Self { left: MAX_MIB << 20 }
    }
}

impl Budget {
    pub fn left(&self) -> usize {
        self.left
    }

    pub fn spend(&mut self, bytes: usize) -> Result<()> {
        let left = self.left.checked_sub(bytes);
        self.left = left.ok_or_else(|| message!("files-too-large-opened", max = MAX_MIB))?;
        Ok(())
    }

    pub fn spend_on_items(&mut self, count: usize) -> Result<()> {
        self.spend(count.saturating_mul(ITEM_BYTES))
    }

    /// Pays for one item that holds `text`.
    pub fn keep(&mut self, text: &str) -> Result<()> {
        self.spend(ITEM_BYTES + text.len())
    }
}
