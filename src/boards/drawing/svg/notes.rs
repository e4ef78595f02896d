//! Notes and challenges. Each has a badge, and its words go on its square if they can be read there.

use std::fmt::{self, Formatter};

use super::{Grid, corner, jumps, lettering, list::Item, pieces::Pieces, squares};
use crate::{
    boards::drawing::{
        Theme, font,
        text::{in_lines, one_line},
    },
    rules::Note,
};

/// On a board with more columns or rows than this, words on a square would be too small.
const MAX_SIDE_WITH_WORDS: u32 = 10;
/// The part of a square, under its number and its badge, that words may take.
const ROOM: (f64, f64) = (90.0, 62.0);
const LINE: f64 = 1.15;
/// With more notes than this, badges that carry their text could make a picture too large to send.
const MAX_WITH_TITLES: usize = 1_000;

/// The badge carries the whole text, which a browser shows under the pointer.
pub fn draw(
    out: &mut Formatter<'_>,
    grid: Grid<'_>,
    pieces: &Pieces<'_>,
    theme: &Theme,
) -> fmt::Result {
    writeln!(out, r#"<g class="sl-notes" text-anchor="middle" fill="{}">"#, theme.number)?;
    for note in grid.board.notes() {
        let (x, y) = corner(grid, note.square);
        let shape = if note.challenge { "ask" } else { "note" };
        write!(out, r##"<use href="#sl-{shape}" x="{x}" y="{y}""##)?;
        match lettering::line(&one_line(&note.text)).as_str() {
            text if text.is_empty() || grid.board.notes().len() > MAX_WITH_TITLES => {
                writeln!(out, "/>")?
            }
            text => writeln!(out, "><title>{text}</title></use>")?,
        }
        let words = on_its_square(grid, note).filter(|_| pieces.on(note.square).is_empty());
        let Some((size, lines)) = words else { continue };
        let top = f64::from(y) + 65.0 - lines.len() as f64 * LINE * size / 2.0;
        // A halo of the square's own colour shows only where the latest move runs under the words.
        let halo = squares::colour_of(grid, note.square, theme);
        write!(
            out,
            r#"<g font-size="{size}" stroke="{halo}" stroke-width="4" paint-order="stroke">"#
        )?;
        for (index, line) in lines.iter().enumerate() {
            let y = top + (index as f64 * LINE + 0.9) * size;
            write!(out, r#"<text x="{}" y="{y:.1}">{line}</text>"#, x + 50)?;
        }
        writeln!(out, "</g>")?;
    }
    writeln!(out, "</g>")
}

/// The size of its type and its lines, if it has a clear square that is large enough.
fn on_its_square(grid: Grid<'_>, note: &Note) -> Option<(f64, Vec<String>)> {
    let (board, side) = (grid.board, grid.columns.max(grid.rows));
    let has_emblem = board.special_on(note.square).is_some() || note.square == board.last();
    if side > MAX_SIDE_WITH_WORDS || has_emblem || jumps::may_cover(grid, note.square) {
        return None;
    }
    // A board with fewer squares comes out with larger ones, which can take smaller type.
    let (text, smallest) = (in_lines(&note.text), (side + 3).max(9));
    let longest_word = font::words(&text).map(|it| font::width(it.trim_end())).fold(0.0, f64::max);
    let sizes = (smallest..=17).rev().map(f64::from);
    sizes.filter(|size| longest_word * size <= ROOM.0).find_map(|size| {
        let lines = lettering::paragraph(&text, ROOM.0 / size);
        (lines.len() as f64 * LINE * size <= ROOM.1).then_some((size, lines))
    })
}

pub fn not_on_squares(grid: Grid<'_>) -> Vec<Item> {
    items(grid, |note| on_its_square(grid, note).is_none())
}

/// In a game, these are the notes that somebody has just come to.
pub fn under_pieces(grid: Grid<'_>, pieces: &Pieces<'_>) -> Vec<Item> {
    items(grid, |note| !pieces.on(note.square).is_empty())
}

fn items(grid: Grid<'_>, is_wanted: impl Fn(&Note) -> bool) -> Vec<Item> {
    let notes = grid.board.notes().iter().filter(|note| is_wanted(note));
    let items =
        notes.map(|note| Item { label: note.square.to_string(), text: in_lines(&note.text) });
    items.filter(|item| !item.text.is_empty()).collect()
}
