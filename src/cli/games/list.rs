use clap::ValueEnum;

use super::describe;
use crate::{
    cli::{
        calls::{Calls, call},
        remark,
        remote::{Remote, refused},
        say,
    },
    proto::{GameState, ListGamesRequest, ListGamesResponse, json},
};

#[derive(clap::Args)]
pub struct Args {
    /// Only games in this state
    #[arg(long)]
    state: Option<State>,
    /// Only games in which the player with this id has a seat
    #[arg(long, value_name = "ID")]
    player: Option<String>,
    /// Only games with this label. It can be given several times
    #[arg(long, value_name = "KEY=VALUE", value_parser = label)]
    label: Vec<(String, String)>,
    /// The most games to list
    #[arg(long, value_name = "COUNT", default_value_t = 50)]
    #[arg(value_parser = clap::value_parser!(i32).range(1..))]
    limit: i32,
    /// Print the whole games as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    remote: Remote,
}

#[derive(Clone, Copy, ValueEnum)]
enum State {
    Waiting = GameState::Waiting as isize,
    Running = GameState::Running as isize,
    Finished = GameState::Finished as isize,
}

fn label(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("write it like class=4b")?;
    Ok((key.to_owned(), value.to_owned()))
}

pub async fn run(args: Args) -> anyhow::Result<()> {
    let calls = Calls(args.remote.connect().await?);
    let filter = ListGamesRequest {
        state: args.state.map_or(0, |state| state as i32),
        player_id: args.player.unwrap_or_default(),
        labels: args.label.into_iter().collect(),
        ..ListGamesRequest::default()
    };
    let mut all = ListGamesResponse::default();
    loop {
        let wanted = args.limit - all.games.len() as i32;
        let request = filter.clone().with_page_size(wanted).with_page_token(all.next_page_token);
        let page = call!(calls.list_games(request)).await.map_err(refused)?;
        all.games.extend(page.games);
        all.next_page_token = page.next_page_token;
        if all.next_page_token.is_empty() || all.games.len() >= args.limit as usize {
            break;
        }
    }
    say(if args.json { json::print(&all)? } else { describe::list(&all.games) })?;
    if !all.next_page_token.is_empty() {
        remark(format_args!("These are the newest {}. For more, raise --limit.", args.limit));
    }
    Ok(())
}
