//! Faults in a request, told by the flags that the person typed instead of the contract's fields.

use std::env;

use anyhow::anyhow;
use tonic::Status;
use tonic_types::StatusExt;

use super::remote::refused;
use crate::rules::Faults;

/// The flags that are not just the last name of their field, with dashes.
const RENAMED: [(&str, &str); 7] = [
    ("dice.count", "dice"),
    ("game_id", "id"),
    ("clock.end_time", "end-after"),
    ("clock.pause_after_failure", "pause"),
    ("target_expected_turns", "turns"),
    ("target_expected_turns", "target"),
    ("target_minutes", "minutes"),
];

/// Like [`refused`], for a call that flags filled in.
pub fn refused_by_flag(status: Status) -> anyhow::Error {
    let Some(details) = status.get_details_bad_request() else { return refused(status) };
    let mut faults = Faults::default();
    for violation in details.field_violations {
        faults.add(violation.field, violation.description);
    }
    by_flag(faults)
}

pub fn by_flag(faults: Faults) -> anyhow::Error {
    let typed: Vec<_> = env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    anyhow!(reworded(&faults, &typed))
}

fn reworded(faults: &Faults, typed: &[String]) -> String {
    let is_typed = |flag: &str| typed.iter().any(|word| word.split('=').next() == Some(flag));
    let mut lines: Vec<_> = (faults.iter().take(4))
        .map(|fault| {
            let flag = flags_for(&fault.field).find(|flag| is_typed(flag));
            let field = match fault.field.trim_start_matches("settings.") {
                field if field.starts_with("players[") => "NAME",
                field => field,
            };
            // A field that no flag set came from a file, and keeps the name that it has there.
            if flag.is_none() && is_typed("--settings") {
                return format!("{field}: {}", fault.message);
            }
            let message: Vec<_> = fault.message.split(' ').map(reworded_word).collect();
            format!("{}: {}", flag.as_deref().unwrap_or(field), message.join(" "))
        })
        .collect();
    if faults.count() > lines.len() {
        lines.push(format!("and {} more", faults.count() - lines.len()));
    }
    lines.join("; ")
}

/// Advice such as "set rules.roll_again too" names fields as well.
fn reworded_word(word: &str) -> String {
    let field = word.trim_end_matches([',', ';']);
    let is_field = ["rules.", "dice.", "clock."].iter().any(|parent| field.starts_with(parent));
    let flag = flags_for(field).next().filter(|_| is_field);
    flag.map_or_else(|| word.to_owned(), |flag| flag + &word[field.len()..])
}

/// The flags that may have set `field`, the likeliest first.
fn flags_for(field: &str) -> impl Iterator<Item = String> {
    let field = field.split('[').next().unwrap_or(field);
    let renamed = RENAMED.iter().filter(move |(name, _)| field.ends_with(name)).map(|it| it.1);
    renamed.chain(field.rsplit('.').next()).map(|name| format!("--{}", name.replace('_', "-")))
}
