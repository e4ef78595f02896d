//! What every picture says of the players.

use std::collections::BTreeMap;

use crate::rules::{PlayerState, Square, escaped};

/// Shared by the players for whom no letter is left.
const NO_LETTER: char = '@';

/// A letter for each player's token: the initial where it is free, else one that nobody has.
pub fn marks(players: &[PlayerState]) -> Vec<char> {
    let mut free: Vec<_> = ('A'..='Z').chain('a'..='z').collect();
    let mut take_initial = |state: &PlayerState| {
        let initial = state.player.display_name.chars().next()?.to_ascii_uppercase();
        free.iter().position(|letter| *letter == initial).map(|index| free.remove(index))
    };
    let initials: Vec<_> = players.iter().map(&mut take_initial).collect();
    let mut free = free.into_iter();
    initials.iter().map(|initial| initial.or_else(|| free.next()).unwrap_or(NO_LETTER)).collect()
}

/// The seats of the tokens on each square. Those who left took their tokens with them.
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
            format!("{square}{shield}{miss}")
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

/// The whole display name, with what a terminal would act on or XML cannot hold spelled out.
pub fn name(state: &PlayerState) -> String {
    escaped(&state.player.display_name, |character| {
        character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}')
    })
}
