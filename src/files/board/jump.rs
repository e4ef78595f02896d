//! One snake or ladder, from a pair of squares or from named fields.

use anyhow::{Context, bail, ensure};

use super::words::{Kind, Role, number};
use crate::rules::{JumpDraft, quoted};

/// `kinds` is what the file calls the jump: by its row, its column, its list or its section.
pub fn pair(
    from: i32,
    to: i32,
    kinds: impl IntoIterator<Item = Kind>,
) -> anyhow::Result<JumpDraft> {
    for kind in kinds {
        let (is_wrong, way, other) = match kind {
            Kind::Snake => (to > from, "up", Kind::Ladder),
            Kind::Ladder => (to < from, "down", Kind::Snake),
        };
        ensure!(
            !is_wrong,
            "the {kind} from {from} to {to} goes {way}; swap its squares, or call it a {other}"
        );
    }
    Ok(JumpDraft { from, to, until_turn: 0 })
}

/// A field that is blank counts as left out.
pub fn named(fields: &[(Role, &str)], listed_as: Option<Kind>) -> anyhow::Result<JumpDraft> {
    let field = |roles: &[Role], what: &str| {
        let mut values =
            fields.iter().filter(|(role, value)| roles.contains(role) && !value.is_empty());
        let value = values.next().map(|(_, value)| *value);
        ensure!(values.next().is_none(), "the jump's {what} is given twice; keep one");
        Ok(value)
    };
    let has = |wanted| fields.iter().any(|(role, _)| *role == wanted);

    let called = field(&[Role::Kind], "kind")?.map(|name| {
        Kind::named(name).with_context(|| format!("{} is neither snake nor ladder", quoted(name)))
    });
    let kind = called.transpose()?.or(listed_as).or(has(Role::Head).then_some(Kind::Snake));
    let (starts, ends) = match kind {
        Some(Kind::Snake) => (Role::Top, Role::Bottom),
        None if has(Role::Top) || has(Role::Bottom) => {
            bail!("a top and a bottom could be a snake or a ladder; add a type that says which")
        }
        _ => (Role::Bottom, Role::Top),
    };

    let square = |roles: &[Role], what| {
        number(field(roles, what)?.with_context(|| format!("the jump has no {what}"))?)
    };
    let from = square(&[Role::From, Role::Head, starts], "start")?;
    let to = square(&[Role::To, ends], "end")?;
    let until_turn = field(&[Role::UntilTurn], "until_turn")?.map_or(Ok(0), number)?;
    Ok(JumpDraft { until_turn, ..pair(from, to, kind.into_iter().chain(listed_as))? })
}
