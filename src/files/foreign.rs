//! Formats that are not read, so that a refusal can name the real cause.

use super::message::{Refusal, Result, message, refuse};

pub fn refuse_binary_formats(bytes: &[u8]) -> Result<()> {
    let format = match bytes {
        [0xD0, 0xCF, 0x11, 0xE0, ..] => refuse!("files-old-office"),
        [b'%', b'P', b'D', b'F', ..] => "PDF",
        [0x89, b'P', b'N', b'G', ..] => "PNG",
        [0xFF, 0xD8, 0xFF, ..] => "JPEG",
        [0x1F, 0x8B, ..] => "gzip",
        _ => return Ok(()),
    };
    refuse!("files-binary-format", format = format)
}

/// Comes into play only when reading has failed, since a typed list can be valid YAML too.
pub fn name_foreign_format(text: &str, mut refusal: Refusal) -> Refusal {
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let lines: Vec<_> = lines.take(100).collect();
    let format = match lines.first().map_or("", |first| first.trim()) {
        first if first.starts_with('<') => "XML/HTML",
        first if first.starts_with("{\\rtf") => "RTF",
        first if first.starts_with('{') => return refusal,
        _ if lines.iter().any(|line| is_toml(line.trim())) => "TOML",
        first if first == "---" || is_yaml(&lines) => "YAML",
        _ => return refusal,
    };
    refusal.0.insert(0, message!("files-text-format", format = format));
    refusal
}

fn is_key(text: &str) -> bool {
    text.starts_with(char::is_alphabetic)
        && text.chars().all(|it| it.is_alphanumeric() || "_-.".contains(it))
}

/// As in `[snakes]` or `snakes = [[16, 6]]`.
fn is_toml(line: &str) -> bool {
    let is_table = line.starts_with('[') && is_key(line.trim_matches(['[', ']']));
    is_table || opens_value(line, '=', &['[', '{', '"'])
}

/// As in `- head: 16`, `snakes: [[16, 6]]`, or `snakes:` over an item or an indented key.
fn is_yaml(lines: &[&str]) -> bool {
    let is_mapping = |line: &str| line.split_once(':').is_some_and(|(key, _)| is_key(key));
    let is_item =
        |line: &str| line.trim().strip_prefix("- ").is_some_and(|it| it.contains([':', '[']));
    let is_nested = |line: &str| {
        line.trim().starts_with("- ") || line.starts_with(' ') && is_mapping(line.trim())
    };
    lines.iter().any(|line| is_item(line) || opens_value(line.trim(), ':', &['[', '{']))
        || lines.windows(2).any(|pair| pair[0].trim_end().ends_with(':') && is_nested(pair[1]))
}

fn opens_value(line: &str, sign: char, openings: &[char]) -> bool {
    line.split_once(sign)
        .is_some_and(|(key, value)| is_key(key.trim()) && value.trim().starts_with(openings))
}
