//! How many squares a file's board has.

use anyhow::ensure;

use super::{
    Labels,
    place::{Fault, Place},
    sketch::Sketch,
};
use crate::rules::limits;

const USUAL_SQUARES: i32 = 100;

/// A number that a file may give, but not with two values.
#[derive(Default)]
pub struct Stated(Option<(Place, i32)>);

impl Stated {
    pub fn set(&mut self, place: &Place, value: i32) -> anyhow::Result<()> {
        let (_, earlier) = *self.0.get_or_insert((place.clone(), value));
        ensure!(earlier == value, "this says {value}, but the file has said {earlier}. Keep one.");
        Ok(())
    }

    /// Zero is the contract's way to leave a number out.
    pub fn get(&self) -> Option<(Place, i32)> {
        self.0.clone().filter(|(_, value)| *value != 0)
    }
}

impl Sketch {
    /// With a remark if the size was assumed. Zero leaves it to the preset.
    pub fn squares(
        &self,
        asked: Option<i32>,
        labels: &Labels,
    ) -> Result<(i32, Option<String>), Fault> {
        let (place, squares) = match (self.stated_size()?, asked) {
            // Some files give the length of a side as the size. Only the person can say that it is.
            (Some((place, size)), Some(asked))
                if asked != size && asked != size.saturating_mul(size) =>
            {
                let label = labels.squares;
                let sentence = format!("the size is {size}, but {label} is {asked}. Keep one.");
                return Err((Some(place), sentence));
            }
            (_, Some(asked)) => (None, asked),
            (Some((place, size)), None) => (Some(place), size),
            (None, None) if self.preset.is_empty() => return self.assume_size(labels.squares),
            (None, None) => return Ok((0, None)),
        };
        let (min, max) = limits::SQUARES.into_inner();
        let sentence = match place {
            _ if (min as i32..=max as i32).contains(&squares) => return Ok((squares, None)),
            Some(_) => format!("a board has from {min} to {max} squares, not {squares}."),
            None => format!("Set {} to a number from {min} to {max}.", labels.squares),
        };
        Err((place, sentence))
    }

    fn stated_size(&self) -> Result<Option<(Place, i32)>, Fault> {
        let Some((place, rows)) = self.rows.get() else { return Ok(self.size.get()) };
        let Some((_, columns)) = self.columns.get() else {
            let sentence = "there are rows but no columns. Add them, or give the size instead.";
            return Err((Some(place), sentence.into()));
        };
        let squares = rows.saturating_mul(columns);
        if let Some((place, size)) = self.size.get().filter(|(_, size)| *size != squares) {
            let sentence =
                format!("the size is {size}, but {rows} rows of {columns} make {squares}.");
            return Err((Some(place), sentence));
        }
        Ok(Some((place, squares)))
    }

    fn assume_size(&self, label: &str) -> Result<(i32, Option<String>), Fault> {
        let highest = self.highest();
        let holds_all = |last: &i32| highest.is_none_or(|(square, _)| square <= *last);
        if let Some(last) = self.squares_with_a_row_each().filter(holds_all) {
            let remark = format!(
                "There is a row for each square up to {last}, so {last} squares were assumed. For \
                 another size, set {label}."
            );
            return Ok((last, Some(remark)));
        }
        match highest {
            Some((square, place)) if square > USUAL_SQUARES => Err((
                Some(place.clone()),
                format!(
                    "square {square} is past the usual 100, and the file gives no size. Correct \
                     the square, or set {label}."
                ),
            )),
            None if self.columns.get().is_none() => {
                Err((None, "The file has no snakes, no ladders and no size.".into()))
            }
            _ if self.listed.is_empty() => {
                let remark =
                    "The file gives no size and no jumps, so the classic board was assumed.";
                Ok((0, Some(remark.into())))
            }
            _ => {
                let remark = format!(
                    "The file gives no size, so 100 squares were assumed. For another size, set \
                     {label}."
                );
                Ok((USUAL_SQUARES, Some(remark)))
            }
        }
    }

    /// The last square of a sheet that has a row for each from 1, or nearly each. A few questions
    /// on the first squares are not yet a board.
    pub fn squares_with_a_row_each(&self) -> Option<i32> {
        let (&last, _) = self.listed.last_key_value()?;
        let is_nearly_whole = last > 2 && self.listed.len() > last as usize * 9 / 10;
        let has_plain_square = || self.listed.values().any(|entry| entry.is_plain());
        (is_nearly_whole && (last >= 10 || has_plain_square())).then_some(last)
    }

    /// Advice for a board that reaches far past a size that is small enough to be a side.
    pub fn side_for_size(&self, size: i32, labels: &Labels) -> Option<Fault> {
        let ((highest, _), label) = (self.highest()?, labels.squares);
        (size <= 20 && (size * 2..=size * size).contains(&highest)).then(|| {
            (None, format!("If {size} is the length of a side, set {label} to {}.", size * size))
        })
    }

    /// The highest square that the file mentions, and where.
    fn highest(&self) -> Option<(i32, &Place)> {
        let jumps = self.jumps.iter().map(|(place, jump)| (jump.from.max(jump.to), place));
        let specials = self.specials.iter().map(|(place, special)| (special.square, place));
        jumps.chain(specials).chain(self.notes.iter().map(|(place, it)| (it.square, place))).max()
    }
}
