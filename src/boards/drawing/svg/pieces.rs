//! The players' pieces, and how those on one square share it.

use std::{
    collections::BTreeMap,
    fmt::{self, Formatter},
};

use super::{CELL, Grid, corner, lettering};
use crate::{
    boards::drawing::{Theme, font, players, seats_by_square},
    rules::{PlayerState, Square},
};

/// The radius at which a piece is drawn, before it is scaled.
const RADIUS: f64 = 24.0;
/// The part of a square, clear of its label, that the pieces on it share.
const ROOM: (f64, f64) = (96.0, 70.0);
/// More would be too small to read, so the rest are counted instead.
const MAX_IN_A_ROW: usize = 3;
/// From one piece to the next in the row where they wait to start.
const START_PITCH: u32 = 40;

pub struct Pieces<'a> {
    pub players: &'a [PlayerState],
    /// The seats in the legend, in its order. Only they have a mark, and a piece of their own.
    pub named: Vec<usize>,
    marks: BTreeMap<usize, String>,
    seats: BTreeMap<Square, Vec<usize>>,
}

/// Where the pieces on one square go.
struct Spot {
    middle: (f64, f64),
    room: (f64, f64),
    most_across: usize,
    /// The radius of a piece that is alone there.
    largest: f64,
}

impl<'a> Pieces<'a> {
    pub fn of(players: &'a [PlayerState]) -> Self {
        let named = players::named(players);
        let labels = players::labels(&Vec::from_iter(named.iter().map(|seat| &players[*seat])));
        let marks = named.iter().copied().zip(labels).collect();
        Self { players, marks, named, seats: seats_by_square(players) }
    }

    pub fn on(&self, square: Square) -> &[usize] {
        self.seats.get(&square).map_or(&[], Vec::as_slice)
    }

    /// A crowd at the start spreads along the bottom of the board.
    pub fn start_width(&self, grid: Grid<'_>) -> u32 {
        let waiting = self.on(Square::OFF_BOARD);
        let marked = waiting.iter().filter(|seat| self.marks.contains_key(seat)).count();
        let room_for_count = if marked < waiting.len() { 4 } else { 0 };
        let across = (marked + room_for_count).div_ceil(2) as u32;
        (across * START_PITCH + 8).clamp(CELL, grid.columns * CELL)
    }

    pub fn draw(&self, out: &mut Formatter<'_>, grid: Grid<'_>, theme: &Theme) -> fmt::Result {
        // The more squares there are, the smaller each comes out, and the more a piece takes of it.
        let largest = (2.6 * f64::from(grid.columns.max(grid.rows))).clamp(26.0, 38.0);
        for (&square, seats) in &self.seats {
            let (left, top) = corner(grid, square);
            let (left, top) = (f64::from(left), f64::from(top));
            if square == Square::OFF_BOARD {
                let width = self.start_width(grid);
                let room = (f64::from(width) - 8.0, 76.0);
                let most_across = ((width / START_PITCH) as usize).max(MAX_IN_A_ROW);
                let middle = (left + f64::from(width) / 2.0, top + 42.0);
                self.crowd(out, seats, Spot { middle, room, most_across, largest: 26.0 }, theme)?;
            } else {
                let middle = (left + 50.0, top + 62.0);
                let spot = Spot { middle, room: ROOM, most_across: MAX_IN_A_ROW, largest };
                self.crowd(out, seats, spot, theme)?;
            }
        }
        Ok(())
    }

    /// Up to two rows of `most_across`. If anyone is left out, the second row is a count of them.
    fn crowd(
        &self,
        out: &mut Formatter<'_>,
        seats: &[usize],
        Spot { middle: (x, y), room, most_across, largest }: Spot,
        theme: &Theme,
    ) -> fmt::Result {
        let mut shown: Vec<_> = seats.iter().filter(|seat| self.marks.contains_key(seat)).collect();
        let is_whole = shown.len() == seats.len() && shown.len() <= 2 * most_across;
        let (across, down) = match shown.len() {
            0 => return count(out, (x, y), &seats.len().to_string()),
            few @ (1 | 2) if is_whole => (few, 1),
            all if is_whole => (all.div_ceil(2), 2),
            some => (some.min(most_across), 2),
        };
        let pitch = (room.0 / across as f64).min(room.1 / down as f64);
        let radius = if seats.len() == 1 { largest } else { largest.min(pitch * 0.46) };
        let offset = |index: usize, count: usize| (index as f64 - (count - 1) as f64 / 2.0) * pitch;
        if !is_whole {
            shown.truncate(across);
            count(out, (x, y + offset(1, 2)), &format!("+{}", seats.len() - across))?;
        }
        shown.into_iter().enumerate().try_for_each(|(index, seat)| {
            let place = (x + offset(index % across, across), y + offset(index / across, down));
            self.piece(out, *seat, place, radius, theme)
        })
    }

    pub fn piece(
        &self,
        out: &mut Formatter<'_>,
        seat: usize,
        (x, y): (f64, f64),
        radius: f64,
        theme: &Theme,
    ) -> fmt::Result {
        let mark = &self.marks[&seat];
        let colour = (self.players[seat].piece as usize - 1) % theme.pieces.len();
        let size = (1.6 * RADIUS / font::width(mark)).min(29.0);
        writeln!(
            out,
            r##"<g class="sl-piece sl-piece-{}" color="{}" transform="translate({x:.1} {y:.1})scale({:.2})"><circle cx="1" cy="3" r="27" fill="#000" fill-opacity=".35"/><circle r="{RADIUS}" fill="currentColor" stroke="#fff" stroke-width="4"/><text y="{:.1}" font-size="{size:.1}" text-anchor="middle" fill="#fff">{}</text></g>"##,
            colour + 1,
            theme.pieces[colour],
            radius / RADIUS,
            size * 0.36,
            lettering::line(mark),
        )
    }
}

/// A figure of a person and a number, which cannot be taken for a piece or a square's number.
fn count(out: &mut Formatter<'_>, (x, y): (f64, f64), number: &str) -> fmt::Result {
    const SIZE: f64 = 19.0;
    let width = (font::width(number) * SIZE + 36.0).round();
    writeln!(
        out,
        r##"<g class="sl-crowd" transform="translate({:.1} {y:.1})"><rect y="-14" width="{width}" height="28" rx="14" fill="#fff" stroke="#26262e" stroke-width="2.5"/><use href="#sl-person" x="16"/><text x="27" y="7" font-size="{SIZE}" fill="#26262e">{number}</text></g>"##,
        x - width / 2.0,
    )
}
