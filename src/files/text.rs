//! A file's text, however the editor or the shell saved it.

use std::{
    borrow::Cow,
    collections::BTreeSet,
    fs::File,
    io::{self, Read},
    path::Path,
};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use unic_langid::LanguageIdentifier;

use super::message::{Audience, IN_ENGLISH, Message, Result, message, refuse, require};
use crate::language::Language;

/// So many different letters inside words outweigh the person's language.
const TELLING_LETTERS: usize = 3;

/// The Unicode text of `path`, or of standard input for `-`.
pub fn read(path: &Path, max_mib: u32) -> anyhow::Result<String> {
    let bytes = read_bytes(path, max_mib, IN_ENGLISH)?;
    let text = decode(&bytes)?;
    check_is_text(&text)?;
    Ok(without_code_fences(&text))
}

pub fn read_bytes(path: &Path, max_mib: u32, audience: Audience) -> anyhow::Result<Vec<u8>> {
    let (max, mut bytes) = (u64::from(max_mib) << 20, Vec::new());
    let mut read = || {
        let file: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        file.take(max + 1).read_to_end(&mut bytes)
    };
    if read().map_err(|error| audience.io_error(error))? as u64 > max {
        return Err(audience.error(message!("files-too-large", max = max_mib)));
    }
    Ok(bytes)
}

pub fn check_is_text(text: &str) -> Result<()> {
    require!(!text.contains('\0'), "files-not-text");
    require!(!text.trim().is_empty(), "files-empty");
    Ok(())
}

/// UTF-8, or marked UTF-16, for text in which a wrong guess at a code page would do harm.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>> {
    decode_as(bytes, UTF_8)
}

/// Like [`decode`], with U+FFFD for whatever is not text.
pub fn decode_lossy(bytes: &[u8]) -> Cow<'_, str> {
    normalized(UTF_8.decode(bytes).0)
}

/// A byte-order mark overrides `encoding`.
pub fn decode_as<'a>(bytes: &'a [u8], encoding: &'static Encoding) -> Result<Cow<'a, str>> {
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    let text = normalized(text);
    if is_damaged {
        let line = text.split('\u{FFFD}').next().unwrap_or_default().split('\n').count();
        refuse!("files-wrong-encoding", line = line, encoding = encoding.name());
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

/// The encoding that `bytes` are most likely in, for a person who reads `language`.
pub fn guess_encoding(bytes: &[u8], language: Language) -> &'static Encoding {
    if let Some((marked, _)) = Encoding::for_bom(bytes) {
        return marked;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = |domain: Option<&[u8]>| detector.guess(domain, Utf8Detection::Allow);
    let (usual, evident) = (guess(Some(country_of(language).as_bytes())), guess(None));
    // English also serves people whose language we lack, and its hint alone would rule out Polish.
    let is_evident = usual != evident
        && inner_letters(bytes, evident).difference(&inner_letters(bytes, usual)).count()
            >= TELLING_LETTERS;
    if is_evident { evident } else { usual }
}

/// As a top-level domain, which is the hint that the detector takes.
fn country_of(language: Language) -> String {
    let mut locale: LanguageIdentifier = language.tag().parse().unwrap_or_default();
    locale.maximize();
    locale.region.map(|region| region.as_str().to_ascii_lowercase()).unwrap_or_default()
}

/// The letters that follow another. A misread `£` or `¿` is none of them.
fn inner_letters(bytes: &[u8], encoding: &'static Encoding) -> BTreeSet<char> {
    let text = encoding.decode(bytes).0;
    let words = text.split(|character: char| !character.is_alphabetic());
    words.flat_map(|word| word.chars().skip(1)).filter(|letter| !letter.is_ascii()).collect()
}

pub fn encoding_named(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("is no encoding; use a name such as utf-8, windows-1252, shift_jis or macintosh")
}

/// Blanks the fences that come along with text copied from Markdown. Lines keep their numbers.
pub fn without_code_fences(text: &str) -> String {
    text.split_inclusive('\n').map(|line| if is_code_fence(line) { "\n" } else { line }).collect()
}

/// The first line that is no comment, which shows whether the text is JSON.
pub fn first_line(text: &str) -> &str {
    let is_content =
        |line: &&str| !line.is_empty() && !line.starts_with("//") && !is_code_fence(line);
    text.lines().map(str::trim).find(is_content).unwrap_or_default()
}

pub fn is_code_fence(line: &str) -> bool {
    line.trim().strip_prefix("```").is_some_and(|name| name.chars().all(char::is_alphabetic))
}

/// Puts the place of a JSON error first, as in every other message about a file.
pub fn json_error(error: serde_json::Error) -> Message {
    let (line, column, cause) = (error.line(), error.column(), cause_of(&error));
    let sentence = match error.classify() {
        serde_json::error::Category::Eof => message!("files-json-cut"),
        serde_json::error::Category::Syntax => message!("files-json-syntax", cause = cause),
        _ => message!("files-json-content", cause = cause),
    };
    match line {
        0 => sentence,
        _ => message!("files-at-column", line = line, column = column, sentence = sentence),
    }
}

/// A JSON error without its place, and cut, since it may quote any amount of the file.
pub fn cause_of(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let place = format!(" at line {} column {}", error.line(), error.column());
    message.trim_end_matches(&place).chars().take(200).collect()
}
