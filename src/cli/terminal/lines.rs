//! The game line by line, for pipes, scripts and screen readers.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use tokio::task::spawn_blocking;

use super::{
    Exit, Session,
    orders::Order,
    part::{Cue, Need},
    safe_text,
    session::News,
    words,
};
use crate::{
    boards::drawing,
    cli::say,
    files::decode_lossy,
    rules::{State, quoted, safe_name},
};

const COMMANDS: &str =
    "Enter rolls; u undoes, o shows the chances of winning, b the board, s saves, q quits.";
/// Input without line breaks must not fill the memory.
const LONGEST_LINE: u64 = 1024;

pub async fn run(session: &mut Session) -> anyhow::Result<Exit> {
    let is_typed = io::stdin().is_terminal();
    if !session.part.is_local {
        print(format!("Game {}", session.game_id)).await?;
    }
    print(board(session)).await?;
    if is_typed && !session.part.automatic && session.part.is_player() {
        remark(format!("{COMMANDS}\n")).await;
    }

    let (mut invited_at, mut is_warned) = (0, false);
    while !session.is_over() {
        let game = &session.game;
        if game.state() == State::Waiting && session.is_settled() && invited_at < game.sequence() {
            invited_at = game.sequence();
            remark(words::invitation(game, &session.join_command()) + "\n").await;
        }
        // Input is read only at our turn, so a script's lines are never early.
        let is_asked = session.is_ready() && !session.part.automatic;
        if let Some(Cue { need, seat }) = session.cue().filter(|_| is_asked) {
            let name = session.name_at(seat);
            // A script is told too when a line of its would not roll.
            let end = if is_typed { " " } else { "\n" };
            match need {
                Need::Verdict { .. } => {
                    remark(format!("Did {name} answer rightly? [y/n]{end}")).await
                }
                Need::Grant => {
                    remark(format!("{name} has no roll in hand; + grants one.{end}")).await
                }
                Need::Roll if is_typed => remark(format!("{name}> ")).await,
                Need::Roll => {}
            }
            match spawn_blocking(read_line).await??.as_deref() {
                Some("q" | "quit") if is_typed && session.is_unsaved() && !is_warned => {
                    is_warned = true;
                    remark("This game is not saved. s saves it; q again quits.\n".to_owned()).await;
                    continue;
                }
                None | Some("q" | "quit") => break,
                Some(command) => obey(session, need, command).await?,
            }
            is_warned = false;
            continue;
        }
        match session.next().await? {
            News::Event(event) => print(session.tell(&event)).await?,
            News::Notice(notice) => remark(notice + "\n").await,
            News::Nothing => {}
        }
    }
    print(board(session)).await?;
    Ok(Exit::Normal)
}

async fn obey(session: &mut Session, need: Need, command: &str) -> anyhow::Result<()> {
    let is_question = matches!(need, Need::Verdict { .. });
    match command {
        "y" | "yes" if is_question => session.give(Order::Judge { passed: true }),
        "n" | "no" if is_question => session.give(Order::Judge { passed: false }),
        "+" | "grant" => session.give(Order::Grant),
        // "y" is what `yes` says.
        "" | "r" | "roll" | "y" => session.give(Order::Roll),
        "u" | "undo" => session.give(Order::Undo),
        "s" | "save" => session.give(Order::Save),
        "b" | "board" => print(board(session)).await?,
        "o" | "odds" => match session.odds().await {
            Ok(odds) => {
                let chances = session.game.seats().iter().filter_map(|seat| {
                    let chance = words::percent(*odds.get(seat.player.id.as_str())?);
                    Some(format!("{} {chance}", safe_name(&seat.player.display_name)))
                });
                // Scripts look for the short word.
                let label = if io::stdout().is_terminal() { "Chances of winning" } else { "Odds" };
                print(format!("{label}: {}.", chances.collect::<Vec<_>>().join(", "))).await?;
            }
            Err(status) => remark(format!("No odds: {}.\n", safe_text(status.message()))).await,
        },
        _ => remark(format!("{} is no command. {COMMANDS}\n", quoted(command))).await,
    }
    Ok(())
}

fn board(session: &Session) -> String {
    let lines = drawing::text(&session.game.settings().board, &session.game.players());
    lines.iter().map(|line| safe_text(line) + "\n").collect()
}

/// `None` at the end of the input.
fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE
        && !line.ends_with(b"\n")
    {
        let message = format!("a line of input is longer than {LONGEST_LINE} bytes. {COMMANDS}");
        return Err(io::Error::other(message));
    }
    let command = decode_lossy(&line).trim().to_lowercase();
    Ok((!line.is_empty()).then_some(command))
}

/// On another thread, so that a reader who has stalled cannot keep a signal from being heard.
async fn print(line: String) -> io::Result<()> {
    spawn_blocking(|| say(line)).await?
}

/// For the person, and no part of the game's record. The game goes on if nobody reads it.
async fn remark(text: String) {
    _ = spawn_blocking(move || io::stderr().write_all(text.as_bytes())).await;
}
