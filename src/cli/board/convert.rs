use std::process::ExitCode;

use clap::ValueEnum;

use crate::{
    cli::{remark, say, settings::BoardSource},
    files::{self, BoardFile},
    language::{self, Language},
    proto::{Board, json},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardSource,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Json)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Json,
    Csv,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let language = args.board.language();
    let board = args.board.open()?.map(|file| without_answers(file, language)).unwrap_or_default();
    match args.format {
        Format::Json => say(json::print(&board)?)?,
        Format::Csv => say(files::board_as_csv(&board)?.trim_end_matches('\n'))?,
    }
    Ok(ExitCode::SUCCESS)
}

/// For a command that prints a board, which has no place for them.
pub fn without_answers(file: BoardFile, language: Language) -> Board {
    if file.deck.is_some() {
        remark(language::say!(language, "files-board-answers-not-shown"));
    }
    file.board
}
