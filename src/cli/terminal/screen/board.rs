//! As much of the board as fits, as large as fits.

use std::ops::Range;

use crossterm::style::Color;

use super::{
    braille::{Canvas, DOTS, Point},
    cell::Cell,
    line::Line,
    palette,
    tty::Size,
};
use crate::{
    boards::drawing::{self, Grid},
    language::{Language, say},
    rules::{Board, PlayerState, Square},
};

const MIN_CELL: Size = Size { width: 6, height: 2 };
const MAX_CELL_HEIGHT: usize = 4;
/// A jump with an end further than this many squares out of sight is left to its sign.
const REACH: u32 = 10;

/// The squares in sight.
pub struct Window<'a> {
    grid: Grid<'a>,
    cell: Size,
    columns: Range<u32>,
    rows: Range<u32>,
}

impl<'a> Window<'a> {
    /// Puts `middle`, a column and a row, as near to the middle as the board's edges allow.
    pub fn new(board: &'a Board, room: Size, middle: (u32, u32)) -> Self {
        let grid = Grid::of(board);
        let (most_width, most_height) =
            (room.width / grid.columns as usize, room.height / grid.rows as usize);
        let height = most_height.min(most_width / 2).clamp(MIN_CELL.height, MAX_CELL_HEIGHT);
        let width = most_width.clamp(MIN_CELL.width, 2 * height + 2);
        let span = |middle: u32, fitting: usize, all: u32| {
            let count = (fitting as u32).clamp(1, all);
            let first = middle.saturating_sub(count / 2).min(all - count);
            first..first + count
        };
        Self {
            grid,
            cell: Size { width, height },
            columns: span(middle.0, room.width / width, grid.columns),
            rows: span(middle.1, room.height / height, grid.rows),
        }
    }

    pub fn middle(&self) -> (u32, u32) {
        let middle = |span: &Range<u32>| span.start + span.len() as u32 / 2;
        (middle(&self.columns), middle(&self.rows))
    }

    pub fn is_whole(&self) -> bool {
        (self.columns.len(), self.rows.len())
            == (self.grid.columns as usize, self.grid.rows as usize)
    }

    pub fn size(&self) -> Size {
        let (columns, rows) = (self.columns.len(), self.rows.len());
        Size { width: columns * self.cell.width, height: rows * self.cell.height }
    }

    /// The squares of `trail` are lit.
    pub fn draw(&self, players: &[PlayerState], trail: &[Square], language: Language) -> Vec<Line> {
        let (canvas, marks) = (self.jumps(), drawing::marks(players));
        let seats = drawing::seats_by_square(players);
        let mut lines = vec![Line::default(); self.size().height];
        for (down, row) in self.rows.clone().enumerate() {
            for (across, column) in self.columns.clone().enumerate() {
                let (left, top) = (across * self.cell.width, down * self.cell.height);
                let square = self.grid.square_at(column, row);
                let ground = square.map(|square| match trail.contains(&square) {
                    true => palette::TRAIL,
                    false => palette::TILES[(column + row) as usize % 2],
                });
                let mut cell = Cell::new(self.cell, ground, |x, y| canvas.at(left + x, top + y));
                if let Some(square) = square {
                    self.label(&mut cell, square, language);
                    cell.place_pieces(seats.get(&square).map_or(&[], Vec::as_slice), &marks);
                }
                cell.append_to(&mut lines[top..]);
            }
        }
        lines
    }

    fn jumps(&self) -> Canvas {
        let mut canvas = Canvas::new(self.size());
        let is_within = |reach: u32, square| {
            let (column, row) = self.grid.place(square);
            let near =
                |span: &Range<u32>, at: u32| at + reach >= span.start && at < span.end + reach;
            near(&self.columns, column) && near(&self.rows, row)
        };
        let shown = self.grid.board.jumps().iter().filter(|jump| {
            let ends = [jump.from, jump.to];
            ends.iter().any(|end| is_within(0, *end))
                && ends.iter().all(|end| is_within(REACH, *end))
        });
        let (snakes, ladders): (Vec<_>, Vec<_>) =
            shown.map(|jump| (jump.from, jump.to)).partition(|(from, to)| to < from);
        for (foot, top) in ladders {
            canvas.ladder(self.anchor(foot), self.anchor(top), palette::LADDER);
        }
        for (head, tail) in snakes {
            canvas.snake(self.anchor(head), self.anchor(tail), self.snake_colour(head));
        }
        canvas
    }

    /// Where a jump meets a square: to the right of its number.
    fn anchor(&self, square: Square) -> Point {
        let (column, row) = self.grid.place(square);
        let across = f64::from(column) - f64::from(self.columns.start) + 0.7;
        let down = f64::from(row) - f64::from(self.rows.start) + 0.55;
        (across * self.cell.width as f64 * DOTS.0, down * self.cell.height as f64 * DOTS.1)
    }

    fn snake_colour(&self, head: Square) -> Color {
        let index = self.grid.board.jumps().partition_point(|jump| jump.from < head);
        palette::SNAKES[index % palette::SNAKES.len()]
    }

    fn label(&self, cell: &mut Cell, square: Square, language: Language) {
        let board = self.grid.board;
        cell.write_number(square);
        let note = board.note_on(square).map_or("", drawing::sign_of_note);
        let (sign, colour) = match (board.jump_from(square), board.special_on(square)) {
            (Some(jump), _) => {
                let (arrow, colour) = match jump.is_snake() {
                    true => ('▼', self.snake_colour(square)),
                    false => ('▲', palette::LADDER),
                };
                let footnote = if jump.until_turn.is_some() { "*" } else { "" };
                (format!("{arrow}{}{footnote}", jump.to), colour)
            }
            (_, Some(special)) => (drawing::sign_of(special, language), palette::SPECIAL),
            _ if square == board.last() => (say!(language, "picture-sign-finish"), palette::FINISH),
            _ if note.is_empty() => return,
            _ => (String::new(), palette::SPECIAL),
        };
        cell.write_sign(&format!("{note}{sign}"), colour);
    }
}
