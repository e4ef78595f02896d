//! Paragraphs, each with a label in its margin, set in columns.

use std::fmt::{self, Formatter};

use super::{
    TEXT_WIDTH,
    lettering::{self, Direction},
};
use crate::{
    boards::drawing::font,
    language::{Language, say},
};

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
    /// From the side where reading starts.
    start: f64,
    top: f64,
}

impl List {
    /// In columns of about equal height, across the whole width.
    pub fn new(items: &[Item], size: f64, columns: u32) -> Self {
        let mut list = Self::column(items, size, pitch(columns) - GUTTER);
        let share = (list.height() - (ABOVE - BETWEEN) * size) / f64::from(columns);
        let (mut column, mut top, mut done) = (0, 0.0, 0.0);
        for paragraph in &mut list.paragraphs {
            let depth = depth(paragraph.lines.len(), size);
            if top > 0.0 && done + depth / 2.0 > f64::from(column + 1) * share + 1.0 {
                (column, top) = (column + 1, 0.0);
            }
            (paragraph.start, paragraph.top) =
                (f64::from(column) * pitch(columns), ABOVE * size + top);
            (top, done) = (top + depth, done + depth);
        }
        list
    }

    /// In one column, `width` wide.
    pub fn column(items: &[Item], size: f64, width: f64) -> Self {
        let widest = items.iter().map(|item| font::width(&item.label)).fold(0.0, f64::max);
        let indent = if widest > 0.0 { (widest + AFTER_LABEL) * size } else { 0.0 };
        let paragraphs = items.iter().scan(ABOVE * size, |next, item| {
            let (lines, top) = (lettering::paragraph(&item.text, (width - indent) / size), *next);
            *next += depth(lines.len(), size);
            Some(Paragraph { label: lettering::line(&item.label), lines, start: 0.0, top })
        });
        Self { size, indent, paragraphs: paragraphs.collect() }
    }

    /// A list for each page of `height`. A paragraph is split only if it is longer than a column.
    pub fn pages(items: &[Item], size: f64, columns: u32, height: f64) -> Vec<Self> {
        let Self { indent, paragraphs, .. } = Self::column(items, size, pitch(columns) - GUTTER);
        let most_lines = ((height / size - ABOVE - BETWEEN) / LINE) as usize;
        let (mut pages, mut page) = (Vec::new(), Vec::new());
        let (mut column, mut top) = (0, ABOVE * size);
        for Paragraph { label, lines, .. } in paragraphs {
            for lines in lines.chunks(most_lines) {
                if top + depth(lines.len(), size) > height {
                    (column, top) = ((column + 1) % columns, ABOVE * size);
                    pages.extend((column == 0).then(|| std::mem::take(&mut page)));
                }
                let start = f64::from(column) * pitch(columns);
                page.push(Paragraph { label: label.clone(), lines: lines.to_vec(), start, top });
                top += depth(lines.len(), size);
            }
        }
        pages
            .into_iter()
            .chain([page])
            .map(|paragraphs| Self { size, indent, paragraphs })
            .collect()
    }

    /// As many of the notes as take no more than `height`, and a count of the rest.
    pub fn cut_to(height: f64, notes: Vec<Item>, language: Language) -> Self {
        let columns = if notes.len() > 3 { 2 } else { 1 };
        let most = (f64::from(columns) * height / (LINE * SIZE_IN_A_PICTURE)) as usize;
        let mut lists = (1..=notes.len().min(most)).rev().map(|count| {
            let mut items = notes[..count].to_vec();
            if count < notes.len() {
                let text = say!(language, "picture-more-notes", count = notes.len() - count);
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

    /// `inset` is from the side where reading starts.
    pub fn draw(
        &self,
        out: &mut Formatter<'_>,
        (inset, top): (f64, f64),
        direction: Direction,
    ) -> fmt::Result {
        let (size, anchor, label_anchor) = (self.size, direction.start(), direction.end());
        writeln!(
            out,
            r#"<g class="sl-list" transform="translate(0 {top:.1})" font-size="{size}" text-anchor="{anchor}">"#
        )?;
        for Paragraph { label, lines, start, top } in &self.paragraphs {
            let (start, y) = (inset + start + self.indent, top + size);
            let (x, end) = (direction.x(start), direction.x(start - AFTER_LABEL * size));
            write!(
                out,
                r#"<text x="{end:.1}" y="{y:.1}" text-anchor="{label_anchor}">{label}</text>"#
            )?;
            for (index, line) in lines.iter().enumerate() {
                let y = y + index as f64 * LINE * size;
                writeln!(out, r#"<text x="{x:.1}" y="{y:.1}" font-weight="normal">{line}</text>"#)?;
            }
        }
        writeln!(out, "</g>")
    }
}

/// From the start of one column to that of the next.
fn pitch(columns: u32) -> f64 {
    (TEXT_WIDTH + GUTTER) / f64::from(columns)
}

/// From the top of a paragraph to that of the next.
fn depth(lines: usize, size: f64) -> f64 {
    (lines as f64 * LINE + BETWEEN) * size
}
