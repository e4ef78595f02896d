use crate::rules::{Board, Square};

/// A board as it lies on a page: columns count from the left and rows from the top, both from 0.
#[derive(Clone, Copy)]
pub struct Grid<'a> {
    pub board: &'a Board,
    pub columns: u32,
    pub rows: u32,
}

impl<'a> Grid<'a> {
    pub fn of(board: &'a Board) -> Self {
        Self { board, columns: board.columns(), rows: board.row_and_column(board.last()).0 }
    }

    /// The column and the row. Off the board is just below the first square.
    pub fn place(&self, square: Square) -> (u32, u32) {
        let (row, column) = self.board.row_and_column(square);
        (column.saturating_sub(1), self.rows - row)
    }

    /// `None` outside the grid, and where the top row falls short.
    pub fn square_at(&self, column: u32, row: u32) -> Option<Square> {
        let rows_below = self.rows.checked_sub(row + 1)?;
        let from_right = self.columns.checked_sub(column + 1)?;
        let along = if rows_below % 2 == 0 { column } else { from_right };
        let square = Square::new(rows_below * self.columns + along + 1)?;
        (square <= self.board.last()).then_some(square)
    }
}
