//! The font that a PNG is drawn with, and by whose measure text is laid out.
//!
//! It is the part of DejaVu Sans Bold that this command of fontTools keeps:
//!
//! ```text
//! pyftsubset DejaVuSans-Bold.ttf --no-hinting --notdef-outline --name-IDs=0,1,2,4,6 \
//!   --unicodes=20-24F,259,2BB-2BC,300-36F,370-6FF,10D0-10FF,1E00-1EFF,2010-2044,20A0-20BF,\
//! 2190-2193,2212,221A,2260-2265,2605,2665,2764,1F600-1F64F
//! ```

use std::sync::LazyLock;

use ttf_parser::Face;
use unicode_width::UnicodeWidthChar;

pub static FILE: &[u8] = include_bytes!("DejaVuSans-Bold.ttf");

static FACE: LazyLock<Face<'static>> = LazyLock::new(|| Face::parse(FILE, 0).expect("a font"));

/// The ems that a viewer's own font is allowed for each terminal column of a character.
const EMS_PER_COLUMN: f64 = 0.62;

pub fn has(character: char) -> bool {
    FACE.glyph_index(character).is_some()
}

/// In ems.
pub fn width(text: &str) -> f64 {
    text.chars().map(advance).sum()
}

fn advance(character: char) -> f64 {
    match FACE.glyph_index(character).and_then(|glyph| FACE.glyph_hor_advance(glyph)) {
        Some(units) => f64::from(units) / f64::from(FACE.units_per_em()),
        None => character.width().unwrap_or(0) as f64 * EMS_PER_COLUMN,
    }
}

/// Lines of at most `ems`. The text's own line breaks stay, and a word is broken only if it is
/// longer than a line.
pub fn wrap(text: &str, ems: f64) -> Vec<String> {
    text.lines().flat_map(|line| wrap_line(line, ems)).collect()
}

fn wrap_line(text: &str, ems: f64) -> Vec<String> {
    let (mut lines, mut used) = (Vec::<String>::new(), 0.0);
    for word in text.split_whitespace() {
        used += advance(' ') + width(word);
        if let Some(line) = lines.last_mut().filter(|_| used <= ems) {
            line.extend([" ", word]);
            continue;
        }
        used = f64::INFINITY;
        for character in word.chars() {
            used += advance(character);
            match lines.last_mut().filter(|_| used <= ems) {
                Some(line) => line.push(character),
                None => {
                    lines.push(character.into());
                    used = advance(character);
                }
            }
        }
    }
    lines
}
