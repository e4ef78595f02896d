//! Everything that is wrong with an input, gathered so that it can be mended in one go.

use std::{fmt, ops::RangeInclusive};

/// An input can hold millions of faults, and no error has room for more than these.
const MAX_FAULTS_KEPT: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The path in the input as it was sent: `settings.board.jumps[3].to_square`.
    pub field: String,
    pub message: String,
    /// The message's numbers by name, for a caller who has words of their own.
    pub figures: Vec<(&'static str, u32)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults {
    kept: Vec<Fault>,
    count: usize,
}

impl Faults {
    pub fn one(field: impl fmt::Display, message: impl fmt::Display) -> Self {
        let mut faults = Self::default();
        faults.add(field, message);
        faults
    }

    /// Runs `read`, and keeps its value only if it found no fault.
    pub fn gather<T>(read: impl FnOnce(&mut Self) -> T) -> Result<T, Self> {
        let mut faults = Self::default();
        let value = read(&mut faults);
        if faults.count == 0 { Ok(value) } else { Err(faults) }
    }

    pub fn add(&mut self, field: impl fmt::Display, message: impl fmt::Display) {
        self.add_with_figures(field, message, Vec::new());
    }

    pub fn add_with_figures(
        &mut self,
        field: impl fmt::Display,
        message: impl fmt::Display,
        figures: Vec<(&'static str, u32)>,
    ) {
        self.count += 1;
        if self.kept.len() < MAX_FAULTS_KEPT {
            let (field, message) = (field.to_string(), message.to_string());
            self.kept.push(Fault { field, message, figures });
        }
    }

    /// Puts the faults that `read` finds under the field `parent`.
    pub fn under<T>(&mut self, parent: impl fmt::Display, read: impl FnOnce(&mut Self) -> T) -> T {
        let earlier = self.kept.len();
        let value = read(self);
        for fault in &mut self.kept[earlier..] {
            fault.field = format!("{parent}.{}", fault.field);
        }
        value
    }

    /// `value` if it is within `range`; otherwise a fault, and the nearest value that is.
    pub fn number(
        &mut self,
        field: impl fmt::Display,
        value: i32,
        range: RangeInclusive<u32>,
    ) -> u32 {
        let (least, most) = range.into_inner();
        let nearest = u32::try_from(value).unwrap_or(0).clamp(least, most.max(least));
        if i64::from(nearest) != i64::from(value) {
            self.add(field, format_args!("must be from {least} to {most}, not {value}"));
        }
        nearest
    }

    /// Like [`Self::number`], for a field where zero asks for the default.
    pub fn number_or(
        &mut self,
        field: &str,
        value: i32,
        range: RangeInclusive<u32>,
        default: u32,
    ) -> u32 {
        if value == 0 { default } else { self.number(field, value, range) }
    }

    /// How many were found, which may be more than were kept.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn iter(&self) -> impl Iterator<Item = &Fault> {
        self.kept.iter()
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}: {}", self.field, self.message)
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MAX_SHOWN: usize = 4;
        let shown: Vec<_> = self.iter().take(MAX_SHOWN).map(Fault::to_string).collect();
        formatter.write_str(&shown.join("; "))?;
        match self.count - shown.len() {
            0 => Ok(()),
            more => write!(formatter, "; and {more} more"),
        }
    }
}

impl std::error::Error for Faults {}
