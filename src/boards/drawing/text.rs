//! The board as text. Its grid has no character that JSON escapes, so it reads well in grpcurl.

use std::collections::BTreeMap;

use unicode_width::UnicodeWidthStr;

use super::{Grid, Scene, marks, players, seats_by_square, whereabouts};
use crate::{
    language::{Language, say},
    rules::{Board, Note, PlayerState, Special, Square, safe_text},
};

/// A cell's first line has room for this many pieces beside the longest number.
const PIECE_ROOM: usize = 3;

const SPECIALS: [Special; 3] = [Special::Booster, Special::MissTurn, Special::Shield];

/// The board, a key to its signs, its notes, and the players.
pub fn text(board: &Board, players: &[PlayerState], language: Language) -> Vec<String> {
    let (grid, seats, named) = (Grid::of(board), seats_by_square(players), players::named(players));
    let marks = marks(named.iter().map(|seat| &players[*seat]));
    let marks: BTreeMap<_, _> = named.iter().copied().zip(marks).collect();
    let room_for_notes = usize::from(!board.notes().is_empty());
    let width = board.last().to_string().len().max(3) + room_for_notes + PIECE_ROOM;
    let words = SPECIALS.map(|special| sign_of(special, language)).into_iter();
    let words = words.chain([say!(language, "picture-sign-finish")]);
    let width = words.map(|word| word.width()).fold(width, usize::max);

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
        let cells =
            squares.flatten().map(|square| format!("{}{edge}", centred(&fill(square), width)));
        format!("{}{edge}{}", " ".repeat(gap), cells.collect::<String>())
    };
    let rule = |row| line(row, '+', &|_| "-".repeat(width));

    let mut lines = Vec::new();
    for row in 0..grid.rows {
        lines.push(rule(row));
        lines.push(line(row, '|', &heading));
        lines.push(line(row, '|', &|square| sign(board, square, language)));
    }
    lines.push(rule(grid.rows - 1));
    lines.extend(key(board, language));
    lines.extend(notes(board));
    lines.extend(roster(players, &named, &marks, language));
    lines
}

/// Text has no way to draw a move, so it has this line under the players.
pub fn move_in_words(scene: Scene<'_>, language: Language) -> Option<String> {
    let first = scene.latest_move.first()?;
    let last = scene.latest_move.iter().rfind(|step| step.player == first.player)?;
    let name = players::name(scene.players.iter().find(|it| it.player.id == first.player)?);
    let (from, to) = (first.from.number(), last.to.number());
    (from != to).then(|| say!(language, "picture-move", name = name, from = from, to = to))
}

/// Unlike `format!`, it counts a Chinese character as two columns.
fn centred(text: &str, columns: usize) -> String {
    let spare = columns.saturating_sub(text.width());
    format!("{}{text}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)))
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

fn sign(board: &Board, square: Square, language: Language) -> String {
    if let Some(jump) = board.jump_from(square) {
        let arrow = if jump.is_snake() { 'v' } else { '^' };
        let footnote = if jump.until_turn.is_some() { "*" } else { "" };
        return format!("{arrow}{}{footnote}", jump.to);
    }
    match board.special_on(square) {
        Some(special) => sign_of(special, language),
        None if square == board.last() => say!(language, "picture-sign-finish"),
        None => String::new(),
    }
}

/// A word that fits a square.
pub fn sign_of(special: Special, language: Language) -> String {
    match special {
        Special::Booster => say!(language, "picture-sign-booster"),
        Special::MissTurn => say!(language, "picture-sign-miss"),
        Special::Shield => say!(language, "picture-sign-shield"),
    }
}

fn meaning_of(special: Special, language: Language) -> String {
    let sign = sign_of(special, language);
    match special {
        Special::Booster => say!(language, "picture-key-booster", sign = sign),
        Special::MissTurn => say!(language, "picture-key-miss", sign = sign),
        Special::Shield => say!(language, "picture-key-shield", sign = sign),
    }
}

/// Explains only the signs that this board has.
fn key(board: &Board, language: Language) -> Vec<String> {
    let jumps = [(false, "picture-key-ladder"), (true, "picture-key-snake")]
        .into_iter()
        .filter(|(is_snake, _)| board.jumps().iter().any(|jump| jump.is_snake() == *is_snake))
        .map(|(_, meaning)| say!(language, meaning));
    let specials = SPECIALS
        .into_iter()
        .filter(|kind| board.specials().iter().any(|(_, special)| special == kind))
        .map(|special| meaning_of(special, language));
    let notes = [(false, "picture-key-note"), (true, "picture-key-challenge")]
        .into_iter()
        .filter(|(challenge, _)| board.notes().iter().any(|note| note.challenge == *challenge))
        .map(|(_, meaning)| say!(language, meaning));
    let footnotes = board.jumps().iter().filter_map(|jump| {
        let (from, to, turn) = (jump.from.number(), jump.to.number(), jump.until_turn?);
        Some(format!(
            "* {}",
            say!(language, "picture-key-until", from = from, to = to, turn = turn)
        ))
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

/// Safe to show, with its line breaks, which set a question's choices apart. Blank lines are left out.
pub(super) fn in_lines(text: &str) -> String {
    let lines = text.split(['\n', '\r']).map(one_line).filter(|line| !line.is_empty());
    lines.collect::<Vec<_>>().join("\n")
}

/// Names come last, where neither their length nor their direction can upset the columns.
fn roster(
    players: &[PlayerState],
    named: &[usize],
    marks: &BTreeMap<usize, char>,
    language: Language,
) -> Vec<String> {
    let places: Vec<_> = named.iter().map(|seat| whereabouts(&players[*seat], language)).collect();
    let Some(width) = places.iter().map(|place| place.width()).max() else { return Vec::new() };
    let entries = named.iter().zip(&places).map(|(seat, place)| {
        let padding = " ".repeat(width - place.width());
        format!("{}  {place}{padding}  {}", marks[seat], players::name(&players[*seat]))
    });
    let rest = players::the_rest(players, named.len(), language);
    [String::new()].into_iter().chain(entries).chain(rest).collect()
}
