//! A saved game: a `GameRecord` as JSON, bare or inside the `ExportGame` reply.

use std::{collections::BTreeMap, path::Path};

use anyhow::{Context, bail};
use serde_json::value::RawValue;

use super::text::{self, json_error};
use crate::proto::{ExportGameResponse, GameRecord, json, record};

/// Room for the largest record, as indented JSON in UTF-16.
const MAX_MIB: u32 = 512;

type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// Reads the record and no more: whether its events make a game is for the rules to say.
pub fn read_record(path: &Path) -> anyhow::Result<GameRecord> {
    text::read(path, MAX_MIB)
        .and_then(|text| parse(&text))
        .with_context(|| path.display().to_string())
}

pub(super) fn parse(text: &str) -> anyhow::Result<GameRecord> {
    let fields = fields_of(text)?;
    let Some(record) = fields.get("record") else {
        check_format(&fields)?;
        return Ok(json::parse(text).map_err(json_error)?);
    };
    check_format(&fields_of(record.get())?)?;
    let reply: ExportGameResponse = json::parse(text).map_err(json_error)?;
    Ok(reply.record.unwrap_or_default())
}

/// JSON that is not an object has none.
fn fields_of(text: &str) -> anyhow::Result<Fields<'_>> {
    match serde_json::from_str(text) {
        Err(error) if error.is_data() => Ok(Fields::new()),
        fields => Ok(fields.map_err(json_error)?),
    }
}

/// This comes first, since a later format has fields that would be reported as unknown.
fn check_format(fields: &Fields<'_>) -> anyhow::Result<()> {
    let Some(version) = fields.get("formatVersion").or(fields.get("format_version")) else {
        bail!("this is not a saved game: it has no format_version; `snakeladder export` makes one");
    };
    // A version that is no number is reported with its line, when the record is parsed.
    if let Ok(version) = version.get().trim_matches('"').parse() {
        record::check_format(version)?;
    }
    Ok(())
}
