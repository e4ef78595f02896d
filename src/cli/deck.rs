//! `deck`: files of questions.

use std::process::ExitCode;

use clap::ValueEnum;
use encoding_rs::Encoding;

use super::{language::LanguageFlag, remark, say};
use crate::{
    files::{self, DeckFile, Hints},
    language::Language,
    proto::{Deck, json},
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a file of questions as the JSON that the service takes, or as CSV
    Convert(ConvertArgs),
}

#[derive(clap::Args)]
pub struct ConvertArgs {
    /// A workbook, CSV, flash cards, Aiken, GIFT or JSON; - for standard input
    file: String,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Json)]
    format: Format,
    /// The encoding of a text file, such as windows-1252 [default: guessed]
    #[arg(long, value_parser = files::encoding_named)]
    encoding: Option<&'static Encoding>,
    /// The sheet of a workbook [default: the one that has questions]
    #[arg(long, value_name = "NAME")]
    sheet: Option<String>,
    #[command(flatten)]
    language: LanguageFlag,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Json,
    Csv,
}

pub fn run(Command::Convert(args): Command) -> anyhow::Result<ExitCode> {
    let ConvertArgs { file, format, encoding, sheet, language } = args;
    let language = language.chosen();
    let deck = read(&file, &Hints { squares: None, encoding, sheet }, language)?;
    match format {
        Format::Json => say(json::print(&deck)?)?,
        Format::Csv => say(files::deck_as_csv(&deck, language)?.trim_end_matches('\n'))?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Says on standard error what was assumed or left out.
pub fn read(source: &str, hints: &Hints, language: Language) -> anyhow::Result<Deck> {
    let DeckFile { deck, remarks } = files::open_deck(source, hints, language)?;
    remarks.iter().for_each(remark);
    Ok(deck)
}
