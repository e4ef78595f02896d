use std::process::ExitCode;

use crate::{
    cli::{say, settings::BoardSource},
    proto::json,
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    board: BoardSource,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    say(json::print(&args.board.read()?)?)?;
    Ok(ExitCode::SUCCESS)
}
