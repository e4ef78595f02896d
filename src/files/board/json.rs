//! Boards in JSON: the contract's own, and the layouts that other programs use.

use std::fmt;

use serde::{Deserializer, de};
use serde_json::{Value, value::RawValue};

use super::{
    entry::{self, Entry},
    sketch::Sketch,
    words::{self, Kind, Role},
};
use crate::{
    files::{
        cell,
        message::{Result, message, quoted, refuse, require},
        report::Place,
        text::{cause_of, json_error},
        vocabulary::plain,
    },
    proto,
};

pub fn read(text: &str, sketch: &mut Sketch) -> Result<()> {
    // Parsing in full explains bad syntax better than skipping over a raw value does.
    serde_json::from_str::<Value>(text).map_err(json_error)?;
    let root: &RawValue = serde_json::from_str(text).map_err(json_error)?;
    let line_ends = text.match_indices('\n').map(|(offset, _)| offset).collect();
    let mut reader = Reader { text, line_ends, sketch };
    let Some(fields) = fields_of(root) else { return reader.jumps(root, None) };
    for (name, value) in fields {
        match fields_of(value).filter(|_| plain(&name) == "board") {
            Some(board) => board.iter().try_for_each(|(name, value)| reader.field(name, value))?,
            None => reader.field(&name, value)?,
        }
    }
    Ok(())
}

struct Reader<'a> {
    text: &'a str,
    line_ends: Vec<usize>,
    sketch: &'a mut Sketch,
}

impl Reader<'_> {
    /// A raw value is a slice of the text, so its address says where it is.
    fn line_of(&self, value: &RawValue) -> Place {
        let offset = value.get().as_ptr().addr() - self.text.as_ptr().addr();
        Place::Line(self.line_ends.partition_point(|end| *end < offset) + 1)
    }

    /// Runs `read`, and puts the line of `value` before its error.
    fn at(
        &mut self,
        value: &RawValue,
        read: impl FnOnce(&mut Sketch, &Place) -> Result<()>,
    ) -> Result<()> {
        let line = self.line_of(value);
        read(self.sketch, &line).map_err(|fault| line.says(fault))
    }

    fn add(&mut self, value: &RawValue, entry: Result<Entry>) -> Result<()> {
        self.at(value, |sketch, line| sketch.add(line, entry?))
    }

    fn add_item(&mut self, value: &RawValue, kind: Option<Kind>) -> Result<()> {
        let entry = item(value, kind, self.sketch);
        self.add(value, entry)
    }

    /// A field of the board itself.
    fn field(&mut self, name: &str, value: &RawValue) -> Result<()> {
        match (plain(name).as_str(), Kind::named(name), items_of(value)) {
            (_, kind @ Some(_), _) => self.jumps(value, kind),
            ("jumps" | "moves" | "portals" | "snakesandladders", ..) => self.jumps(value, None),
            ("specials", _, Some(specials)) => specials.into_iter().try_for_each(|special| {
                match proto::json::parse(special.get()) {
                    Ok(parsed) => self.sketch.specials.push((self.line_of(special), parsed)),
                    Err(_) => self.add_item(special, None)?,
                }
                Ok(())
            }),
            ("notes", _, Some(notes)) if notes.iter().any(|note| fields_of(note).is_some()) => {
                notes.into_iter().try_for_each(|note| {
                    self.at(note, |sketch, line| {
                        let note = proto::json::parse(note.get()).map_err(|error| {
                            message!("files-board-json-not-note", cause = cause_of(&error))
                        })?;
                        sketch.notes.push((line.clone(), note));
                        Ok(())
                    })
                })
            }
            ("specials", ..) if is_by_square(value) => self.by_square(value, Role::Kind),
            ("notes", ..) if is_by_square(value) => self.by_square(value, Role::Text),
            ("questions", ..) if is_by_square(value) => self.by_square(value, Role::Question),
            ("squares" | "tiles" | "cells", _, Some(squares)) => {
                squares.into_iter().try_for_each(|square| self.add_item(square, None))
            }
            _ if words::has_digits(name) && !name.starts_with(char::is_alphabetic) => {
                self.add(value, mapping(name, value, None))
            }
            _ => self.at(value, |sketch, line| property(sketch, line, name, value)),
        }
    }

    /// As in `{"20": "miss a turn"}`.
    fn by_square(&mut self, map: &RawValue, role: Role) -> Result<()> {
        fields_of(map).into_iter().flatten().try_for_each(|(square, value)| {
            self.add(value, entry::named(&[(Role::Square, &square), (role, &scalar(value))], None))
        })
    }

    /// A list of jumps, a map from square to square, or a list beside its `count`.
    fn jumps(&mut self, group: &RawValue, kind: Option<Kind>) -> Result<()> {
        if let Some(items) = items_of(group) {
            return items.into_iter().try_for_each(|value| self.add_item(value, kind));
        }
        let Some(fields) = fields_of(group) else {
            return self
                .at(group, |_, _| refuse!("files-board-json-not-jumps", text = shown(group)));
        };
        let (before, mut counts) = (self.sketch.jumps.len(), Vec::new());
        for (name, value) in fields {
            match plain(&name).as_str() {
                "count" => counts.push(value),
                "pairs" | "positions" | "list" | "items" if items_of(value).is_some() => {
                    self.jumps(value, kind)?;
                }
                _ => self.add(value, mapping(&name, value, kind))?,
            }
        }
        counts.into_iter().try_for_each(|count| {
            self.at(count, |sketch, _| {
                let (count, listed) = (number(count)?, sketch.jumps.len() - before);
                let agree = usize::try_from(count) == Ok(listed);
                require!(agree, "files-board-json-count", count = count, listed = listed);
                Ok(())
            })
        })
    }
}

