use std::{path::PathBuf, process::ExitCode};

use anyhow::ensure;

use super::{
    LanguageFlag, block_on,
    calls::Calls,
    remote::{self, Remote},
    settings::RuleFlags,
    terminal::{self, NewGame, Part, SaveFile, Session, seating},
};
use crate::proto::GameState;

const SERVER_HELP: &str =
    "Play on this server, HOST:PORT or a URL [default: none, but 127.0.0.1:50051 for --join]";

#[derive(clap::Args)]
#[command(mut_arg("server", |server| server.help(SERVER_HELP)))]
pub struct Args {
    /// Who plays at this keyboard [default: Player, against a bot]
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// Roll for everyone here without a key press; as referee, accept every answer and grant every roll
    #[arg(long)]
    auto: bool,
    /// Save the game to this file when you press s or quit
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Go on with a saved game
    #[arg(long, value_name = "FILE", conflicts_with_all = ["names", "NewGame", "RuleFlags"])]
    resume: Option<PathBuf>,
    /// Join this game on a server. A name that is already in it gets its seat back
    #[arg(long, value_name = "GAME", conflicts_with_all = ["resume", "NewGame", "RuleFlags"])]
    join: Option<String>,
    /// With --join: judge challenges and grant rolls, as whoever creates a game does
    #[arg(long, requires = "join")]
    referee: bool,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    new_game: NewGame,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    remote: Remote,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let language = args.language.chosen();
    let save_file = match args.save {
        Some(path) => SaveFile::on_exit(path, language)?,
        None => SaveFile::on_request(args.resume.clone()),
    };
    let is_local = args.remote.server.is_none() && args.join.is_none();
    let is_referee = args.join.is_none() || args.referee;
    block_on(async {
        let client =
            if is_local { remote::in_process().await? } else { args.remote.connect().await? };
        let calls = Calls(client);
        let (game, player_ids) = match (args.join, args.resume) {
            (Some(game_id), _) => seating::join(&calls, game_id, &args.names, language).await?,
            (_, Some(path)) => seating::resume(&calls, &path, language).await?,
            _ => {
                let request = args.new_game.request(args.names, &args.rules, is_local, language)?;
                seating::create(&calls, request).await?
            }
        };
        ensure!(
            !is_local || game.state() != GameState::Waiting,
            "this game was saved while it waited for players; resume it with --server"
        );
        let server_flags = args.remote.flags_for_others();
        let part = Part {
            server_flags,
            player_ids,
            is_referee,
            automatic: args.auto,
            is_local,
            save_file,
            language,
        };
        terminal::run(Session::open(calls, game, part).await?).await
    })
}
