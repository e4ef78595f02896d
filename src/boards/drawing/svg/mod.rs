//! The board as a picture. It has no script, style sheet or link, so a page can inline it.

mod cards;
mod jumps;
mod legend;
pub(super) mod lettering;
mod list;
mod notes;
mod page;
mod paper;
mod pieces;
mod squares;
mod trail;

use std::fmt::{self, Formatter};

pub use cards::{answer_key, cards};
pub use page::Page;
pub use paper::Paper;

use self::{legend::Legend, lettering::Direction, list::List, pieces::Pieces};
use super::{Grid, Look, Scene};
use crate::{
    language::{Language, say},
    rules::{Square, Step},
};

/// The side of a square. Every other length on the board is in the same unit.
const CELL: u32 = 100;
const MARGIN: f64 = 28.0;
/// The part of the margin that the board's frame takes.
const FRAME: f64 = 12.0;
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

const SHAPES: &str = include_str!("shapes.svg");

/// The board, its pieces, a list of the players and its notes, as a whole document.
pub fn svg(scene: Scene<'_>, look: Look<'_>) -> String {
    fmt::from_fn(|out| picture(out, &Table::of(scene), look)).to_string()
}

fn picture(out: &mut Formatter<'_>, table: &Table<'_>, look: Look<'_>) -> fmt::Result {
    let (grid, pieces, Look { language, theme }) = (table.grid, &table.pieces, look);
    let legend = Legend::fitted(pieces, look, TEXT_HEIGHT);
    let (room, notes) = match pieces.players {
        [] => (NOTES_HEIGHT, notes::not_on_squares(grid)),
        _ => (TEXT_HEIGHT - legend.height(), notes::under_pieces(grid, pieces)),
    };
    let notes = List::cut_to(room, notes, language);
    let text_height = legend.height() + notes.height();

    let (board_width, board_height) = table.extent();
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
        r#"<svg {} width="{pixels_wide}" height="{pixels_high}" viewBox="0 0 {width} {height}">
<title>{}</title>
{SHAPES}<rect class="sl-background" color="{}" width="{width}" height="{height}" rx="22" fill="currentColor"/>
<g transform="translate({} {MARGIN})">
<rect class="sl-frame" color="{}" x="-{FRAME}" y="-{FRAME}" width="{}" height="{}" rx="18" fill="currentColor"/>"#,
        root_attributes(language),
        lettering::line(&say!(language, "picture-description", count = grid.board.last().number())),
        theme.background,
        (width - board_width) / 2.0,
        theme.frame,
        board_width + 2.0 * FRAME,
        board_height + 2.0 * FRAME,
    )?;
    table.draw(out, look)?;
    let (top, colour) = (MARGIN + board_height + FRAME, theme.text);
    writeln!(
        out,
        r#"</g><g class="sl-text" color="{colour}" transform="translate({MARGIN} {top})scale({text_scale})" fill="currentColor">"#
    )?;
    legend.draw(out)?;
    notes.draw(out, (0.0, legend.height()), Direction::of(language))?;
    write!(out, "</g></svg>")
}

/// The direction keeps a right-to-left page that inlines the picture from moving its words.
fn root_attributes(language: Language) -> String {
    format!(
        r#"xmlns="http://www.w3.org/2000/svg" xml:lang="{}" direction="ltr" font-family="Verdana, 'DejaVu Sans', sans-serif" font-weight="bold" stroke-linejoin="round""#,
        language.tag()
    )
}

/// A board with all that lies on it.
struct Table<'a> {
    grid: Grid<'a>,
    pieces: Pieces<'a>,
    latest_move: &'a [Step],
}

impl<'a> Table<'a> {
    fn of(Scene { board, players, latest_move }: Scene<'a>) -> Self {
        Self { grid: Grid::of(board), pieces: Pieces::of(players), latest_move }
    }

    fn draw(&self, out: &mut Formatter<'_>, look: Look<'_>) -> fmt::Result {
        let (grid, pieces, theme) = (self.grid, &self.pieces, look.theme);
        squares::tiles(out, grid, theme)?;
        if self.has_start() {
            squares::start(out, grid, pieces.start_width(grid), look)?;
        }
        jumps::draw(out, grid, theme)?;
        trail::draw(out, grid, self.latest_move, theme)?;
        squares::emblems(out, grid, look)?;
        notes::draw(out, grid, pieces, theme)?;
        squares::labels(out, grid, look)?;
        pieces.draw(out, grid, theme)
    }

    /// The width and the height of what is drawn.
    fn extent(&self) -> (f64, f64) {
        let rows = self.grid.rows + u32::from(self.has_start());
        ((self.grid.columns * CELL).into(), (rows * CELL).into())
    }

    /// Whether anything is drawn off the board.
    fn has_start(&self) -> bool {
        self.grid.board.jumps().iter().any(|jump| jump.to == Square::OFF_BOARD)
            || self.latest_move.iter().any(|step| step.from == Square::OFF_BOARD)
            || !self.pieces.on(Square::OFF_BOARD).is_empty()
    }
}

/// The top left corner of a square.
fn corner(grid: Grid<'_>, square: Square) -> (u32, u32) {
    let (column, row) = grid.place(square);
    (column * CELL, row * CELL)
}
