//! Words in a picture. Each text runs in its own direction, and a sheet in that of its language.

use super::TEXT_WIDTH;
use crate::{boards::drawing::font, language::Language};

/// `text` as the content of an element, which is the only place where somebody else's text goes.
pub fn line(text: &str) -> String {
    markup(text, Direction::of_text(text))
}

/// Likewise, in lines of at most `ems`. The direction can change only at one of the text's own breaks.
pub fn paragraph(text: &str, ems: f64) -> Vec<String> {
    let lines = text.lines().flat_map(|unbroken| {
        let direction = Direction::of_text(unbroken);
        font::wrap(unbroken, ems).into_iter().map(move |line| markup(line, direction))
    });
    lines.collect()
}

/// `text` for a sentence in `language`, which must not turn `3 - 1` into `1 - 3`.
pub fn isolated(text: String, language: Language) -> String {
    let is_alike = Direction::of_text(&text) == Direction::of(language);
    if is_alike { text } else { format!("\u{2068}{text}\u{2069}") }
}

/// Viewers disagree about SVG's own `direction`, but they all follow Unicode's isolates.
pub fn markup(text: &str, direction: Direction) -> String {
    let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    match direction {
        Direction::LeftToRight => text,
        Direction::RightToLeft => format!("\u{2067}{text}\u{2069}"),
    }
}

/// The size of type, up to `largest`, in which one line of `text` takes no more than `width`.
pub fn size_to_fit(text: &str, width: f64, largest: f64) -> f64 {
    largest.min(width / font::width(text))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

impl Direction {
    pub fn of(language: Language) -> Self {
        if language.is_right_to_left() { Self::RightToLeft } else { Self::LeftToRight }
    }

    /// That of its first letter.
    fn of_text(text: &str) -> Self {
        match unicode_bidi::get_base_direction_full(text) {
            unicode_bidi::Direction::Rtl => Self::RightToLeft,
            _ => Self::LeftToRight,
        }
    }

    /// The x that lies `distance` from the margin at which reading starts.
    pub fn x(self, distance: f64) -> f64 {
        match self {
            Self::LeftToRight => distance,
            Self::RightToLeft => TEXT_WIDTH - distance,
        }
    }

    /// The `text-anchor` that lines text up on the side where reading starts.
    pub fn start(self) -> &'static str {
        match self {
            Self::LeftToRight => "start",
            Self::RightToLeft => "end",
        }
    }

    pub fn end(self) -> &'static str {
        match self {
            Self::LeftToRight => "end",
            Self::RightToLeft => "start",
        }
    }
}
