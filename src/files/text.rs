//! A file's text, however the editor or the shell saved it.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, anyhow, bail, ensure};

/// What to do with bytes that are not valid in the file's encoding.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stray {
    Refuse,
    /// For files in which only ASCII has a meaning, so that a title in Latin-1 does no harm.
    Replace,
}

/// The text of `path`, or of standard input for `-`.
pub fn read(path: &Path, most_mib: u64, stray: Stray) -> anyhow::Result<String> {
    let most = most_mib << 20;
    let bytes = read_bytes(path, most + 1).context("cannot be read")?;
    ensure!(bytes.len() as u64 <= most, "is larger than the limit of {most_mib} MiB");

    let text = decode(&bytes, stray)?;
    ensure!(!text.contains('\0'), "is not a text file; save it as JSON or CSV, in UTF-8");
    ensure!(!text.trim().is_empty(), "is empty");
    Ok(without_code_fences(&text))
}

fn read_bytes(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let file: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// With no byte-order mark, and with `\n` for every line end.
pub fn decode(bytes: &[u8], stray: Stray) -> anyhow::Result<String> {
    // Without a byte-order mark, UTF-16 shows in the zero byte of its first character.
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=255, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=255, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => match str::from_utf8(bytes) {
            Err(error) if stray == Stray::Refuse => {
                let line = bytes[..error.valid_up_to()].split(|byte| *byte == b'\n').count();
                bail!("line {line}: the text is neither UTF-8 nor UTF-16; save it as UTF-8");
            }
            _ => String::from_utf8_lossy(bytes).into_owned(),
        },
    };
    Ok(text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\r', "\n"))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> anyhow::Result<String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>();
    text.ok()
        .filter(|_| odd_byte.is_empty())
        .context("begins as UTF-16, but is damaged or cut short")
}

/// Blanks the fences that come along with text copied from Markdown. Lines keep their numbers.
fn without_code_fences(text: &str) -> String {
    let is_fence = |line: &str| {
        line.trim().strip_prefix("```").is_some_and(|name| name.chars().all(char::is_alphabetic))
    };
    text.split_inclusive('\n').map(|line| if is_fence(line) { "\n" } else { line }).collect()
}

/// Puts the place of a JSON error first, as in every other message about a file.
pub fn json_error(error: serde_json::Error) -> anyhow::Error {
    let (line, column) = (error.line(), error.column());
    let cause = match error.classify() {
        serde_json::error::Category::Eof => "the JSON stops short, so the file was cut".to_owned(),
        serde_json::error::Category::Syntax => format!("this is not JSON: {}", cause_of(&error)),
        _ => cause_of(&error),
    };
    if line == 0 { anyhow!(cause) } else { anyhow!("line {line}, column {column}: {cause}") }
}

/// A JSON error without its place, and cut, since it may quote any amount of the file.
pub fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    message.trim_end_matches(&place).chars().take(200).collect()
}
