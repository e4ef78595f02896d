//! Board files. Each layout has a reader that fills a [`Sketch`], and all of them keep two rules:
//! what could mean two things is refused, and so is a number that finds no place on the board.

mod header;
mod json;
mod jump;
mod list;
mod row;
mod sketch;
mod words;

use std::path::Path;

use anyhow::{Context, ensure};

use self::sketch::Sketch;
use super::text::{self, Stray};
use crate::{proto::Board, rules::PRESETS};

const MOST_MIB: u64 = 16;

/// `source` is a preset's name or a file's path. `squares` is the size, where the file has none.
pub fn read_board(source: &str, squares: Option<i32>) -> anyhow::Result<Board> {
    sketch(source).and_then(|sketch| sketch.build(squares)).with_context(|| source.to_owned())
}

fn sketch(source: &str) -> anyhow::Result<Sketch> {
    let presets = PRESETS.map(|preset| preset.name);
    if presets.contains(&source) {
        return Ok(Sketch::of_preset(source));
    }
    let path = Path::new(source);
    ensure!(
        source == "-" || !matches!(path.try_exists(), Ok(false)),
        "is neither a file nor a preset ({})",
        presets.join(", ")
    );
    let text = text::read(path, MOST_MIB, Stray::Replace)?;
    let first =
        text.lines().map(str::trim).find(|line| !line.is_empty() && !line.starts_with("//"));
    if first.is_some_and(|line| line.starts_with(['{', '['])) {
        json::read(&text)
    } else {
        list::read(&text)
    }
}
