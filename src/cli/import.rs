use std::{path::PathBuf, process::ExitCode};

use super::{
    block_on,
    remote::{Remote, refused},
    say,
};
use crate::{
    files,
    proto::{ImportGameRequest, json},
};

#[derive(clap::Args)]
pub struct Args {
    /// A record, as `export` prints it; - for standard input
    file: PathBuf,
    /// The id of the copy [default: its new uid]
    #[arg(long, value_name = "ID")]
    game_id: Option<String>,
    #[command(flatten)]
    remote: Remote,
}

/// Prints the whole reply, since it has the copy's seat tokens.
pub fn run(Args { file, game_id, remote }: Args) -> anyhow::Result<ExitCode> {
    let request = ImportGameRequest::default()
        .with_record(files::read_record(&file)?)
        .with_game_id(game_id.unwrap_or_default());
    let reply =
        block_on(async { remote.connect().await?.import_game(request).await.map_err(refused) })?;
    say(json::print(reply.get_ref())?)?;
    Ok(ExitCode::SUCCESS)
}
