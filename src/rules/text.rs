//! Somebody else's text, made safe to show.

use caseless::Caseless;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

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

/// A player's name for a picture, a terminal or a sentence: [`safe_text`], and never blank.
pub fn safe_name(name: &str) -> String {
    if name.chars().any(is_visible) { safe_text(name) } else { name.escape_unicode().to_string() }
}

/// `text` as one line that hides nothing, and cannot steer a terminal, break XML or reorder the
/// text after it. Whatever could is spelled out, as in `\u{202e}`, and every space is a plain one.
/// The marks of direction that keyboards add are dropped, since text gets its direction as it is shown.
pub fn safe_text(text: &str) -> String {
    let (mut shown, mut is_in_word) = (String::new(), false);
    let mut characters = text.chars().filter(|it| !is_direction_mark(*it)).peekable();
    while let Some(character) = characters.next() {
        let makes_keycap = character == '\u{fe0f}' && characters.peek() == Some(&'\u{20e3}');
        if is_hidden(character) && !(is_in_word && is_joiner(character)) && !makes_keycap {
            shown.extend(character.escape_default());
            is_in_word = false;
        } else {
            shown.push(if character.is_whitespace() { ' ' } else { character });
            is_in_word = !character.is_ascii() && !character.is_whitespace();
        }
    }
    shown
}

/// What is left of a name without its case, spaces, invisible characters and Unicode form.
pub fn likeness(name: &str) -> String {
    let shown = name.nfkd().filter(|it| !is_hidden(*it) && !it.is_whitespace());
    let likeness = String::from_iter(shown.default_case_fold().nfkd());
    if likeness.chars().any(is_visible) { likeness } else { String::new() }
}

fn is_direction_mark(character: char) -> bool {
    matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202c}' | '\u{2066}'..='\u{2069}'
    )
}

fn is_visible(character: char) -> bool {
    !is_hidden(character) && !character.is_whitespace() && character.width() != Some(0)
}

/// Controls, line breaks, Unicode's default-ignorable characters, and the blank of Braille.
pub(super) fn is_hidden(character: char) -> bool {
    character.is_control()
        || is_joiner(character)
        || matches!(
            character,
            '\u{ad}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}'
            | '\u{2800}' | '\u{3164}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}'
            | '\u{fffe}' | '\u{ffff}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}'
            | '\u{e0000}'..='\u{e0fff}'
        )
}

/// Persian, Indic scripts and emoji need these inside a word, where they shape their neighbours.
fn is_joiner(character: char) -> bool {
    matches!(
        character,
        '\u{34f}' | '\u{180b}'..='\u{180f}' | '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{e0020}'..='\u{e007f}' | '\u{e0100}'..='\u{e01ef}'
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_any_script_stay_as_they_are() {
        let persian = "علی\u{200c}رضا";
        for name in ["Ann Lee", "Émile", "E\u{301}mile", "蛇", persian, "👩\u{200d}🚀", "❤\u{fe0f}"]
        {
            assert_eq!(safe_name(name), name);
        }
    }

    #[test]
    fn a_keycap_stays_and_a_keyboards_mark_of_direction_goes() {
        assert_eq!(safe_name("Sam 1\u{fe0f}\u{20e3}"), "Sam 1\u{fe0f}\u{20e3}");
        assert_eq!(safe_name("\u{200f}علي!\u{200f}"), "علي!");
    }

    #[test]
    fn names_are_alike_unless_they_differ_in_what_shows() {
        for alike in ["ANN LEE", " Ann  Lee", "Ann\u{200b}Lee\u{fe0f}", "Ａｎｎ\u{a0}Lee"] {
            assert_eq!(likeness(alike), likeness("Ann Lee"), "{alike:?}");
        }
        assert_eq!(likeness("E\u{301}mile"), likeness("émile"));
        assert_ne!(likeness("Emile"), likeness("Émile"));
        assert_eq!(likeness(" \u{3164}\u{301}"), "");
    }

    #[test]
    fn what_hides_or_reorders_text_is_spelled_out() {
        let cases = [
            ("\u{200b}", r"\u{200b}"),
            ("\u{a0}", r"\u{a0}"),
            ("\u{3164}", r"\u{3164}"),
            ("\u{301}", r"\u{301}"),
            (" ", r"\u{20}"),
            ("Ann\u{200b}", r"Ann\u{200b}"),
            ("An\u{200d}n", r"An\u{200d}n"),
            ("Ann\u{a0}Lee", "Ann Lee"),
            ("\u{202e}nnA", r"\u{202e}nnA"),
            ("a\n\u{1b}[2J\u{ffff}", r"a\n\u{1b}[2J\u{ffff}"),
        ];
        for (name, shown) in cases {
            assert_eq!(safe_name(name), shown);
        }
    }
}
