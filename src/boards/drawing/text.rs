//! The board in ASCII. It uses no character that JSON escapes, so that it reads well in grpcurl.

use super::{Grid, marks, players, seats_by_square, whereabouts};
use crate::rules::{Board, PlayerState, Special, Square};

/// A cell's first line has room for this many tokens beside the longest number.
const TOKEN_ROOM: usize = 3;

/// The board, a key to its signs, and the players.
pub fn text(board: &Board, players: &[PlayerState]) -> Vec<String> {
    let (grid, marks, seats) = (Grid::of(board), marks(players), seats_by_square(players));
    let width = board.last().to_string().len().max(3) + TOKEN_ROOM;

    let heading = |square: Square| {
        let number = square.to_string();
        let room = width - number.len();
        let here = seats.get(&square).into_iter().flatten();
        let mut tokens: String = here.map(|seat| marks[*seat]).collect();
        if tokens.len() > room {
            tokens.replace_range(room - 1.., "+");
        }
        format!("{number}{tokens:>room$}")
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
    lines.extend(roster(players, &marks));
    lines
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
    let footnotes = board.jumps().iter().filter_map(|jump| {
        Some(format!("* {} to {} acts until turn {}", jump.from, jump.to, jump.until_turn?))
    });
    [jumps.collect(), specials.collect::<Vec<_>>()]
        .into_iter()
        .filter(|signs| !signs.is_empty())
        .map(|signs| signs.join("   "))
        .chain(footnotes)
        .collect()
}

/// Names come last, where neither their length nor their direction can upset the columns.
fn roster(players: &[PlayerState], marks: &[char]) -> Vec<String> {
    let places: Vec<_> = players.iter().map(whereabouts).collect();
    let Some(width) = places.iter().map(String::len).max() else { return Vec::new() };
    let entries = players.iter().zip(marks).zip(&places);
    let entries = entries
        .map(|((state, mark), place)| format!("{mark}  {place:width$}  {}", players::name(state)));
    [String::new()].into_iter().chain(entries).collect()
}
