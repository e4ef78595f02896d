//! A list's header, which says what each column of the rows under it holds.

use std::collections::BTreeMap;

use anyhow::{bail, ensure};

use super::{
    jump,
    row::Row,
    words::{self, Kind, Role, number},
};
use crate::rules::{JumpDraft, quoted};

pub struct Header {
    separator: Option<char>,
    columns: Vec<Column>,
}

enum Column {
    /// With the kind of jump that it is for, if snakes and ladders stand side by side.
    Known(Option<Kind>, Role),
    Aside,
    /// It may hold text, but no numbers.
    Unknown(String),
}

impl Column {
    fn named(name: String) -> Self {
        match words::role(&name) {
            Some((kind, role)) => Self::Known(kind, role),
            None if words::is_aside(&name) => Self::Aside,
            None => Self::Unknown(name),
        }
    }

    fn is_square(&self) -> bool {
        matches!(self, Self::Known(_, role) if !matches!(role, Role::Kind | Role::UntilTurn))
    }
}

impl Header {
    /// `None` if the row is not a header.
    pub fn of(row: Row<'_>) -> anyhow::Result<Option<Self>> {
        let separator = row.separator();
        let names = row.cells(separator).unwrap_or_default();
        if names.iter().any(|name| number(name).is_ok()) {
            return Ok(None);
        }
        let filled = names.iter().filter(|name| !name.is_empty()).count();
        let kinds = names.iter().filter_map(|name| Kind::named(name)).count();
        let columns: Vec<_> = names.into_iter().map(Column::named).collect();
        let squares = columns.iter().filter(|column| column.is_square()).count();

        let names_one_end = squares == 1 && separator.is_some() && filled > 1;
        let names_only_kinds = kinds > 1 && kinds == filled;
        ensure!(
            !names_one_end && !names_only_kinds,
            "the header does not say where jumps start and end; use from and to"
        );
        // A title may hold words such as "to" and "top" too.
        let is_title = separator.is_none() && filled > squares + 2;
        Ok((squares > 1 && !is_title).then_some(Self { separator, columns }))
    }

    /// More than one, if snakes and ladders have columns of their own.
    pub fn jumps(&self, row: Row<'_>, section: Option<Kind>) -> anyhow::Result<Vec<JumpDraft>> {
        // Under a plain `from,to`, rows may be typed as `16 -> 6`.
        let cells = row.cells(self.separator.filter(|_| row.separator().is_some()))?;
        let mut by_kind = BTreeMap::<_, Vec<_>>::new();
        for (index, cell) in cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            match self.columns.get(index) {
                None => bail!("{} is under no column", quoted(cell)),
                Some(Column::Known(kind, role)) => {
                    by_kind.entry(*kind).or_default().push((*role, &**cell));
                }
                Some(Column::Unknown(name)) if words::has_digits(cell) => bail!(
                    "the column {} is no part of a jump; remove it, or call it note",
                    quoted(name)
                ),
                Some(Column::Unknown(_) | Column::Aside) => {}
            }
        }
        ensure!(!by_kind.is_empty(), "{} has no squares", quoted(row.text()));
        by_kind.into_iter().map(|(kind, fields)| jump::named(&fields, kind.or(section))).collect()
    }
}
