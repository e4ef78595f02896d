//! How many squares a file's board has.

use super::sketch::Sketch;
use crate::{
    files::{
        message::{Hint, Message, Result, message, require},
        report::{Fault, Place},
    },
    rules::limits,
};

const HINT: Hint = Hint::Squares;
const USUAL_SQUARES: i32 = 100;

/// A number that a file may give, but not with two values.
#[derive(Default)]
pub struct Stated(Option<(Place, i32)>);

impl Stated {
    pub fn set(&mut self, place: &Place, value: i32) -> Result<()> {
        let (_, earlier) = *self.0.get_or_insert((place.clone(), value));
        require!(earlier == value, "files-board-said-twice", value = value, earlier = earlier);
        Ok(())
    }

    /// Zero is the contract's way to leave a number out.
    pub fn get(&self) -> Option<(Place, i32)> {
        self.0.clone().filter(|(_, value)| *value != 0)
    }
}

impl Sketch {
    /// With a remark if the size was assumed. Zero leaves it to the preset.
    pub fn squares(&self, asked: Option<i32>) -> Result<(i32, Option<Message>), Fault> {
        let (place, squares) = match (self.stated_size()?, asked) {
            // Some files give the length of a side as the size. Only the person can say that it is.
            (Some((place, size)), Some(asked))
                if asked != size && asked != size.saturating_mul(size) =>
            {
                let sentence =
                    message!("files-board-size-clash", size = size, hint = HINT, asked = asked);
                return Err((Some(place), sentence));
            }
            (_, Some(asked)) => (None, asked),
            (Some((place, size)), None) => (Some(place), size),
            (None, None) if self.preset.is_empty() => return self.assume_size(),
            (None, None) => return Ok((0, None)),
        };
        let (min, max) = limits::SQUARES.into_inner();
        let sentence = match place {
            _ if (min as i32..=max as i32).contains(&squares) => return Ok((squares, None)),
            Some(_) => message!("files-board-size-range", min = min, max = max, size = squares),
            None => message!("files-board-hint-range", hint = HINT, min = min, max = max),
        };
        Err((place, sentence))
    }

    fn stated_size(&self) -> Result<Option<(Place, i32)>, Fault> {
        let Some((place, rows)) = self.rows.get() else { return Ok(self.size.get()) };
        let Some((_, columns)) = self.columns.get() else {
            return Err((Some(place), message!("files-board-rows-alone")));
        };
        let squares = rows.saturating_mul(columns);
        if let Some((place, size)) = self.size.get().filter(|(_, size)| *size != squares) {
            let sentence = message!(
                "files-board-size-not-area",
                size = size,
                rows = rows,
                columns = columns,
                area = squares
            );
            return Err((Some(place), sentence));
        }
        Ok(Some((place, squares)))
    }

    fn assume_size(&self) -> Result<(i32, Option<Message>), Fault> {
        let highest = self.highest();
        let holds_all = |last: &i32| highest.is_none_or(|(square, _)| square <= *last);
        if let Some(last) = self.squares_with_a_row_each().filter(holds_all) {
            let remark = message!("files-board-size-from-rows", last = last, hint = HINT);
            return Ok((last, Some(remark)));
        }
        match highest {
            Some((square, place)) if square > USUAL_SQUARES => Err((
                Some(place.clone()),
                message!("files-board-past-usual", square = square, hint = HINT),
            )),
            None if self.columns.get().is_none() => Err((None, message!("files-board-nothing"))),
            _ if self.listed.is_empty() => Ok((0, Some(message!("files-board-classic-assumed")))),
            _ => Ok((USUAL_SQUARES, Some(message!("files-board-size-assumed", hint = HINT)))),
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
    pub fn side_for_size(&self, size: i32) -> Option<Fault> {
        let (highest, _) = self.highest()?;
        (size <= 20 && (size * 2..=size * size).contains(&highest)).then(|| {
            (
                None,
                message!("files-board-size-is-side", side = size, hint = HINT, area = size * size),
            )
        })
    }

    /// The highest square that the file mentions, and where.
    fn highest(&self) -> Option<(i32, &Place)> {
        let jumps = self.jumps.iter().map(|(place, jump)| (jump.from.max(jump.to), place));
        let specials = self.specials.iter().map(|(place, special)| (special.square, place));
        jumps.chain(specials).chain(self.notes.iter().map(|(place, it)| (it.square, place))).max()
    }
}
