//! What every picture says of the players.

use std::{cmp::Reverse, collections::BTreeMap};

use unicode_width::UnicodeWidthChar;

use crate::rules::{PlayerState, Square, safe_name};

/// Shared by the players for whom no letter is left.
const NO_LETTER: char = '@';

/// With more players than this, a picture names only the leaders, and counts the rest.
const MAX_NAMED: usize = 100;
const LEADERS: usize = 30;

/// The seats of the players whom a picture names, in the order of its list.
pub fn named(players: &[PlayerState]) -> Vec<usize> {
    let mut seats: Vec<_> = (0..players.len()).collect();
    if seats.len() > MAX_NAMED {
        seats.sort_by_key(|seat| {
            let PlayerState { place, left, square, .. } = players[*seat];
            (place.unwrap_or(u32::MAX), left, Reverse(square))
        });
        seats.truncate(LEADERS);
    }
    seats
}

/// The line under a list that leaves players out.
pub fn the_rest(players: &[PlayerState], named: usize) -> Option<String> {
    (named < players.len()).then(|| format!("and {} more players", players.len() - named))
}

/// The first letter or digit of the name as a capital, or else its first sign, such as an emoji.
pub fn initial(state: &PlayerState) -> char {
    let name = name(state);
    let letter = state.player.display_name.chars().find(|it| it.is_alphanumeric() && is_seen(*it));
    let first = letter.or_else(|| name.chars().find(|it| !it.is_ascii() && is_seen(*it)));
    first.and_then(|first| first.to_uppercase().next()).unwrap_or('?')
}

fn is_seen(character: char) -> bool {
    !safe_name(character.encode_utf8(&mut [0; 4])).starts_with('\\')
}

/// A character for each piece in a grid of text: the initial where it is free, else the small
/// letter, else one that nobody has.
pub fn marks<'a>(players: impl IntoIterator<Item = &'a PlayerState>) -> Vec<char> {
    let initials: Vec<_> = players.into_iter().map(initial).collect();
    let mut marks = vec![None; initials.len()];
    let small = |capital: char| capital.to_lowercase().next().unwrap_or(capital);
    for form in [|capital| capital, small] {
        for (index, wanted) in initials.iter().copied().map(form).enumerate() {
            if marks[index].is_none() && keeps_columns(wanted) && !marks.contains(&Some(wanted)) {
                marks[index] = Some(wanted);
            }
        }
    }
    let mut spare = ('A'..='Z').chain('a'..='z').filter(|letter| !marks.contains(&Some(*letter)));
    marks.iter().map(|mark| mark.or_else(|| spare.next()).unwrap_or(NO_LETTER)).collect()
}

/// A wide letter would push a row's other cells along, and one of Hebrew or Arabic reorder them.
fn keeps_columns(mark: char) -> bool {
    mark.width() == Some(1) && (mark.is_uppercase() || mark.is_lowercase() || mark.is_ascii_digit())
}

/// The seats of the pieces on each square. Those who left took their pieces with them.
pub fn seats_by_square(players: &[PlayerState]) -> BTreeMap<Square, Vec<usize>> {
    let mut seats = BTreeMap::<_, Vec<_>>::new();
    for (seat, state) in players.iter().enumerate().filter(|(_, state)| !state.left) {
        seats.entry(state.square).or_default().push(seat);
    }
    seats
}

/// Where a player is, and with what: "on 42, shield".
pub fn whereabouts(state: &PlayerState) -> String {
    let square = match state.square {
        _ if state.left => "left".to_owned(),
        Square::OFF_BOARD => "at the start".to_owned(),
        square => format!("on {square}"),
    };
    match state.place {
        Some(place) => format!("{}, {square}", ordinal(place)),
        None if state.left => square,
        None => {
            let shield = if state.shield { ", shield" } else { "" };
            let miss = if state.misses_turn { ", misses a turn" } else { "" };
            let challenge = if state.challenged { ", challenged" } else { "" };
            let rolls = match state.rolls_in_hand {
                0 => String::new(),
                1 => ", 1 roll in hand".to_owned(),
                count => format!(", {count} rolls in hand"),
            };
            format!("{square}{challenge}{shield}{miss}{rolls}")
        }
    }
}

fn ordinal(number: u32) -> String {
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}

pub fn name(state: &PlayerState) -> String {
    safe_name(&state.player.display_name)
}
