//! The words that people use in board files, in any case and spelling: `from_square`, `Snake Head`.

use crate::proto::SpecialKind;

/// A kind of jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Snake,
    Ladder,
}

/// What a column of kinds can say that a square is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SquareKind {
    Jump(Kind),
    Special(SpecialKind),
    Note,
    Question,
    Plain,
    Finish,
}

/// What a column, or a field of an object, holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    /// The square that a row is about, and where its jump starts if it has one.
    Square,
    From,
    To,
    /// Where a snake starts.
    Head,
    /// Where a snake starts, or a ladder ends.
    Top,
    Bottom,
    /// A distance with a sign.
    Move,
    Forward,
    Back,
    UntilTurn,
    Kind,
    /// Whether the square has a question.
    Tick,
    // Of these three, a row shows the first that it has.
    Question,
    Text,
    Note,
}

impl Role {
    pub fn is_end_of_jump(self) -> bool {
        !matches!(self, Self::UntilTurn | Self::Kind) && !self.is_prose()
    }

    pub fn is_prose(self) -> bool {
        matches!(self, Self::Tick | Self::Question | Self::Text | Self::Note)
    }
}

const KINDS: [(&str, Kind); 3] =
    [("snake", Kind::Snake), ("chute", Kind::Snake), ("ladder", Kind::Ladder)];

const PLACES: [&str; 8] = ["square", "position", "pos", "cell", "point", "tile", "space", "field"];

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

impl SquareKind {
    pub fn named(name: &str) -> Option<Self> {
        const FILLERS: [&str; 7] = ["a", "an", "one", "your", "the", "next", "square"];
        let words = name.split(|it: char| !it.is_alphanumeric()).map(str::to_lowercase);
        let words: String = words.filter(|word| !FILLERS.contains(&word.as_str())).collect();
        Some(match words.strip_prefix("specialkind").unwrap_or(&words) {
            "miss" | "missturn" | "missgo" | "skip" | "skipturn" | "skipgo" | "loseturn"
            | "losego" => Self::Special(SpecialKind::MissTurn),
            "booster" | "boost" | "again" | "rollagain" | "throwagain" | "goagain"
            | "playagain" | "extraroll" | "extraturn" | "extrago" | "anotherroll"
            | "anotherturn" | "anothergo" => Self::Special(SpecialKind::Booster),
            "shield" => Self::Special(SpecialKind::Shield),
            "question" | "challenge" | "quiz" => Self::Question,
            "note" | "text" | "message" | "info" => Self::Note,
            "plain" | "normal" | "none" | "blank" | "empty" | "start" => Self::Plain,
            "finish" => Self::Finish,
            other => Self::Jump(Kind::named(other)?),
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
    let mut numberings = PLACES.iter().filter_map(|place| name.strip_prefix(place));
    if numberings.any(|rest| ["", "number", "no", "num", "id"].contains(&rest)) {
        return Some((kind, Role::Square));
    }
    let singular = name.strip_suffix('s').unwrap_or(name);
    let mut places = PLACES.iter();
    let name =
        places.find_map(|it| name.strip_suffix(it).or(singular.strip_suffix(it))).unwrap_or(name);
    let verbs = ["goes", "go", "moves", "move", "jumps", "jump", "leads", "climb", "slide"];
    let way = verbs.iter().find_map(|verb| name.strip_prefix(verb)).unwrap_or(name);
    let role = match (name, way) {
        (_, "backto" | "downto") => return Some((kind.or(Some(Kind::Snake)), Role::To)),
        (_, "forwardto" | "upto") => return Some((kind.or(Some(Kind::Ladder)), Role::To)),
        (_, "to") | ("end" | "tail" | "destination" | "dest" | "dst" | "target", _) => Role::To,
        (_, "back" | "backward" | "backwards") => Role::Back,
        (_, "forward" | "forwards" | "ahead" | "advance") => Role::Forward,
        ("move" | "moveby" | "offset", _) => Role::Move,
        ("from" | "start" | "begin" | "source" | "src" | "origin", _) => Role::From,
        ("head" | "mouth", _) => Role::Head,
        ("top", _) => Role::Top,
        ("bottom" | "foot" | "base", _) => Role::Bottom,
        ("untilturn", _) => Role::UntilTurn,
        ("kind" | "type" | "squaretype" | "special" | "action" | "effect", _) => Role::Kind,
        ("text" | "message", _) => Role::Text,
        ("note" | "notes", _) => Role::Note,
        ("question" | "questions" | "questiontext" | "challenge", _) => Role::Question,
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

/// Whether a sheet or a group of columns with this name holds what players must not see. One that
/// is called "Questions and answers" holds their questions too.
pub fn is_answer(name: &str) -> bool {
    const SIGNS: [&str; 6] = ["answer", "solution", "choice", "option", "correct", "markscheme"];
    let name = plain(name);
    name == "key" || SIGNS.iter().any(|sign| name.contains(sign)) && !name.contains("question")
}

/// Whether a JSON field with this name is no part of a board, even if it holds numbers.
pub fn is_aside(name: &str) -> bool {
    const ASIDES: &str = "id no index length name title label description note notes comment \
                          comments points author date version color colour expectedturns";
    let name = plain(name);
    is_answer(&name)
        || ASIDES.split(' ').any(|aside| aside == name)
        || ["player", "players", "dice"].iter().any(|it| name.starts_with(it) || name.ends_with(it))
}

pub fn has_digits(text: &str) -> bool {
    text.contains(char::is_numeric)
}
