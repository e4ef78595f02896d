//! Moodle's GIFT format: `::Title:: Question {=right ~wrong}`, with a blank line between questions.

use super::{Draft, draft::true_or_false, html};
use crate::{
    files::{
        cell::DecimalSign,
        message::{Message, Result, message, quoted, require},
        report::Place,
    },
    proto::Question,
};

/// What stands where the answers did, in the middle of a sentence.
const GAP: &str = "_____";
const FORMATS: [&str; 4] = ["[html]", "[markdown]", "[moodle]", "[plain]"];

/// How many braces open answers.
pub fn count_signs(text: &str) -> usize {
    let bodies = text.split('{').skip(1).map(str::trim_start);
    bodies
        .filter(|body| {
            body.starts_with(['=', '~', '#'])
                || truth(body.split(['}', '#']).next().unwrap_or(body)).is_some()
        })
        .count()
}

pub fn read(text: &str, draft: &mut Draft) {
    let is_read = |line: &str| !line.starts_with("//") && !line.starts_with("$CATEGORY:");
    let lines: Vec<_> =
        (1..).zip(text.lines().map(str::trim)).filter(|(_, it)| is_read(it)).collect();
    for lines in lines.split(|(_, line)| line.is_empty()).filter(|lines| !lines.is_empty()) {
        let place = Place::Line(lines[0].0);
        let source = Vec::from_iter(lines.iter().map(|(_, line)| *line)).join("\n");
        draft.add(&place, |draft| Block::new(&source, &place, draft).question());
    }
}

/// One question's lines.
struct Block<'a> {
    source: &'a str,
    is_html: bool,
    place: &'a Place,
    draft: &'a mut Draft,
}

/// One of those between the braces.
struct Answer<'a> {
    text: &'a str,
    /// In per cent.
    credit: f64,
}

impl<'a> Block<'a> {
    fn new(source: &'a str, place: &'a Place, draft: &'a mut Draft) -> Self {
        let titled = source.strip_prefix("::").and_then(|rest| split_once(rest, "::"));
        let source = titled.map_or(source, |(_, rest)| rest.trim_start());
        Self { source, is_html: source.starts_with("[html]"), place, draft }
    }

    fn question(mut self) -> Result<Option<Question>> {
        let Some((before, rest)) = split_once(self.source, "{") else {
            require!(split_once(self.source, "}").is_none(), "files-deck-gift-braces");
            return Ok(self.leave_out(message!("files-deck-unanswered")));
        };
        let (body, after) = split_once(rest, "}").ok_or(message!("files-deck-gift-braces"))?;
        let (body, explanation) = split_once(body, "####").unwrap_or((body, ""));
        let Some(answered) = self.answers(body.trim())? else { return Ok(None) };
        require!(split_once(after, "{").is_none(), "files-deck-gift-run-together");

        if ["<img", "![", "@@PLUGINFILE@@"].iter().any(|sign| self.source.contains(sign)) {
            self.draft.report.remark_at(self.place, message!("files-deck-picture"));
        }
        let text = match self.plain(after).as_str() {
            "" => self.plain(before),
            _ => self.plain(&format!("{before}{GAP}{after}")),
        };
        Ok(Some(Question { text, explanation: self.plain(explanation), ..answered }))
    }

    /// `None` for a kind of question that cannot be asked here.
    fn answers(&mut self, body: &str) -> Result<Option<Question>> {
        let numeric = body.strip_prefix('#');
        let body = numeric.unwrap_or(body).trim();
        let is_cloze = body.split(':').nth(2).is_some()
            && body.starts_with(|it: char| it == ':' || it.is_ascii_digit());
        if body.is_empty() || numeric.is_none() && is_cloze {
            return Ok(self.leave_out(message!("files-deck-gift-essay")));
        }
        if split_once(body, "#").is_some() {
            self.draft.report.remark(message!("files-deck-gift-feedback"));
        }
        let (answers, has_choices) = (split_answers(body), split_once(body, "~").is_some());
        let right: Vec<_> =
            answers.iter().filter(|it| it.credit >= 100.0).map(|it| it.text).collect();
        if right.is_empty() && answers.iter().any(|answer| answer.credit > 0.0) {
            return Ok(self.leave_out(message!("files-deck-needs-all")));
        }
        if answers.iter().any(|answer| answer.credit > 0.0 && answer.credit < 100.0) {
            self.draft.report.remark_at(self.place, message!("files-deck-gift-partial"));
        }
        if numeric.is_some() {
            return self.numbers(&right).map(Some);
        }
        if let Some(is_true) = truth(split_once(body, "#").map_or(body, |(value, _)| value)) {
            return Ok(Some(true_or_false(is_true, self.draft.language)));
        }
        if !has_choices && right.iter().any(|answer| answer.contains("->")) {
            return Ok(self.leave_out(message!("files-deck-gift-matching")));
        }
        let choices = answers.iter().filter(|_| has_choices).map(|answer| self.plain(answer.text));
        let answers = right.iter().map(|answer| self.plain(answer)).collect();
        Ok(Some(Question { choices: choices.collect(), answers, ..Question::default() }))
    }

