//! The game line by line, for pipes, scripts and screen readers.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use tokio::task::spawn_blocking;

use super::{
    Exit, Session,
    orders::Order,
    part::{Cue, Need},
    quiz,
    session::News,
    words,
};
use crate::{
    boards::drawing,
    cli::say,
    files::decode_lossy,
    language::{Language, say},
    rules::{State, quoted, safe_name, safe_text},
};

/// Input without line breaks must not fill the memory.
const LONGEST_LINE: u64 = 1024;

pub async fn run(session: &mut Session) -> anyhow::Result<Exit> {
    let (is_typed, language) = (io::stdin().is_terminal(), session.part.language);
    if !session.part.is_local {
        print(say!(language, "terminal-game", id = session.game_id.as_str())).await?;
    }
    print(board(session)).await?;
    if is_typed && !session.part.automatic && session.part.is_player() {
        remark(say!(language, "terminal-commands") + "\n").await;
    }

    let (mut invited_at, mut is_warned) = (0, false);
    while !session.is_over() {
        let game = &session.game;
        if game.state() == State::Waiting && session.is_settled() && invited_at < game.sequence() {
            invited_at = game.sequence();
            remark(words::invitation(game, &session.join_command(), language) + "\n").await;
        }
        // Input is read only at our turn, so a script's lines are never early.
        if let Some(cue) = session.cue_for_person().filter(|_| session.is_ready()) {
            prompt(session, cue, is_typed).await?;
            let Some(line) = spawn_blocking(move || read_line(language)).await?? else { break };
            match command(session, cue.need, line).await.as_deref() {
                Some("q" | "quit") if is_typed && session.is_unsaved() && !is_warned => {
                    is_warned = true;
                    let hint = match cue.need {
                        Need::Answer { .. } => "terminal-unsaved-hint-in-question",
                        _ => "terminal-unsaved-hint",
                    };
                    remark(say!(language, hint) + "\n").await;
                    continue;
                }
                Some("q" | "quit") => break,
                Some(command) => obey(session, cue.need, command).await?,
                None => {}
            }
            is_warned = false;
            continue;
        }
        match session.next().await? {
            News::Event(event) => print(session.tell(&event)).await?,
            News::Verdict(verdict) => print(verdict).await?,
            News::Notice(notice) => remark(notice + "\n").await,
            News::Nothing => {}
        }
    }
    print(board(session)).await?;
    Ok(Exit::Normal)
}

async fn prompt(session: &Session, cue: Cue, is_typed: bool) -> io::Result<()> {
    let (name, language) = (session.name_at(cue.seat), session.part.language);
    if let Some(question) = session.question(cue) {
        print(question).await?;
    }
    // A script is told too when a line of its would not roll.
    let end = if is_typed { " " } else { "\n" };
    let prompt = match cue.need {
        Need::Verdict { .. } => {
            format!("{} [y/n]{end}", say!(language, "terminal-ask-verdict", name = name))
        }
        Need::Grant => say!(language, "terminal-grant-hint", name = name) + end,
        Need::Answer { .. } | Need::Roll if is_typed => format!("{name}> "),
        Need::Answer { .. } | Need::Roll => return Ok(()),
    };
    remark(prompt).await;
    Ok(())
}

/// The command on a line. A line that answers a question is sent off instead.
async fn command(session: &mut Session, need: Need, line: String) -> Option<String> {
    let Need::Answer { roll_number } = need else { return Some(line.to_lowercase()) };
    match quiz::command(&line) {
        Some(command) => return Some(command.to_owned()),
        None if line.is_empty() => {
            remark(say!(session.part.language, "terminal-commands-in-question") + "\n").await;
        }
        None => session.give(Order::Answer { roll_number, typed: line }),
    }
    None
}

async fn obey(session: &mut Session, need: Need, command: &str) -> anyhow::Result<()> {
    let (is_question, language) = (matches!(need, Need::Verdict { .. }), session.part.language);
    match command {
        "y" | "yes" if is_question => session.give(Order::Judge { passed: true }),
        "n" | "no" if is_question => session.give(Order::Judge { passed: false }),
        "+" | "grant" => session.give(Order::Grant),
        // "y" is what `yes` says.
        "" | "r" | "roll" | "y" => session.give(Order::Roll),
        "u" | "undo" => session.give(Order::Undo),
        "s" | "save" => session.give(Order::Save),
        "b" | "board" => print(board(session)).await?,
        "o" | "odds" => print_odds(session).await?,
        _ => {
            let refusal = say!(language, "terminal-no-command", typed = quoted(command));
            remark(format!("{refusal} {}\n", say!(language, "terminal-commands"))).await;
        }
    }
    Ok(())
}

async fn print_odds(session: &Session) -> io::Result<()> {
    let language = session.part.language;
    let odds = match session.odds().await {
        Ok(odds) => odds,
        Err(status) => {
            let cause = safe_text(status.message());
            remark(say!(language, "terminal-no-odds", cause = cause) + "\n").await;
            return Ok(());
        }
    };
    let chances = session.game.seats().iter().filter_map(|seat| {
        let chance = words::percent(*odds.get(seat.player.id.as_str())?);
        Some(format!("{} {chance}", safe_name(&seat.player.display_name)))
    });
    let chances = Vec::from_iter(chances).join(", ");
    if io::stdout().is_terminal() {
        print(say!(language, "terminal-chances", chances = chances)).await
    } else {
        // Scripts look for the short word.
        print(format!("Odds: {chances}.")).await
    }
}

fn board(session: &Session) -> String {
    let (game, language) = (&session.game, session.part.language);
    let lines = drawing::text(&game.settings().board, &game.players(), language);
    lines.iter().map(|line| safe_text(line) + "\n").collect()
}

/// `None` at the end of the input.
fn read_line(language: Language) -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? as u64 == LONGEST_LINE
        && !line.ends_with(b"\n")
    {
        let commands = say!(language, "terminal-commands");
        let message = format!("a line of input is longer than {LONGEST_LINE} bytes. {commands}");
        return Err(io::Error::other(message));
    }
    Ok((!line.is_empty()).then(|| decode_lossy(&line).trim().to_owned()))
}

/// On another thread, so that a reader who has stalled cannot keep a signal from being heard.
async fn print(line: String) -> io::Result<()> {
    spawn_blocking(|| say(line)).await?
}

/// For the person, and no part of the game's record. The game goes on if nobody reads it.
async fn remark(text: String) {
    _ = spawn_blocking(move || io::stderr().write_all(text.as_bytes())).await;
}
