use std::process::ExitCode;

use anyhow::Context;

use super::{
    block_on,
    remote::{Remote, refused},
    say,
};
use crate::proto::{ExportGameRequest, json};

#[derive(clap::Args)]
pub struct Args {
    /// The game's id or uid
    game: String,
    /// Leave out a quiz's questions and answers, so that the file can be passed on
    #[arg(long)]
    without_answers: bool,
    #[command(flatten)]
    remote: Remote,
}

pub fn run(Args { game, without_answers, remote }: Args) -> anyhow::Result<ExitCode> {
    let request =
        ExportGameRequest::default().with_game_id(game).with_without_answers(without_answers);
    let reply =
        block_on(async { remote.connect().await?.export_game(request).await.map_err(refused) })?;
    let record = reply.into_inner().record.context("the server sent no record")?;
    say(json::print(&record)?)?;
    Ok(ExitCode::SUCCESS)
}
