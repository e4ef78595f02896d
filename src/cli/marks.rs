use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Context;
use clap::ValueEnum;
use tonic::Request;

use super::{
    LanguageFlag, block_on,
    remote::{Remote, refused},
};
use crate::{
    proto::{ExportMarksRequest, MarksTable},
    rules::escaped,
};

#[derive(clap::Args)]
pub struct Args {
    /// The game's id or uid
    game: String,
    /// What each row is for
    #[arg(long, default_value = "players")]
    table: Table,
    /// Write to this file instead of standard output
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    remote: Remote,
}

#[derive(Clone, Copy, ValueEnum)]
enum Table {
    Players = MarksTable::Players as isize,
    Questions = MarksTable::Questions as isize,
    Answers = MarksTable::Answers as isize,
}

pub fn run(Args { game, table, output, language, remote }: Args) -> anyhow::Result<ExitCode> {
    let mut request = Request::new(ExportMarksRequest { game_id: game, table: table as i32 });
    request.metadata_mut().insert("accept-language", language.chosen().tag().parse()?);
    let reply =
        block_on(async { remote.connect().await?.export_marks(request).await.map_err(refused) })?;
    let csv = reply.into_inner().csv;
    match output {
        Some(path) => {
            fs::write(&path, csv).with_context(|| format!("cannot write {}", path.display()))?;
        }
        // Pupils typed some of it, and a terminal would act on their control characters.
        None => {
            let is_harmful = |it: char| it.is_control() && !it.is_ascii_whitespace();
            io::stdout().write_all(escaped(&csv, is_harmful).as_bytes())?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
