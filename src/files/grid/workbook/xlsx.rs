//! Excel's format, ECMA-376.

use std::collections::BTreeMap;

use super::{
    Budget, DAMAGED, NO_WORKBOOK, Package, Result,
    formats::Formats,
    rich_text::{self, Script},
    stored::{Area, StoredSheet},
    xml::{Tag, Xml},
};
use crate::{
    files::{
        cell::DecimalSign,
        grid::{Cell, Flaw, Sheet},
    },
    language::Language,
};

pub fn read(
    package: &mut Package<'_>,
    language: Language,
    budget: &mut Budget,
) -> Result<Vec<Sheet>> {
    let root = Links::of("", package, budget)?;
    let path = root.to("officeDocument").filter(|it| it.ends_with(".xml")).ok_or(NO_WORKBOOK)?;
    let tabs = package.read(path, budget, read_tabs)?;
    let links = Links::of(path, package, budget)?;

    let (strings, formats, decimal_sign) =
        (Vec::new(), Formats::default(), DecimalSign::of(language));
    let mut shared = Shared { strings, formats, decimal_sign };
    if let Some(path) = links.to("sharedStrings").filter(|path| package.has(path)) {
        shared.strings = package.read(path, budget, read_strings)?;
    }
    if let Some(path) = links.to("styles").filter(|path| package.has(path)) {
        shared.formats = package.read(path, budget, Formats::read)?;
    }
    let mut sheets = Vec::new();
    for Tab { name, is_hidden, link } in tabs {
        let link = links.0.get(&link).ok_or(DAMAGED)?;
        let stored = package
            .read(&link.path, budget, |xml, root, budget| shared.read_sheet(xml, root, budget))?;
        sheets.push(stored.show(name, is_hidden, budget)?);
    }
    Ok(sheets)
}

/// The parts that one part refers to, by their ids.
#[derive(Default)]
struct Links(BTreeMap<String, Link>);

struct Link {
    kind: String,
    path: String,
}

impl Links {
    fn of(part: &str, package: &mut Package<'_>, budget: &mut Budget) -> Result<Self> {
        let (folder, file) = part.rsplit_once(['/', '\\']).unwrap_or(("", part));
        let (path, mut links) = (format!("{folder}/_rels/{file}.rels"), Self::default());
        if !package.has(&path) {
            return Err(NO_WORKBOOK);
        }
        package.read(&path, budget, |xml, root, budget| {
            while let Some(tag) = xml.child(root)? {
                let [id, kind, target] =
                    ["Id", "Type", "Target"].map(|name| tag.get(name).unwrap_or_default());
                let is_absolute = target.starts_with(['/', '\\']);
                let path = if is_absolute { target } else { format!("{folder}/{target}") };
                [&id, &kind, &path].into_iter().try_for_each(|text| budget.keep(text))?;
                links.0.insert(id, Link { kind, path });
            }
            Ok(links)
        })
    }

    fn to(&self, kind: &str) -> Option<&str> {
        let found = self.0.values().find(|link| link.kind.rsplit('/').next() == Some(kind));
        found.map(|link| &*link.path)
    }
}

struct Tab {
    name: String,
    is_hidden: bool,
    link: String,
}

fn read_tabs(xml: &mut Xml<'_>, root: &Tag<'_>, budget: &mut Budget) -> Result<Vec<Tab>> {
    let (list, mut tabs) = (xml.find(root, "sheets")?.ok_or(NO_WORKBOOK)?, Vec::new());
    while let Some(tag) = xml.child(&list)? {
        budget.spend_on_items(2)?;
        tabs.push(Tab {
            name: tag.get("name").ok_or(DAMAGED)?,
            is_hidden: tag.get("state").is_some_and(|state| state != "visible"),
            link: tag.get("id").ok_or(DAMAGED)?,
        });
    }
    Ok(tabs)
}

fn read_strings(xml: &mut Xml<'_>, root: &Tag<'_>, budget: &mut Budget) -> Result<Vec<Cell>> {
    let mut strings = Vec::new();
    while let Some(item) = xml.find(root, "si")? {
        budget.spend_on_items(1)?;
        let mut string = Cell::default();
        read_runs(xml, &item, &mut string, budget)?;
        strings.push(string);
    }
    Ok(strings)
}

/// A string holds a text, or runs that each hold a font and a text.
fn read_runs(
    xml: &mut Xml<'_>,
    parent: &Tag<'_>,
    cell: &mut Cell,
    budget: &mut Budget,
) -> Result<()> {
    let mut script = Script::Normal;
    while let Some(tag) = xml.child(parent)? {
        match tag.name() {
            "t" => rich_text::append(cell, &unescaped(&xml.text(&tag)?), script, budget)?,
            "r" => read_runs(xml, &tag, cell, budget)?,
            "rPr" => {
                script = match xml.find(&tag, "vertAlign")?.and_then(|it| it.get("val")).as_deref()
                {
                    Some("superscript") => Script::Raised,
                    Some("subscript") => Script::Lowered,
                    _ => Script::Normal,
                };
            }
            _ => {}
        }
    }
    Ok(())
}

