use std::process::ExitCode;

use super::{
    LanguageFlag, block_on,
    calls::Calls,
    remote::{Remote, refused},
    terminal::{self, Part, Session},
};

#[derive(clap::Args)]
pub struct Args {
    /// The game's id or uid
    game: String,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    remote: Remote,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    block_on(async {
        let calls = Calls(args.remote.connect().await?);
        let game = calls.game(&args.game).await.map_err(refused)?;
        let (server_flags, language) = (args.remote.flags_for_others(), args.language.chosen());
        let part = Part { server_flags, language, ..Part::default() };
        terminal::run(Session::open(calls, game, part).await?).await
    })
}
