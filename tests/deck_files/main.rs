//! Questions in the forms that teachers bring, through `deck convert`.

#[path = "../common/mod.rs"]
mod common;
mod languages;
mod saving;
mod service;
mod sheets;
mod texts;
#[expect(dead_code, reason = "the tests of boards use the rest")]
#[path = "../board_files/writing.rs"]
mod writing;

use std::process::Output;

use serde_json::Value;

fn run(command: &str, file: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let saved = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&saved, file).unwrap();
    common::binary().args([command, "convert"]).arg(saved.path()).args(flags).output().unwrap()
}

/// The deck and the remarks on it, or the message that refuses it.
fn convert(file: impl AsRef<[u8]>, flags: &[&str]) -> Result<(Value, String), String> {
    let Output { status, stdout, stderr } = run("deck", file, flags);
    let said = String::from_utf8(stderr).unwrap();
    if status.success() {
        return Ok((serde_json::from_slice(&stdout).unwrap(), said));
    }
    assert_eq!((status.code(), &stdout[..]), (Some(1), &[][..]), "{said}");
    Err(said)
}

/// A line for each question: `Text [wrong|*right]` with choices, or `Text = one|other` if it is typed.
fn questions(file: impl AsRef<[u8]>) -> Vec<String> {
    let shown = String::from_utf8_lossy(file.as_ref()).into_owned();
    outline(&convert(file, &[]).unwrap_or_else(|error| panic!("{shown:?} gave {error}")).0)
}

fn outline(deck: &Value) -> Vec<String> {
    let line = |question: &Value| {
        let list = |name| question[name].as_array().into_iter().flatten().flat_map(Value::as_str);
        let (text, answers) = (question["text"].as_str().unwrap(), Vec::from_iter(list("answers")));
        let marked = |it| if answers.contains(&it) { format!("*{it}") } else { it.to_owned() };
        match &Vec::from_iter(list("choices").map(marked))[..] {
            [] => format!("{text} = {}", answers.join("|")),
            choices => format!("{text} [{}]", choices.join("|")),
        }
    };
    deck["questions"].as_array().unwrap().iter().map(line).collect()
}

fn remarks(file: impl AsRef<[u8]>) -> String {
    convert(file, &[]).unwrap().1
}

fn assert_refused(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(file, expected)| match convert(file, &[]) {
        Err(message) if message.contains(expected) => None,
        other => Some(format!("{file:?} gave {other:?}, without {expected:?}")),
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
