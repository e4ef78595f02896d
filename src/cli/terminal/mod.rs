//! A game in the terminal. `play` and `watch` are both gRPC clients, and both end up here.

mod feed;
mod lines;
mod new_game;
mod orders;
mod part;
mod quiz;
mod save;
mod screen;
pub mod seating;
mod session;
mod signals;
mod words;

use std::{
    env,
    io::{self, IsTerminal},
    process::ExitCode,
};

pub use new_game::NewGame;
pub use part::Part;
pub use save::SaveFile;
pub use session::Session;
use signals::Signals;

/// How a player's time at the game ended.
#[derive(Clone, Copy)]
enum Exit {
    /// The game is over, or they quit.
    Normal,
    Signal(u8),
}

/// Shows the game until it ends or the player quits, and then saves it if that was asked for.
pub async fn run(mut session: Session) -> anyhow::Result<ExitCode> {
    let mut signals = Signals::listen()?;
    let shown = async {
        if has_screen() { screen::run(&mut session).await } else { lines::run(&mut session).await }
    };
    // Dropping `shown` puts the terminal back.
    let exit = tokio::select! {
        exit = shown => exit,
        signal = signals.next() => Ok(Exit::Signal(signal)),
    };
    // Another signal gives up the save, but not a hang-up: a terminal that closes sends several.
    let exit = tokio::select! {
        closed = session.close() => closed.and_then(|farewell| {
            farewell.iter().for_each(super::remark);
            exit
        }),
        signal = signals.next_but_hang_up() => Ok(Exit::Signal(signal)),
    };
    Ok(match exit? {
        Exit::Normal => ExitCode::SUCCESS,
        Exit::Signal(number) => ExitCode::from(128 + number),
    })
}

/// Whether the game can take over a terminal, rather than go line by line.
fn has_screen() -> bool {
    let is_dumb = env::var_os("TERM").is_some_and(|name| name == "dumb");
    io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb
}
