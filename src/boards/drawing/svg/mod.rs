//! The board as a picture. It has no script, style sheet or link, so a page can inline it.

mod jumps;
mod squares;
mod tokens;

use std::fmt::{self, Display, Formatter};

use super::Grid;
use crate::rules::{Board, PlayerState, Square};

/// The side of a square. Every other length is in the same unit.
const CELL: u32 = 100;
const MARGIN: u32 = 28;
/// Leaves room for the names under a narrow board.
const LEAST_WIDTH: u32 = 600;
const PIXELS_PER_UNIT: f64 = 0.75;
/// Programs that turn a picture into pixels refuse a huge one.
const MOST_PIXELS: f64 = 6000.0;

/// The board, its tokens and a list of the players, as a whole document.
pub fn svg(board: &Board, players: &[PlayerState]) -> String {
    Picture { grid: Grid::of(board), players }.to_string()
}

struct Picture<'a> {
    grid: Grid<'a>,
    players: &'a [PlayerState],
}

impl Picture<'_> {
    /// Whether anything is drawn off the board.
    fn has_start(&self) -> bool {
        let tokens = self.players.iter().filter(|state| !state.left).map(|state| state.square);
        let ends = self.grid.board.jumps().iter().map(|jump| jump.to);
        tokens.chain(ends).any(|square| square == Square::OFF_BOARD)
    }
}

impl Display for Picture<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self { grid, players } = *self;
        let board_width = grid.columns * CELL;
        let board_height = (grid.rows + u32::from(self.has_start())) * CELL;
        let inner_width =
            if players.is_empty() { board_width } else { board_width.max(LEAST_WIDTH) };
        let width = inner_width + 2 * MARGIN;
        let height = board_height + tokens::roster_height(players) + 2 * MARGIN;

        let scale = PIXELS_PER_UNIT.min(MOST_PIXELS / f64::from(width.max(height)));
        let [pixels_wide, pixels_high] =
            [width, height].map(|length| (f64::from(length) * scale).ceil());
        writeln!(
            out,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{pixels_wide}" height="{pixels_high}" viewBox="0 0 {width} {height}" font-family="Verdana, 'DejaVu Sans', sans-serif" font-weight="bold" stroke-linejoin="round">
<title>A Snakes and Ladders board of {} squares</title>
{}<rect width="{width}" height="{height}" rx="22" fill="#22384a"/>
<g transform="translate({} {MARGIN})">"##,
            grid.board.last(),
            include_str!("shapes.svg"),
            (width - board_width) / 2,
        )?;
        squares::tiles(out, grid)?;
        if self.has_start() {
            squares::start(out, grid)?;
        }
        jumps::draw(out, grid)?;
        squares::emblems(out, grid)?;
        squares::labels(out, grid)?;
        tokens::on_board(out, grid, players)?;
        writeln!(out, r#"</g><g transform="translate({MARGIN} {})">"#, MARGIN + board_height)?;
        tokens::roster(out, players, inner_width)?;
        write!(out, "</g></svg>")
    }
}

/// The top left corner of a square.
fn corner(grid: Grid<'_>, square: Square) -> (u32, u32) {
    let (column, row) = grid.place(square);
    (column * CELL, row * CELL)
}
