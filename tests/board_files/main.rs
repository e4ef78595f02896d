//! Board files in the forms that people bring, through `board convert`.

mod answers;
#[path = "../common/mod.rs"]
mod common;
mod limits;
mod service;
mod settings;
mod sheets;
mod workbooks;
mod writing;

use std::process::Output;

use serde_json::{Value, json};

fn run(board: &str, flags: &[&str]) -> Output {
    let mut command = common::binary();
    command.args(["board", "convert", board]).args(flags).output().unwrap()
}

fn run_on(file: impl AsRef<[u8]>, flags: &[&str]) -> Output {
    let saved = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&saved, file).unwrap();
    run(saved.path().to_str().unwrap(), flags)
}

/// The board, or the message that refuses it.
fn convert(file: impl AsRef<[u8]>, flags: &[&str]) -> Result<Value, String> {
    outcome(run_on(file, flags))
}

/// What is said beside a board that was read.
fn remarks(file: impl AsRef<[u8]>, flags: &[&str]) -> String {
    let output = run_on(file, flags);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

fn outcome(output: Output) -> Result<Value, String> {
    if output.status.success() {
        return Ok(serde_json::from_slice(&output.stdout).unwrap());
    }
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(1), &[][..]));
    Err(String::from_utf8(output.stderr).unwrap())
}

/// A ladder from 4 to 14 and a snake from 16 to 6.
fn sample(squares: u32, columns: u32) -> Result<Value, String> {
    let jumps = json!([{"fromSquare": 4, "toSquare": 14}, {"fromSquare": 16, "toSquare": 6}]);
    Ok(json!({"squares": squares, "columns": columns, "jumps": jumps}))
}

