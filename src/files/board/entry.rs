//! What one row, or one JSON object, says of one square: its jump, its special and its note.

use super::words::{self, Kind, Role, SquareKind};
use crate::{
    files::{
        cell::{self, Guard, number},
        message::{Result, message, quoted, refuse, require},
    },
    proto::{Note, SpecialKind},
    rules::JumpDraft,
};

#[derive(Clone, Default, PartialEq)]
pub struct Entry {
    pub square: i32,
    pub jump: Option<JumpDraft>,
    pub special: Option<SpecialKind>,
    pub note: Option<Note>,
    pub has_unshown_note: bool,
    pub is_last: bool,
    /// It names a square and no more. That is a fault, unless every square has a row.
    pub is_bare: bool,
}

impl Entry {
    pub fn is_plain(&self) -> bool {
        self.jump.is_none() && self.special.is_none() && self.note.is_none()
    }
}

/// `kinds` is what the file calls the jump: by its row, its column, its list or its section.
pub fn pair(from: i32, to: i32, kinds: impl IntoIterator<Item = Kind>) -> Result<Entry> {
    for kind in kinds {
        match kind {
            Kind::Snake => require!(to <= from, "files-board-snake-up", from = from, to = to),
            Kind::Ladder => require!(to >= from, "files-board-ladder-down", from = from, to = to),
        }
    }
    let jump = Some(JumpDraft { from, to, until_turn: 0 });
    Ok(Entry { square: from, jump, ..Entry::default() })
}

/// A field that is blank counts as left out.
pub fn named(fields: &[(Role, &str)], listed_as: Option<Kind>) -> Result<Entry> {
    let mut fields = Fields(fields.iter().copied().filter(|it| !cell::is_blank(it.1)).collect());
    let called = fields.kind()?;
    let called_jump = if let Some(SquareKind::Jump(kind)) = called { Some(kind) } else { None };
    let kind = called_jump.or(listed_as).or(fields.has(Role::Head).then_some(Kind::Snake));

    let (square, end) = fields.ends(kind)?;
    let until_turn = fields.one(&[Role::UntilTurn])?.map(number).transpose()?;
    let mut entry = match end {
        Some(end) => pair(square, end, kind.into_iter().chain(listed_as))?,
        None if kind.is_some() || until_turn.is_some() => refuse!("files-board-no-end"),
        None => Entry { square, ..Entry::default() },
    };
    if let Some(jump) = &mut entry.jump {
        jump.until_turn = until_turn.unwrap_or(0);
    }
    if let Some(SquareKind::Special(special)) = called {
        entry.special = Some(special);
    }
    (entry.note, entry.has_unshown_note) = fields.note(square, called);
    entry.is_last = called == Some(SquareKind::Finish);
    entry.is_bare = called.is_none() && end.is_none() && entry.note.is_none();
    Ok(entry)
}

struct Fields<'a>(Vec<(Role, &'a str)>);

impl<'a> Fields<'a> {
    fn has(&self, wanted: Role) -> bool {
        self.0.iter().any(|(role, _)| *role == wanted)
    }

    fn find(&self, roles: &[Role]) -> Result<Option<(Role, &'a str)>> {
        let mut found = self.0.iter().filter(|(role, _)| roles.contains(role));
        let first = found.next().copied();
        if let Some(((_, one), (_, other))) = first.zip(found.next()) {
            let (one, other) = (quoted(one.trim()), quoted(other.trim()));
            refuse!("files-same-headings", one = one, other = other);
        }
        Ok(first)
    }

