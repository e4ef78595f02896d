//! Colours of the 256 that terminals agree on. The board sets both ink and ground, so it looks the
//! same in a light terminal as in a dark one.

use crossterm::style::{Color, Color::AnsiValue, ContentStyle, Stylize};

pub const TILES: [Color; 2] = [AnsiValue(234), AnsiValue(236)];
/// Where the latest roll led.
pub const TRAIL: Color = AnsiValue(240);
pub const NUMBER: Color = AnsiValue(252);
pub const SNAKES: [Color; 3] = [AnsiValue(203), AnsiValue(77), AnsiValue(177)];
pub const LADDER: Color = AnsiValue(179);
pub const SPECIAL: Color = AnsiValue(81);
pub const FINISH: Color = AnsiValue(226);

const PLAYERS: [u8; 8] = [160, 26, 28, 91, 166, 30, 162, 94];

pub fn player(seat: usize) -> Color {
    AnsiValue(PLAYERS[seat % PLAYERS.len()])
}

/// Reversed, so that a piece stands out without colour too.
pub fn piece(seat: usize) -> ContentStyle {
    ContentStyle::new().with(player(seat)).on(AnsiValue(231)).reverse().bold()
}
