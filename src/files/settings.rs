//! A whole `GameSettings` as JSON.

use std::path::Path;

use anyhow::Context;

use super::{
    foreign::name_foreign_format,
    message::IN_ENGLISH,
    text::{self, json_error},
};
use crate::proto::{GameSettings, json};

const MAX_MIB: u32 = 16;

/// Reads the settings and no more: whether they make a game is for the rules to say.
pub fn read_settings(path: &Path) -> anyhow::Result<GameSettings> {
    let parse = |text: String| {
        let refusal = |error| name_foreign_format(&text, json_error(error).into());
        json::parse(&text).map_err(|error| IN_ENGLISH.error(refusal(error)))
    };
    text::read(path, MAX_MIB).and_then(parse).with_context(|| path.display().to_string())
}
