//! `board render`: a picture of a board, or of a game with its pieces.

use std::{
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, ensure};
use tonic::{Request, metadata::MetadataValue};

use super::output::{Format, Output};
use crate::{
    cli::{
        block_on,
        flag_names::{by_flag, refused_by_flag},
        remote::Remote,
        settings::BoardSource,
    },
    files,
    proto::{
        self, board_service_client::BoardServiceClient, pictures::Style, record,
        render_board_request::Subject,
    },
    rules::{Event, Faults, Game, Sequence, replay::replay_watching},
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
    /// Draw this game on a server
    #[arg(long, conflicts_with_all = ONLY_FOR_A_BOARD)]
    game: Option<String>,
    /// Draw this saved game; - for standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ONLY_FOR_A_BOARD, conflicts_with = "game")]
    record: Option<PathBuf>,
    /// Draw the game as it stood after this event [default: the latest]
    #[arg(long, value_name = "EVENT", conflicts_with = "board", value_parser = clap::value_parser!(i32).range(1..))]
    sequence: Option<i32>,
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
    let request = args.output.request()?.with_sequence(args.sequence.unwrap_or(0));
    let language = args.source.language();
    let style =
        Faults::gather(|faults| Style::read(&request, Some(language), faults)).map_err(by_flag)?;
    let picture = if let Some(game) = args.game {
        block_on(async {
            let mut client = BoardServiceClient::new(args.remote.open().await?);
            let mut request = Request::new(request.with_subject(Subject::GameId(game)));
            request
                .metadata_mut()
                .insert("accept-language", MetadataValue::from_static(language.tag()));
            Ok(client.render_board(request).await.map_err(refused_by_flag)?.into_inner())
        })?
    } else if let Some(path) = args.record {
        let (game, events) = read_record(&path, style.sequence)?;
        style.draw_game(&game, &events).map_err(by_flag)?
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

/// A saved game as far as the event `sequence`, or else to its end.
fn read_record(path: &Path, sequence: Option<Sequence>) -> anyhow::Result<(Game, Vec<Event>)> {
    let place = || path.display().to_string();
    let mut events = record::read(&files::read_record(path)?).with_context(place)?;
    let mut earlier = None;
    let latest = replay_watching(&events, |game, _| {
        if Some(game.sequence()) == sequence {
            earlier = Some(game.clone());
        }
        Ok(())
    });
    let latest = latest.map_err(record::InvalidRecord::from).with_context(place)?;
    let (asked, last) = (sequence.unwrap_or(0), latest.sequence());
    ensure!(asked <= last, "--sequence: is {asked}, but the game's latest event is {last}");
    let game = earlier.unwrap_or(latest);
    events.truncate(game.sequence() as usize);
    Ok((game, events))
}
