//! What a terminal says besides the events' own sentences.

use crate::{
    language::{Language, say},
    rules::Game,
};

/// A chance of winning, never rounded to a certainty.
pub fn percent(chance: f64) -> String {
    match chance * 100.0 {
        percent if percent > 0.0 && percent < 1.0 => "<1%".to_owned(),
        percent if percent > 99.0 && percent < 100.0 => ">99%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}

/// What a lobby waits for, and how to get into it.
pub fn invitation(game: &Game, join_command: &str, language: Language) -> String {
    match game.settings().seats.saturating_sub(game.seats().len()) {
        0 => say!(language, "terminal-waiting"),
        free => format!("{}\n{join_command}", say!(language, "terminal-invitation", count = free)),
    }
}
