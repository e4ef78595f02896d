use std::process::ExitCode;

use clap::ValueEnum;

use crate::{
    boards::drawing,
    cli::{say, settings::BoardSource},
    proto,
    rules::Faults,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: BoardSource,
    /// What to print
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Short for --format svg
    #[arg(long, conflicts_with = "format")]
    svg: bool,
    /// The squares in a row [default: as the file says, or the square root]
    #[arg(long)]
    columns: Option<i32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Svg,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let mut board = args.source.read()?;
    board.columns = args.columns.unwrap_or(board.columns);
    let board = Faults::gather(|faults| proto::settings::check_board(&board, faults))?;
    say(match if args.svg { Format::Svg } else { args.format } {
        Format::Text => drawing::text(&board, &[]).join("\n"),
        Format::Svg => drawing::svg(&board, &[]),
    })?;
    Ok(ExitCode::SUCCESS)
}
