//! A file's text, however the editor or the shell saved it.

use std::{
    borrow::Cow,
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, anyhow, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// The Unicode text of `path`, or of standard input for `-`.
pub fn read(path: &Path, max_mib: u64) -> anyhow::Result<String> {
    let bytes = read_bytes(path, max_mib)?;
    let text = decode(&bytes)?;
    check_is_text(&text)?;
    Ok(without_code_fences(&text))
}

pub fn read_bytes(path: &Path, max_mib: u64) -> anyhow::Result<Vec<u8>> {
    let (max, mut bytes) = (max_mib << 20, Vec::new());
    let mut read = || {
        let file: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        file.take(max + 1).read_to_end(&mut bytes)
    };
    ensure!(
        read().context("The file cannot be read")? as u64 <= max,
        "The file is larger than the limit of {max_mib} MiB."
    );
    Ok(bytes)
}

pub fn check_is_text(text: &str) -> anyhow::Result<()> {
    ensure!(!text.contains('\0'), "This is not a text file. Save it as JSON or CSV, in UTF-8.");
    ensure!(!text.trim().is_empty(), "The file is empty.");
    Ok(())
}

/// UTF-8, or marked UTF-16, for text in which a wrong guess at a code page would do harm.
pub fn decode(bytes: &[u8]) -> anyhow::Result<Cow<'_, str>> {
    decode_as(bytes, UTF_8)
}

/// Like [`decode`], with U+FFFD for whatever is not text.
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    normalized(UTF_8.decode(bytes).0)
}

/// A byte-order mark overrides `encoding`.
pub fn decode_as<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> anyhow::Result<Cow<'a, str>> {
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    let text = normalized(text);
    if is_damaged {
        let line = text.split('\u{FFFD}').next().unwrap_or_default().split('\n').count();
        bail!("Line {line}: the text is not {}. Save it as UTF-8.", encoding.name());
    }
    Ok(text)
}

/// Every line ends in `\n`. Files that were joined have a byte-order mark each, and those go too.
fn normalized(text: Cow<'_, str>) -> Cow<'_, str> {
    if !text.contains('\r') && !text.contains('\u{FEFF}') {
        return text;
    }
    let lines = text.split("\r\n").flat_map(|lines| lines.split(['\r', '\n']));
    let mut text: String = lines.flat_map(|it| [it.trim_start_matches('\u{FEFF}'), "\n"]).collect();
    text.pop();
    text.into()
}

/// The encoding that `bytes` are most likely in.
pub fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    Encoding::for_bom(bytes).map_or(detector.guess(None, Utf8Detection::Allow), |marked| marked.0)
}

pub fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("is no encoding; use a name such as utf-8, windows-1252, shift_jis or macintosh")
}

/// Blanks the fences that come along with text copied from Markdown. Lines keep their numbers.
pub fn without_code_fences(text: &str) -> String {
    text.split_inclusive('\n').map(|line| if is_code_fence(line) { "\n" } else { line }).collect()
}

pub fn is_code_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|name| name.chars().all(char::is_alphabetic))
}

/// Puts the place of a JSON error first, as in every other message about a file.
pub fn json_error(error: serde_json::Error) -> anyhow::Error {
    let (line, column) = (error.line(), error.column());
    let cause = match error.classify() {
        serde_json::error::Category::Eof => "the JSON stops short, so the file was cut".to_owned(),
        serde_json::error::Category::Syntax => format!("this is not JSON: {}", cause_of(&error)),
        _ => cause_of(&error),
    };
    if line == 0 { anyhow!(cause) } else { anyhow!("Line {line}, column {column}: {cause}.") }
}

/// A JSON error without its place, and cut, since it may quote any amount of the file.
pub fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    message.trim_end_matches(&place).chars().take(200).collect()
}