    fn one(&self, roles: &[Role]) -> Result<Option<&'a str>> {
        Ok(self.find(roles)?.map(|(_, value)| value))
    }

    /// A kind such as `go back 3` is a field of its own, and becomes one here.
    fn kind(&mut self) -> Result<Option<SquareKind>> {
        let Some(name) = self.one(&[Role::Kind])?.map(str::trim) else { return Ok(None) };
        if let Some(kind) = SquareKind::named(name) {
            return Ok(Some(kind));
        }
        let (verb, rest) = name.split_at(name.find(cell::is_digit).unwrap_or(0));
        let (amount, unit) = rest
            .split_at(rest.find(|it: char| it == ' ' || it.is_alphabetic()).unwrap_or(rest.len()));
        match words::role(&format!("{verb}{unit}")).filter(|_| !verb.is_empty()) {
            Some((kind, role @ (Role::To | Role::Forward | Role::Back))) => {
                self.0.push((role, amount.trim_end_matches(['.', '!'])));
                Ok(kind.map(SquareKind::Jump))
            }
            _ => refuse!("files-board-unknown-kind", text = quoted(name)),
        }
    }

    /// The square, and where its jump ends if it has one.
    fn ends(&self, kind: Option<Kind>) -> Result<(i32, Option<i32>)> {
        let (starts, ends) = match kind {
            Some(Kind::Snake) => (Role::Top, Role::Bottom),
            None if self.has(Role::Top) || self.has(Role::Bottom) => {
                refuse!("files-board-top-and-bottom")
            }
            _ => (Role::Bottom, Role::Top),
        };
        let start = self.one(&[Role::Square, Role::From, Role::Head, starts])?;
        let square = number(start.ok_or(match kind {
            Some(_) => message!("files-board-no-start"),
            None => message!("files-board-no-square"),
        })?)?;

        let roles = [Role::To, ends, Role::Move, Role::Forward, Role::Back];
        let Some((role, value)) = self.find(&roles)? else { return Ok((square, None)) };
        let end = match role {
            Role::Move | Role::Forward | Role::Back => {
                square.saturating_add(distance(role, value)?)
            }
            _ => number(value)?,
        };
        // A sheet with a row for each square has several ways to say that one has no jump.
        let may_be_plain = kind.is_none() && (self.has(Role::Square) || role != Role::To);
        let is_in_doubt = may_be_plain && role == Role::To && end == 0;
        require!(!is_in_doubt, "files-board-zero");
        Ok((square, Some(end).filter(|end| !may_be_plain || *end != square)))
    }

    /// The square's one text, and whether another was left out. Teachers keep their answers in the
    /// notes beside their questions, so a question comes before a text, and a text before a note.
    fn note(&self, square: i32, called: Option<SquareKind>) -> (Option<Note>, bool) {
        let (mut texts, mut challenge) = (Vec::new(), called == Some(SquareKind::Question));
        for &(role, value) in self.0.iter().filter(|(role, _)| role.is_prose()) {
            let tick = match role {
                Role::Tick => cell::tick(value).or(cell::mark(value)),
                Role::Question => cell::tick(value),
                _ => None,
            };
            challenge |= tick.unwrap_or(role == Role::Question);
            texts.extend(tick.is_none().then_some((role, value)));
        }
        let shown =
            texts.iter().min_by_key(|(role, _)| *role).map(|(_, value)| Guard::NOTES.read(value));
        let is_noted = challenge || shown.is_some() || called == Some(SquareKind::Note);
        let note = || Note { square, text: shown.unwrap_or_default().to_owned(), challenge };
        (is_noted.then(note), texts.len() > 1)
    }
}

/// How far a jump goes: up the board, or down it if that is negative.
fn distance(role: Role, value: &str) -> Result<i32> {
    let value = value.trim();
    let digits = value.strip_prefix(['+', '-', '−', '–']).unwrap_or(value);
    let (length, sign) = (number(digits)?, &value[..value.len() - digits.len()]);
    match (role, sign) {
        _ if length == 0 => Ok(0),
        _ if length < 0 => refuse!("files-board-two-signs", text = quoted(value)),
        (Role::Move, "") => refuse!("files-board-unsigned-move", length = length),
        (Role::Move, "+") | (Role::Forward, "+" | "") => Ok(length),
        (Role::Back, "+") | (Role::Forward, _) => {
            refuse!("files-board-wrong-way", text = quoted(value))
        }
        _ => Ok(-length),
    }
}
