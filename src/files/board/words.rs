//! The words that people use in board files, in any case and spelling: `from_square`, `Snake Head`.
//!
//! The words come from `headings.ftl`. The ways of putting them together are those of English.

use std::sync::LazyLock;

use crate::{
    files::vocabulary::{Vocabulary, plain},
    proto::SpecialKind,
};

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

/// What a cell above the headings can say of the whole board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Preset,
    Size,
    Rows,
    Columns,
}

type Words<T> = LazyLock<Vocabulary<T>>;

static JUMPS: Words<Kind> = LazyLock::new(|| {
    Vocabulary::of(&[("headings-snake", Kind::Snake), ("headings-ladder", Kind::Ladder)])
});

static PLURAL_JUMPS: Words<Kind> = LazyLock::new(|| {
    Vocabulary::of(&[("headings-snakes", Kind::Snake), ("headings-ladders", Kind::Ladder)])
});

static SQUARE_KINDS: Words<SquareKind> = LazyLock::new(|| {
    Vocabulary::of(&[
        ("headings-miss-turn", SquareKind::Special(SpecialKind::MissTurn)),
        ("headings-roll-again", SquareKind::Special(SpecialKind::Booster)),
        ("headings-shield", SquareKind::Special(SpecialKind::Shield)),
        ("headings-question", SquareKind::Question),
        ("headings-quiz", SquareKind::Question),
        ("headings-text", SquareKind::Note),
        ("headings-note", SquareKind::Note),
        ("headings-info", SquareKind::Note),
        ("headings-plain", SquareKind::Plain),
        ("headings-finish", SquareKind::Finish),
    ])
});

static PLACES: Words<()> =
    LazyLock::new(|| Vocabulary::of(&[("headings-square", ()), ("headings-position", ())]));

static ROLES: Words<(Option<Kind>, Role)> = LazyLock::new(|| {
    Vocabulary::of(&[
        ("headings-from", (None, Role::From)),
        ("headings-to", (None, Role::To)),
        ("headings-down-to", (Some(Kind::Snake), Role::To)),
        ("headings-up-to", (Some(Kind::Ladder), Role::To)),
        ("headings-head", (None, Role::Head)),
        ("headings-top", (None, Role::Top)),
        ("headings-bottom", (None, Role::Bottom)),
        ("headings-move", (None, Role::Move)),
        ("headings-forward", (None, Role::Forward)),
        ("headings-back", (None, Role::Back)),
        ("headings-until-turn", (None, Role::UntilTurn)),
        ("headings-kind", (None, Role::Kind)),
        ("headings-effect", (None, Role::Kind)),
        ("headings-question", (None, Role::Question)),
        ("headings-text", (None, Role::Text)),
        ("headings-note", (None, Role::Note)),
    ])
});

static PROPERTIES: Words<Property> = LazyLock::new(|| {
    Vocabulary::of(&[
        ("headings-size", Property::Size),
        ("headings-rows", Property::Rows),
        ("headings-columns", Property::Columns),
    ])
});

/// Whether a name that holds the word is a secret's.
static SIGNS: Words<bool> =
    LazyLock::new(|| Vocabulary::of(&[("headings-secret", true), ("headings-question", false)]));

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        match plain(name).as_str() {
            "s" => Some(Self::Snake),
            "l" => Some(Self::Ladder),
            name => JUMPS.get(name).or_else(|| Self::of_several(name)),
        }
    }

    pub fn of_several(name: &str) -> Option<Self> {
        PLURAL_JUMPS.get(name)
    }
}

impl SquareKind {
    pub fn named(name: &str) -> Option<Self> {
        const FILLERS: [&str; 7] = ["a", "an", "one", "your", "the", "next", "square"];
        let words = name.split(|it: char| !it.is_alphanumeric()).map(str::to_lowercase);
        let words: String = words.filter(|word| !FILLERS.contains(&word.as_str())).collect();
        let bare = words.strip_prefix("specialkind").unwrap_or(&words);
        let known = |name| SQUARE_KINDS.get(name).or_else(|| Kind::named(name).map(Self::Jump));
        known(name).or_else(|| known(bare))
    }
}

/// A name such as `ladder_top` gives the kind too.
pub fn role(name: &str) -> Option<(Option<Kind>, Role)> {
    let name = plain(name);
    ROLES.get(&name).or_else(|| role_in_phrase(&name)).or_else(|| {
        JUMPS.iter().find_map(|(word, kind)| {
            let (_, role) = role_in_phrase(name.strip_prefix(word)?)?;
            Some((Some(kind), role))
        })
    })
}

/// As in `square number`, `end square` or `goes back to`.
fn role_in_phrase(name: &str) -> Option<(Option<Kind>, Role)> {
    const VERBS: [&str; 9] =
        ["goes", "go", "moves", "move", "jumps", "jump", "leads", "climb", "slide"];
    let places = || PLACES.iter().map(|(place, ())| place);
    let mut numberings = places().filter_map(|place| name.strip_prefix(place));
    if numberings.any(|rest| ["", "number", "no", "num", "id"].contains(&rest)) {
        return Some((None, Role::Square));
    }
    let singular = name.strip_suffix('s').unwrap_or(name);
    let stems = places().filter_map(|it| name.strip_suffix(it).or(singular.strip_suffix(it)));
    stems.chain([name]).find_map(|stem| {
        let ways = VERBS.iter().filter_map(|verb| ROLES.get(stem.strip_prefix(verb)?));
        let mut ways = ways.filter(|(_, it)| matches!(it, Role::To | Role::Forward | Role::Back));
        ROLES.get(stem).or_else(|| ways.next())
    })
}

pub fn property(name: &str) -> Option<Property> {
    const QUALIFIERS: [&str; 5] = ["board", "grid", "total", "numberof", "num"];
    let name = plain(name);
    let qualified = QUALIFIERS.iter().find_map(|word| PROPERTIES.get(name.strip_prefix(word)?));
    let size = qualified.filter(|property| *property == Property::Size);
    PROPERTIES.get(&name).or(size).or((name == "preset").then_some(Property::Preset))
}

pub fn is_size(name: &str) -> bool {
    property(name) == Some(Property::Size)
}

/// Whether a sheet or a group of columns with this name holds what players must not see. One that
/// is called "Questions and answers" holds their questions too.
pub fn is_answer(name: &str) -> bool {
    let name = plain(name);
    let mut signs = SIGNS.iter().filter(|(word, _)| name.contains(word)).peekable();
    name == "key" || signs.peek().is_some() && signs.all(|(_, is_secret)| is_secret)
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
