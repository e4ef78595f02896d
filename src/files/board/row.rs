//! One line of a list, cut into cells or into words.

use anyhow::ensure;

use super::words::{Kind, number};

const SEPARATORS: [char; 4] = ['\t', ';', '|', ','];
const ARROWS: [&str; 6] = ["-->", "->", "=>", "→", "–", " - "];

/// Cells that a spreadsheet failed to fill. They look like comments, but stand for a number.
const SPREADSHEET_ERRORS: [&str; 7] =
    ["#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!"];

/// A line without its comment.
#[derive(Clone, Copy)]
pub struct Row<'a>(&'a str);

impl<'a> Row<'a> {
    pub fn new(line: &'a str) -> Self {
        let starts_comment = |rest: &str| {
            let is_cell = SPREADSHEET_ERRORS.iter().any(|error| rest.starts_with(error));
            rest.starts_with("//") || rest.starts_with('#') && !is_cell
        };
        let comment = unquoted(line).find(|(offset, _)| starts_comment(&line[*offset..]));
        Self(comment.map_or(line, |(offset, _)| &line[..offset]))
    }

    pub fn text(self) -> &'a str {
        self.0.trim()
    }

    /// Bare separators count, and so does the rule under a table's header.
    pub fn is_blank(self) -> bool {
        self.text().chars().all(|it| it.is_whitespace() || ",;|\"-=:+".contains(it))
    }

    /// Whether it is plainly prose, and not a jump gone wrong such as `snake n/a 26`.
    pub fn is_title(self) -> bool {
        let (words, cells) = (self.words(), self.cells(self.separator()).unwrap_or_default());
        let is_number = |text: &String| number(text).is_ok();
        let is_date = |word: &String| {
            runs_of_digits(word).count() >= 3 && runs_of_digits(word).any(|run| run.len() == 4)
        };
        match runs_of_digits(self.0).count() {
            0 => true,
            _ if self.text().starts_with(char::is_numeric) => false,
            1 if !words.iter().any(is_number) => words.len() > 1,
            1 if self.separator().is_some() && cells.iter().any(is_number) => false,
            1 => words.iter().filter(|word| Kind::named(word).is_none()).count() > 2,
            _ => words.iter().any(is_date),
        }
    }

    /// The separator of its cells. `None` stands for spaces and arrows.
    pub fn separator(self) -> Option<char> {
        SEPARATORS.into_iter().find(|wanted| unquoted(self.text()).any(|(_, it)| it == *wanted))
    }

    pub fn cells(self, separator: Option<char>) -> anyhow::Result<Vec<String>> {
        ensure!(self.0.matches('"').count().is_multiple_of(2), "a quotation mark is not closed");
        let Some(separator) = separator else { return Ok(self.words()) };
        let ends = unquoted(self.0).filter(|(_, it)| *it == separator).map(|(offset, _)| offset);
        let mut start = 0;
        let cells = ends.chain([self.0.len()]).map(|end| {
            let cell = self.0[start..end].trim().trim_matches('"').trim();
            start = end + 1;
            cell.to_owned()
        });
        Ok(cells.collect())
    }

    /// Its words and numbers, whatever stands between them.
    pub fn words(self) -> Vec<String> {
        let text = ARROWS.iter().fold(self.0.to_owned(), |text, arrow| text.replace(arrow, " "));
        let is_gap =
            |it: char| it.is_whitespace() || SEPARATORS.contains(&it) || "\"():=".contains(it);
        let words = text.split(is_gap).filter(|word| !word.is_empty());
        words.flat_map(split_at_dash).map(str::to_owned).collect()
    }
}

fn runs_of_digits(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_numeric()).filter(|run| !run.is_empty())
}

/// `16-6` is a pair. In `-6` and `2026-03-01` the dash means something else.
fn split_at_dash(word: &str) -> Vec<&str> {
    match word.split_once('-') {
        Some((from, to)) if [from, to].iter().all(|half| half.parse::<u32>().is_ok()) => {
            vec![from, to]
        }
        _ => vec![word],
    }
}

/// The characters that stand outside quotation marks, with their offsets.
fn unquoted(text: &str) -> impl Iterator<Item = (usize, char)> {
    let mut is_quoted = false;
    text.char_indices().filter(move |(_, character)| {
        is_quoted ^= *character == '"';
        !is_quoted
    })
}
