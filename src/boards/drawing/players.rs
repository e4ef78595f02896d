//! What every picture says of the players.

use std::{cmp::Reverse, collections::BTreeMap};

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use crate::{
    language::{Language, say},
    rules::{PlayerState, Square, safe_name},
};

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
pub fn the_rest(players: &[PlayerState], named: usize, language: Language) -> Option<String> {
    let count = players.len() - named;
    (count > 0).then(|| say!(language, "picture-more-players", count = count))
}

/// The first letter or digit of the name as a capital, or else its first sign, such as an emoji.
/// It keeps its accents and vowel signs.
fn initial(state: &PlayerState) -> String {
    let seen = state.player.display_name.graphemes(true).filter(|it| safe_name(it) == *it);
    let letter = seen.clone().find(|it| it.starts_with(char::is_alphanumeric));
    let first = letter.or_else(|| seen.clone().find(|it| !it.is_ascii())).unwrap_or("?");
    let capital = first.to_uppercase();
    capital.graphemes(true).next().unwrap_or(first).to_owned()
}

/// What is written on each piece in a picture: the initial, and from the second who has it, a
/// number too, as in A, A2, A3. A name that ends in a number, such as "Player 3", keeps that one.
pub fn labels(players: &[&PlayerState]) -> Vec<String> {
    let mut labels = vec![String::new(); players.len()];
    let mut order = Vec::from_iter(players.iter().map(|state| own_number(state)).enumerate());
    order.sort_by_key(|(_, number)| number.is_none());
    for (index, number) in order {
        let initial = initial(players[index]);
        let (stem, joint) = match number {
            Some(number) => (format!("{initial}{number}"), "."),
            None => (initial, ""),
        };
        let mut label = stem.clone();
        for count in 2.. {
            if !labels.contains(&label) {
                break;
            }
            label = format!("{stem}{joint}{count}");
        }
        labels[index] = label;
    }
    labels
}

/// The short number that ends a name which has letters too.
fn own_number(state: &PlayerState) -> Option<&str> {
    let name = state.player.display_name.trim_end();
    let (words, number) =
        name.split_at(name.trim_end_matches(|it: char| it.is_ascii_digit()).len());
    (words.contains(char::is_alphabetic) && (1..=4).contains(&number.len())).then_some(number)
}

/// A character for each piece in a grid of text: the initial where it is free, else the small
/// letter, else one that nobody has.
pub fn marks<'a>(players: impl IntoIterator<Item = &'a PlayerState>) -> Vec<char> {
    let letter = |state| initial(state).chars().next().unwrap_or(NO_LETTER);
    let initials: Vec<_> = players.into_iter().map(letter).collect();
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
pub fn whereabouts(state: &PlayerState, language: Language) -> String {
    let square = match state.square {
        _ if state.left => say!(language, "picture-left"),
        Square::OFF_BOARD => say!(language, "picture-at-start"),
        square => say!(language, "picture-on-square", square = square.number()),
    };
    match state.place {
        Some(place) => language.list([say!(language, "picture-place", place = place), square]),
        None if state.left => square,
        None => {
            let rolls = state.rolls_in_hand;
            let facts = [
                Some(square),
                state.challenged.then(|| say!(language, "picture-challenged")),
                state.shield.then(|| say!(language, "picture-has-shield")),
                state.misses_turn.then(|| say!(language, "picture-misses-turn")),
                (rolls > 0).then(|| say!(language, "picture-rolls-in-hand", count = rolls)),
            ];
            language.list(facts.into_iter().flatten())
        }
    }
}

pub fn name(state: &PlayerState) -> String {
    safe_name(&state.player.display_name)
}
