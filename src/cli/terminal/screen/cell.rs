//! One square on the screen: its number and pieces along the top, its sign along the bottom.

use std::mem;

use crossterm::style::{Color, ContentStyle, Stylize};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use super::{line::Line, palette, tty::Size};
use crate::rules::Square;

pub struct Cell {
    /// A glyph for each column. A wide one leaves the next column empty.
    rows: Vec<Vec<(String, ContentStyle)>>,
    ground: ContentStyle,
    number_width: usize,
}

impl Cell {
    /// `dots` gives what passes through it, by column and row.
    pub fn new(
        size: Size,
        ground: Option<Color>,
        dots: impl Fn(usize, usize) -> Option<(char, Color)>,
    ) -> Self {
        let ground = ContentStyle { background_color: ground, ..ContentStyle::new() };
        let glyph = |x, y| match dots(x, y) {
            Some((dots, ink)) => (dots.to_string(), ground.with(ink)),
            None => (" ".to_owned(), ground),
        };
        let rows = (0..size.height).map(|y| (0..size.width).map(|x| glyph(x, y)).collect());
        Self { rows: rows.collect(), ground, number_width: 0 }
    }

    pub fn write_number(&mut self, square: Square) {
        let number = square.to_string();
        self.number_width = number.len();
        self.write(0, 0, &number, self.ground.with(palette::NUMBER));
    }

    pub fn write_sign(&mut self, sign: &str, colour: Color) {
        self.write(0, self.rows.len() - 1, sign, self.ground.with(colour).bold());
    }

    /// Pieces are wide where there is room, and a plus stands for those that do not fit.
    pub fn place_pieces(&mut self, seats: &[usize], marks: &[char]) {
        let width = self.rows[0].len();
        // A tall cell has a row for them alone.
        let (row, room) =
            if self.rows.len() > 2 { (1, width) } else { (0, width - self.number_width) };
        let each = if 3 * seats.len() <= room { 3 } else { 1 };
        let shown = &seats[..seats.len().min(room)];
        let first = if row == 0 { self.number_width } else { (width - shown.len() * each) / 2 };
        for (index, &seat) in shown.iter().enumerate() {
            let stands_for_more = index + 1 == room && seats.len() > room;
            let mark = if stands_for_more { '+' } else { marks[seat] };
            self.write(first + index * each, row, &format!("{mark:^each$}"), palette::piece(seat));
        }
    }

    pub fn append_to(self, lines: &mut [Line]) {
        for (line, row) in lines.iter_mut().zip(self.rows) {
            for (glyph, style) in row {
                *line = mem::take(line).and(glyph, style);
            }
        }
    }

    fn write(&mut self, column: usize, row: usize, text: &str, style: ContentStyle) {
        let mut room = &mut self.rows[row][column..];
        for glyph in text.graphemes(true) {
            let Some(places) = room.split_off_mut(..glyph.width().max(1)) else { return };
            places.fill((String::new(), style));
            places[0].0.push_str(glyph);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_in_wide_characters_keeps_to_the_cell() {
        let mut cell = Cell::new(Size { width: 5, height: 1 }, None, |_, _| None);
        cell.write_sign("再掷一次", Color::Red);
        let mut lines = [Line::default()];
        cell.append_to(&mut lines);
        assert!(lines[0].width() == 5 && lines[0].encode(false).contains("再掷"));
    }
}
