use super::{DiceSet, RollAgain};

/// A source of throws. Give one to the server's builder to replace the checkable dice.
///
/// ```
/// use snakeladder::{Dice, Throw};
///
/// struct AlwaysTop;
///
/// impl Dice for AlwaysTop {
///     fn throw(&self, throw: &Throw<'_>) -> Vec<u32> {
///         vec![throw.sides; throw.count]
///     }
/// }
/// ```
pub trait Dice: Send + Sync {
    /// Gives `throw.count` faces, each from 1 to `throw.sides`. Anything else fails the call.
    ///
    /// One throw may be asked for twice, if its write failed or lost a race. Dice that answer
    /// differently the second time let a failure be used to throw again.
    fn throw(&self, throw: &Throw<'_>) -> Vec<u32>;
}

/// A throw that a game needs.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Throw<'a> {
    /// The game's `uid`.
    pub game: &'a str,
    /// Whose throw it is.
    pub player_id: &'a str,
    /// That player's place in the turn order, from 0.
    pub seat: u32,
    /// Which of that seat's throws it is, from 1. An undo does not wind it back.
    pub number: u32,
    /// How many single dice all the seats have thrown before.
    pub dice_thrown: usize,
    /// How many dice to throw.
    pub count: usize,
    /// How many sides each has.
    pub sides: u32,
    /// The weight of each face, or empty if the dice are not loaded.
    pub weights: &'a [u32],
}

/// Faces given in advance, taken one by one and then from the first again.
pub struct Script<'a>(pub &'a [u32]);

impl Dice for Script<'_> {
    fn throw(&self, throw: &Throw<'_>) -> Vec<u32> {
        (0..throw.count).map(|die| self.0[(throw.dice_thrown + die) % self.0.len()]).collect()
    }
}

/// All that a roll needs to know of its faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub total: u32,
    /// Earns another roll, and counts towards a forfeit.
    pub lucky: bool,
}

impl Score {
    pub fn of(faces: &[u32], dice: &DiceSet, roll_again: RollAgain) -> Self {
        let lucky = match roll_again {
            RollAgain::Never => false,
            RollAgain::OnMax => faces.iter().all(|face| *face == dice.sides),
            RollAgain::OnDoubles => faces.len() > 1 && faces.iter().all(|face| *face == faces[0]),
        };
        Self { total: faces.iter().sum(), lucky }
    }
}
