//! The built-in font. Text is laid out by its measure, so that an SVG is the same on any machine.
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
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

pub static FILE: &[u8] = include_bytes!("DejaVuSans-Bold.ttf");

static FACE: LazyLock<Face<'static>> = LazyLock::new(|| Face::parse(FILE, 0).expect("a font"));

/// The widths up to the end of Arabic, which take most of a layout's time to look up in the font.
static ADVANCES: LazyLock<Vec<f64>> = LazyLock::new(|| ('\0'..'\u{700}').map(advance).collect());

pub fn has(character: char) -> bool {
    FACE.glyph_index(character).is_some()
}

/// In ems.
pub fn width(text: &str) -> f64 {
    text.chars().map(|it| ADVANCES.get(it as usize).copied().unwrap_or_else(|| advance(it))).sum()
}

fn advance(character: char) -> f64 {
    match FACE.glyph_index(character).and_then(|glyph| FACE.glyph_hor_advance(glyph)) {
        Some(units) => f64::from(units) / f64::from(FACE.units_per_em()),
        None => guessed_advance(character),
    }
}

/// For a character that some other font will draw.
fn guessed_advance(character: char) -> f64 {
    match (character.width().unwrap_or(0), character) {
        (0, _) => 0.0,
        // The vowel signs of India's scripts are narrow, and their letters broad.
        (1, _) if is_combining_mark(character) => 0.3,
        (1, _) => 0.78,
        // Chinese, Japanese and Korean are set in squares. Emoji are wider.
        (_, '\u{2e80}'..='\u{ffef}' | '\u{20000}'..) => 1.0,
        _ => 1.25,
    }
}

/// The parts of `text` between which a line may end, each with the space that follows it.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let ends = unicode_linebreak::linebreaks(text).map(|(end, _)| end);
    ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end)..end]))
}

/// Lines of at most `ems`, from text with no line breaks. A word is broken only if it is longer than
/// a line, and then between graphemes.
pub fn wrap(text: &str, ems: f64) -> Vec<&str> {
    let parts = words(text).flat_map(|word| {
        if width(word.trim_end()) > ems { word.graphemes(true).collect() } else { vec![word] }
    });
    let (mut lines, mut line, mut used) = (Vec::new(), 0..0, 0.0);
    for part in parts {
        if !line.is_empty() && part != " " && used + width(part.trim_end()) > ems {
            lines.push(text[line.clone()].trim_end());
            (line.start, used) = (line.end, 0.0);
        }
        line.end += part.len();
        used += width(part);
    }
    lines.push(text[line].trim_end());
    lines
}
