//! Paragraphs, each with a label in its margin, set in columns under a board.

use std::fmt::{self, Formatter};

use super::{TEXT_WIDTH, without_markup};
use crate::boards::drawing::font;

const SIZE_IN_A_PICTURE: f64 = 22.0;
const GUTTER: f64 = 24.0;

// These are in ems.
const LINE: f64 = 1.3;
const ABOVE: f64 = 0.8;
const BETWEEN: f64 = 0.25;
const AFTER_LABEL: f64 = 0.5;

#[derive(Clone)]
pub struct Item {
    pub label: String,
    /// Lines that are safe to show.
    pub text: String,
}

pub struct List {
    size: f64,
    indent: f64,
    paragraphs: Vec<Paragraph>,
}

struct Paragraph {
    label: String,
    lines: Vec<String>,
    left: f64,
    top: f64,
}

impl List {
    pub fn new(items: &[Item], size: f64, columns: u32) -> Self {
        let labels = items.iter().map(|item| font::width(&item.label));
        let indent = (labels.fold(0.0, f64::max) + AFTER_LABEL) * size;
        let pitch = (TEXT_WIDTH + GUTTER) / f64::from(columns);
        let ems = (pitch - GUTTER - indent) / size;
        let wrapped: Vec<_> = items.iter().map(|item| font::wrap(&item.text, ems)).collect();

        let depth = |lines: &[String]| (lines.len() as f64 * LINE + BETWEEN) * size;
        let share = wrapped.iter().map(|lines| depth(lines)).sum::<f64>() / f64::from(columns);
        let (mut column, mut top, mut done) = (0, 0.0, 0.0);
        let paragraphs = items.iter().zip(wrapped).map(|(item, lines)| {
            if top > 0.0 && done + depth(&lines) / 2.0 > f64::from(column + 1) * share + 1.0 {
                (column, top) = (column + 1, 0.0);
            }
            let (left, here) = (f64::from(column) * pitch, top);
            (top, done) = (top + depth(&lines), done + depth(&lines));
            Paragraph { label: item.label.clone(), lines, left, top: ABOVE * size + here }
        });
        Self { size, indent, paragraphs: paragraphs.collect() }
    }

    /// As many of the notes as take no more than `height`, and a count of the rest.
    pub fn cut_to(height: f64, notes: Vec<Item>) -> Self {
        let columns = if notes.len() > 3 { 2 } else { 1 };
        let most = (f64::from(columns) * height / (LINE * SIZE_IN_A_PICTURE)) as usize;
        let mut lists = (1..=notes.len().min(most)).rev().map(|count| {
            let mut items = notes[..count].to_vec();
            if count < notes.len() {
                let text = format!("and {} more", notes.len() - count);
                items.push(Item { label: String::new(), text });
            }
            Self::new(&items, SIZE_IN_A_PICTURE, columns)
        });
        lists.find(|list| list.height() <= height).unwrap_or_else(|| Self::new(&[], 1.0, 1))
    }

    pub fn height(&self) -> f64 {
        let bottom = |it: &Paragraph| it.top + it.lines.len() as f64 * LINE * self.size;
        self.paragraphs.iter().map(bottom).fold(0.0, f64::max)
    }

    pub fn draw(&self, out: &mut Formatter<'_>, top: f64) -> fmt::Result {
        writeln!(out, r#"<g transform="translate(0 {top:.1})" font-size="{}">"#, self.size)?;
        for Paragraph { label, lines, left, top } in &self.paragraphs {
            let (x, y) = (left + self.indent, top + self.size);
            let end = x - AFTER_LABEL * self.size;
            write!(out, r#"<text x="{end:.1}" y="{y:.1}" text-anchor="end">{label}</text>"#)?;
            for (index, line) in lines.iter().enumerate() {
                let (y, line) = (y + index as f64 * LINE * self.size, without_markup(line));
                writeln!(out, r#"<text x="{x:.1}" y="{y:.1}" font-weight="normal">{line}</text>"#)?;
            }
        }
        writeln!(out, "</g>")
    }
}
