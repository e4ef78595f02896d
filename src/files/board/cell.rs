//! What one cell holds: a number, a tick or the text of a note.

use anyhow::{Context, ensure};

use crate::{files::grid::is_error, rules::quoted};

/// How people, and spreadsheets in their languages, say yes and no.
const TICKS: [&str; 2] = [
    "yes ✓ ✔ true verdadero verdadeiro vero vrai wahr waar sant sand tosi prawda pravda igaz истина",
    "no false falso faux falsch onwaar falskt falsk usann epätosi fałsz nepravda hamis ложь",
];
const MARKS: [&str; 2] = ["1 x y", "0 n"];

/// Takes `16.0`, `16,00` and `1.6E+01` too, as spreadsheets write them.
pub fn number(text: &str) -> anyhow::Result<i32> {
    let text = text.trim();
    ensure!(
        !text.starts_with('+'),
        "{} is a distance, and a square is wanted. Give the square, or head the column Move.",
        quoted(text)
    );
    whole_number(text).with_context(|| match text {
        "" => "a number is missing.".to_owned(),
        _ => format!("{} is not a plain whole number, such as 16.", quoted(text)),
    })
}

pub fn is_number(text: &str) -> bool {
    !text.trim().starts_with('+') && whole_number(text.trim()).is_some()
}

fn whole_number(text: &str) -> Option<i32> {
    // Keyboards for Chinese and Japanese type full-width digits.
    let text: String = text.chars().map(narrow_digit).collect();
    let digits = text.strip_suffix(",0").or(text.strip_suffix(",00")).unwrap_or(&text);
    // In much of the world, 1.000 is a thousand.
    let value = digits.parse::<f64>().ok().filter(|_| !text.ends_with(".000"))?;
    Some(value as i32).filter(|whole| f64::from(*whole) == value)
}

fn narrow_digit(character: char) -> char {
    ('０'..='９').zip('0'..).find(|(wide, _)| *wide == character).map_or(character, |(_, it)| it)
}

/// People put a dash where a cell has nothing to say.
pub fn is_blank(text: &str) -> bool {
    matches!(text.trim(), "" | "-" | "–" | "—")
}

/// A yes or a no that cannot be a question.
pub fn tick(text: &str) -> Option<bool> {
    yes_or_no(text, TICKS)
}

/// A yes or a no that could also be a question.
pub fn mark(text: &str) -> Option<bool> {
    yes_or_no(text, MARKS)
}

fn yes_or_no(text: &str, lists: [&str; 2]) -> Option<bool> {
    let text = text.trim().to_lowercase();
    lists.iter().position(|list| list.split(' ').any(|word| word == text)).map(|index| index == 0)
}

/// The reverse of [`guarded`].
pub fn text(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| needs_guard(text)).unwrap_or(cell.trim())
}

/// With an apostrophe first if a spreadsheet would take `text` for a formula, or we for no text.
pub fn guarded(text: &str) -> String {
    if needs_guard(text) { format!("'{text}") } else { text.to_owned() }
}

fn needs_guard(text: &str) -> bool {
    let text = text.trim_start_matches('\'');
    text.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
        || text != text.trim()
        || !text.is_empty() && is_blank(text)
        || tick(text).or(mark(text)).is_some()
        || is_error(text)
}