fn assert_refused(cases: &[(&str, &str)]) {
    let wrong = cases.iter().filter_map(|(file, expected)| match convert(file, &[]) {
        Err(message) if message.contains(expected) => None,
        other => Some(format!("{file:?} gave {other:?}, without {expected:?}")),
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn lists_are_read_as_people_type_and_export_them() {
    let lists = [
        "16,6\n4,14",
        "16 6\n4   14\n",
        "16 -> 6\n4→14\n",
        "16-6\n4 - 14\n",
        "16: 6,\n(4, 14)\n",
        "16;6;\n;;\n\n4;14;\n",
        "\"16\"\t\"6\"\n\"4\"\t\"14\"\n",
        "１６,６\n４,１４\n",
        "16.0,6.0\n4,1.4E+01\n",
        "snake from 16 to 6\nLadder 4 to 14\n",
        "16,6,S\n4,14,L\n",
        "Snakes:\n16 6\n\nLadders:\n4 14\n",
        "Our race to the top\n\n# 50,2 was too cruel\n16,6 # long\n// short\n4,14\n",
        "Snakes and Ladders for 2026\nExported 2026-03-01 10:00\n16,6\n4,14\n",
        "Board v2,,\n16,6,\n4,14,\n",
        "sep=;\nfrom;to\n16;6\n4;14\n",
        "to,from\n6,16\n14,4\n",
        "from to\n16 6\n4 14\n",
        "from,to\n16 -> 6\n4 -> 14\n",
        "ID,Start Square,End Square,Type,Comment\n1,16,6,Snake,\"no. 1, #green\"\n2,4,14,ladder,\n",
        ",from,to\n0,16,6\n1,4,14\n",
        "type,top,bottom\nchute,16,6\nladder,14,4\n",
        "snake_head,snake_tail,ladder_bottom,ladder_top\n16,6,,\n,,4,14\n",
        "Snakes\nhead,tail\n16,6\nLadders\nbottom,top\n4,14\n",
        "| from | to |\n|---|---:|\n| 16 | 6 |\n| 4 | 14 |\n",
        "```csv\n16,6\n4,14\n```\n",
    ];
    for list in lists {
        assert_eq!(convert(list, &[]), sample(100, 10), "{list:?}");
    }
}

#[test]
fn json_is_read_in_every_common_layout() {
    let files = [
        r#"{"jumps": [{"from_square": 16, "to_square": 6}, {"fromSquare": 4, "toSquare": "14"}]}"#,
        r#"{"16": 6, "4": 14}"#,
        r#"[[16, 6], [4, 14]]"#,
        r#"[{"type": "snake", "start": 16, "end": 6}, {"id": 2, "from": 4, "to": 14}]"#,
        r#"{"snakes": {"16": 6}, "ladders": {"4": 14}}"#,
        r#"{"Chutes": [[16, 6]], "Ladders": [[4, 14]], "name": "No. 2", "players": 3}"#,
        r#"{"snakes": [{"head": 16, "tail": 6}], "ladders": [{"top": 14, "bottom": 4}]}"#,
        r#"{"snakes": {"count": 1, "pairs": [[16, 6]]}, "ladders": {"pairs": [[4, 14]]}}"#,
        r#"{"board": {"jumps": {"16": 6, "4": 14}}, "expectedTurns": 30.5}"#,
    ];
    for file in files {
        assert_eq!(convert(file, &[]), sample(100, 10), "{file}");
    }
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    for text in ["Café\nfrom,to\n16,6\n4,14\n", "{\n\"16\": 6,\n\"4\": 14\n}\n"] {
        let marked = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let files: [Vec<u8>; 5] = [
            marked.clone().into(),
            text.replace('\n', "\r").into(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.chars().map(|latin_1| latin_1 as u8).collect(),
        ];
        for file in files {
            assert_eq!(convert(&file, &[]), sample(100, 10), "{file:?}");
        }
    }
}

#[test]
fn the_size_comes_from_the_file_or_the_flag() {
    let sized: [(_, &[_]); 9] = [
        ("Year 4,Squares,25,Columns,5\nfrom,to\n16,6\n4,14", &[]),
        ("16,6\n4,14", &["--squares", "25"]),
        ("size: 25\n16,6\n4,14", &[]),
        ("A small board\nGrid size 5x5\n16,6\n4,14", &[]),
        (r#"{"length": 25, "16": 6, "4": 14}"#, &[]),
        (r#"{"numCells": 25, "16": 6, "4": 14}"#, &["--squares", "25"]),
        (r#"{"rows": 5, "columns": 5, "16": 6, "4": 14}"#, &[]),
        (r#"{"size": 5, "16": 6, "4": 14}"#, &["--squares", "25"]),
        (r#"{"squares": 0, "16": 6, "4": 14}"#, &["--squares", "25"]),
    ];
    for (file, flags) in sized {
        assert_eq!(convert(file, flags), sample(25, 5), "{file}");
    }
    let clash = convert("size 25\n16,6", &["--squares", "30"]).unwrap_err();
    assert!(clash.contains("Line 1: the size is 25, but --squares is 30"), "{clash}");
    assert_refused(&[
        ("16,6\n140,7", "Line 2: square 140 is past the usual 100"),
        (r#"{"size": 5, "16": 6}"#, "If 5 is the length of a side, set --squares to 25"),
        ("size 25\nsize 36\n16,6", "Line 2: this says 36, but the file has said 25"),
        (r#"{"size": 30, "rows": 5, "cols": 5, "16": 6}"#, "5 rows of 5 make 25"),
        (r#"{"rows": 5, "16": 6}"#, "rows but no columns"),
        ("size 20000\n16,6", "Line 1: a board has from 2 to 10000 squares"),
    ]);
}

#[test]
fn what_convert_prints_reads_back_the_same() {
    let board = json!({
        "squares": 30,
        "columns": 3,
        "jumps": [{"fromSquare": 4, "toSquare": 14, "untilTurn": 2}, {"fromSquare": 16}],
        "specials": [{"square": 9, "kind": "SPECIAL_KIND_SHIELD"}],
    });
    assert_eq!(convert(board.to_string(), &[]), Ok(board));

    let classic = outcome(run("classic", &[])).unwrap();
    assert_eq!(classic["jumps"].as_array().unwrap().len(), 19);
    assert_eq!(convert(classic.to_string(), &[]), Ok(classic));
}

#[test]
fn a_faulty_row_is_refused_with_its_line_and_never_dropped() {
    assert_refused(&[
        ("16,6\n4\n", r#"Line 2: "4" has one number"#),
        ("16,\n4,14\n", r#"Line 1: "16" has one number"#),
        ("snake 16\n4,14\n", "Line 1: \"snake 16\" has one number"),
        ("n/a,6\n4,14\n", r#"Line 1: "n/a" is not a square"#),
        ("snake n/a 6\n4 14\n", r#"Line 1: "n/a" is not"#),
        ("snake 16,\n4,14\n", r#"Line 1: "snake 16" has one number"#),
        ("about 16,6\n4,14\n", r#"Line 1: "about" is not"#),
        ("#REF!,6\n4,14\n", r##"Line 1: cell A1 shows the error "#REF!""##),
        ("16 6\n#NV 14\n", r##"Line 2: "#NV" is not"##),
        ("16,6.5\n", r#"Line 1: "6.5" is not"#),
        ("1.000;6\n", r#"Line 1: "1.000" is not"#),
        ("16,-6\n", "Line 1: the snake goes to -6, but the board begins at 0"),
        ("16 <- 6\n", r#"Line 1: "<-" is not"#),
        ("to 6 from 16\n", r#"Line 1: "to" is not"#),
        ("16,6\nthe end\n", "Line 2: "),
        ("1,16,6\n", "Line 1: \"1, 16, 6\" has more than two numbers"),
        (
            "snakes: 16-6, 47-26\n4,14\n",
            "Line 1: \"snakes: 16-6, 47-26\" has more than two numbers",
        ),
        ("type,from,to\nsnake,,\nsnake,16,6\n", "Row 2: the jump has no start"),
        ("from,to\n16,\n", "Row 2: the jump has no end"),
        ("from,to\n16,6,4\n", r#"Row 2: "4" is under no heading"#),
        ("from,to\n#16,6\n", r##"Row 2: "#16" is not"##),
        (
            "from,to,from,to\n16,6,4,14\n",
            r#"Row 2: "16" and "4" stand under headings that mean the same"#,
        ),
        ("from;to;note\n1,050;6;\n", r#"Row 2: "1,050" is not"#),
        ("from,to,note\n16,6,\"a\n", "Row 2: a quotation mark is not closed"),
        ("from,to,type\n16,6,rope\n", r#"Row 2: "rope" is not a kind of square"#),
        ("snakes,ladders\n16,4\n", "Row 1: the headings"),
        ("end,other\n6,16\n", "Row 1: the headings"),
        ("top,bottom\n16,6\n", "Row 2: a top and a bottom could be a snake or a ladder"),
    ]);
}

#[test]
fn faulty_json_is_refused_with_its_line() {
    assert_refused(&[
        ("{\n\"16\": 6,\n}", "Line 3, column 1: this is not JSON: trailing comma"),
        ("// ours\n{\"16\": 6}", "Line 1, column 1: this is not JSON"),
        ("{\n\"16\": 6", "Line 2, column 7: the JSON stops short"),
        ("{\n\"16\": null}", r#"Line 2: "null" is not a plain whole number"#),
        ("[\n[16, 6, 4]]", r#"Line 2: "[16, 6, 4]" is not a jump"#),
        ("[\n{\"from\": 16}]", "Line 2: the jump has no end"),
        ("[\n{\"from_square\": 16, \"too\": 6}]", r#"Line 2: "too" is no part of a jump"#),
        ("{\"16\": 6,\n\"indices\": [[9, 2]]}", r#"Line 2: "indices" is no part of a board"#),
        ("{\"16\": 6,\n\"rules\": {\"capture\": true}}", "Line 2: a board file cannot set"),
        ("{\"snakes\": {\"pairs\": [],\n\"count\": 1}}", "Line 2: the count is 1, but 0"),
        (
            "{\"specials\": [\n{\"square\": 9}]}",
            "Line 2: square 9 is special, but its kind is missing",
        ),
    ]);
}

#[test]
fn a_board_against_the_rules_is_refused_with_its_lines() {
    assert_refused(&[
        ("snake,6,16\n", "Line 1: the snake from 6 to 16 goes up"),
        ("Ladders\n4 14\n16 6\n", "Line 3: the ladder from 16 to 6 goes down"),
        ("head,tail\n6,16\n", "Row 2: the snake from 6 to 16 goes up"),
        ("{\"snakes\": [\n[16, 6],\n[7, 17]]}", "Line 3: the snake from 7 to 17 goes up"),
        ("{\"16\": 6,\n\"16\": 7}", "Line 2: square 16 has a snake or a ladder already"),
        ("4,14\n\n14,4\n", "Line 1: the jumps form a cycle, 4 → 14 → 4"),
        ("9,9\n100,1\n", "Line 1: the jump ends on 9"),
        ("9,9\n100,1\n", "Line 2: a snake cannot start on the last square"),
    ]);
}

#[test]
fn a_file_that_holds_no_board_is_not_taken_for_the_default() {
    assert_refused(&[
        ("", "is empty"),
        ("from,to\n", "has no snakes, no ladders and no size"),
        ("{}", "has no snakes, no ladders and no size"),
        ("PK\u{3}\u{4}\0\0", "The workbook is damaged"),
        ("ELF\0\0", "is not a text file"),
        ("4\0,\09\0", "in UTF-8"),
        ("%PDF-1.7", "A PDF file cannot be read"),
    ]);
    let missing = outcome(run("clasic", &[])).unwrap_err();
    assert!(
        missing.contains(
            "clasic: There is no such file or preset. The presets are: classic, starter."
        )
    );
}

#[test]
fn a_files_terminal_escapes_stay_text() {
    let message = convert("16,6\n\u{1b}[2J,4\n", &[]).unwrap_err();
    assert!(message.contains(r"\u{1b}[2J") && !message.contains('\u{1b}'), "{message:?}");
}

#[test]
fn a_format_that_is_not_read_is_named() {
    assert_refused(&[
        ("snakes:\n  - head: 16\n    tail: 6\n", "looks like YAML"),
        ("---\nsnakes: [[16, 6]]\n", "looks like YAML"),
        ("size = 30\n[[snakes]]\nhead = 16\n", "looks like TOML"),
        ("[board]\nsnakes = [[16, 6]]\n", "looks like TOML"),
        (
            "<?xml version=\"1.0\"?>\n<board><snake head=\"16\" tail=\"6\"/></board>",
            "looks like XML",
        ),
    ]);
}

#[test]
fn json_can_describe_squares_in_plain_words() {
    let expected = json!({
        "squares": 9,
        "columns": 3,
        "jumps": [{"fromSquare": 2, "toSquare": 6}],
        "specials": [{"square": 3, "kind": "SPECIAL_KIND_MISS_TURN"}],
        "notes": [{"square": 4, "text": "Why?", "challenge": true}],
    });
    let files = [
        r#"{"size": 9, "2": 6, "specials": {"3": "miss a turn"}, "questions": {"4": "Why?"}}"#,
        r#"{"size": 9, "2": 6, "specials": [{"square": 3, "kind": "miss_turn"}],
            "notes": [{"square": 4, "text": "Why?", "challenge": true}]}"#,
        r#"{"size": 9, "cells": [{"cell": 2, "ladderTo": 6}, {"cell": 3, "type": "skip"},
            {"cell": 4, "question": "Why?"}]}"#,
    ];
    for file in files {
        assert_eq!(convert(file, &[]), Ok(expected.clone()), "{file}");
    }
    assert_refused(&[
        (
            r#"{"specials": [{"square": 3, "kind": "trap"}]}"#,
            "Use snake, ladder, miss a turn, roll",
        ),
        (r#"{"notes": [{"square": 3, "chalenge": true}]}"#, "chalenge"),
    ]);
    assert!(remarks(r#"{"16": 6, "theme": "jungle"}"#, &[]).contains(r#""theme" was left out"#));
}
