//! The squares: their tiles, which lie under the jumps, and their emblems and labels, on top.

use std::fmt::{self, Formatter};

use super::{CELL, Grid, corner, lettering};
use crate::{
    boards::drawing::{Look, Theme, theme::Colour},
    language::say,
    rules::{Special, Square},
};

const RED: Colour = Colour([255, 20, 20]);
const GREEN: Colour = Colour([0, 150, 30]);

/// The width that a word on a square may take.
const WORD_ROOM: f64 = 88.0;

#[derive(Clone, Copy, PartialEq)]
enum Tile {
    Plain,
    Tinted(usize),
    Goal,
}

impl Tile {
    /// A chequerboard, whose tinted squares run in diagonal stripes.
    fn of(grid: Grid<'_>, square: Square, theme: &Theme) -> Self {
        let (column, row) = grid.place(square);
        match (column + row) as usize {
            _ if square == grid.board.last() => Self::Goal,
            diagonal if diagonal.is_multiple_of(2) => Self::Plain,
            diagonal => Self::Tinted(diagonal / 2 % theme.tints.len()),
        }
    }

    fn class_and_colour(self, theme: &Theme) -> (&'static str, Colour) {
        match self {
            Self::Plain => ("square", theme.square),
            Self::Tinted(index) => ("tint", theme.tints[index]),
            Self::Goal => ("goal", theme.goal),
        }
    }
}

pub fn colour_of(grid: Grid<'_>, square: Square, theme: &Theme) -> Colour {
    Tile::of(grid, square, theme).class_and_colour(theme).1
}

