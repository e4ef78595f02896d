//! A sheet of paper with a title. Lengths on it are in thousandths of the width between its margins,
//! which is about half a point.

use std::fmt::{self, Formatter};

use super::{TEXT_WIDTH, lettering, root_attributes};
use crate::language::Language;

/// Most printers cannot reach the last 6 mm.
const MARGIN_MM: f64 = 12.0;
const TITLE_SIZE: f64 = 44.0;
const TITLE_HEIGHT: f64 = 66.0;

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

    pub(super) fn millimetres_per_unit(self) -> f64 {
        (self.millimetres().0 - 2.0 * MARGIN_MM) / TEXT_WIDTH
    }

    /// The height that is left under the title.
    pub(super) fn room(self) -> f64 {
        (self.millimetres().1 - 2.0 * MARGIN_MM) / self.millimetres_per_unit() - TITLE_HEIGHT
    }

    /// A whole SVG document, with `content` under the title. Without its one rule of style, a browser
    /// would add margins of its own, and so a second page.
    pub(super) fn sheet(
        self,
        title: &str,
        language: Language,
        content: impl Fn(&mut Formatter<'_>) -> fmt::Result,
    ) -> String {
        let (width, height) = self.millimetres();
        format!(
            r##"<svg {} width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">
<title>{words}</title>
<style>@page{{size:{width}mm {height}mm;margin:0}}</style>
<rect width="{width}" height="{height}" fill="#fff"/>
<g transform="translate({MARGIN_MM} {MARGIN_MM})scale({:.5})">
<text x="{}" y="40" font-size="{:.1}" text-anchor="middle">{words}</text>
<g transform="translate(0 {TITLE_HEIGHT})">
{}</g></g></svg>"##,
            root_attributes(language),
            self.millimetres_per_unit(),
            TEXT_WIDTH / 2.0,
            lettering::size_to_fit(title, TEXT_WIDTH, TITLE_SIZE),
            fmt::from_fn(content),
            words = lettering::line(title),
        )
    }
}
