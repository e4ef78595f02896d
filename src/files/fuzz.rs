//! The fuzz targets for the files that people bring.

use std::io::{Cursor, Write};

use prost::Message;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{Hints, board, board_as_csv, deck, deck_as_csv, record, text};
use crate::{
    language::Language,
    proto::{self, GameRecord, json},
    rules::audit::audit,
};

/// A board that was read comes back the same from each form that it can be saved in.
pub fn board_files(input: &[u8]) -> bool {
    let read = |file: &[u8]| {
        let reading = board::parse(file, &Hints::default(), Language::ENGLISH).ok()?;
        reading.warnings.is_empty().then_some(reading.board)
    };
    let Some(board) = read(in_workbook(input).as_deref().unwrap_or(input)) else { return false };
    for saved in [json::print(&board).unwrap(), board_as_csv(&board).unwrap()] {
        assert_eq!(read(saved.as_bytes()).unwrap(), board, "{saved}");
    }
    true
}

/// A deck that was read comes back the same from JSON, and from a sheet in each language.
pub fn deck_files(input: &[u8]) -> bool {
    let read = |file: &[u8]| deck::parse(file, &Hints::default(), Language::ENGLISH).map(|it| it.0);
    let Ok(mut deck) = read(in_workbook(input).as_deref().unwrap_or(input)) else { return false };
    assert_eq!(read(json::print(&deck).unwrap().as_bytes()).unwrap(), deck);

    // A sheet lists the right choices once each, in the order of the choices.
    for question in deck.questions.iter_mut().filter(|question| !question.choices.is_empty()) {
        let right = question.choices.iter().filter(|choice| question.answers.contains(choice));
        question.answers = right.cloned().collect();
    }
    let language = Language::all().nth(input.len() % Language::all().count()).unwrap();
    let sheet = deck_as_csv(&deck, language).unwrap();
    // No text file keeps these.
    if !sheet.trim_start_matches('\u{FEFF}').contains(['\0', '\r', '\u{FEFF}']) {
        assert_eq!(read(sheet.as_bytes()).unwrap(), deck, "{sheet}");
    }
    true
}

/// No fuzzer gets past an archive's checksums, so a sheet's bare XML is packed into a workbook.
fn in_workbook(sheet: &[u8]) -> Option<Vec<u8>> {
    const BOOK: &[u8] =
        br#"<workbook xmlns:r="r"><sheets><sheet name="A" r:id="1"/></sheets></workbook>"#;
    let link = |kind: &str, to: &str| {
        let kind =
            format!("http://schemas.openxmlformats.org/officeDocument/2006/relationships/{kind}");
        format!(
            r#"<Relationships><Relationship Id="1" Type="{kind}" Target="{to}"/></Relationships>"#
        )
    };
    if sheet.starts_with(b"<worksheet") {
        Some(archive(&[
            ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
            ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/1.xml").as_bytes()),
            ("xl/workbook.xml", BOOK),
            ("xl/worksheets/1.xml", sheet),
        ]))
    } else if sheet.starts_with(b"<office:") {
        Some(archive(&[("content.xml", sheet)]))
    } else {
        None
    }
}

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, content) in parts {
        writer.start_file(*name, options).unwrap();
        writer.write_all(content).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// The input is a record in JSON, as `verify` takes it, or in protobuf, as `ImportGame` does. One
/// that follows the rules still does once it is exported again.
pub fn records(input: &[u8]) -> bool {
    let from_json =
        text::decode(input).map_err(anyhow::Error::from).and_then(|text| record::parse(&text));
    let Ok(mut record) = from_json.or_else(|_| GameRecord::decode(input)) else { return false };
    let Ok(events) = proto::record::read(&record) else { return false };
    if let Err(mismatch) = audit(&events, None) {
        assert!(!proto::record::InvalidRecord::from(mismatch).message.is_empty());
        return false;
    }
    record.events = events.iter().map(proto::events::write).collect();
    let exported = record::parse(&json::print(&record).unwrap()).unwrap();
    assert_eq!(proto::record::read(&exported), Ok(events));
    true
}
