//! What one cell holds: a number, a tick or the text of a note.

use std::sync::LazyLock;

use super::{
    grid::is_error,
    message::{Result, message, quoted, require},
    vocabulary::Vocabulary,
};
use crate::{language::Language, rules::quiz::normal_form};

static TICKS: LazyLock<Vocabulary<bool>> = LazyLock::new(|| {
    Vocabulary::of(&[
        ("headings-yes", true),
        ("headings-true", true),
        ("headings-no", false),
        ("headings-false", false),
    ])
});
/// Signs, and how spreadsheets write a truth value, even in languages that we lack.
const OTHER_TICKS: [&str; 2] = [
    "✓ ✔ verdadero verdadeiro vero vrai wahr waar sant sand tosi prawda pravda igaz истина",
    "falso faux falsch onwaar falskt falsk usann epätosi fałsz nepravda hamis ложь",
];
const MARKS: [&str; 2] = ["1 x y", "0 n"];
const MAX_NUMBER_BYTES: usize = 64;

/// Takes `16.0`, `16,00` and `1.6E+01` too, as spreadsheets write them.
pub fn number(text: &str) -> Result<i32> {
    let text = text.trim();
    require!(!text.starts_with('+'), "files-number-is-distance", text = quoted(text));
    whole_number(text).ok_or_else(|| match text {
        "" => message!("files-number-missing"),
        _ => message!("files-number-not-whole", text = quoted(text)),
    })
}

pub fn is_number(text: &str) -> bool {
    !text.trim().starts_with('+') && whole_number(text.trim()).is_some()
}

fn whole_number(text: &str) -> Option<i32> {
    let has_only_digits = text.len() <= MAX_NUMBER_BYTES && text.chars().all(is_digit);
    let text = if has_only_digits { normal_form(text) } else { text.to_owned() };
    let digits = text.strip_suffix(",0").or(text.strip_suffix(",00")).unwrap_or(&text);
    // In much of the world, 1.000 is a thousand.
    let value = digits.parse::<f64>().ok().filter(|_| !text.ends_with(".000"))?;
    Some(value as i32).filter(|whole| f64::from(*whole) == value)
}

/// Keyboards for Arabic, Hindi, Chinese and Japanese type digits of their own.
pub fn is_digit(character: char) -> bool {
    matches!(character, '0'..='9' | '٠'..='٩' | '۰'..='۹' | '०'..='९' | '０'..='９')
}

/// What a person's language puts before a number's fraction.
#[derive(Clone, Copy)]
pub enum DecimalSign {
    Point,
    Comma,
}

impl DecimalSign {
    pub fn of(language: Language) -> Self {
        if language.has_decimal_comma() { Self::Comma } else { Self::Point }
    }

    /// `number` is written as in English. Left so, 3.142 would be thousands in a game in Spanish.
    pub fn put_in(self, number: &str) -> String {
        let is_before_digit =
            |at: usize| number[at + 1..].starts_with(|it: char| it.is_ascii_digit());
        let swapped = number.char_indices().map(|(at, character)| match (self, character) {
            (Self::Comma, '.') if is_before_digit(at) => ',',
            (Self::Comma, ',') if is_before_digit(at) => '.',
            _ => character,
        });
        swapped.collect()
    }
}

/// People put a dash where a cell has nothing to say.
pub fn is_blank(text: &str) -> bool {
    matches!(text.trim(), "" | "-" | "–" | "—")
}

/// A yes or a no that cannot be a question.
pub fn tick(text: &str) -> Option<bool> {
    let is_bare = !text.contains(|it: char| it.is_ascii_punctuation() || "¿¡؟？！。".contains(it));
    TICKS.get(text).filter(|_| is_bare).or_else(|| yes_or_no(text, OTHER_TICKS))
}

/// A yes or a no that could also be a question.
pub fn mark(text: &str) -> Option<bool> {
    yes_or_no(text, MARKS)
}

fn yes_or_no(text: &str, lists: [&str; 2]) -> Option<bool> {
    let text = text.trim().to_lowercase();
    lists.iter().position(|list| list.split(' ').any(|word| word == text)).map(|index| index == 0)
}

/// Puts an apostrophe before each text that it is true of, and takes that off again.
#[derive(Clone, Copy)]
pub struct Guard(fn(&str) -> bool);

impl Guard {
    /// For what a spreadsheet would take for a formula.
    pub const FORMULAS: Self = Self(|text| {
        text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || is_error(text.trim())
    });
    /// Also for what a board's reader would trim, or take for a tick or for nothing.
    pub const NOTES: Self = Self(|text| {
        Self::FORMULAS.0(text)
            || text != text.trim()
            || !text.is_empty() && is_blank(text)
            || tick(text).or(mark(text)).is_some()
    });

    pub fn write(self, text: &str) -> String {
        if self.is_needed(text) { format!("'{text}") } else { text.to_owned() }
    }

    pub fn read(self, cell: &str) -> &str {
        cell.strip_prefix('\'').filter(|text| self.is_needed(text)).unwrap_or(cell.trim())
    }

    fn is_needed(self, text: &str) -> bool {
        self.0(text.trim_start_matches('\''))
    }
}
