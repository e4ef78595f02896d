//! The ZIP archive that holds a workbook's parts.

use std::{
    collections::HashMap,
    io::{Cursor, Read},
};

use zip::ZipArchive;

use super::{
    Budget, DAMAGED, Result,
    xml::{Tag, Xml},
};
use crate::files::text::decode;

/// Setting up to inflate a part takes about this much, even if the part is empty.
const PART_BYTES: usize = 32 << 10;
/// Parsing a tag takes time, however short the tag is.
const TAG_BYTES: usize = 24;

pub struct Package<'a> {
    archive: ZipArchive<Cursor<&'a [u8]>>,
    indexes: HashMap<String, usize>,
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes)).or(Err(DAMAGED))?;
        let names = archive.file_names().enumerate();
        let indexes = names.filter_map(|(index, name)| Some((normal_path(&name.ok()?), index)));
        Ok(Self { indexes: indexes.collect(), archive })
    }

    pub fn has(&self, path: &str) -> bool {
        self.indexes.contains_key(&normal_path(path))
    }

    pub fn has_pictures(&self) -> bool {
        self.indexes.keys().any(|path| path.contains("/media/") || path.starts_with("/pictures/"))
    }

    /// Inflates a part, and gives its root element to `read`. The size that the archive states
    /// can be false, so the budget is what stops the inflating.
    pub fn read<T>(
        &mut self,
        path: &str,
        budget: &mut Budget,
        read: impl for<'x> FnOnce(&mut Xml<'x>, &Tag<'x>, &mut Budget) -> Result<T>,
    ) -> Result<T> {
        let index = *self.indexes.get(&normal_path(path)).ok_or(DAMAGED)?;
        let (part, mut bytes) = (self.archive.by_index(index).or(Err(DAMAGED))?, Vec::new());
        let compressed = usize::try_from(part.compressed_size()).unwrap_or(usize::MAX);
        part.take(budget.left() as u64 + 1).read_to_end(&mut bytes).or(Err(DAMAGED))?;
        budget.spend(bytes.len().max(compressed).max(PART_BYTES))?;
        budget.spend(bytes.iter().filter(|byte| **byte == b'<').count() * TAG_BYTES)?;

        let text = decode(&bytes).or(Err(DAMAGED))?;
        let (mut xml, root) = Xml::open(&text)?;
        read(&mut xml, &root, budget)
    }
}

/// Programs differ in their slashes and their capitals.
fn normal_path(path: &str) -> String {
    let mut normal = String::new();
    for step in path.split(['/', '\\']) {
        match step {
            "" | "." => {}
            ".." => normal.truncate(normal.rfind('/').unwrap_or(0)),
            step => normal.extend(["/", step]),
        }
    }
    normal.to_ascii_lowercase()
}
