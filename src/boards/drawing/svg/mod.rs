//! The board as a picture. It has no script, style sheet or link, so a page can inline it.

mod jumps;
mod legend;
mod list;
mod notes;
mod page;
mod pieces;
mod squares;

use std::fmt::{self, Formatter};

pub use page::{Paper, page};

use self::{legend::Legend, list::List, pieces::Pieces};
use super::Grid;
use crate::rules::{Board, PlayerState, Square};

/// The side of a square. Every other length on the board is in the same unit.
const CELL: u32 = 100;
const MARGIN: f64 = 28.0;
const PIXELS_PER_UNIT: f64 = 0.75;
/// Programs that turn a picture into pixels refuse a huge one.
const MAX_PIXELS: f64 = 6000.0;

/// Text under a board is laid out to this width and then scaled, so that it is as large in a chat
/// or on paper whatever the size of the board.
const TEXT_WIDTH: f64 = 1000.0;
/// The room for that text. With the two below, it keeps a game under 1.6 times as high as wide.
const TEXT_HEIGHT: f64 = 490.0;
const MIN_WIDTH_WITH_TEXT: f64 = 600.0;
const MAX_ASPECT_WITH_TEXT: f64 = 1.1;
/// A board with no players is looked at for its notes, so they get more room.
const NOTES_HEIGHT: f64 = 1000.0;

const INK: &str = "#22384a";
const CREAM: &str = "#fdf6e3";
const TYPEFACE: &str = r#"font-family="Verdana, 'DejaVu Sans', sans-serif" font-weight="bold" stroke-linejoin="round""#;

/// The board, its pieces, a list of the players and its notes, as a whole document.
pub fn svg(board: &Board, players: &[PlayerState]) -> String {
    fmt::from_fn(|out| picture(out, Grid::of(board), &Pieces::of(players))).to_string()
}

fn picture(out: &mut Formatter<'_>, grid: Grid<'_>, pieces: &Pieces<'_>) -> fmt::Result {
    let legend = Legend::fitted(pieces, TEXT_HEIGHT);
    let notes = match pieces.players {
        [] => List::cut_to(NOTES_HEIGHT, notes::not_on_squares(grid)),
        _ => List::cut_to(TEXT_HEIGHT - legend.height(), notes::under_pieces(grid, pieces)),
    };
    let text_height = legend.height() + notes.height();

    let (board_width, board_height) = extent(grid, pieces);
    let inner_width = if text_height > 0.0 {
        board_width.max(MIN_WIDTH_WITH_TEXT).max(board_height / MAX_ASPECT_WITH_TEXT).ceil()
    } else {
        board_width
    };
    let text_scale = inner_width / TEXT_WIDTH;
    let width = inner_width + 2.0 * MARGIN;
    let height = (board_height + text_height * text_scale + 2.0 * MARGIN).ceil();

    let scale = PIXELS_PER_UNIT.min(MAX_PIXELS / width.max(height));
    let [pixels_wide, pixels_high] = [width, height].map(|length| (length * scale).ceil());
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels_wide}" height="{pixels_high}" viewBox="0 0 {width} {height}" {TYPEFACE}>
<title>A Snakes and Ladders board of {} squares</title>
{}<rect width="{width}" height="{height}" rx="22" fill="{INK}"/>
<g transform="translate({} {MARGIN})">"#,
        grid.board.last(),
        include_str!("shapes.svg"),
        (width - board_width) / 2.0,
    )?;
    draw_board(out, grid, pieces)?;
    let top = MARGIN + board_height;
    writeln!(
        out,
        r#"</g><g transform="translate({MARGIN} {top})scale({text_scale})" fill="{CREAM}">"#
    )?;
    legend.draw(out)?;
    notes.draw(out, legend.height())?;
    write!(out, "</g></svg>")
}

fn draw_board(out: &mut Formatter<'_>, grid: Grid<'_>, pieces: &Pieces<'_>) -> fmt::Result {
    squares::tiles(out, grid)?;
    if has_start(grid, pieces) {
        squares::start(out, grid, pieces.start_width(grid))?;
    }
    jumps::draw(out, grid)?;
    squares::emblems(out, grid)?;
    notes::draw(out, grid, pieces)?;
    squares::labels(out, grid)?;
    pieces.draw(out, grid)
}

/// The width and the height of what [`draw_board`] draws.
fn extent(grid: Grid<'_>, pieces: &Pieces<'_>) -> (f64, f64) {
    let rows = grid.rows + u32::from(has_start(grid, pieces));
    ((grid.columns * CELL).into(), (rows * CELL).into())
}

/// Whether anything is drawn off the board.
fn has_start(grid: Grid<'_>, pieces: &Pieces<'_>) -> bool {
    let leads_off = grid.board.jumps().iter().any(|jump| jump.to == Square::OFF_BOARD);
    leads_off || !pieces.on(Square::OFF_BOARD).is_empty()
}

/// The top left corner of a square.
fn corner(grid: Grid<'_>, square: Square) -> (u32, u32) {
    let (column, row) = grid.place(square);
    (column * CELL, row * CELL)
}

/// Fit for the text of an element, which is the only place where somebody else's text goes.
fn without_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
