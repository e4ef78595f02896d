//! The list of players under the board, in as many columns as their names allow.

use std::fmt::{self, Formatter};

use super::{
    TEXT_WIDTH,
    lettering::{self, Direction},
    pieces::Pieces,
};
use crate::boards::drawing::{Look, font, players, whereabouts};

const LARGEST_SIZE: f64 = 32.0;

// These are in ems of a name.
const LINE: f64 = 1.6;
const PIECE_RADIUS: f64 = 0.66;
const INDENT: f64 = 1.8;
const GAP: f64 = 0.5;
const PLACE_SIZE: f64 = 0.75;

pub struct Legend<'a> {
    pieces: &'a Pieces<'a>,
    look: Look<'a>,
    entries: Vec<Entry>,
    size: f64,
    rows: usize,
}

struct Entry {
    seat: usize,
    name: String,
    place: String,
    /// The width of it all, in ems.
    ems: f64,
    left: f64,
    row: usize,
}

impl<'a> Legend<'a> {
    /// In the largest type that takes no more than `height`. A name is never cut.
    pub fn fitted(pieces: &'a Pieces<'a>, look: Look<'a>, height: f64) -> Self {
        let entries = pieces.named.iter().map(|&seat| {
            let state = &pieces.players[seat];
            let (name, place) = (players::name(state), whereabouts(state, look.language));
            let ems = INDENT + font::width(&name) + GAP + PLACE_SIZE * font::width(&place) + GAP;
            Entry { seat, name, place, ems, left: 0.0, row: 0 }
        });
        let mut legend =
            Self { pieces, look, entries: entries.collect(), size: LARGEST_SIZE, rows: 0 };
        loop {
            legend.lay_out();
            if legend.height() <= height {
                return legend;
            }
            legend.size *= 0.97;
        }
    }

    /// Columns suit four entries in five. A longer one takes several.
    fn lay_out(&mut self) {
        let mut widths: Vec<_> = self.entries.iter().map(|entry| entry.ems * self.size).collect();
        widths.sort_by(f64::total_cmp);
        let Some(usual) = widths.get(widths.len() * 4 / 5) else { return };
        let columns = (TEXT_WIDTH / usual).floor().max(1.0);
        let pitch = TEXT_WIDTH / columns;
        let (mut column, mut row) = (0.0, 0);
        for entry in &mut self.entries {
            let span = (entry.ems * self.size / pitch).ceil().min(columns);
            if column + span > columns {
                (column, row) = (0.0, row + 1);
            }
            (entry.left, entry.row) = (column * pitch, row);
            column += span;
        }
        self.rows = row + 1 + usize::from(self.the_rest().is_some());
    }

    fn the_rest(&self) -> Option<String> {
        players::the_rest(self.pieces.players, self.entries.len(), self.look.language)
    }

    pub fn height(&self) -> f64 {
        if self.rows == 0 { 0.0 } else { self.middle_of(self.rows - 1) + PIECE_RADIUS * self.size }
    }

    fn middle_of(&self, row: usize) -> f64 {
        16.0 + (row as f64 + 0.5) * LINE * self.size
    }

    pub fn draw(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (direction, theme) = (Direction::of(self.look.language), self.look.theme);
        writeln!(out, r#"<g class="sl-players" text-anchor="{}">"#, direction.start())?;
        for Entry { seat, name, place, ems, left, row } in &self.entries {
            let middle = self.middle_of(*row);
            let radius = PIECE_RADIUS * self.size;
            self.pieces.piece(
                out,
                *seat,
                (direction.x(left + radius + 2.0), middle),
                radius,
                theme,
            )?;

            // Only a name that is longer than a whole row shrinks on its own.
            let start = left + INDENT * self.size;
            let size = self.size.min((TEXT_WIDTH - start) / (ems - INDENT - GAP));
            writeln!(
                out,
                r#"<text x="{:.1}" y="{y:.1}" font-size="{size:.1}" xml:space="preserve">{}</text>
<text x="{:.1}" y="{y:.1}" font-size="{:.1}" fill-opacity=".75">{}</text>"#,
                direction.x(start),
                lettering::line(name),
                direction.x(start + (font::width(name) + GAP) * size),
                PLACE_SIZE * size,
                lettering::line(place),
                y = middle + 0.36 * size,
            )?;
        }
        if let Some(rest) = self.the_rest() {
            let (x, y) = (direction.x(0.0), self.middle_of(self.rows - 1) + 0.36 * self.size);
            let (size, rest) = (self.size, lettering::line(&rest));
            writeln!(out, r#"<text x="{x}" y="{y:.1}" font-size="{size:.1}">{rest}</text>"#)?;
        }
        writeln!(out, "</g>")
    }
}
