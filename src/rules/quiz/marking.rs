//! Whether an answer is right.

use caseless::Caseless;
use unicode_normalization::{UnicodeNormalization, char::decompose_compatible};

use super::{Question, numbers};
use crate::{language::Language, rules::text::is_hidden};

impl Question {
    /// `language` settles what `1,000` and `1.000` mean.
    pub fn accepts(&self, given: &str, language: Language) -> bool {
        let is_exact = self.answers.iter().any(|answer| answer == given);
        if is_exact || !self.choices.is_empty() {
            return is_exact;
        }
        let given = normal_form(given);
        self.answers.iter().map(|answer| normal_form(answer)).any(|answer| {
            answer == given || numbers::are_close(&answer, &given, self.tolerance, language)
        })
    }
}

/// Typed text without its case, spacing and Unicode form, and with one kind of digit, dash and
/// quotation mark. A space stays between two digits, since `1 1/2` is not `11/2`.
pub fn normal_form(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let (mut follows_space, mut is_raised) = (false, false);
    for character in text.chars().filter(|it| it.is_whitespace() || !is_hidden(*it)) {
        if character.is_whitespace() {
            follows_space = true;
            continue;
        }
        let follows_digit = plain.ends_with(|last: char| last.is_ascii_digit());
        if is_exponent(character) && !is_raised && follows_digit {
            plain.push('^');
        } else if follows_digit
            && (is_fraction(character) || follows_space && character.is_numeric())
        {
            plain.push(' ');
        }
        decompose_compatible(character, |part| plain.push(usual(part)));
        (follows_space, is_raised) = (false, is_exponent(character));
    }
    plain.chars().nfd().default_case_fold().nfd().collect()
}

fn is_exponent(character: char) -> bool {
    matches!(character, '²' | '³' | '¹' | '⁰' | '⁴'..='⁻')
}

fn is_fraction(character: char) -> bool {
    matches!(character, '¼'..='¾' | '⅐'..='⅞')
}

/// What most keyboards give for the same sign.
fn usual(character: char) -> char {
    let digit = |zero: char| char::from(b'0' + (u32::from(character) - u32::from(zero)) as u8);
    match character {
        '٠'..='٩' => digit('٠'),
        '۰'..='۹' => digit('۰'),
        '०'..='९' => digit('०'),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{2d7}' | '\u{2796}' => '-',
        '‘' | '’' | 'ʼ' => '\'',
        '“' | '”' => '"',
        '\u{2044}' => '/',
        other => other,
    }
}
