use std::fmt;

use super::limits;

/// A square of some board. Square 0 is off the board, where pieces wait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u16);

impl Square {
    pub const OFF_BOARD: Self = Self(0);
    pub const FIRST: Self = Self(1);

    /// `None` if no board is that large.
    pub fn new(number: impl TryInto<u16>) -> Option<Self> {
        let number = number.try_into().ok()?;
        (u32::from(number) <= *limits::SQUARES.end()).then_some(Self(number))
    }

    pub fn number(self) -> u32 {
        self.0.into()
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The square `steps` on, or by how many steps that would pass `last`.
    pub fn forward(self, steps: u32, last: Self) -> Result<Self, u32> {
        let target = self.number() + steps;
        Self::new(target).filter(|square| *square <= last).ok_or_else(|| target - last.number())
    }

    pub fn back(self, steps: u32) -> Self {
        Self::new(self.number().saturating_sub(steps)).unwrap_or_default()
    }

    /// Every square from this one to `last`, both included.
    pub fn through(self, last: Self) -> impl DoubleEndedIterator<Item = Self> + Clone {
        (self.0..=last.0).map(Self)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
