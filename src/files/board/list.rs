//! Boards as lists with a jump on each line, typed or exported from a spreadsheet.

use anyhow::{Context, anyhow, bail, ensure};

use super::{
    header::Header,
    jump,
    row::Row,
    sketch::{Line, Sketch},
    words::{self, Kind, number},
};
use crate::rules::{JumpDraft, quoted};

pub fn read(text: &str) -> anyhow::Result<Sketch> {
    let mut list = List::default();
    for (line, row) in (1..).zip(text.lines().map(Row::new)).filter(|(_, row)| !row.is_blank()) {
        list.read(line, row).with_context(|| format!("line {line}"))?;
    }
    ensure!(!list.sketch.jumps.is_empty(), "has no jumps; write one on each line, such as 16,6");
    Ok(list.sketch)
}

#[derive(Default)]
struct List {
    sketch: Sketch,
    /// From a line such as `Snakes:`, for the rows under it.
    section: Option<Kind>,
    header: Option<Header>,
}

impl List {
    fn read(&mut self, line: Line, row: Row<'_>) -> anyhow::Result<()> {
        let words = row.words();
        let numbers: Vec<_> = words.iter().filter_map(|word| number(word).ok()).collect();
        if let Some(kind) = heading(&words) {
            self.section = Some(kind);
        } else if let Some(header) = Header::of(row)? {
            self.header = Some(header);
        } else if let [size] = numbers[..]
            && words.iter().any(|word| words::is_size(word))
        {
            self.sketch.size.set(line, size)?;
        } else if let Some(header) = &self.header {
            let jumps = header.jumps(row, self.section)?;
            self.sketch.jumps.extend(jumps.into_iter().map(|jump| (line, jump)));
        } else if !(self.sketch.jumps.is_empty() && row.is_title()) {
            self.sketch.jumps.push((line, bare_jump(row, self.section)?));
        }
        Ok(())
    }
}

/// Only the plural, since a lone `snake` is a row that has lost its squares.
fn heading(words: &[String]) -> Option<Kind> {
    let [word] = words else { return None };
    Kind::named(word.strip_suffix(['s', 'S'])?)
}

/// A row with no header over it: two squares, and perhaps a word for the kind.
fn bare_jump(row: Row<'_>, section: Option<Kind>) -> anyhow::Result<JumpDraft> {
    let (mut squares, mut kinds) = (Vec::new(), Vec::new());
    let advice = "write a jump as 16,6, and begin a line with # to make it a comment";
    for word in row.words() {
        match (Kind::named(&word), word.to_lowercase().as_str(), squares.len()) {
            (Some(kind), ..) => kinds.push(kind),
            (_, "from", 0) | (_, "to", 1) => {}
            _ => squares.push(number(&word).map_err(|cause| anyhow!("{cause}; {advice}"))?),
        }
    }
    let shown = quoted(row.text());
    match squares[..] {
        [from, to] => jump::pair(from, to, kinds.into_iter().chain(section)),
        [] => bail!("{shown} has no squares; {advice}"),
        [_] => bail!("{shown} has one number, and a jump needs two; {advice}"),
        _ => bail!(
            "{shown} has {} numbers, and no header says which two are the jump; \
             add one, such as id,from,to",
            squares.len()
        ),
    }
}
