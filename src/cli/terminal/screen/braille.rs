//! Snakes and ladders in Braille dots: two by four to a character, which makes them about square.

use std::f64::consts::PI;

use crossterm::style::Color;

use super::tty::Size;

/// In dots, from the top left.
pub type Point = (f64, f64);

pub const DOTS: Point = (2.0, 4.0);

const BEND_LENGTH: f64 = 9.0;
const RUNG_GAP: f64 = 5.0;

pub struct Canvas {
    size: Size,
    /// A character has one colour, so it holds the dots of the last thing drawn through it.
    cells: Vec<Option<(u8, Color)>>,
}

impl Canvas {
    pub fn new(size: Size) -> Self {
        Self { size, cells: vec![None; size.width * size.height] }
    }

    pub fn at(&self, column: usize, row: usize) -> Option<(char, Color)> {
        let (dots, colour) = self.cells[row * self.size.width + column]?;
        Some((char::from_u32(0x2800 + u32::from(dots))?, colour))
    }

    pub fn ladder(&mut self, foot: Point, top: Point, colour: Color) {
        let axis = Axis::between(foot, top);
        for along in axis.steps(1.0) {
            self.dot(axis.point(along, -2.0), colour);
            self.dot(axis.point(along, 2.0), colour);
        }
        for along in axis.steps(RUNG_GAP) {
            for aside in [-1.0, 0.0, 1.0] {
                self.dot(axis.point(along, aside), colour);
            }
        }
    }

    pub fn snake(&mut self, head: Point, tail: Point, colour: Color) {
        let axis = Axis::between(head, tail);
        for (y, half_width) in [(-2.0, 1), (-1.0, 2), (0.0, 2), (1.0, 1)] {
            for x in -half_width..half_width {
                self.dot((head.0 + f64::from(x), head.1 + y), colour);
            }
        }
        let bends = (axis.length / BEND_LENGTH).round().max(2.0);
        for along in axis.steps(0.5) {
            let share = along / axis.length;
            let aside = 2.0 * (share * bends * PI).sin();
            let girth = if share < 0.75 { 0.5 } else { 0.0 };
            self.dot(axis.point(along, aside - girth), colour);
            self.dot(axis.point(along, aside + girth), colour);
        }
    }

    fn dot(&mut self, (x, y): Point, colour: Color) {
        const BITS: [[u8; 2]; 4] = [[0x01, 0x08], [0x02, 0x10], [0x04, 0x20], [0x40, 0x80]];
        let (column, row) = (x as usize / 2, y as usize / 4);
        if x < 0.0 || y < 0.0 || column >= self.size.width || row >= self.size.height {
            return;
        }
        let cell = &mut self.cells[row * self.size.width + column];
        let earlier = cell.filter(|(_, other)| *other == colour).map_or(0, |(dots, _)| dots);
        *cell = Some((earlier | BITS[y as usize % 4][x as usize % 2], colour));
    }
}

struct Axis {
    origin: Point,
    direction: Point,
    length: f64,
}

impl Axis {
    fn between(origin: Point, end: Point) -> Self {
        let (across, down) = (end.0 - origin.0, end.1 - origin.1);
        let length = across.hypot(down);
        Self { origin, direction: (across / length, down / length), length }
    }

    fn steps(&self, stride: f64) -> impl Iterator<Item = f64> + use<> {
        (0..=(self.length / stride) as u32).map(move |step| f64::from(step) * stride)
    }

    fn point(&self, along: f64, aside: f64) -> Point {
        let ((x, y), (across, down)) = (self.origin, self.direction);
        (x + along * across - aside * down, y + along * down + aside * across)
    }
}
