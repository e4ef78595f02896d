//! What a board's or a deck's file holds, which its bytes show and its name may not.

use encoding_rs::{Encoding, UTF_8};

use super::{
    foreign,
    grid::workbook::{self, Workbook},
    message::{Hint, Result, message, require},
    report::Report,
    text,
};
use crate::language::Language;

/// What the person knows of a file that it may not say itself.
#[derive(Clone, Default)]
pub struct Hints {
    /// Only for a board.
    pub squares: Option<i32>,
    pub encoding: Option<&'static Encoding>,
    pub sheet: Option<String>,
}

pub enum Content {
    Workbook(Workbook),
    /// Every line ends in `\n`.
    Text(String),
}

impl Content {
    /// `language` is the person's, which says how they are likely to write letters and numbers.
    pub fn of(
        bytes: &[u8],
        hints: &Hints,
        language: Language,
        report: &mut Report,
    ) -> Result<Self> {
        if workbook::is_workbook(bytes) {
            return workbook::read(bytes, language).map(Self::Workbook);
        }
        foreign::refuse_binary_formats(bytes)?;
        require!(hints.sheet.is_none(), "files-no-sheets", hint = Hint::Sheet);
        let encoding = hints.encoding.unwrap_or_else(|| text::guess_encoding(bytes, language));
        let text = text::decode_as(bytes, encoding)?.into_owned() + "\n";
        text::check_is_text(&text)?;

        // Text in any form of Unicode is written back as UTF-8, and text in a code page is not.
        if hints.encoding.is_none() && encoding.output_encoding() != UTF_8 {
            let (name, hint) = (encoding.name(), Hint::Encoding);
            report.remark(message!("files-encoding-guessed", encoding = name, hint = hint));
        }
        Ok(Self::Text(text))
    }
}
