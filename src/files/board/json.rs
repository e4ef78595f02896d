//! Boards in JSON: the contract's own, and the layouts that other programs use.

use std::fmt;

use anyhow::{Context, anyhow, bail, ensure};
use serde::{Deserializer, de};
use serde_json::{Value, value::RawValue};

use super::{
    jump,
    sketch::{Line, Sketch},
    words::{self, Kind, Role},
};
use crate::{
    files::text::{cause_of, json_error},
    proto,
    rules::{JumpDraft, quoted},
};

pub fn read(text: &str) -> anyhow::Result<Sketch> {
    // Parsing in full explains bad syntax better than skipping over a raw value does.
    serde_json::from_str::<Value>(text).map_err(json_error)?;
    let root: &RawValue = serde_json::from_str(text).map_err(json_error)?;
    let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut reader = Reader { text, line_ends, sketch: Sketch::default() };
    let Some(fields) = fields_of(root) else {
        reader.jumps(root, None)?;
        return Ok(reader.sketch);
    };
    for (name, value) in fields {
        match fields_of(value).filter(|_| words::plain(&name) == "board") {
            Some(board) => board.iter().try_for_each(|(name, value)| reader.field(name, value))?,
            None => reader.field(&name, value)?,
        }
    }
    Ok(reader.sketch)
}

struct Reader<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
    sketch: Sketch,
}

impl Reader<'_> {
    /// A raw value is a slice of the text, so its address says where it is.
    fn line_of(&self, value: &RawValue) -> Line {
        let offset = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        self.line_ends.partition_point(|end| *end < offset) + 1
    }

    /// Runs `read`, and puts the line of `value` before its error.
    fn at(
        &mut self,
        value: &RawValue,
        read: impl FnOnce(&mut Sketch, Line) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let line = self.line_of(value);
        read(&mut self.sketch, line).with_context(|| format!("line {line}"))
    }

    fn add(&mut self, value: &RawValue, jump: anyhow::Result<JumpDraft>) -> anyhow::Result<()> {
        self.at(value, |sketch, line| jump.map(|jump| sketch.jumps.push((line, jump))))
    }

    /// A field of the board itself.
    fn field(&mut self, name: &str, value: &RawValue) -> anyhow::Result<()> {
        match (words::plain(name).as_str(), Kind::named(name), items_of(value)) {
            (_, kind @ Some(_), _) => self.jumps(value, kind),
            ("jumps" | "moves" | "portals" | "snakesandladders", ..) => self.jumps(value, None),
            ("specials", _, Some(specials)) => specials.into_iter().try_for_each(|special| {
                self.at(special, |sketch, line| {
                    let special = proto::json::parse(special.get());
                    sketch
                        .specials
                        .push((line, special.map_err(|error| anyhow!(cause_of(&error)))?));
                    Ok(())
                })
            }),
            _ if words::has_digits(name) && !name.starts_with(char::is_alphabetic) => {
                self.add(value, entry(name, value, None))
            }
            _ => self.at(value, |sketch, line| property(sketch, line, name, value)),
        }
    }

    /// A list of jumps, a map from square to square, or a list beside its `count`.
    fn jumps(&mut self, group: &RawValue, kind: Option<Kind>) -> anyhow::Result<()> {
        if let Some(items) = items_of(group) {
            return items.into_iter().try_for_each(|value| self.add(value, item(value, kind)));
        }
        let Some(fields) = fields_of(group) else {
            return self.at(group, |_, _| bail!("{} is not a list of jumps", shown(group)));
        };
        let (before, mut counts) = (self.sketch.jumps.len(), Vec::new());
        for (name, value) in fields {
            match words::plain(&name).as_str() {
                "count" => counts.push(value),
                "pairs" | "positions" | "list" | "items" if items_of(value).is_some() => {
                    self.jumps(value, kind)?;
                }
                _ => self.add(value, entry(&name, value, kind))?,
            }
        }
        counts.into_iter().try_for_each(|count| {
            self.at(count, |sketch, _| {
                let (count, listed) = (number(count)?, sketch.jumps.len() - before);
                let agree = usize::try_from(count) == Ok(listed);
                ensure!(agree, "the count is {count}, but {listed} jumps are listed");
                Ok(())
            })
        })
    }
}

fn property(sketch: &mut Sketch, line: Line, name: &str, value: &RawValue) -> anyhow::Result<()> {
    match words::plain(name).as_str() {
        "preset" => sketch.preset = scalar(value),
        "rows" | "height" => sketch.rows.set(line, number(value)?)?,
        "columns" | "cols" | "width" => sketch.columns.set(line, number(value)?)?,
        // Passing over these would analyse or play another game than the file describes.
        "rules" | "dice" if fields_of(value).is_some() => {
            bail!("a board file cannot set the {name}; remove them, and use flags instead")
        }
        _ if words::is_size(name) => sketch.size.set(line, number(value)?)?,
        _ => ensure!(
            can_pass_over(name, value),
            "{} is no part of a board; remove it, or call it squares, jumps, snakes or ladders",
            quoted(name)
        ),
    }
    Ok(())
}

/// Whether a field that has no place on a board can be left out without losing part of one.
fn can_pass_over(name: &str, value: &RawValue) -> bool {
    words::is_aside(name) || !words::has_digits(value.get())
}

/// As in `"16": 6`.
fn entry(from: &str, to: &RawValue, kind: Option<Kind>) -> anyhow::Result<JumpDraft> {
    jump::pair(words::number(from)?, number(to)?, kind)
}

/// As in `[16, 6]` or `{"from": 16, "to": 6}`.
fn item(item: &RawValue, mut kind: Option<Kind>) -> anyhow::Result<JumpDraft> {
    if let Some(&[from, to]) = items_of(item).as_deref() {
        return jump::pair(number(from)?, number(to)?, kind);
    }
    let fields = fields_of(item).with_context(|| {
        format!(r#"{} is not a jump; write [16, 6] or {{"from": 16, "to": 6}}"#, shown(item))
    })?;
    let mut known = Vec::new();
    for (name, value) in &fields {
        match words::role(name) {
            Some((named_kind, role)) => {
                kind = kind.or(named_kind);
                known.push((role, scalar(value)));
            }
            None => ensure!(
                can_pass_over(name, value),
                "{} is no part of a jump; remove it, or call it from or to",
                quoted(name)
            ),
        }
    }
    // The contract's JSON leaves out zeros, and with them the end of a snake to square 0.
    let is_contracts = fields.iter().any(|(name, _)| words::plain(name) == "fromsquare");
    if is_contracts && known.iter().all(|(role, _)| matches!(role, Role::From | Role::UntilTurn)) {
        known.push((Role::To, "0".to_owned()));
    }
    jump::named(&known.iter().map(|(role, value)| (*role, &**value)).collect::<Vec<_>>(), kind)
}

/// A string's content, or any other value as it is written.
fn scalar(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned())
}

fn number(value: &RawValue) -> anyhow::Result<i32> {
    words::number(&scalar(value))
}

fn shown(value: &RawValue) -> String {
    quoted(&scalar(value).split_whitespace().collect::<Vec<_>>().join(" "))
}

fn items_of(value: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(value.get()).ok()
}

/// An object's fields in order. A map would keep only the last of two jumps from one square.
fn fields_of(value: &RawValue) -> Option<Vec<(String, &RawValue)>> {
    struct InOrder;

    impl<'a> de::Visitor<'a> for InOrder {
        type Value = Vec<(String, &'a RawValue)>;

        fn expecting(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<M: de::MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }

    serde_json::Deserializer::from_str(value.get()).deserialize_map(InOrder).ok()
}
