//! A sheet as a workbook stores it, and from that the sheet that it shows.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem,
    ops::Range,
};

use super::{Budget, Result};
use crate::files::grid::{Cell, Row, Sheet};

/// Rows count from 1, and columns from 0.
#[derive(Default)]
pub struct StoredSheet {
    rows: BTreeMap<usize, Vec<Cell>>,
    hidden_rows: BTreeSet<usize>,
    is_column_hidden: Vec<bool>,
    merges: Vec<Area>,
}

pub struct Area {
    pub rows: Range<usize>,
    pub columns: Range<usize>,
}

impl StoredSheet {
    /// Puts `cell` in every place of `area`. Empty cells cost nothing, however many there are.
    pub fn fill(&mut self, area: Area, cell: &Cell, budget: &mut Budget) -> Result<()> {
        if cell.is_empty() || area.columns.is_empty() {
            return Ok(());
        }
        for row in area.rows {
            budget.spend_on_items(if self.rows.contains_key(&row) { 0 } else { 2 })?;
            let cells = self.rows.entry(row).or_default();
            area.columns.clone().try_for_each(|column| put(cells, column, cell, budget))?;
        }
        Ok(())
    }

    /// Comes after the rows are filled.
    pub fn hide_rows(&mut self, rows: Range<usize>) {
        self.hidden_rows.extend(self.rows.range(rows).map(|(number, _)| *number));
    }

    pub fn hide_columns(&mut self, columns: Range<usize>, budget: &mut Budget) -> Result<()> {
        budget.spend(columns.end)?;
        self.is_column_hidden.resize(self.is_column_hidden.len().max(columns.end), false);
        columns.for_each(|column| self.is_column_hidden[column] = true);
        Ok(())
    }

    pub fn merge(&mut self, area: Area, budget: &mut Budget) -> Result<()> {
        budget.spend(area.columns.len())?;
        budget.spend_on_items(1)?;
        if !area.rows.is_empty() && !area.columns.is_empty() {
            self.merges.push(area);
        }
        Ok(())
    }

    pub fn show(mut self, name: String, is_hidden: bool, budget: &mut Budget) -> Result<Sheet> {
        budget.spend_on_items(2)?;
        budget.keep(&name)?;
        mem::take(&mut self.merges).into_iter().try_for_each(|area| self.spread(area, budget))?;

        let (mut rows, mut hidden_columns) = (Vec::new(), BTreeSet::new());
        for (number, mut cells) in self.rows {
            for (column, (cell, is_hidden)) in
                cells.iter_mut().zip(&self.is_column_hidden).enumerate()
            {
                if *is_hidden && !mem::take(cell).is_empty() {
                    hidden_columns.insert(column);
                }
            }
            if !self.hidden_rows.contains(&number) && !cells.iter().all(Cell::is_empty) {
                rows.push(Row { number, cells });
            }
        }
        Ok(Sheet {
            name: Some(name),
            is_hidden,
            rows,
            hidden_rows: Vec::from_iter(self.hidden_rows),
            hidden_columns: Vec::from_iter(hidden_columns),
        })
    }

    /// A merged cell stands beside each of its rows, so each gets it once. It hides what it covers.
    fn spread(&mut self, Area { rows, columns }: Area, budget: &mut Budget) -> Result<()> {
        let first = self.rows.get(&rows.start).and_then(|cells| cells.get(columns.start));
        let merged = first.cloned().unwrap_or_default();
        let is_shown = |column: &usize| self.is_column_hidden.get(*column) != Some(&true);
        let column = columns.clone().find(is_shown).unwrap_or(columns.start);
        for (_, cells) in self.rows.range_mut(rows) {
            budget.spend(columns.len())?;
            let covered = cells.iter_mut().take(columns.end).skip(columns.start);
            covered.for_each(|cell| *cell = Cell::default());
            put(cells, column, &merged, budget)?;
        }
        Ok(())
    }
}

fn put(cells: &mut Vec<Cell>, column: usize, cell: &Cell, budget: &mut Budget) -> Result<()> {
    budget.spend_on_items(column.saturating_sub(cells.len()))?;
    budget.keep(&cell.text)?;
    cells.resize(cells.len().max(column + 1), Cell::default());
    cells[column] = cell.clone();
    Ok(())
}
