//! Sets a line that needs several fonts as a row of runs, each in one font and one direction.
//!
//! resvg shapes a whole line in each font and merges the glyphs, which leaves boxes as soon as two
//! fonts differ in their number of glyphs. They do for Devanagari beside a Latin name.

use std::collections::BTreeSet;

use resvg::usvg::{
    self, FontKey,
    roxmltree::{Document, Node},
};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{self, BUILT_IN, family_of, font_for};
use crate::boards::drawing::{
    font,
    svg::lettering::{Direction, markup},
};

/// The size at which runs are measured.
const EM: f64 = 100.0;

/// `svg` as resvg draws it, and the graphemes that no font has.
pub fn tree(svg: &str) -> (usvg::Tree, BTreeSet<String>) {
    let document = Document::parse(svg).expect("a valid picture");
    let (mut typeset, mut copied, mut missing) = (String::new(), 0, BTreeSet::new());
    for element in document.descendants().filter(|node| node.has_tag_name("text")) {
        let Some((line, text)) = element.first_child().zip(element.text()) else { continue };
        if !fonts::is_built_in(text) {
            typeset += &svg[copied..element.range().start];
            typeset += opening_tag(&svg[element.range()]);
            typeset += &spans(line, &runs(text, &mut missing));
            typeset += "</text>";
            copied = element.range().end;
        }
    }
    (parse(&(typeset + &svg[copied..])), missing)
}

fn opening_tag(element: &str) -> &str {
    element.split_inclusive('>').next().unwrap_or_default()
}

fn parse(svg: &str) -> usvg::Tree {
    let resolvers = usvg::Resolvers { font: &fonts::Resolver, ..usvg::Resolvers::default() };
    usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).expect("a valid picture")
}

struct Run {
    text: String,
    font: FontKey,
    direction: Direction,
}

impl Run {
    /// An element with the name `tag` that holds it.
    fn element(&self, tag: &str, attributes: &str) -> String {
        let (family, text) = (family_of(self.font), markup(&self.text, self.direction));
        format!(r#"<{tag} {attributes} font-family="{family}" xml:space="preserve">{text}</{tag}>"#)
    }
}

/// From left to right.
fn runs(line: &str, missing: &mut BTreeSet<String>) -> Vec<Run> {
    let (levels, ranges) =
        ParagraphBidiInfo::new(line, Some(Level::ltr())).visual_runs(0..line.len());
    let mut all = Vec::new();
    for range in ranges {
        let (is_right_to_left, mut runs) = (levels[range.start].is_rtl(), Vec::<Run>::new());
        let direction =
            if is_right_to_left { Direction::RightToLeft } else { Direction::LeftToRight };
        // A word keeps to one font if it can, since its letters may join.
        let parts = line[range].split_word_bounds().flat_map(|word| match font_for(word) {
            Some(font) => vec![(word, Some(font))],
            None => word.graphemes(true).map(|grapheme| (grapheme, font_for(grapheme))).collect(),
        });
        for (text, font) in parts {
            missing.extend(font.is_none().then(|| text.to_owned()));
            let (text, font) =
                (text.replace(['\u{2067}', '\u{2069}'], ""), font.unwrap_or(BUILT_IN));
            match runs.last_mut().filter(|run| run.font == font) {
                Some(run) => run.text += &text,
                None => runs.push(Run { text, font, direction }),
            }
        }
        if is_right_to_left {
            runs.reverse();
        }
        all.extend(runs);
    }
    all
}

/// The runs in the place of `line`. They shrink if they are wider than the layout allowed for.
fn spans(line: Node<'_, '_>, runs: &[Run]) -> String {
    let inherited = |name| line.ancestors().find_map(|node| node.attribute(name));
    let number = |name| inherited(name).and_then(|value| value.parse().ok()).unwrap_or(0.0);
    let widths = widths(runs);
    let (ems, allowed): (f64, _) = (widths.iter().sum(), font::width(line.text().unwrap_or("")));
    let size = number("font-size") * (allowed / ems).clamp(0.5, 1.0);
    let mut x = match inherited("text-anchor") {
        Some("end") => number("x") - ems * size,
        Some("middle") => number("x") - ems * size / 2.0,
        _ => number("x"),
    };
    let mut spans = String::new();
    for (run, width) in runs.iter().zip(widths) {
        let attributes = format!(r#"x="{x:.2}" font-size="{size:.2}" text-anchor="start""#);
        spans += &run.element("tspan", &attributes);
        x += width * size;
    }
    spans
}

/// In ems, as resvg shapes them. It drops a run of spaces, which needs no shaping.
fn widths(runs: &[Run]) -> Vec<f64> {
    let texts =
        runs.iter().enumerate().map(|(id, run)| run.element("text", &format!(r#"id="{id}""#)));
    let texts: String = texts.collect();
    let tree = parse(&format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1" font-size="{EM}">{texts}</svg>"#
    ));
    let width = |(id, run): (usize, &Run)| {
        let bounds = tree.node_by_id(&id.to_string()).and_then(usvg::Node::bounding_box);
        bounds.map_or_else(|| font::width(&run.text), |bounds| f64::from(bounds.width()) / EM)
    };
    runs.iter().enumerate().map(width).collect()
}
