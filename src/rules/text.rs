//! Somebody else's text, made safe to show.

/// A caller's text for a message: quoted, escaped, and cut so that it cannot flood the trailers.
pub fn quoted(text: &str) -> String {
    let shown = &text[..text.floor_char_boundary(64)];
    let cut = if shown.len() < text.len() { "..." } else { "" };
    format!("{shown:?}{cut}")
}

/// The whole of `text`, with an escape such as `\u{1b}` for each character that `is_harmful`.
pub fn escaped(text: &str, is_harmful: impl Fn(char) -> bool) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        if is_harmful(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}
