//! A list's header, which says what each column of the rows under it holds.

use std::collections::BTreeMap;

use anyhow::{Context, ensure};

use super::{
    jump,
    row::Row,
    words::{self, Kind, Role, number},
};
use crate::rules::{JumpDraft, quoted};

pub struct Header {
    separator: Option<char>,
    names: Vec<String>,
}

impl Header {
    /// `None` if the row is not a header.
    pub fn of(row: Row<'_>) -> anyhow::Result<Option<Self>> {
        let separator = row.separator();
        let Ok(names) = row.cells(separator) else { return Ok(None) };
        let is_square = |role: &(_, Role)| !matches!(role.1, Role::Kind | Role::UntilTurn);
        let squares = names.iter().filter_map(|name| words::role(name)).filter(is_square).count();
        let kinds = names.iter().filter_map(|name| Kind::named(name)).count();
        let filled = names.iter().filter(|name| !name.is_empty()).count();

        // A title may hold a word such as "to" or "top" too.
        let is_title = separator.is_none() && squares + 2 < filled;
        if is_title || names.iter().any(|name| number(name).is_ok()) {
            return Ok(None);
        }
        let is_unclear =
            squares == 1 && separator.is_some() && filled > 1 || kinds > 1 && kinds == filled;
        ensure!(!is_unclear, "the header does not say where jumps start and end; use from and to");
        Ok((squares > 1).then_some(Self { separator, names }))
    }

    /// More than one, if snakes and ladders have columns of their own.
    pub fn jumps(&self, row: Row<'_>, section: Option<Kind>) -> anyhow::Result<Vec<JumpDraft>> {
        // Under a plain `from,to`, rows may be typed as `16 -> 6`.
        let cells = row.cells(self.separator.filter(|_| row.separator().is_some()))?;
        let mut by_kind = BTreeMap::<_, Vec<_>>::new();
        for (column, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let name = self.names.get(column);
            let name = name.with_context(|| format!("{} is under no column", quoted(cell)))?;
            match words::role(name) {
                Some((kind, role)) => by_kind.entry(kind).or_default().push((role, &**cell)),
                None => ensure!(
                    words::is_aside(name, cell),
                    "the column {} is no part of a jump; remove it, or call it note",
                    quoted(name)
                ),
            }
        }
        ensure!(!by_kind.is_empty(), "{} has no squares", quoted(row.text()));
        by_kind.into_iter().map(|(kind, fields)| jump::named(&fields, kind.or(section))).collect()
    }
}
