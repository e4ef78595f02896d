//! Numbers as people type them. Each text here is in its [normal form](super::normal_form).

use super::normal_form;
use crate::language::Language;

/// With more, two numbers that differ could be read as the same `f64`.
const MAX_DIGITS: usize = 15;

pub fn is_number(text: &str) -> bool {
    Readings::of(&normal_form(text)).any().is_some()
}

/// Whether both are numbers, and `given` is within `tolerance` of `answer`.
pub fn are_close(answer: &str, given: &str, tolerance: f64, language: Language) -> bool {
    let (key, given) = (Readings::of(answer), Readings::of(given));
    // Some who speak a language with a decimal comma write a point, as in Mexico. Few would end
    // their decimals in a zero, as thousands often do.
    let may_have_decimals = answer.contains('.') && !answer.ends_with('0');
    let answers = [key.usual(language), key.point.filter(|_| may_have_decimals)];
    let givens = [given.usual(language), given.with_decimals()];
    let is_close = |answer: f64, given: f64| {
        // In binary, 3.24 is a little more than 0.1 from 3.14.
        let rounding = 2.0 * f64::EPSILON * answer.abs().max(given.abs());
        given == answer || (tolerance > 0.0 && (given - answer).abs() <= tolerance + rounding)
    };
    let is_given = |answer| givens.into_iter().flatten().any(|given| is_close(answer, given));
    answers.into_iter().flatten().any(is_given)
}

/// What a text comes to with each decimal sign. The other sign may then group its thousands.
#[derive(Clone, Copy)]
struct Readings {
    point: Option<f64>,
    comma: Option<f64>,
}

impl Readings {
    fn of(text: &str) -> Self {
        Self { point: read(text, '.', ','), comma: read(text, ',', '.') }
    }

    fn any(self) -> Option<f64> {
        self.point.or(self.comma)
    }

    fn usual(self, language: Language) -> Option<f64> {
        let prefers_comma = self.point != self.comma && language.has_decimal_comma();
        if prefers_comma { self.comma.or(self.point) } else { self.any() }
    }

    /// A player may use either sign for decimals, so `3,142` is right for 3.142 in any language.
    fn with_decimals(self) -> Option<f64> {
        self.point.into_iter().chain(self.comma).min_by(|a, b| a.abs().total_cmp(&b.abs()))
    }
}

fn read(text: &str, decimal: char, grouping: char) -> Option<f64> {
    let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
    let sign = &text[..text.len() - unsigned.len()];
    let (digits, exponent) = unsigned.split_once('e').unwrap_or((unsigned, "0"));
    let (whole, fraction) = digits.split_once([decimal, '٫']).unwrap_or((digits, ""));
    let groups = Vec::from_iter(whole.split([grouping, ' ', '\'', '٬']));
    let is_grouped_well = match groups[..] {
        // In India, the groups before the last have two digits.
        [first, ref middle @ .., last] => {
            (1..=3).contains(&first.len())
                && !first.starts_with('0')
                && middle.iter().all(|group| (2..=3).contains(&group.len()))
                && last.len() == 3
        }
        _ => true,
    };
    let whole = groups.concat();
    let all = [&whole, fraction].concat();
    let is_number = is_grouped_well
        && all.bytes().all(|byte| byte.is_ascii_digit())
        && all.trim_matches('0').len() <= MAX_DIGITS;
    let number: f64 =
        is_number.then(|| format!("{sign}{whole}.{fraction}e{exponent}"))?.parse().ok()?;
    (number.is_normal() || all.trim_matches('0').is_empty()).then_some(number)
}
