//! Games in words and in tables. Whatever a player or a server wrote is made safe for a terminal.

use std::{iter::once, time::SystemTime};

use unicode_width::UnicodeWidthStr;

use crate::{
    proto::{Game, GameState, Player},
    rules::{safe_name, safe_text},
};

const MAX_NAMES_IN_SHORT: usize = 4;

pub fn list(games: &[Game]) -> String {
    let row = |game: &Game| {
        [safe_text(&game.game_id), state(game).into(), created(game), labels(game), names(game)]
    };
    let heading = ["GAME", "STATE", "CREATED", "LABELS", "PLAYERS"].map(String::from);
    table(once(heading).chain(games.iter().map(row)))
}

pub fn in_short(game: &Game) -> String {
    let (id, state) = (safe_text(&game.game_id), state(game));
    match winner(game) {
        Some(winner) => format!("{id} is {state}. The winner is {winner}."),
        None if game.players.is_empty() => format!("{id} is {state}, with no players."),
        None => format!("{id} is {state}, with {}.", names(game)),
    }
}

pub fn in_full(game: &Game) -> String {
    let board = game.settings.as_ref().and_then(|settings| settings.board.as_ref());
    let questions = (game.question_count > 0).then(|| game.question_count.to_string());
    let facts = [
        ("Game", safe_text(&game.game_id)),
        ("Uid", if game.uid == game.game_id { String::new() } else { safe_text(&game.uid) }),
        ("State", state(game).into()),
        ("Winner", winner(game).unwrap_or_default()),
        ("Created", created(game)),
        ("Events", game.sequence.to_string()),
        ("Squares", board.map(|board| board.squares.to_string()).unwrap_or_default()),
        ("Questions", questions.unwrap_or_default()),
        ("Labels", labels(game)),
    ];
    let facts = facts.map(|(name, value)| [name.to_owned(), value]);
    let notes = board.into_iter().flat_map(|board| &board.notes);
    let notes = notes.map(|note| [format!("Note on {}", note.square), safe_text(&note.text)]);
    let facts = facts.into_iter().chain(notes).filter(|[_, value]| !value.is_empty());

    let players = game.players.iter().filter_map(|state| {
        let player = state.player.as_ref()?;
        let square = if state.left { "left".to_owned() } else { state.square.to_string() };
        Some([safe_text(&player.player_id), square, safe_name(&player.display_name)])
    });
    let heading = ["PLAYER", "SQUARE", "NAME"].map(String::from);
    format!("{}\n\n{}", table(facts), table(once(heading).chain(players)))
}

fn state(game: &Game) -> &'static str {
    match game.state() {
        GameState::Waiting => "waiting",
        GameState::Running => "running",
        GameState::Finished => "finished",
        GameState::Unspecified => "unknown",
    }
}

fn created(game: &Game) -> String {
    // Printing a time outside these years would panic.
    let time = game.create_time.filter(|time| (0..250_000_000_000).contains(&time.seconds));
    let time = time.and_then(|time| SystemTime::try_from(time).ok());
    time.map(|time| humantime::format_rfc3339_seconds(time).to_string()).unwrap_or_default()
}

fn labels(game: &Game) -> String {
    let labels = game.labels.iter().map(|(key, value)| format!("{key}={value}"));
    safe_text(&Vec::from_iter(labels).join(","))
}

fn players(game: &Game) -> impl Iterator<Item = &Player> {
    game.players.iter().filter_map(|state| state.player.as_ref())
}

fn names(game: &Game) -> String {
    let first = players(game).take(MAX_NAMES_IN_SHORT);
    let first = Vec::from_iter(first.map(|player| safe_name(&player.display_name))).join(", ");
    match game.players.len().saturating_sub(MAX_NAMES_IN_SHORT) {
        0 => first,
        more => format!("{first} and {more} more"),
    }
}

fn winner(game: &Game) -> Option<String> {
    let id = &game.result.as_ref()?.winner_id;
    players(game).find(|player| player.player_id == *id).map(|it| safe_name(&it.display_name))
}

fn table<const COLUMNS: usize>(rows: impl Iterator<Item = [String; COLUMNS]>) -> String {
    let rows = Vec::from_iter(rows);
    let widest = |column: usize| rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
    let widths: [usize; COLUMNS] = std::array::from_fn(widest);
    let line = |row: &[String; COLUMNS]| {
        let pad =
            |(cell, width): (&String, usize)| cell.clone() + &" ".repeat(width - cell.width());
        Vec::from_iter(row.iter().zip(widths).map(pad)).join("  ").trim_end().to_owned()
    };
    Vec::from_iter(rows.iter().map(line)).join("\n")
}
