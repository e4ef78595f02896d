//! LibreOffice's format, OpenDocument. It stores each cell's text as it is shown.

use std::collections::{HashMap, HashSet};

use super::{
    Budget, NO_WORKBOOK, Package, Result,
    rich_text::{self, Script},
    stored::{Area, StoredSheet},
    xml::{Node, Tag, Xml},
};
use crate::files::grid::{Cell, Flaw, Sheet};

pub const CONTENT: &str = "content.xml";

pub fn read(package: &mut Package<'_>, budget: &mut Budget) -> Result<Vec<Sheet>> {
    package.read(CONTENT, budget, |xml, root, budget| {
        let mut reader =
            Reader { xml, budget, scripts: HashMap::new(), hidden_styles: HashSet::new() };
        loop {
            let part = reader.xml.child(root)?.ok_or(NO_WORKBOOK)?;
            match part.name() {
                "automatic-styles" => reader.styles(&part)?,
                "body" => return reader.sheets(&part),
                _ => {}
            }
        }
    })
}

struct Reader<'a, 'x> {
    xml: &'a mut Xml<'x>,
    budget: &'a mut Budget,
    /// By the name of a style of text.
    scripts: HashMap<String, Script>,
    /// The names of the styles that hide a sheet.
    hidden_styles: HashSet<String>,
}

/// A sheet, and how many of its rows and columns have been read.
#[derive(Default)]
struct Table {
    sheet: StoredSheet,
    rows: usize,
    columns: usize,
}

impl Reader<'_, '_> {
    fn styles(&mut self, list: &Tag<'_>) -> Result<()> {
        while let Some(style) = self.xml.find(list, "style")? {
            let name = style.get("name").unwrap_or_default();
            while let Some(properties) = self.xml.child(&style)? {
                self.budget.keep(&name)?;
                if let Some(position) = properties.get("text-position") {
                    self.scripts.insert(name.clone(), script(&position));
                } else if properties.get("display").as_deref() == Some("false") {
                    self.hidden_styles.insert(name.clone());
                }
            }
        }
        Ok(())
    }

    fn sheets(&mut self, body: &Tag<'_>) -> Result<Vec<Sheet>> {
        let list = self.xml.find(body, "spreadsheet")?.ok_or(NO_WORKBOOK)?;
        let mut sheets = Vec::new();
        while let Some(tag) = self.xml.find(&list, "table")? {
            let mut table = Table::default();
            self.rows_and_columns(&tag, &mut table)?;
            let is_hidden =
                tag.get("style-name").is_some_and(|it| self.hidden_styles.contains(&it));
            let name = tag.get("name").unwrap_or_default();
            sheets.push(table.sheet.show(name, is_hidden, self.budget)?);
        }
        Ok(sheets)
    }

    fn rows_and_columns(&mut self, parent: &Tag<'_>, table: &mut Table) -> Result<()> {
        while let Some(tag) = self.xml.child(parent)? {
            let is_hidden = tag.get("visibility").is_some_and(|it| it != "visible");
            match tag.name() {
                "table-column" => {
                    let first = table.columns;
                    table.columns += tag.number("number-columns-repeated")?.unwrap_or(1);
                    if is_hidden {
                        table.sheet.hide_columns(first..table.columns, self.budget)?;
                    }
                }
                "table-row" => {
                    let first = table.rows + 1;
                    table.rows += tag.number("number-rows-repeated")?.unwrap_or(1);
                    self.row(&tag, first, table)?;
                    if is_hidden {
                        table.sheet.hide_rows(first..table.rows + 1);
                    }
                }
                // These are groups, such as the rows that are printed on every page.
                name if name.starts_with("table-") => self.rows_and_columns(&tag, table)?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Its copies run from the row `first` to the last that `table` has counted.
    fn row(&mut self, row: &Tag<'_>, first: usize, table: &mut Table) -> Result<()> {
        let mut column = 0;
        while let Some(tag) = self.xml.child(row)? {
            let columns = column..column + tag.number("number-columns-repeated")?.unwrap_or(1);
            if let Some(height) = tag.number("number-rows-spanned")?.filter(|rows| *rows > 1) {
                let merged = Area { rows: first..first + height, columns: column..column + 1 };
                table.sheet.merge(merged, self.budget)?;
            }
            column = columns.end;
            // The other kind of cell is one that a merged cell covers.
            if tag.name() == "table-cell" {
                let cell = self.cell(&tag)?;
                table.sheet.fill(
                    Area { rows: first..table.rows + 1, columns },
                    &cell,
                    self.budget,
                )?;
            }
        }
        Ok(())
    }

    fn cell(&mut self, tag: &Tag<'_>) -> Result<Cell> {
        let (mut cell, mut has_text) = (Cell::default(), false);
        while let Some(paragraph) = self.xml.find(tag, "p")? {
            cell.text.extend(has_text.then_some('\n'));
            self.spans(&paragraph, Script::Normal, &mut cell)?;
            has_text = true;
        }
        Ok(match tag.get("value-type").as_deref() {
            _ if has_text && cell.is_empty() => cell,
            Some("date" | "time") => Cell::unreadable(Flaw::Date),
            Some("error") => Cell { flaw: Some(Flaw::Error), ..cell },
            _ if has_text => cell,
            // A program that is no spreadsheet may store the value alone.
            _ => match ["value", "string-value", "boolean-value"].iter().find_map(|it| tag.get(it))
            {
                Some(value) => Cell::new(value),
                None if tag.get("formula").is_some() => {
                    Cell::unreadable(Flaw::FormulaWithoutResult)
                }
                None => cell,
            },
        })
    }

    fn spans(&mut self, parent: &Tag<'_>, script: Script, cell: &mut Cell) -> Result<()> {
        while let Some(node) = self.xml.node(parent)? {
            match node {
                Node::Text(text) => rich_text::append(cell, &text, script, self.budget)?,
                Node::Element(tag) => match tag.name() {
                    "line-break" => cell.text.push('\n'),
                    "tab" => cell.text.push('\t'),
                    "s" => {
                        let spaces = tag.number("c")?.unwrap_or(1);
                        self.budget.spend(spaces)?;
                        cell.text.push_str(&" ".repeat(spaces));
                    }
                    "annotation" => {}
                    _ => {
                        let own = tag.get("style-name").and_then(|it| self.scripts.get(&it));
                        self.spans(&tag, own.copied().unwrap_or(script), cell)?;
                    }
                },
            }
        }
        Ok(())
    }
}

/// As in `super 58%`, `-33% 58%` or `0% 100%`.
fn script(position: &str) -> Script {
    match position.split([' ', '%']).next().unwrap_or_default() {
        "0" => Script::Normal,
        shift if shift == "sub" || shift.starts_with('-') => Script::Lowered,
        _ => Script::Raised,
    }
}
