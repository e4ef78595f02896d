use std::process::ExitCode;

use super::{
    block_on,
    calls::{Calls, call},
    remote::{Remote, refused},
    say,
};
use crate::{proto::ErasePlayerRequest, rules::quoted};

#[derive(clap::Args)]
pub struct Args {
    /// The player's id, as `games show` gives it
    player: String,
    #[command(flatten)]
    remote: Remote,
}

pub fn run(Args { player, remote }: Args) -> anyhow::Result<ExitCode> {
    let games = block_on(async {
        let (calls, mut games) = (Calls(remote.connect().await?), 0);
        loop {
            let request = ErasePlayerRequest::default().with_player_id(&player);
            let reply = call!(calls.erase_player(request)).await.map_err(refused)?;
            games += i64::from(reply.games);
            if reply.done {
                return Ok(games);
            }
        }
    })?;
    let player = quoted(&player);
    say(match games {
        0 => format!("No game has a player with the id {player}. `games show` gives the ids."),
        1 => format!("Erased {player} from 1 game."),
        _ => format!("Erased {player} from {games} games."),
    })?;
    Ok(ExitCode::SUCCESS)
}