/// Excel writes a character that XML cannot hold as `_x000D_`, and a line may end in that one.
fn unescaped(text: &str) -> String {
    let (mut plain, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let code = rest.get(..7).and_then(|it| it.strip_prefix("_x")?.strip_suffix('_'));
        let escaped = code.and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        plain.push(escaped.unwrap_or(first));
        rest = &rest[escaped.map_or(first.len_utf8(), |_| 7)..];
    }
    plain.replace("\r\n", "\n")
}

/// What the cells of every sheet refer to.
struct Shared {
    strings: Vec<Cell>,
    formats: Formats,
    decimal_sign: DecimalSign,
}

impl Shared {
    fn read_sheet(
        &self,
        xml: &mut Xml<'_>,
        root: &Tag<'_>,
        budget: &mut Budget,
    ) -> Result<StoredSheet> {
        let (mut sheet, mut row) = (StoredSheet::default(), 0);
        while let Some(list) = xml.child(root)? {
            while let Some(tag) = xml.child(&list)? {
                match tag.name() {
                    "col" if is_hidden(&tag, "width")? => {
                        let (first, last) =
                            tag.number("min")?.zip(tag.number("max")?).ok_or(DAMAGED)?;
                        sheet.hide_columns(first.saturating_sub(1)..last, budget)?;
                    }
                    "row" => {
                        row = tag.number("r")?.unwrap_or(row + 1);
                        self.read_row(xml, &tag, row, &mut sheet, budget)?;
                    }
                    "mergeCell" => {
                        sheet.merge(area(&tag.get("ref").unwrap_or_default())?, budget)?
                    }
                    _ => {}
                }
            }
        }
        Ok(sheet)
    }

    fn read_row(
        &self,
        xml: &mut Xml<'_>,
        row: &Tag<'_>,
        number: usize,
        sheet: &mut StoredSheet,
        budget: &mut Budget,
    ) -> Result<()> {
        let (mut rows, mut column) = (number..number + 1, 0);
        while let Some(tag) = xml.find(row, "c")? {
            let place = match tag.get("r") {
                Some(name) => area(&name)?,
                None => Area { rows, columns: column..column + 1 },
            };
            (rows, column) = (place.rows.start..place.rows.start + 1, place.columns.end);
            sheet.fill(place, &self.read_cell(xml, &tag, budget)?, budget)?;
        }
        if is_hidden(row, "ht")? {
            sheet.hide_rows(rows);
        }
        Ok(())
    }

    fn read_cell(&self, xml: &mut Xml<'_>, cell: &Tag<'_>, budget: &mut Budget) -> Result<Cell> {
        let (mut value, mut inline, mut has_formula) = (String::new(), Cell::default(), false);
        while let Some(tag) = xml.child(cell)? {
            match tag.name() {
                "v" => value = xml.text(&tag)?,
                "is" => read_runs(xml, &tag, &mut inline, budget)?,
                "f" => has_formula = true,
                _ => {}
            }
        }
        let (style, trimmed) = (cell.number("s")?.unwrap_or(0), value.trim());
        Ok(match cell.get("t").as_deref() {
            _ if self.formats.hides_everything(style) => Cell::default(),
            Some("inlineStr") => inline,
            Some("str") => Cell::new(unescaped(&value)),
            _ if trimmed.is_empty() && has_formula => Cell::unreadable(Flaw::FormulaWithoutResult),
            _ if trimmed.is_empty() => Cell::default(),
            Some("s") => {
                let string = trimmed.parse().ok().and_then(|index: usize| self.strings.get(index));
                let string = string.ok_or(DAMAGED)?;
                budget.spend(string.text.len())?;
                string.clone()
            }
            Some("b") => Cell::new(if matches!(trimmed, "0" | "false") { "FALSE" } else { "TRUE" }),
            Some("e") => Cell { text: value, flaw: Some(Flaw::Error) },
            Some("d") => Cell::unreadable(Flaw::Date),
            _ => {
                let shown = self.formats.show(trimmed.parse().or(Err(DAMAGED))?, style, budget)?;
                Cell { text: self.decimal_sign.put_in(&shown.text), ..shown }
            }
        })
    }
}

/// Dragging a row or a column shut hides it too.
fn is_hidden(tag: &Tag<'_>, size: &str) -> Result<bool> {
    Ok(tag.is_set("hidden") || tag.parse(size)? == Some(0.0))
}

/// As in `B2` or `B2:C4`.
fn area(name: &str) -> Result<Area> {
    let corner = |name: &str| {
        let (letters, digits) = name.split_at(name.find(|it: char| !it.is_ascii_uppercase())?);
        let column = letters.bytes().try_fold(0u16, |sum, letter| {
            sum.checked_mul(26)?.checked_add(u16::from(letter - b'A') + 1)
        });
        Some((digits.parse::<u32>().ok()? as usize, usize::from(column?.checked_sub(1)?)))
    };
    let (first, last) = name.split_once(':').unwrap_or((name, name));
    let ((top, left), (bottom, right)) = corner(first).zip(corner(last)).ok_or(DAMAGED)?;
    Ok(Area { rows: top..bottom + 1, columns: left..right + 1 })
}
