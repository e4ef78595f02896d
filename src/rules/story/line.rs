//! How sentences and people's own text go together in one line of plain text.

use std::borrow::Cow;

use unicode_bidi::{BidiClass, bidi_class};
use unicode_width::UnicodeWidthChar;

use crate::language::Language;

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_DIRECTIONAL_ISOLATE: char = '\u{2069}';

/// Puts a space between each two, except after a wide mark such as `。`, which brings its own.
pub fn join(sentences: impl IntoIterator<Item = String>) -> String {
    let line = sentences.into_iter().reduce(|line, sentence| {
        let is_spaced = line.ends_with(|last: char| last.width() == Some(2));
        line + if is_spaced { "" } else { " " } + &sentence
    });
    line.unwrap_or_default()
}

/// A name or a note, kept in its own direction. The invisible marks that do so are added only if it
/// has letters that run against the language, since some terminals and chats show them.
pub fn isolate(text: Cow<'_, str>, language: Language) -> Cow<'_, str> {
    let runs_against = if language.is_right_to_left() {
        text.contains(|letter| bidi_class(letter) == BidiClass::L)
    } else {
        !text.is_ascii()
            && text.contains(|letter| matches!(bidi_class(letter), BidiClass::R | BidiClass::AL))
    };
    if runs_against {
        format!("{FIRST_STRONG_ISOLATE}{text}{POP_DIRECTIONAL_ISOLATE}").into()
    } else {
        text
    }
}
