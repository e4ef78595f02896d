//! The board as text. Its grid has no character that JSON escapes, so it reads well in grpcurl.

use std::collections::BTreeMap;

use super::{Grid, marks, players, seats_by_square, whereabouts};
use crate::rules::{Board, Note, PlayerState, Special, Square, safe_text};

/// A cell's first line has room for this many pieces beside the longest number.
const PIECE_ROOM: usize = 3;

/// The board, a key to its signs, its notes, and the players.
pub fn text(board: &Board, players: &[PlayerState]) -> Vec<String> {
    let (grid, seats, named) = (Grid::of(board), seats_by_square(players), players::named(players));
    let marks = marks(named.iter().map(|seat| &players[*seat]));
    let marks: BTreeMap<_, _> = named.iter().copied().zip(marks).collect();
    let room_for_notes = usize::from(!board.notes().is_empty());
    let width = board.last().to_string().len().max(3) + room_for_notes + PIECE_ROOM;

    let heading = |square: Square| {
        let note = board.note_on(square).map_or("", sign_of_note);
        let number = format!("{square}{note}");
        let room = width - number.len();
        let pieces = pieces(seats.get(&square).map_or(&[], Vec::as_slice), &marks, room);
        format!("{number}{pieces:>room$}")
    };
    let line = |row, edge: char, fill: &dyn Fn(Square) -> String| {
        let squares = (0..grid.columns).map(|column| grid.square_at(column, row));
        let gap = squares.clone().take_while(Option::is_none).count() * (width + 1);
        let cells = squares.flatten().map(|square| format!("{:^width$}{edge}", fill(square)));
        format!("{}{edge}{}", " ".repeat(gap), cells.collect::<String>())
    };
    let rule = |row| line(row, '+', &|_| "-".repeat(width));

    let mut lines = Vec::new();
    for row in 0..grid.rows {
        lines.push(rule(row));
        lines.push(line(row, '|', &heading));
        lines.push(line(row, '|', &|square| sign(board, square)));
    }
    lines.push(rule(grid.rows - 1));
    lines.extend(key(board));
    lines.extend(notes(board));
    lines.extend(roster(players, &named, &marks));
    lines
}

/// A plus stands for those who have no room or no mark. Alone, it says how many they are.
fn pieces(seats: &[usize], marks: &BTreeMap<usize, char>, room: usize) -> String {
    let marked: Vec<_> = seats.iter().filter_map(|seat| marks.get(seat).copied()).collect();
    let count = format!("+{}", seats.len());
    if marked.len() == seats.len() && marked.len() <= room {
        marked.into_iter().collect()
    } else if marked.is_empty() && count.len() <= room {
        count
    } else {
        marked.into_iter().take(room - 1).chain(['+']).collect()
    }
}

fn sign(board: &Board, square: Square) -> String {
    if let Some(jump) = board.jump_from(square) {
        let arrow = if jump.is_snake() { 'v' } else { '^' };
        let footnote = if jump.until_turn.is_some() { "*" } else { "" };
        return format!("{arrow}{}{footnote}", jump.to);
    }
    match board.special_on(square) {
        Some(special) => sign_of(special).to_owned(),
        None if square == board.last() => "FINISH".to_owned(),
        None => String::new(),
    }
}

/// A word that fits a square.
pub fn sign_of(special: Special) -> &'static str {
    match special {
        Special::Booster => "again",
        Special::MissTurn => "miss",
        Special::Shield => "shield",
    }
}

fn meaning_of(special: Special) -> &'static str {
    match special {
        Special::Booster => "roll again",
        Special::MissTurn => "miss a turn",
        Special::Shield => "stops one snake",
    }
}

/// Explains only the signs that this board has.
fn key(board: &Board) -> Vec<String> {
    let jumps = [(false, "^N: ladder up to N"), (true, "vN: snake down to N")]
        .into_iter()
        .filter(|(is_snake, _)| board.jumps().iter().any(|jump| jump.is_snake() == *is_snake))
        .map(|(_, meaning)| meaning.to_owned());
    let specials = [Special::Booster, Special::MissTurn, Special::Shield]
        .into_iter()
        .filter(|kind| board.specials().iter().any(|(_, special)| special == kind))
        .map(|special| format!("{}: {}", sign_of(special), meaning_of(special)));
    let notes = [(false, "N!: a note"), (true, "N?: a challenge")]
        .into_iter()
        .filter(|(challenge, _)| board.notes().iter().any(|note| note.challenge == *challenge))
        .map(|(_, meaning)| meaning.to_owned());
    let footnotes = board.jumps().iter().filter_map(|jump| {
        Some(format!("* {} to {} acts until turn {}", jump.from, jump.to, jump.until_turn?))
    });
    [jumps.collect(), notes.collect(), specials.collect::<Vec<_>>()]
        .into_iter()
        .filter(|signs| !signs.is_empty())
        .map(|signs| signs.join("   "))
        .chain(footnotes)
        .collect()
}

fn notes(board: &Board) -> impl Iterator<Item = String> {
    board
        .notes()
        .iter()
        .filter(|note| !note.text.trim().is_empty())
        .map(|note| format!("{}{} {}", note.square, sign_of_note(note), one_line(&note.text)))
}

pub fn sign_of_note(note: &Note) -> &'static str {
    if note.challenge { "?" } else { "!" }
}

/// A note's words, with a space for each line break.
pub(super) fn one_line(text: &str) -> String {
    safe_text(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Names come last, where neither their length nor their direction can upset the columns.
fn roster(players: &[PlayerState], named: &[usize], marks: &BTreeMap<usize, char>) -> Vec<String> {
    let places: Vec<_> = named.iter().map(|seat| whereabouts(&players[*seat])).collect();
    let Some(width) = places.iter().map(String::len).max() else { return Vec::new() };
    let entries = named.iter().zip(&places).map(|(seat, place)| {
        format!("{}  {place:width$}  {}", marks[seat], players::name(&players[*seat]))
    });
    let rest = players::the_rest(players, named.len());
    [String::new()].into_iter().chain(entries).chain(rest).collect()
}
