//! A board as a sheet, which reads back as the same board.

use std::collections::BTreeMap;

use crate::{
    files::{cell::Guard, grid::delimited},
    proto::{Board, SpecialKind},
};

const HEADER: [&str; 6] = ["square", "kind", "to", "until_turn", "note", "question"];

/// What a row says after its square, by the columns of [`HEADER`].
#[derive(Default)]
struct Row {
    kind: &'static str,
    to: String,
    until_turn: String,
    note: String,
    question: String,
}

/// `board` is in its normal form.
pub fn board_as_csv(board: &Board) -> anyhow::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let properties = [
        ("preset", board.preset.clone()),
        ("squares", board.squares.to_string()),
        ("columns", board.columns.to_string()),
    ];
    for (name, value) in properties.iter().filter(|(_, value)| !value.is_empty()) {
        writer.write_record([name, value.as_str(), "", "", "", ""])?;
    }
    writer.write_record(HEADER)?;
    for ((square, _), Row { kind, to, until_turn, note, question }) in rows(board) {
        writer.write_record([&square.to_string(), kind, &to, &until_turn, &note, &question])?;
    }
    delimited::finish(writer)
}

/// By square, and whether it is the square's extra row. A note with no text needs one, for its kind.
fn rows(board: &Board) -> BTreeMap<(i32, bool), Row> {
    let mut rows = BTreeMap::<_, Row>::new();
    for jump in &board.jumps {
        let row = rows.entry((jump.from_square, false)).or_default();
        row.kind = if jump.to_square < jump.from_square { "snake" } else { "ladder" };
        row.to = jump.to_square.to_string();
        if jump.until_turn != 0 {
            row.until_turn = jump.until_turn.to_string();
        }
    }
    for special in &board.specials {
        rows.entry((special.square, false)).or_default().kind = match special.kind() {
            SpecialKind::Booster => "roll again",
            SpecialKind::MissTurn => "miss a turn",
            SpecialKind::Shield => "shield",
            SpecialKind::Unspecified => "plain",
        };
    }
    for note in &board.notes {
        let row = rows.entry((note.square, note.text.is_empty())).or_default();
        if row.kind.is_empty() {
            row.kind = if note.challenge { "question" } else { "note" };
        }
        *(if note.challenge { &mut row.question } else { &mut row.note }) =
            Guard::NOTES.write(&note.text);
    }
    rows
}
