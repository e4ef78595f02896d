//! Pictures of a board and the tokens on it.

use crate::rules::{Board, PlayerState};

/// The board as lines of text.
pub fn text(_: &Board, players: &[PlayerState]) -> Vec<String> {
    players
        .iter()
        .map(|state| format!("{} on {}", state.player.display_name, state.square))
        .collect()
}

/// The board as an SVG document.
pub fn svg(_: &Board, _: &[PlayerState]) -> String {
    r#"<svg xmlns="http://www.w3.org/2000/svg"/>"#.to_owned()
}