pub fn tiles(out: &mut Formatter<'_>, grid: Grid<'_>, theme: &Theme) -> fmt::Result {
    // One path for each colour is far shorter than a shape for each square.
    for tile in
        [Tile::Plain, Tile::Goal].into_iter().chain((0..theme.tints.len()).map(Tile::Tinted))
    {
        let (class, colour) = tile.class_and_colour(theme);
        write!(
            out,
            r#"<path class="sl-{class}" color="{colour}" fill="currentColor" stroke="currentColor" stroke-width="14" d=""#
        )?;
        for square in squares(grid).filter(|square| Tile::of(grid, *square, theme) == tile) {
            let (x, y) = corner(grid, square);
            write!(out, "M{} {}h84v84h-84z", x + 8, y + 8)?;
        }
        writeln!(out, r#""/>"#)?;
    }
    Ok(())
}

/// Lies under the tiles and shows between them. On paper, a whole frame would waste ink.
pub fn outlines(out: &mut Formatter<'_>, grid: Grid<'_>, theme: &Theme) -> fmt::Result {
    write!(
        out,
        r#"<path class="sl-frame" color="{}" fill="currentColor" stroke="currentColor" stroke-width="3" d=""#,
        theme.frame
    )?;
    for square in squares(grid) {
        let (x, y) = corner(grid, square);
        write!(out, "M{x} {y}h100v100h-100z")?;
    }
    writeln!(out, r#""/>"#)
}

/// Where pieces wait, off the board. It is `width` wide.
pub fn start(out: &mut Formatter<'_>, grid: Grid<'_>, width: u32, look: Look<'_>) -> fmt::Result {
    let ((x, y), word) = (corner(grid, Square::OFF_BOARD), say!(look.language, "picture-start"));
    writeln!(
        out,
        r#"<g class="sl-start" color="{}" transform="translate({x} {y})"><rect x="2" y="2" width="{}" height="98" rx="8" fill="currentColor"/><text x="50" y="93" font-size="{:.1}" text-anchor="middle" fill="{}">{}</text></g>"#,
        look.theme.square.with(0.15, look.theme.frame),
        width - 4,
        lettering::size_to_fit(&word, WORD_ROOM, 15.0),
        look.theme.number,
        lettering::line(&word),
    )
}

/// Each kind is defined once, with its caption, since a board can have thousands of them.
pub fn emblems(out: &mut Formatter<'_>, grid: Grid<'_>, look: Look<'_>) -> fmt::Result {
    let mut defined = Vec::new();
    writeln!(out, r#"<g class="sl-emblems" {}>"#, halo(look.theme))?;
    for (square, special) in grid.board.specials() {
        let (shape, caption) = match special {
            Special::Booster => ("booster", "picture-booster"),
            Special::MissTurn => ("miss", "picture-miss"),
            Special::Shield => ("shield", "picture-shield"),
        };
        if !defined.contains(&shape) {
            defined.push(shape);
            let caption = say!(look.language, caption);
            writeln!(
                out,
                r##"<defs><g id="sl-{shape}-square"><use href="#sl-{shape}" stroke="none" paint-order="normal"/><text x="52" y="92" font-size="{:.1}" text-anchor="middle">{}</text></g></defs>"##,
                lettering::size_to_fit(&caption, WORD_ROOM, 12.0),
                lettering::line(&caption),
            )?;
        }
        let (x, y) = corner(grid, *square);
        writeln!(out, r##"<use href="#sl-{shape}-square" x="{x}" y="{y}"/>"##)?;
    }
    let (x, y) = corner(grid, grid.board.last());
    writeln!(out, r##"</g><use href="#sl-finish" x="{x}" y="{y}"/>"##)
}

/// Each square's number, and where its jump leads.
pub fn labels(out: &mut Formatter<'_>, grid: Grid<'_>, look: Look<'_>) -> fmt::Result {
    writeln!(out, r#"<g class="sl-numbers" font-size="23" {}>"#, halo(look.theme))?;
    for square in squares(grid) {
        let (x, y) = corner(grid, square);
        write!(out, r#"<text x="{}" y="{}">{square}</text>"#, x + 7, y + 26)?;
    }
    for (is_snake, arrow, hue) in [(true, '↓', RED), (false, '↑', GREEN)] {
        let colour = look.theme.number.with(0.55, hue);
        writeln!(out, r#"<g font-size="15" text-anchor="end" fill="{colour}">"#)?;
        for jump in grid.board.jumps().iter().filter(|jump| jump.is_snake() == is_snake) {
            let (x, y) = corner(grid, jump.from);
            // A snake that leaves to the right would lie under a label there.
            let is_left = is_snake && corner(grid, jump.to).0 > x;
            let (x, anchor) =
                if is_left { (x + 6, r#" text-anchor="start""#) } else { (x + CELL - 6, "") };
            write!(out, r#"<text x="{x}" y="{}"{anchor}>{arrow}{}</text>"#, y + CELL - 8, jump.to)?;
        }
        writeln!(out, "</g>")?;
    }
    let until = |turn: u32| say!(look.language, "picture-until-turn", turn = turn);
    let latest = grid.board.jumps().iter().filter_map(|jump| jump.until_turn).max();
    let size = lettering::size_to_fit(&latest.map(until).unwrap_or_default(), WORD_ROOM, 11.0);
    writeln!(out, r#"<g font-size="{size:.1}" text-anchor="end">"#)?;
    for jump in grid.board.jumps() {
        let Some(turn) = jump.until_turn else { continue };
        let ((x, y), words) = (corner(grid, jump.from), lettering::line(&until(turn)));
        write!(out, r#"<text x="{}" y="{}">{words}</text>"#, x + CELL - 6, y + CELL - 24)?;
    }
    writeln!(out, "</g></g>")
}

/// The attributes that keep words legible across a snake.
fn halo(Theme { number, square, .. }: &Theme) -> String {
    format!(
        r#"color="{number}" fill="currentColor" stroke="{square}" stroke-width="4" paint-order="stroke""#
    )
}

fn squares(grid: Grid<'_>) -> impl Iterator<Item = Square> {
    Square::FIRST.through(grid.board.last())
}
