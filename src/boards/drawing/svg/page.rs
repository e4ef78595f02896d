//! A board on one sheet of paper, with its title, its notes and its rules.

use std::fmt::{self, Formatter};

use super::{
    CELL, Grid, INK, TEXT_WIDTH, TYPEFACE, draw_board, extent,
    list::{Item, List},
    notes,
    pieces::Pieces,
    squares, without_markup,
};
use crate::{
    boards::drawing::{font, text::one_line},
    rules::{Settings, instructions},
};

/// Most printers cannot reach the last 6 mm.
const MARGIN_MM: f64 = 12.0;
const MIN_SQUARE_MM: f64 = 5.0;

// These are in thousandths of the width between the margins, about half a point.
const TITLE_SIZE: f64 = 44.0;
const TITLE_HEIGHT: f64 = 66.0;
const HEADING_HEIGHT: f64 = 38.0;
/// From about 10 points down to 6.
const TEXT_SIZES: [f64; 8] = [19.0, 18.0, 17.0, 16.0, 15.0, 14.0, 13.0, 12.0];

/// The type shrinks before the board goes under this share of its full size.
const WANTED_SHARE: f64 = 0.8;
const MIN_SHARE: f64 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paper {
    A4,
    Letter,
}

impl Paper {
    fn millimetres(self) -> (f64, f64) {
        match self {
            Self::A4 => (210.0, 297.0),
            Self::Letter => (215.9, 279.4),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DoesNotFit {
    #[error(
        "on one page a square would be under {MIN_SQUARE_MM} mm wide; use fewer squares, or about \
         as many columns as rows"
    )]
    Squares,
    #[error("the notes and the rules would take most of the page; use fewer or shorter notes")]
    Text,
}

/// A whole SVG document, which a browser prints on one page. A blank `title` gets the game's name.
pub fn page(settings: &Settings, title: &str, paper: Paper) -> Result<String, DoesNotFit> {
    let sheet = Sheet::fitted(settings, paper)?;
    let title = Some(one_line(title)).filter(|title| !title.is_empty());
    let title = title.as_deref().unwrap_or("Snakes and Ladders");
    Ok(fmt::from_fn(|out| sheet.draw(out, title)).to_string())
}

struct Sheet<'a> {
    paper: Paper,
    grid: Grid<'a>,
    scale: f64,
    /// Each with its heading.
    sections: Vec<(&'static str, List)>,
}

impl<'a> Sheet<'a> {
    fn fitted(settings: &'a Settings, paper: Paper) -> Result<Self, DoesNotFit> {
        let grid = Grid::of(&settings.board);
        let (width, height) = extent(grid, &Pieces::of(&[]));
        let unit = millimetres_per_unit(paper);
        let room = (paper.millimetres().1 - 2.0 * MARGIN_MM) / unit - TITLE_HEIGHT;
        let scale_beside = |text: f64| (TEXT_WIDTH / width).min((room - text) / height);
        let is_too_small = |scale: f64| scale * f64::from(CELL) * unit < MIN_SQUARE_MM;
        let full = scale_beside(room / 5.0);
        if is_too_small(full) {
            return Err(DoesNotFit::Squares);
        }

        let notes = notes::not_on_squares(grid);
        let rules = instructions(settings, settings.language())
            .into_iter()
            .map(|text| Item { label: "•".into(), text });
        let rules: Vec<_> = rules.collect();
        let in_size = |size: f64| {
            let columns = if size < 15.0 { 3 } else { 2 };
            let parts = [("On the squares", &notes), ("How to play", &rules)].into_iter();
            let sections: Vec<_> = parts
                .filter(|(_, items)| !items.is_empty())
                .map(|(heading, items)| (heading, List::new(items, size, columns)))
                .collect();
            let text = sections.iter().map(|(_, list)| HEADING_HEIGHT + list.height()).sum();
            Self { paper, grid, scale: scale_beside(text), sections }
        };
        let first_with = |share: f64| {
            let mut pages = TEXT_SIZES.into_iter().map(in_size);
            pages.find(|page| page.scale >= share * full && !is_too_small(page.scale))
        };
        [WANTED_SHARE, (WANTED_SHARE + MIN_SHARE) / 2.0, MIN_SHARE]
            .into_iter()
            .find_map(first_with)
            .ok_or(DoesNotFit::Text)
    }

    /// Without the one rule of style, a browser adds margins of its own, and so a second page.
    fn draw(&self, out: &mut Formatter<'_>, title: &str) -> fmt::Result {
        let (paper_width, paper_height) = self.paper.millimetres();
        let (pieces, scale) = (Pieces::of(&[]), self.scale);
        let (width, height) = extent(self.grid, &pieces);
        writeln!(
            out,
            r##"<svg xmlns="http://www.w3.org/2000/svg" width="{paper_width}mm" height="{paper_height}mm" viewBox="0 0 {paper_width} {paper_height}" {TYPEFACE}>
<title>{text}</title>
<style>@page{{size:{paper_width}mm {paper_height}mm;margin:0}}</style>
{}<rect width="{paper_width}" height="{paper_height}" fill="#fff"/>
<g transform="translate({MARGIN_MM} {MARGIN_MM})scale({:.5})" fill="{INK}">
<text x="{}" y="40" font-size="{:.1}" text-anchor="middle">{text}</text>
<g transform="translate({:.1} {TITLE_HEIGHT})scale({scale:.4})">"##,
            include_str!("shapes.svg"),
            millimetres_per_unit(self.paper),
            TEXT_WIDTH / 2.0,
            TITLE_SIZE.min(TEXT_WIDTH / font::width(title)),
            (TEXT_WIDTH - width * scale) / 2.0,
            text = without_markup(title),
        )?;
        squares::outlines(out, self.grid)?;
        draw_board(out, self.grid, &pieces)?;
        writeln!(out, "</g>")?;
        self.draw_directions(out, width * scale)?;

        let mut top = TITLE_HEIGHT + height * scale;
        for (heading, list) in &self.sections {
            top += HEADING_HEIGHT;
            writeln!(out, r#"<text y="{:.1}" font-size="21">{heading}</text>"#, top + 4.0)?;
            list.draw(out, top)?;
            top += list.height();
        }
        write!(out, "</g></svg>")
    }

    /// An arrow beside the first square of each row, since on paper nothing else shows the way.
    fn draw_directions(&self, out: &mut Formatter<'_>, board_width: f64) -> fmt::Result {
        write!(out, r#"<path d=""#)?;
        for row in 0..self.grid.rows {
            let side = if row % 2 == 0 { -1.0 } else { 1.0 };
            let x = TEXT_WIDTH / 2.0 + side * (board_width / 2.0 + 6.0);
            let y = TITLE_HEIGHT
                + (f64::from(self.grid.rows - row) - 0.5) * f64::from(CELL) * self.scale;
            write!(out, "M{x:.1} {y:.1}l{} -10v20z", side * 14.0)?;
        }
        writeln!(out, r#""/>"#)
    }
}

fn millimetres_per_unit(paper: Paper) -> f64 {
    (paper.millimetres().0 - 2.0 * MARGIN_MM) / TEXT_WIDTH
}
