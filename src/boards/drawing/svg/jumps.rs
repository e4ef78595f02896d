//! Snakes and ladders. Each is drawn lying along the x axis, and then turned into place.

use std::{
    f64::consts::PI,
    fmt::{self, Formatter},
};

use super::{CELL, Grid, corner};
use crate::{
    boards::drawing::{Theme, theme::Colour},
    rules::Square,
};

/// A snake in full takes up to 6 KB. With more jumps than this, all are sketched instead.
const MAX_JUMPS_IN_FULL: usize = 250;

const BEND_LENGTH: f64 = 105.0;
const TAIL: f64 = 170.0;
const MAX_BENDS: f64 = 12.0;
const POINTS_PER_BEND: u32 = 12;
const RUNG_GAP: f64 = 27.0;
/// A jump that passes nearer than this to the middle of a square would touch text on it.
const REACH: f64 = 75.0;

pub fn draw(out: &mut Formatter<'_>, grid: Grid<'_>, theme: &Theme) -> fmt::Result {
    let jumps = grid.board.jumps();
    let in_full = jumps.len() <= MAX_JUMPS_IN_FULL;

    let (wood, edge) = (theme.ladder, theme.ladder.with(0.6, Colour::BLACK));
    writeln!(
        out,
        r#"<g class="sl-ladders" color="{wood}" fill="none" stroke="currentColor" stroke-width="5">"#
    )?;
    for ladder in jumps.iter().filter(|jump| !jump.is_snake()) {
        let length = open_group(out, grid, ladder.from, ladder.to, format_args!(""))?;
        if in_full { draw_ladder(out, length, edge) } else { sketch_ladder(out, length) }?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, r#"</g><g fill="none" stroke-width="12" stroke-linecap="round">"#)?;
    for (index, snake) in jumps.iter().filter(|jump| jump.is_snake()).enumerate() {
        let skin = theme.snakes[index % theme.snakes.len()];
        let attributes = format_args!(r#" class="sl-snake" color="{skin}""#);
        let length = open_group(out, grid, snake.from, snake.to, attributes)?;
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        if in_full { Snake::new(length, side).draw(out) } else { sketch_snake(out, length) }?;
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</g>")
}

/// Whether a snake or a ladder may lie on `square`. A sketched board is taken to be full of them.
pub fn may_cover(grid: Grid<'_>, square: Square) -> bool {
    let (jumps, (x, y)) = (grid.board.jumps(), anchor(grid, square));
    jumps.len() > MAX_JUMPS_IN_FULL
        || jumps.iter().any(|jump| {
            let (from, to) = (anchor(grid, jump.from), anchor(grid, jump.to));
            let (across, down) = (to.0 - from.0, to.1 - from.1);
            let along = ((x - from.0) * across + (y - from.1) * down) / across.hypot(down).powi(2);
            let along = along.clamp(0.0, 1.0);
            (from.0 + along * across - x).hypot(from.1 + along * down - y) < REACH
        })
}

/// Where a jump meets a square: a little below and to the right of the middle, clear of the number.
pub fn anchor(grid: Grid<'_>, square: Square) -> (f64, f64) {
    let (x, y) = corner(grid, square);
    (f64::from(x + CELL / 2 + 3), f64::from(y + CELL / 2 + 5))
}

/// Opens a group whose x axis runs from one square to the other, and gives the distance.
fn open_group(
    out: &mut Formatter<'_>,
    grid: Grid<'_>,
    from: Square,
    to: Square,
    attributes: fmt::Arguments<'_>,
) -> Result<f64, fmt::Error> {
    let ((x, y), (end_x, end_y)) = (anchor(grid, from), anchor(grid, to));
    let degrees = (end_y - y).atan2(end_x - x).to_degrees();
    write!(out, r#"<g{attributes} transform="translate({x} {y})rotate({degrees:.2})">"#)?;
    Ok((end_x - x).hypot(end_y - y).round())
}

/// The rungs are the dashes of one broad line, so a ladder of any length takes the same room.
fn draw_ladder(out: &mut Formatter<'_>, length: f64, edge: Colour) -> fmt::Result {
    let gap = length / (length / RUNG_GAP).round();
    for (colour, thickness) in [(edge.to_string().as_str(), 8.5), ("currentColor", 4.5)] {
        write!(
            out,
            r#"<g stroke="{colour}"><path d="M{:.2} 0H{:.0}" stroke-width="30" stroke-dasharray="{thickness} {:.2}"/><path d="M-12-15H{end}M-12 15H{end}" stroke-width="{thickness}" stroke-linecap="round"/></g>"#,
            -thickness / 2.0,
            length + thickness,
            gap - thickness,
            end = length + 12.0,
        )?;
    }
    Ok(())
}

fn sketch_ladder(out: &mut Formatter<'_>, length: f64) -> fmt::Result {
    write!(
        out,
        r#"<path d="M0-9H{length}v18H0"/><path d="M0 0H{length}" stroke-width="18" stroke-dasharray="5 20"/>"#
    )
}

fn sketch_snake(out: &mut Formatter<'_>, length: f64) -> fmt::Result {
    let (quarter, half) = ((length / 4.0).round(), (length / 2.0).round());
    let swing = quarter.min(300.0);
    write!(
        out,
        r##"<path d="M0 0q{quarter} {swing} {half} 0t{half} 0" stroke="currentColor"/><use href="#sl-head"/>"##
    )
}

/// Its head is at the origin. `along` runs from 0 there to 1 at the tip of its tail.
struct Snake {
    length: f64,
    bends: f64,
    /// How far it swings from the axis, and to which side first.
    swing: f64,
}

impl Snake {
    fn new(length: f64, side: f64) -> Self {
        let bends = (length / BEND_LENGTH).round().clamp(2.0, MAX_BENDS);
        Self { length, bends, swing: side * (length / bends * 0.24).min(60.0) }
    }

    fn draw(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let count = self.bends as u32 * POINTS_PER_BEND;
        let stops = (0..=count).map(|point| f64::from(point) / f64::from(count));
        let flank = |side: f64| move |along| self.beside(along, side * self.girth(along));
        let outline = stops.clone().map(flank(1.0)).chain(stops.clone().rev().map(flank(-1.0)));
        write!(
            out,
            r##"<polygon fill="currentColor" stroke="#26262e" stroke-width="2.2" points=""##
        )?;
        write_points(out, outline)?;
        write!(
            out,
            r##""/><polyline stroke="#fff" stroke-opacity=".75" stroke-width="7.5" stroke-dasharray="3 16" points=""##
        )?;
        write_points(
            out,
            stops.filter(|along| self.girth(*along) > 6.0).map(|along| self.spine(along)),
        )?;
        write!(
            out,
            r##""/><use href="#sl-head" transform="rotate({:.0})"/>"##,
            self.heading(8.0 / self.length).to_degrees()
        )
    }

    fn spine(&self, along: f64) -> (f64, f64) {
        (along * self.length, self.swing * (along * self.bends * PI).sin())
    }

    fn heading(&self, along: f64) -> f64 {
        (self.swing * self.bends * PI * (along * self.bends * PI).cos()).atan2(self.length)
    }

    fn beside(&self, along: f64, distance: f64) -> (f64, f64) {
        let ((x, y), (sin, cos)) = (self.spine(along), self.heading(along).sin_cos());
        (x - distance * sin, y + distance * cos)
    }

    /// Half its width: a slim neck, a full belly and a pointed tail.
    fn girth(&self, along: f64) -> f64 {
        let into_tail = (1.0 - (1.0 - along) * self.length / TAIL.min(self.length * 0.6)).max(0.0);
        (9.5 + 3.0 * (along * PI).sin()) * (1.0 - into_tail.powi(2))
    }
}

fn write_points(
    out: &mut Formatter<'_>,
    mut points: impl Iterator<Item = (f64, f64)>,
) -> fmt::Result {
    points.try_for_each(|(x, y)| write!(out, "{x:.1},{y:.1} "))
}
