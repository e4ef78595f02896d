//! A board on one sheet of paper, with its title, its notes and its rules.

use std::fmt::{self, Formatter};

use super::{
    CELL, Paper, SHAPES, TEXT_WIDTH, Table,
    lettering::{self, Direction},
    list::{Item, List},
    notes, squares,
};
use crate::{
    boards::drawing::{Look, Scene, text::one_line},
    language::{Language, say},
    rules::{Settings, instructions, quiz::Deck},
};

const MIN_SQUARE_MM: f64 = 5.0;

const HEADING_HEIGHT: f64 = 38.0;
/// From about 10 points down to 6.
const TEXT_SIZES: [f64; 8] = [19.0, 18.0, 17.0, 16.0, 15.0, 14.0, 13.0, 12.0];

/// The type shrinks before the board goes under this share of its full size.
const WANTED_SHARE: f64 = 0.8;
const MIN_SHARE: f64 = 0.5;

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

pub struct Page<'a> {
    pub settings: &'a Settings,
    /// A blank one gets the game's name.
    pub title: &'a str,
    pub paper: Paper,
    /// The cards that are printed with it. The page says only how to use them.
    pub deck: Option<&'a Deck>,
}

impl Page<'_> {
    /// A whole SVG document, which a browser prints on one page.
    pub fn svg(&self, look: Look<'_>) -> Result<String, DoesNotFit> {
        let table = Table::of(Scene::of(&self.settings.board));
        let layout = self.fit(&table, look.language)?;
        let title = Some(one_line(self.title)).filter(|title| !title.is_empty());
        let title = title.unwrap_or_else(|| say!(look.language, "picture-title"));
        Ok(self.paper.sheet(&title, look.language, |out| layout.draw(out, &table, look)))
    }

    fn fit(&self, table: &Table<'_>, language: Language) -> Result<Layout, DoesNotFit> {
        let ((width, height), room) = (table.extent(), self.paper.room());
        let scale_beside = |text: f64| (TEXT_WIDTH / width).min((room - text) / height);
        let square_mm = |scale: f64| scale * f64::from(CELL) * self.paper.millimetres_per_unit();
        let full = scale_beside(room / 5.0);
        if square_mm(full) < MIN_SQUARE_MM {
            return Err(DoesNotFit::Squares);
        }

        let (notes, rules) = (notes::not_on_squares(table.grid), self.rules(language));
        let in_size = |size: f64| {
            let columns = if size < 15.0 { 3 } else { 2 };
            let parts = [("picture-notes-heading", &notes), ("picture-rules-heading", &rules)];
            let sections: Vec<_> = parts
                .into_iter()
                .filter(|(_, items)| !items.is_empty())
                .map(|(heading, items)| (say!(language, heading), List::new(items, size, columns)))
                .collect();
            let text = sections.iter().map(|(_, list)| HEADING_HEIGHT + list.height()).sum();
            Layout { scale: scale_beside(text), sections }
        };
        let first_with = |share: f64| {
            let mut layouts = TEXT_SIZES.into_iter().map(in_size);
            layouts.find(|it| it.scale >= share * full && square_mm(it.scale) >= MIN_SQUARE_MM)
        };
        [WANTED_SHARE, (WANTED_SHARE + MIN_SHARE) / 2.0, MIN_SHARE]
            .into_iter()
            .find_map(first_with)
            .ok_or(DoesNotFit::Text)
    }

    fn rules(&self, language: Language) -> Vec<Item> {
        let questions = self.deck.map_or(&[][..], |deck| &deck.questions);
        let cards = [(false, "picture-take-a-card"), (true, "picture-take-the-squares-card")]
            .into_iter()
            .filter(|(is_placed, _)| questions.iter().any(|it| it.square.is_some() == *is_placed))
            .map(|(_, sentence)| say!(language, sentence));
        let rules = instructions(self.settings, language).into_iter().chain(cards);
        rules.map(|text| Item { label: "•".into(), text }).collect()
    }
}

struct Layout {
    /// That of the board.
    scale: f64,
    /// Each with its heading.
    sections: Vec<(String, List)>,
}

impl Layout {
    fn draw(&self, out: &mut Formatter<'_>, table: &Table<'_>, look: Look<'_>) -> fmt::Result {
        let ((width, height), scale) = (table.extent(), self.scale);
        let left = (TEXT_WIDTH - width * scale) / 2.0;
        writeln!(out, r#"{SHAPES}<g transform="translate({left:.1})scale({scale:.4})">"#)?;
        squares::outlines(out, table.grid, look.theme)?;
        table.draw(out, look)?;
        writeln!(out, "</g>")?;
        self.draw_arrows(out, table.grid.rows, width * scale)?;

        let (direction, mut top) = (Direction::of(look.language), height * scale);
        for (heading, list) in &self.sections {
            top += HEADING_HEIGHT;
            writeln!(
                out,
                r#"<text x="{}" y="{:.1}" font-size="21" text-anchor="{}">{}</text>"#,
                direction.x(0.0),
                top + 4.0,
                direction.start(),
                lettering::line(heading),
            )?;
            list.draw(out, (0.0, top), direction)?;
            top += list.height();
        }
        Ok(())
    }

    /// An arrow beside the first square of each row, since on paper nothing else shows the way.
    fn draw_arrows(&self, out: &mut Formatter<'_>, rows: u32, board_width: f64) -> fmt::Result {
        write!(out, r#"<path d=""#)?;
        for row in 0..rows {
            let side = if row % 2 == 0 { -1.0 } else { 1.0 };
            let x = TEXT_WIDTH / 2.0 + side * (board_width / 2.0 + 6.0);
            let y = (f64::from(rows - row) - 0.5) * f64::from(CELL) * self.scale;
            write!(out, "M{x:.1} {y:.1}l{} -10v20z", side * 14.0)?;
        }
        writeln!(out, r#""/>"#)
    }
}