fn property(sketch: &mut Sketch, line: &Place, name: &str, value: &RawValue) -> Result<()> {
    match plain(name).as_str() {
        "deck" if fields_of(value).is_some() => sketch.answers.add_json(value.get()),
        "preset" => sketch.preset = scalar(value),
        "rows" | "height" => sketch.rows.set(line, number(value)?)?,
        "columns" | "cols" | "width" => sketch.columns.set(line, number(value)?)?,
        // Passing over these would analyse or play another game than the file describes.
        "rules" | "dice" if fields_of(value).is_some() => {
            refuse!("files-board-json-settings", name = quoted(name))
        }
        _ if words::is_size(name) => sketch.size.set(line, number(value)?)?,
        _ if words::is_aside(name) => {}
        _ if words::has_digits(value.get()) => {
            refuse!("files-board-json-field", name = quoted(name))
        }
        _ => leave_out(name, sketch),
    }
    Ok(())
}

fn leave_out(field: &str, sketch: &mut Sketch) {
    sketch.report.remark(message!("files-board-json-left-out", name = quoted(field)));
}

fn is_by_square(value: &RawValue) -> bool {
    fields_of(value).is_some_and(|fields| fields.iter().any(|(name, _)| cell::is_number(name)))
}

/// As in `"16": 6`.
fn mapping(from: &str, to: &RawValue, kind: Option<Kind>) -> Result<Entry> {
    entry::pair(cell::number(from)?, number(to)?, kind)
}

/// As in `[16, 6]`, `{"from": 16, "to": 6}` or `{"square": 20, "kind": "miss a turn"}`.
fn item(item: &RawValue, mut kind: Option<Kind>, sketch: &mut Sketch) -> Result<Entry> {
    if let Some(&[from, to]) = items_of(item).as_deref() {
        return entry::pair(number(from)?, number(to)?, kind);
    }
    let fields = fields_of(item).ok_or_else(|| {
        let example = r#"{"from": 16, "to": 6}"#;
        message!("files-board-json-not-jump", text = shown(item), example = example)
    })?;
    let mut known = Vec::new();
    for (name, value) in fields.iter().filter(|(_, value)| value.get() != "null") {
        match words::role(name) {
            Some((named_kind, role)) => {
                kind = kind.or(named_kind);
                known.push((role, scalar(value)));
            }
            None if words::is_aside(name) => {}
            None if words::has_digits(value.get()) => {
                refuse!("files-board-json-jump-field", name = quoted(name))
            }
            None => leave_out(name, sketch),
        }
    }
    // The contract's JSON leaves out zeros, and with them the end of a snake to square 0.
    let has = |wanted| fields.iter().any(|(name, _)| plain(name) == wanted);
    let has_only_start = known.iter().all(|(role, _)| matches!(role, Role::From | Role::UntilTurn));
    if has("fromsquare") && !has("tosquare") && has_only_start {
        known.push((Role::To, "0".to_owned()));
    }
    entry::named(&known.iter().map(|(role, value)| (*role, &**value)).collect::<Vec<_>>(), kind)
}

/// A string's content, or any other value as it is written.
fn scalar(value: &RawValue) -> String {
    serde_json::from_str(value.get()).unwrap_or_else(|_| value.get().to_owned())
}

fn number(value: &RawValue) -> Result<i32> {
    cell::number(&scalar(value))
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