    fn numbers(&self, right: &[&str]) -> Result<Question> {
        let (mut question, sign) = (Question::default(), DecimalSign::of(self.draft.language));
        for text in right.iter().map(|text| text.trim()) {
            let fault = || message!("files-deck-gift-no-number", text = quoted(text));
            let (number, tolerance) = number_and_tolerance(text).ok_or_else(fault)?;
            let is_alike = question.answers.is_empty() || question.tolerance == tolerance;
            require!(is_alike, "files-deck-gift-tolerances");
            question.answers.push(sign.put_in(&number.to_string()));
            question.tolerance = tolerance;
        }
        Ok(question)
    }

    fn leave_out(&mut self, why: Message) -> Option<Question> {
        self.draft.report.remark_at(self.place, why);
        None
    }

    /// Without its format's name, its escapes and its markup.
    fn plain(&self, text: &str) -> String {
        let text = text.trim();
        let bare = FORMATS.iter().find_map(|format| text.strip_prefix(format)).unwrap_or(text);
        let is_html = text.starts_with("[html]") || self.is_html && bare.len() == text.len();
        let text = unescaped(bare);
        if is_html { html::text_of(&text) } else { text.trim().to_owned() }
    }
}

fn truth(body: &str) -> Option<bool> {
    match body.trim() {
        "T" | "TRUE" | "True" | "true" => Some(true),
        "F" | "FALSE" | "False" | "false" => Some(false),
        _ => None,
    }
}

/// Each begins with `=` or `~`, but a lone one needs neither.
fn split_answers(body: &str) -> Vec<Answer<'_>> {
    let signs = unescaped_characters(body).filter(|(_, it)| "=~".contains(*it)).map(|(at, _)| at);
    let starts: Vec<_> =
        [0].into_iter().chain(signs.filter(|at| *at > 0)).chain([body.len()]).collect();
    let answers = starts.windows(2).map(|ends| {
        let written = &body[ends[0]..ends[1]];
        let text = written.strip_prefix(['=', '~']).unwrap_or(written).trim_start();
        let weighted = text.strip_prefix('%').and_then(|rest| rest.split_once('%'));
        let weighted = weighted.and_then(|(credit, text)| Some((credit.parse().ok()?, text)));
        let (credit, text) =
            weighted.unwrap_or((if written.starts_with('~') { 0.0 } else { 100.0 }, text));
        Answer { text: split_once(text, "#").map_or(text, |(text, _)| text), credit }
    });
    answers.collect()
}

/// As in `8`, `3.14:0.01` or `1..5`.
fn number_and_tolerance(text: &str) -> Option<(f64, f64)> {
    let number = |text: &str| text.trim().parse().ok().filter(|number: &f64| number.is_finite());
    if let Some((low, high)) = text.split_once("..") {
        // Halving leaves noise in the last digits.
        let tidy = |value: f64| number(&format!("{value:.11e}"));
        let (low, high) = (number(low)?, number(high)?);
        return Some((tidy(low.midpoint(high))?, tidy((high - low).abs() / 2.0)?));
    }
    let (value, tolerance) = text.split_once(':').unwrap_or((text, "0"));
    Some((number(value)?, number(tolerance)?.abs()))
}

fn unescaped_characters(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_escaped = false;
    text.char_indices().filter(move |(_, character)| {
        let was_escaped = is_escaped;
        is_escaped = !was_escaped && *character == '\\';
        !was_escaped
    })
}

/// At the first `sign` that has no backslash before it.
fn split_once<'a>(text: &'a str, sign: &str) -> Option<(&'a str, &'a str)> {
    let (at, _) = unescaped_characters(text).find(|(at, _)| text[*at..].starts_with(sign))?;
    Some((&text[..at], &text[at + sign.len()..]))
}

fn unescaped(text: &str) -> String {
    let (mut plain, mut characters) = (String::new(), text.chars().peekable());
    while let Some(character) = characters.next() {
        let escaped = characters.next_if(|next| character == '\\' && r"~=#{}:\n".contains(*next));
        plain.push(escaped.map_or(character, |it| if it == 'n' { '\n' } else { it }));
    }
    plain
}
