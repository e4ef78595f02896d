//! `board render`: a picture of a board, or of a game with its pieces.

use std::{path::PathBuf, process::ExitCode};

use anyhow::Context;

use super::output::{Format, Output};
use crate::{
    cli::{
        block_on,
        flag_names::by_flag,
        remote::{Remote, refused},
        settings::BoardSource,
    },
    files,
    proto::{
        self, board_service_client::BoardServiceClient, pictures::Style, record,
        render_board_request::Subject,
    },
    rules::{Faults, replay::replay},
};

const ONLY_FOR_A_BOARD: [&str; 5] = ["board", "squares", "encoding", "sheet", "columns"];

#[derive(clap::Args)]
#[command(mut_arg("board", |board| board.required(false).required_unless_present_any(["game", "record"])))]
pub struct Args {
    #[command(flatten)]
    source: BoardSource,
    /// The squares in a row [default: as the file says, or the square root]
    #[arg(long)]
    columns: Option<i32>,
    /// Draw this game on a server, as it stands
    #[arg(long, conflicts_with_all = ONLY_FOR_A_BOARD)]
    game: Option<String>,
    /// Draw the end of this saved game; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ONLY_FOR_A_BOARD, conflicts_with = "game")]
    record: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
    /// Short for --format svg
    #[arg(long, conflicts_with = "format")]
    svg: bool,
    #[command(flatten)]
    remote: Remote,
}

pub fn run(mut args: Args) -> anyhow::Result<ExitCode> {
    if args.svg {
        args.output.format = Some(Format::Svg);
    }
    let request = args.output.request()?;
    let style = Faults::gather(|faults| Style::read(&request, faults)).map_err(by_flag)?;
    let picture = if let Some(game) = args.game {
        block_on(async {
            let mut client = BoardServiceClient::new(args.remote.open().await?);
            let reply = client.render_board(request.with_subject(Subject::GameId(game))).await;
            Ok(reply.map_err(refused)?.into_inner())
        })?
    } else if let Some(path) = args.record {
        let game = record::read(&files::read_record(&path)?)
            .and_then(|events| Ok(replay(&events)?))
            .with_context(|| path.display().to_string())?;
        style.draw_game(&game).map_err(by_flag)?
    } else {
        let mut board = args.source.read()?.unwrap_or_default();
        board.columns = args.columns.unwrap_or(board.columns);
        Faults::gather(|faults| proto::settings::check_board(&board, faults))
            .and_then(|board| style.draw_board(&board))
            .map_err(by_flag)?
    };
    args.output.write(picture)?;
    Ok(ExitCode::SUCCESS)
}
