//! `verify`, on records of games that were played on the real server.

mod common;

use std::{io, process::Stdio};

use common::{Caller, Service, binary, player, scripted};
use serde_json::{Value, json};
use snakeladder::proto::*;

struct Verdict {
    status: i32,
    /// Standard output, then standard error.
    text: String,
}

impl Verdict {
    #[track_caller]
    fn expect(&self, status: i32, text: &str) {
        assert!(
            self.status == status && self.text.contains(text),
            "{}: {}",
            self.status,
            self.text
        );
    }
}

fn verify_file(file: impl AsRef<[u8]>, flags: &[&str]) -> Verdict {
    let saved = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&saved, file).unwrap();
    let output = binary().arg("verify").arg(saved.path()).args(flags).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    Verdict { status: output.status.code().unwrap(), text }
}

fn verify(record: &Value) -> Verdict {
    verify_file(format!("{record:#}"), &[])
}

fn export(service: &Service, game: &str) -> Value {
    let server = service.address.to_string();
    let output = binary().args(["export", game, "--server", &server]).output().unwrap();
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Rolls for Ann and for Bob.
async fn one_round(caller: &Caller, game: &str) {
    caller.roll(game, "ann").await.unwrap();
    caller.roll(game, "bob").await.unwrap();
}

/// The record of a short game on the classic board, with entropy from everyone and an undo. It has
/// two dozen faces, so other dice will not give the same ones by chance.
async fn finished_record() -> Value {
    let service = Service::start().await;
    let caller = service.caller();
    let settings = GameSettings::default()
        .with_manual_start(true)
        .with_dice(Dice::default().with_count(2))
        .with_rules(Rules::default().with_allow_undo(true).with_max_rolls(12));
    let players = [player("ann").with_entropy("né"), player("bob").with_entropy("blue")];
    let create = CreateGameRequest::default().with_game_id("g").with_settings(settings);
    caller.games().create_game(create.with_players(players)).await.unwrap();
    let start = StartGameRequest::default().with_game_id("g").with_entropy("lottery 42");
    caller.games().start_game(start).await.unwrap();
    one_round(&caller, "g").await;
    caller.games().undo_roll(UndoRollRequest::default().with_game_id("g")).await.unwrap();
    caller.play_out("g").await;
    export(&service, "g")
}

/// The JSON pointer of every number and string within `value`.
fn leaves(pointer: String, value: &Value) -> Vec<String> {
    let within = |(key, value)| leaves(format!("{pointer}/{key}"), value);
    match value {
        Value::Object(fields) => {
            fields.iter().map(|(key, value)| (key.clone(), value)).flat_map(within).collect()
        }
        Value::Array(items) => {
            (0..).map(|index: u32| index.to_string()).zip(items).flat_map(within).collect()
        }
        _ => vec![pointer.clone()],
    }
}

/// Another value that is as well formed.
fn altered(value: &Value) -> Value {
    match (value.as_i64(), value.as_str()) {
        (Some(number), _) => json!(if number == 1 { 2 } else { number - 1 }),
        (_, Some("ann")) => json!("bob"),
        (_, Some("bob")) => json!("ann"),
        (_, Some(text)) if text.starts_with('0') => json!(format!("1{}", &text[1..])),
        (_, Some(text)) => json!(format!("0{}", &text[1..])),
        _ => panic!("{value} is neither a number nor a string"),
    }
}

#[tokio::test]
async fn a_finished_game_is_verified_against_the_commitment_noted_before_play() {
    let service = Service::start().await;
    let caller = service.caller();
    let noted = caller.create("g", GameSettings::default(), &["ann", "bob"]).await.dice_commitment;
    let other = caller.create("h", GameSettings::default(), &[]).await.dice_commitment;
    let winner = caller.play_out("g").await.winner_id;
    let record = export(&service, "g").to_string();
    drop(service);

    verify_file(&record, &[]).expect(0, &format!("won by \"{winner}\""));
    verify_file(&record, &["--commitment", &noted.to_uppercase()]).expect(0, "Verified");
    verify_file(&record, &["--commitment", &other]).expect(1, "does not have the commitment");
    verify_file(&record, &["--commitment", "abc"]).expect(2, "64 digits of hex");
}

#[tokio::test]
async fn changing_any_one_face_square_player_id_entropy_or_the_secret_is_caught() {
    let record = finished_record().await;
    verify(&record).expect(0, "Verified");

    let pointers = leaves(String::new(), &record);
    let fields =
        ["faces", "square", "playerid", "turnorder", "winnerid", "ranking", "entropy", "secret"];
    for field in fields.into_iter().chain(["commitment"]) {
        let of_field = |pointer: &&String| pointer.to_lowercase().contains(field);
        assert_ne!(pointers.iter().filter(of_field).count(), 0, "the record has no {field}");
        for pointer in pointers.iter().filter(of_field) {
            let mut changed = record.clone();
            let value = changed.pointer_mut(pointer).unwrap();
            *value = altered(value);
            let verdict = verify(&changed);
            assert_eq!(verdict.status, 1, "{pointer}: {}", verdict.text);
        }
    }
}

#[tokio::test]
async fn a_change_that_is_carried_through_the_whole_record_is_caught_by_the_dice() {
    let record = finished_record().await.to_string();
    for (before, after) in [(r#""ann""#, r#""eve""#), (r#""blue""#, r#""red""#)] {
        verify_file(record.replace(before, after), &[]).expect(1, "but the dice give");
    }
}

#[tokio::test]
async fn the_first_event_that_differs_is_named() {
    let record = finished_record().await;
    let changed = |change: fn(&mut Vec<Value>)| {
        let mut record = record.clone();
        change(record["events"].as_array_mut().unwrap());
        verify(&record)
    };
    changed(|events| events[5]["diceRolled"]["toSquare"] = json!(99))
        .expect(1, "event 6: dice_rolled.to_square is 99, but the rules give");
    changed(|events| events.swap(4, 5)).expect(1, "event 5: is missing or out of order");
    changed(|events| drop(events.remove(7))).expect(1, "event 8: event_count is");
    changed(|events| events.truncate(9)).expect(1, "event 10: event_count is");
}

#[tokio::test]
async fn throws_that_cannot_be_checked_are_listed_and_never_called_verified() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("running", GameSettings::default(), &["ann", "bob"]).await;
    one_round(&caller, "running").await;
    caller.create("scripted", scripted(6, &[3]), &["ann", "bob"]).await;
    caller.play_out("scripted").await;

    let record = caller.export("running").await.unwrap();
    let import = ImportGameRequest::default().with_record(record).with_game_id("copy");
    caller.games().import_game(import).await.unwrap();
    one_round(&caller, "copy").await;
    caller.cancel("copy").await.unwrap();

    let expected = [
        ("running", "Rolls 1 to 2: not checked, as the secret comes out only when the game ends"),
        ("scripted", "Rolls 1 to 3: not checked, as the faces follow a script"),
        ("copy", "Rolls 1 to 2: not checked, as the secret stayed with the game that"),
        ("copy", "Rolls 3 to 4: the faces follow from the secret"),
    ];
    for (game, line) in expected {
        let verdict = verify(&export(&service, game));
        verdict.expect(3, line);
        assert!(!verdict.text.to_lowercase().contains("verified"), "{}", verdict.text);
    }
}

#[tokio::test]
async fn a_reader_that_hangs_up_does_not_change_the_verdict() {
    let service = Service::start().await;
    service.caller().create("g", scripted(6, &[3]), &["ann", "bob"]).await;
    service.caller().play_out("g").await;
    let path = service.setup.path("g.json");
    std::fs::write(&path, export(&service, "g").to_string()).unwrap();

    let (_, closed) = io::pipe().unwrap();
    let status = binary().arg("verify").arg(path).stdout(Stdio::from(closed)).status().unwrap();
    assert_eq!(status.code(), Some(3));
}

#[tokio::test]
async fn throws_from_a_seed_are_checked() {
    let service = Service::start().await;
    let settings = GameSettings::default().with_dice(Dice::default().with_seed("demo"));
    service.caller().create("g", settings, &["ann", "bob"]).await;
    service.caller().play_out("g").await;
    let record = export(&service, "g").to_string();

    verify_file(&record, &[]).expect(0, "follow from the seed");
    verify_file(record.replace("demo", "other"), &[]).expect(1, "but the dice give");
}

#[tokio::test]
async fn a_record_reads_the_same_however_it_was_saved() {
    let record = finished_record().await;
    let clean = verify(&record);
    clean.expect(0, "Verified");

    let windows = format!("\u{FEFF}{record:#}\n").replace('\n', "\r\n");
    let snake_case = ["formatVersion", "diceRolled", "playerId", "toSquare", "diceSecret"]
        .iter()
        .zip(["format_version", "dice_rolled", "player_id", "to_square", "dice_secret"])
        .fold(record.to_string(), |text, (camel, snake)| text.replace(camel, snake));
    let files: [Vec<u8>; 5] = [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        windows.into(),
        snake_case.into(),
        json!({"record": record}).to_string().into(),
    ];
    for file in files {
        verify_file(file, &[]).expect(0, &clean.text);
    }
}

#[test]
fn a_file_that_is_no_record_is_refused_with_the_cause() {
    let files: [(&[u8], _); 10] = [
        (b"", "is empty"),
        (b"hello", "Line 1, column 1: this is not JSON"),
        (b"[1, 2]", "this is not a saved game"),
        (br#"{"squares": 100}"#, "this is not a saved game"),
        (br#"{"record": null}"#, "this is not a saved game"),
        (br#"{"formatVersion": 1}"#, "event 1: a game begins with game_created"),
        (br#"{"record": {"formatVersion": 4, "moves": []}}"#, "newer format_version 4"),
        (b"{\"formatVersion\": 1,\n\"moves\": []}", "Line 2, column 7: unrecognized field name"),
        (b"{\"formatVersion\": 1,\n\"events\": [{", "Line 2, column 12: the JSON stops short"),
        (b"{\"formatVersion\": 1,\n\"gameId\": \"\xE9\"}", "Line 2: the text is not UTF-8"),
    ];
    for (file, cause) in files {
        verify_file(file, &[]).expect(1, cause);
    }
}

#[test]
fn a_file_that_cannot_be_opened_is_not_taken_for_a_mismatch() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path().to_owned(), folder.path().join("missing.json")] {
        let output = binary().arg("verify").arg(path).output().unwrap();
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot be read"));
    }
}
