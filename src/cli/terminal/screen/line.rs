//! A row of the screen: styled text that knows how wide it is.

use crossterm::style::ContentStyle;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Default)]
pub struct Line(Vec<(String, ContentStyle)>);

impl Line {
    pub fn plain(text: impl AsRef<str>) -> Self {
        Self::styled(text, ContentStyle::new())
    }

    pub fn styled(text: impl AsRef<str>, style: ContentStyle) -> Self {
        Self::default().and(text, style)
    }

    pub fn and(mut self, text: impl AsRef<str>, style: ContentStyle) -> Self {
        match self.0.last_mut() {
            Some((last, same)) if *same == style => last.push_str(text.as_ref()),
            _ => self.0.push((text.as_ref().to_owned(), style)),
        }
        self
    }

    pub fn then(self, other: Self) -> Self {
        other.0.into_iter().fold(self, |line, (text, style)| line.and(text, style))
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.width()).sum()
    }

    /// At most `width` columns, with an ellipsis where something is cut.
    pub fn cut(self, width: usize) -> Self {
        if self.width() <= width {
            return self;
        }
        let Some(room) = width.checked_sub(1) else { return Self::default() };
        let mut line = Self::default();
        for (text, style) in self.0 {
            let kept = start_of(&text, room - line.width());
            line = line.and(kept, style);
            if kept.len() < text.len() {
                return line.and("…", style);
            }
        }
        line
    }

    /// Exactly `width` columns.
    pub fn fit(self, width: usize) -> Self {
        let line = self.cut(width);
        let padding = " ".repeat(width.saturating_sub(line.width()));
        line.then(Self::plain(padding))
    }

    /// As a terminal takes it. Without colour, bold and reversed text remain.
    pub fn encode(&self, has_colour: bool) -> String {
        let encode = |(text, style): &(String, ContentStyle)| {
            let colourless = ContentStyle { attributes: style.attributes, ..ContentStyle::new() };
            if has_colour { style.apply(text) } else { colourless.apply(text) }.to_string()
        };
        self.0.iter().map(encode).collect()
    }
}

/// The longest start of `text` that fits in `width` columns.
fn start_of(text: &str, width: usize) -> &str {
    let ends = text.char_indices().map(|(index, character)| index + character.len_utf8());
    &text[..ends.take_while(|end| text[..*end].width() <= width).last().unwrap_or(0)]
}

/// Breaks between words where it can.
pub fn wrap(mut text: &str, width: usize) -> Vec<&str> {
    let mut rows = Vec::new();
    while !text.is_empty() {
        let row = match start_of(text, width) {
            "" => break,
            row if row.len() == text.len() || text[row.len()..].starts_with(' ') => row,
            row => row.rsplit_once(' ').map_or(row, |(words, _)| words),
        };
        rows.push(row);
        text = text[row.len()..].trim_start_matches(' ');
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wide_characters_count_twice() {
        assert_eq!(Line::plain("蛇と梯子").fit(6).encode(false), "蛇と… ");
        assert_eq!(wrap("蛇と梯子 is fun", 7), ["蛇と梯", "子 is", "fun"]);
    }

    #[test]
    fn no_room_gives_no_text() {
        assert_eq!(Line::plain("Ann").cut(0).width(), 0);
        assert_eq!(wrap("蛇", 1), [""; 0]);
    }
}
