//! The players: their tokens on the board, and the list of them under it.

use std::fmt::{self, Formatter};

use unicode_width::UnicodeWidthStr;

use super::{Grid, corner};
use crate::{
    boards::drawing::{marks, players, seats_by_square, whereabouts},
    rules::{PlayerState, Square},
};

const COLOURS: [&str; 8] =
    ["#d61f3c", "#1560d4", "#12823f", "#8a35c9", "#d95f02", "#00838f", "#c2187a", "#4d5560"];

const RADIUS: f64 = 24.0;
/// The part of a square, clear of its label, that the tokens on it share.
const ROOM: (f64, f64) = (92.0, 68.0);

const ENTRY_HEIGHT: u32 = 62;
const NAME_INDENT: u32 = 62;
const NAME_SIZE: f64 = 24.0;

pub fn on_board(out: &mut Formatter<'_>, grid: Grid<'_>, players: &[PlayerState]) -> fmt::Result {
    let marks = marks(players);
    for (square, seats) in seats_by_square(players) {
        let (left, top) = corner(grid, square);
        let middle = if square == Square::OFF_BOARD { 44.0 } else { 62.0 };
        let across = (seats.len() - 1).isqrt() + 1;
        let down = seats.len().div_ceil(across);
        let pitch = (ROOM.0 / across as f64).min(ROOM.1 / down as f64);
        let offset = |index: usize, count: usize| (index as f64 - (count - 1) as f64 / 2.0) * pitch;
        for (index, seat) in seats.into_iter().enumerate() {
            let x = f64::from(left) + 50.0 + offset(index % across, across);
            let y = f64::from(top) + middle + offset(index / across, down);
            token(out, (x, y), RADIUS.min(pitch * 0.45), seat, marks[seat])?;
        }
    }
    Ok(())
}

pub fn roster_height(players: &[PlayerState]) -> u32 {
    players.len() as u32 * ENTRY_HEIGHT
}

pub fn roster(out: &mut Formatter<'_>, players: &[PlayerState], width: u32) -> fmt::Result {
    for (seat, (state, mark)) in players.iter().zip(marks(players)).enumerate() {
        let y = seat as u32 * ENTRY_HEIGHT + 42;
        token(out, (RADIUS + 2.0, y.into()), RADIUS * 0.9, seat, mark)?;
        // A long name shrinks, and is never cut. No letter is much wider than it is high.
        let name = players::name(state);
        let size = NAME_SIZE.min(f64::from(width - NAME_INDENT) / name.width().max(1) as f64);
        writeln!(
            out,
            r##"<text x="{NAME_INDENT}" y="{y}" font-size="{size:.1}" fill="#fdf6e3" xml:space="preserve">{}</text>
<text x="{NAME_INDENT}" y="{}" font-size="16" font-weight="normal" fill="#b5c9d9">{}</text>"##,
            without_markup(&name),
            y + 21,
            whereabouts(state),
        )?;
    }
    Ok(())
}

fn token(
    out: &mut Formatter<'_>,
    (x, y): (f64, f64),
    radius: f64,
    seat: usize,
    mark: char,
) -> fmt::Result {
    writeln!(
        out,
        r##"<g transform="translate({x:.1} {y:.1})scale({:.2})"><circle cx="1" cy="3" r="27" opacity=".35"/><circle r="{RADIUS}" fill="{}" stroke="#fff" stroke-width="4"/><text y="9.5" font-size="26" text-anchor="middle" fill="#fff">{mark}</text></g>"##,
        radius / RADIUS,
        COLOURS[seat % COLOURS.len()],
    )
}

/// Fit for the text of an element, which is the only place where a name goes.
fn without_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
