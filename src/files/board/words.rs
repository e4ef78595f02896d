//! The words that people use in board files, in any case and spelling: `from_square`, `Snake Head`.

use std::fmt;

use anyhow::Context;

use crate::rules::quoted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Snake,
    Ladder,
}

/// What a column, or a field of a jump, holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    From,
    To,
    /// Where a snake starts.
    Head,
    /// Where a snake starts, or a ladder ends.
    Top,
    Bottom,
    UntilTurn,
    Kind,
}

const KINDS: [(&str, Kind); 3] =
    [("snake", Kind::Snake), ("chute", Kind::Snake), ("ladder", Kind::Ladder)];

/// Lower case, with nothing but its letters and digits.
pub fn plain(name: &str) -> String {
    name.chars().filter(|character| character.is_alphanumeric()).collect::<String>().to_lowercase()
}

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        match plain(name).as_str() {
            "s" => Some(Self::Snake),
            "l" => Some(Self::Ladder),
            name => split_kind(name).filter(|(_, rest)| ["", "s"].contains(rest)).map(|it| it.0),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::Snake => "snake",
            Self::Ladder => "ladder",
        })
    }
}

fn split_kind(plain_name: &str) -> Option<(Kind, &str)> {
    KINDS.iter().find_map(|(word, kind)| Some((*kind, plain_name.strip_prefix(word)?)))
}

/// A name such as `ladder_top` gives the kind too.
pub fn role(name: &str) -> Option<(Option<Kind>, Role)> {
    let name = plain(name);
    let (kind, name) = split_kind(&name).map_or((None, &*name), |(kind, rest)| (Some(kind), rest));
    let places = ["square", "position", "pos", "cell", "point"];
    let role = match places.iter().find_map(|place| name.strip_suffix(place)).unwrap_or(name) {
        "from" | "start" | "begin" | "source" | "src" | "origin" => Role::From,
        "to" | "end" | "tail" | "destination" | "dest" | "dst" | "target" => Role::To,
        "head" | "mouth" => Role::Head,
        "top" => Role::Top,
        "bottom" | "foot" | "base" => Role::Bottom,
        "untilturn" => Role::UntilTurn,
        "kind" | "type" => Role::Kind,
        _ => return None,
    };
    Some((kind, role))
}

pub fn is_size(name: &str) -> bool {
    let name = plain(name);
    let qualifiers = ["board", "grid", "total", "numberof", "num"];
    let name = qualifiers.iter().find_map(|word| name.strip_prefix(word)).unwrap_or(&name);
    ["size", "length", "squares", "cells", "tiles"].contains(&name)
}

/// Whether a field with this name is no part of a board, even if it holds numbers.
pub fn is_aside(name: &str) -> bool {
    const ASIDES: &str = "id no index length name title label description note notes comment \
                          author date version color colour expectedturns";
    let name = plain(name);
    // A table's index often has no name.
    name.is_empty()
        || ASIDES.split(' ').any(|aside| aside == name)
        || ["player", "players", "dice"].iter().any(|it| name.starts_with(it) || name.ends_with(it))
}

pub fn has_digits(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// Takes `16.0` and `1.6E+01` too, as spreadsheets write them.
pub fn number(text: &str) -> anyhow::Result<i32> {
    let text = text.trim();
    // In much of the world, 1.000 is a thousand.
    let value = text.parse::<f64>().ok().filter(|_| !text.ends_with(".000"));
    let whole = value.filter(|value| f64::from(*value as i32) == *value);
    whole.map(|value| value as i32).with_context(|| match text {
        "" => "a number is missing".to_owned(),
        _ => format!("{} is not a plain whole number, such as 16", quoted(text)),
    })
}
