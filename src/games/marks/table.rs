//! Marks as CSV that a spreadsheet opens rightly, and in which nobody's text is a formula.

use super::Marks;
use crate::{
    error::{Error, Result},
    language::{Language, say},
    proto::MAX_MESSAGE_BYTES,
    rules::safe_text,
};

/// What each row is for.
#[derive(Clone, Copy, Default)]
pub enum Table {
    #[default]
    Players,
    Questions,
    Answers,
}

impl Marks {
    /// Without a `language`, it is in the game's.
    pub fn table(&self, table: Table, language: Option<Language>) -> Result<String> {
        let language = language.unwrap_or_else(|| self.live.game.settings().language());
        let mut sheet = Sheet::new(language);
        match table {
            Table::Players => self.players(&mut sheet, language),
            Table::Questions => self.questions(&mut sheet, language),
            Table::Answers => self.answers(&mut sheet, language),
        }?;
        Ok(sheet.finish())
    }

    fn players(&self, sheet: &mut Sheet, language: Language) -> Result<()> {
        let headings =
            ["marks-name", "marks-answered", "marks-right", "marks-percent", "marks-left"];
        sheet.row(headings.map(|id| say!(language, id)))?;
        self.by_player().into_iter().try_for_each(|player| {
            let [answered, right, percent] = counts(player.answered, player.passed);
            let left = if player.left { say!(language, "marks-yes") } else { String::new() };
            sheet.row([player.display_name, answered, right, percent, left])
        })
    }

    fn questions(&self, sheet: &mut Sheet, language: Language) -> Result<()> {
        let headings = [
            "marks-question",
            "marks-right-answer",
            "marks-answered",
            "marks-right",
            "marks-percent",
            "marks-commonest-wrong",
            "marks-commonest-count",
        ];
        sheet.row(headings.map(|id| say!(language, id)))?;
        self.by_question().into_iter().try_for_each(|marks| {
            let [answered, right, percent] = counts(marks.answered, marks.passed);
            let question = marks.question.unwrap_or_default();
            let wrong = marks.wrong_answers.into_iter().find(|wrong| !wrong.accepted);
            let (wrong, count) =
                wrong.map(|it| (it.answer, it.count.to_string())).unwrap_or_default();
            sheet.row([
                question.text,
                question.answers.join(" | "),
                answered,
                right,
                percent,
                wrong,
                count,
            ])
        })
    }

    fn answers(&self, sheet: &mut Sheet, language: Language) -> Result<()> {
        let headings =
            ["marks-name", "marks-question", "marks-given", "marks-right-answer", "marks-mark"];
        sheet.row(headings.map(|id| say!(language, id)))?;
        self.marks.iter().try_for_each(|mark| {
            let (name, question) =
                (self.player(mark).display_name.clone(), self.write_question(mark));
            let point = u8::from(mark.passed()).to_string();
            sheet.row([
                name,
                question.text,
                mark.text().to_owned(),
                question.answers.join(" | "),
                point,
            ])
        })
    }
}

fn counts(answered: i32, passed: i32) -> [String; 3] {
    let percent =
        (answered > 0).then(|| format!("{}%", (200 * passed + answered) / (2 * answered)));
    [answered.to_string(), passed.to_string(), percent.unwrap_or_default()]
}

struct Sheet {
    writer: csv::Writer<Vec<u8>>,
    decimal_sign: char,
}

impl Sheet {
    fn new(language: Language) -> Self {
        // Excel expects semicolons wherever numbers have a decimal comma.
        let (decimal_sign, delimiter) =
            if language.has_decimal_comma() { (',', b';') } else { ('.', b',') };
        let mut format = csv::WriterBuilder::new();
        format.delimiter(delimiter).terminator(csv::Terminator::CRLF);
        Self { writer: format.from_writer("\u{feff}".into()), decimal_sign }
    }

    fn row(&mut self, cells: impl IntoIterator<Item = String>) -> Result<()> {
        let cells = cells.into_iter().map(|cell| inert(&cell, self.decimal_sign));
        self.writer.write_record(cells).expect("writing to memory");
        match self.writer.get_ref().len() {
            ..MAX_MESSAGE_BYTES => Ok(()),
            _ => Err(Error::TooManyMarks(MAX_MESSAGE_BYTES >> 20)),
        }
    }

    fn finish(self) -> String {
        let bytes = self.writer.into_inner().expect("writing to memory");
        String::from_utf8(bytes).expect("every cell is text")
    }
}

/// `text` on one line, in a form that a spreadsheet neither runs nor turns into something else.
fn inert(text: &str, decimal_sign: char) -> String {
    let is_formula_sign = |character| "=+-@＝＋－＠".contains(character);
    let mut cell = String::new();
    for character in safe_text(&Vec::from_iter(text.split_whitespace()).join(" ")).chars() {
        // A spreadsheet that expects the other delimiter would begin a cell here.
        if is_formula_sign(character) && cell.trim_end_matches('"').ends_with([',', ';']) {
            cell.push(' ');
        }
        cell.push(character);
    }
    // It would make a date of 1/2, and 7 of 007.
    let looks_numeric = cell.contains(|it: char| it.is_ascii_digit())
        && cell.chars().all(|it| it.is_ascii_digit() || "/-:.,eE() ".contains(it));
    let is_risky = looks_numeric || cell.trim_start_matches('"').starts_with(is_formula_sign);
    if is_risky && !is_plain_number(&cell, decimal_sign) { format!("'{cell}") } else { cell }
}

/// Whether a spreadsheet shows it as it is written.
fn is_plain_number(text: &str, decimal_sign: char) -> bool {
    let unsigned = text.strip_prefix('-').unwrap_or(text);
    let (whole, fraction) = unsigned.split_once(decimal_sign).unwrap_or((unsigned, "1"));
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    is_digits(whole)
        && is_digits(fraction)
        && (whole == "0" || !whole.starts_with('0'))
        && !fraction.ends_with('0')
        && unsigned.len() <= 11
}

#[cfg(test)]
mod tests {
    use super::inert;

    #[test]
    fn a_cell_is_never_a_formula_or_a_date_and_plain_text_stays_as_it_is() {
        let cases = [
            ("=1+1", "'=1+1"),
            (" \t@SUM(A1)", "'@SUM(A1)"),
            ("-2+cmd|x", "'-2+cmd|x"),
            ("＝1", "'＝1"),
            ("a;=b,\"+c", "a; =b,\" +c"),
            ("a\n=b", "a =b"),
            ("1/2", "'1/2"),
            ("007", "'007"),
            ("3,5", "'3,5"),
            ("2.50", "'2.50"),
            ("-5", "-5"),
            ("0.25", "0.25"),
            ("7 × 8?", "7 × 8?"),
            ("Zoë", "Zoë"),
        ];
        for (text, cell) in cases {
            assert_eq!(inert(text, '.'), cell);
        }
        assert_eq!(inert("3,5", ','), "3,5");
    }
}
