//! The squares: their tiles, which lie under the jumps, and their emblems and labels, on top.

use std::fmt::{self, Formatter};

use super::{CELL, Grid, INK, corner};
use crate::rules::{Special, Square};

const PLAIN: &str = "#fdf6e3";
const GOLD: &str = "#ffcb3d";
const TINTS: [&str; 4] = ["#bfe3d0", "#fbd9a5", "#c4def5", "#f8cbc4"];

pub fn tiles(out: &mut Formatter<'_>, grid: Grid<'_>) -> fmt::Result {
    // One path for each colour is far shorter than a shape for each square.
    for colour in [PLAIN, GOLD].into_iter().chain(TINTS) {
        write!(out, r#"<path fill="{colour}" stroke="{colour}" stroke-width="14" d=""#)?;
        for square in squares(grid).filter(|square| tile_colour(grid, *square) == colour) {
            let (x, y) = corner(grid, square);
            write!(out, "M{} {}h84v84h-84z", x + 8, y + 8)?;
        }
        writeln!(out, r#""/>"#)?;
    }
    Ok(())
}

/// Lies under the tiles and shows between them, where the background is too pale to.
pub fn outlines(out: &mut Formatter<'_>, grid: Grid<'_>) -> fmt::Result {
    write!(out, r#"<path fill="{INK}" stroke="{INK}" stroke-width="3" d=""#)?;
    for square in squares(grid) {
        let (x, y) = corner(grid, square);
        write!(out, "M{x} {y}h100v100h-100z")?;
    }
    writeln!(out, r#""/>"#)
}

/// A chequerboard, whose tinted squares run in diagonal stripes.
fn tile_colour(grid: Grid<'_>, square: Square) -> &'static str {
    if square == grid.board.last() {
        return GOLD;
    }
    let (column, row) = grid.place(square);
    let diagonal = (column + row) as usize;
    if diagonal.is_multiple_of(2) { PLAIN } else { TINTS[diagonal / 2 % TINTS.len()] }
}

/// Where pieces wait, off the board. It is `width` wide.
pub fn start(out: &mut Formatter<'_>, grid: Grid<'_>, width: u32) -> fmt::Result {
    let (x, y) = corner(grid, Square::OFF_BOARD);
    writeln!(
        out,
        r##"<g transform="translate({x} {y})"><rect x="2" y="2" width="{}" height="98" rx="8" fill="#35526a"/><text x="50" y="93" font-size="15" text-anchor="middle" fill="#fdf6e3">START</text></g>"##,
        width - 4
    )
}

pub fn emblems(out: &mut Formatter<'_>, grid: Grid<'_>) -> fmt::Result {
    let specials = grid.board.specials().iter().map(|(square, special)| match special {
        Special::Booster => (*square, "booster"),
        Special::MissTurn => (*square, "miss"),
        Special::Shield => (*square, "shield"),
    });
    for (square, shape) in specials.chain([(grid.board.last(), "finish")]) {
        let (x, y) = corner(grid, square);
        writeln!(out, r##"<use href="#sl-{shape}" x="{x}" y="{y}"/>"##)?;
    }
    Ok(())
}

/// Each square's number, and where its jump leads. A halo keeps them legible across a snake.
pub fn labels(out: &mut Formatter<'_>, grid: Grid<'_>) -> fmt::Result {
    writeln!(
        out,
        r##"<g font-size="23" fill="#22384a" stroke="#fffdf5" stroke-width="4" paint-order="stroke">"##
    )?;
    for square in squares(grid) {
        let (x, y) = corner(grid, square);
        write!(out, r#"<text x="{}" y="{}">{square}</text>"#, x + 7, y + 26)?;
    }
    for (is_snake, arrow, colour) in [(true, '↓', "#b3202f"), (false, '↑', "#17693a")] {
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
    writeln!(out, r#"<g font-size="11" text-anchor="end">"#)?;
    for jump in grid.board.jumps() {
        let Some(turn) = jump.until_turn else { continue };
        let (x, y) = corner(grid, jump.from);
        write!(out, r#"<text x="{}" y="{}">to turn {turn}</text>"#, x + CELL - 6, y + CELL - 24)?;
    }
    writeln!(out, "</g></g>")
}

fn squares(grid: Grid<'_>) -> impl Iterator<Item = Square> {
    Square::FIRST.through(grid.board.last())
}
