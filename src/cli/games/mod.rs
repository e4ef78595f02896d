//! An operator's commands for the games that a key reaches.

mod describe;
mod list;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::ensure;
use tonic::{Code, Status};

use super::{
    block_on,
    calls::{Calls, call, fresh_id},
    remark,
    remote::{Remote, refused},
    say,
};
use crate::{
    proto::{
        Access, CancelGameRequest, DeleteGameRequest, EndGameRequest, Game, GameState,
        IssueGameTokenRequest, RevokeGameTokensRequest, json,
    },
    rules::safe_text,
};

#[derive(clap::Subcommand)]
pub enum Command {
    /// List games, the newest first
    List(list::Args),
    /// Show a game and its players
    Show {
        /// Print the whole game as JSON
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        target: Target,
    },
    /// End a game now. The leader wins, and a lobby is called off
    End(Target),
    /// Delete a game for good. One that has not ended is called off first
    Delete {
        /// Do not ask first
        #[arg(long, short)]
        yes: bool,
        #[command(flatten)]
        target: Target,
    },
    /// Print a link that makes whoever opens it the game's host
    Link {
        /// Make the host's earlier links stop working
        #[arg(long)]
        revoke: bool,
        /// Where players open the page, such as https://games.example.org [default: --server]
        #[arg(long, value_name = "URL")]
        #[allow(rustdoc::bare_urls, reason = "the comment is the flag's help")]
        page: Option<String>,
        #[command(flatten)]
        target: Target,
    },
}

#[derive(clap::Args)]
pub struct Target {
    /// The game's id or uid
    game: String,
    #[command(flatten)]
    remote: Remote,
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    block_on(async {
        match command {
            Command::List(args) => list::run(args).await,
            Command::Show { json, target } => show(target, json).await,
            Command::End(target) => end(target).await,
            Command::Delete { yes, target } => delete(target, yes).await,
            Command::Link { revoke, page, target } => link(target, revoke, page).await,
        }
    })?;
    Ok(ExitCode::SUCCESS)
}

impl Target {
    async fn open(&self) -> anyhow::Result<(Calls, Game)> {
        let calls = Calls(self.remote.connect().await?);
        let game = calls.game(&self.game).await.map_err(refused)?;
        Ok((calls, game))
    }
}

async fn show(target: Target, as_json: bool) -> anyhow::Result<()> {
    let (_, game) = target.open().await?;
    Ok(say(if as_json { json::print(&game)? } else { describe::in_full(&game) })?)
}

async fn end(target: Target) -> anyhow::Result<()> {
    let (calls, game) = target.open().await?;
    let ended = if game.state() == GameState::Waiting {
        cancel(&calls, &game.uid).await
    } else {
        let request = EndGameRequest::default().with_game_id(&game.uid).with_request_id(fresh_id());
        unless_finished(call!(calls.end_game(request)).await)
    };
    ended.map_err(refused)?;
    Ok(say(describe::in_short(&calls.game(&game.uid).await.map_err(refused)?))?)
}

async fn delete(Target { game: id, remote }: Target, is_sure: bool) -> anyhow::Result<()> {
    let calls = Calls(remote.connect().await?);
    let (description, id) = match calls.game(&id).await {
        // By its uid, since its id could pass to another game while the question waits.
        Ok(game) => (describe::in_short(&game), game.uid),
        // A damaged game cannot be read, and can still be deleted.
        Err(status) if status.code() == Code::Internal => {
            (format!("{} cannot be read.", safe_text(&id)), id)
        }
        Err(status) => return Err(refused(status)),
    };
    if !is_sure {
        remark(description);
        ensure!(confirm("Delete it for good?")?, "nothing was deleted; answer y, or give --yes");
    }
    let request = DeleteGameRequest::default().with_game_id(&id);
    let mut deleted = call!(calls.delete_game(request.clone())).await;
    if deleted.as_ref().is_err_and(|status| status.code() == Code::FailedPrecondition) {
        // Unlike ending it, this puts no winner on a leaderboard.
        cancel(&calls, &id).await.map_err(refused)?;
        deleted = call!(calls.delete_game(request)).await;
    }
    match deleted {
        // A try whose reply was lost has deleted it already.
        Err(status) if status.code() != Code::NotFound => Err(refused(status)),
        _ => Ok(say(format_args!("Deleted {}.", safe_text(&id)))?),
    }
}

async fn link(target: Target, revokes: bool, page: Option<String>) -> anyhow::Result<()> {
    let (calls, Game { uid, .. }) = target.open().await?;
    if revokes {
        let request = RevokeGameTokensRequest::default().with_game_id(&uid);
        call!(calls.revoke_game_tokens(request.with_access(Access::Host)))
            .await
            .map_err(refused)?;
    }
    let request = IssueGameTokenRequest::default().with_game_id(&uid).with_access(Access::Host);
    let token = call!(calls.issue_game_token(request)).await.map_err(refused)?.token;
    let page = page.map_or_else(|| target.remote.url(), Ok)?;
    Ok(say(safe_text(&format!("{}/#game={uid}&host={token}", page.trim_end_matches('/'))))?)
}

async fn cancel(calls: &Calls, id: &str) -> Result<(), Status> {
    let request = CancelGameRequest::default().with_game_id(id).with_request_id(fresh_id());
    unless_finished(call!(calls.cancel_game(request)).await)
}

/// A game that has ended already is as it was meant to be.
fn unless_finished<Reply>(outcome: Result<Reply, Status>) -> Result<(), Status> {
    match outcome {
        Err(status) if status.code() != Code::FailedPrecondition => Err(status),
        _ => Ok(()),
    }
}

fn confirm(question: &str) -> io::Result<bool> {
    let mut answer = String::new();
    write!(io::stderr(), "{question} [y/N] ")?;
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}
