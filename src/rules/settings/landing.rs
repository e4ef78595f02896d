//! Where a throw puts a piece. A roll begins with this, and the check for traps searches with it.

use super::{Finish, Settings};
use crate::rules::Square;

/// Where a total takes a piece, before anything on that square acts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landing {
    NotEntered,
    Overshot,
    /// Put on the board by an entry roll, rather than moved by it.
    Placed(Square),
    Walked(Square),
    Bounced(Square),
}

impl Landing {
    /// `None` if the piece stays where it is.
    pub fn square(self) -> Option<Square> {
        match self {
            Self::NotEntered | Self::Overshot => None,
            Self::Placed(square) | Self::Walked(square) | Self::Bounced(square) => Some(square),
        }
    }

    pub fn acts(self) -> bool {
        matches!(self, Self::Walked(_) | Self::Bounced(_))
    }
}

impl Settings {
    pub fn landing(&self, from: Square, total: u32) -> Landing {
        let (rules, last) = (&self.rules, self.board.last());
        if from == rules.start && !rules.entry_rolls.is_empty() {
            if rules.entry_rolls.binary_search(&total).is_err() {
                return Landing::NotEntered;
            }
            if rules.entry_places_only {
                return Landing::Placed(from.forward(1, last).unwrap_or(last));
            }
        }
        match (from.forward(total, last), rules.finish) {
            (Ok(square), _) => Landing::Walked(square),
            (Err(_), Finish::Exact) => Landing::Overshot,
            (Err(_), Finish::Pass) => Landing::Walked(last),
            (Err(excess), Finish::Bounce) => Landing::Bounced(last.back(excess)),
        }
    }
}
