//! What the log holds, and what it never does.

use std::{
    io::{BufRead, BufReader, Read},
    process::{ChildStderr, Stdio},
};

use serde_json::Value;
use snakeladder::proto::*;

use crate::{common::*, support::*};

/// It would forge a line, clear a terminal, and break out of quotes.
const NASTY: &str = "a\nERROR forged\u{1b}[2J\u{9b}\"}";

/// A service with a text log, which is read no further than its address unless the test does so.
struct Unread {
    _process: Process,
    log: BufReader<ChildStderr>,
    caller: Caller,
    _setup: Setup,
}

impl Unread {
    fn start() -> Self {
        let setup = Setup::on_sqlite().flags(&["--log", "debug", "--log-format", "text"]);
        let mut process = setup.command().stderr(Stdio::piped()).spawn().unwrap();
        let mut log = BufReader::new(process.stderr.take().unwrap());
        let line = log
            .by_ref()
            .lines()
            .map(Result::unwrap)
            .find(|line| line.contains("listening"))
            .unwrap();
        let address = line.split(' ').find_map(|word| word.strip_prefix("address=")).unwrap();
        Self { _process: Process(process), log, caller: Caller::to(address), _setup: setup }
    }
}

#[cfg(unix)]
#[tokio::test]
async fn the_finest_log_has_every_call_with_its_ids_and_no_secret() {
    let service = with_keys(&["--log", "trace"]).start().await;
    let owner = service.caller().with_key(ACME);
    let tokens = seat(&owner, "friday", GameSettings::default(), &["ann", "bob"]).await;
    owner.with_key(&tokens["ann"]).roll_once("friday", "ann", "first").await.unwrap();
    let issue = IssueSeatTokenRequest::default().with_game_id("friday").with_player_id("ann");
    let issued = owner.games().issue_seat_token(issue).await.unwrap().into_inner().seat_token;
    for refused in ["a-mistyped-key", &tokens["ann"]] {
        owner.with_key(refused).get("friday").await.unwrap_err();
    }
    let dice_secret = owner.play_out("friday").await.dice_secret;
    let seeded = GameSettings::default().with_dice(Dice::default().with_seed("a-secret-seed"));
    owner.create("seeded", seeded, &["ann", "bob"]).await;

    let line: Value = serde_json::from_str(&service.logged(r#""first""#).await).unwrap();
    let ids = ["method", "game_id", "request_id"].map(|field| &line["span"][field]);
    assert_eq!(
        (ids, &line["code"]),
        (["RollDice", "friday", "first"].map(Value::from).each_ref(), &"OK".into())
    );
    let log = stop(service).await;
    for secret in [
        ACME,
        "a-mistyped-key",
        &tokens["ann"],
        &tokens["bob"],
        &issued,
        &dice_secret,
        "a-secret-seed",
    ] {
        assert!(!log.contains(secret), "{secret} is in the log");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_callers_text_stays_one_field_of_a_json_line() {
    let service = Service::with(&["--log", "debug"]).await;
    service.caller().roll_once(NASTY, "ann", NASTY).await.unwrap_err();
    let line: Value = serde_json::from_str(&service.logged("forged").await).unwrap();
    assert_eq!([&line["span"]["game_id"], &line["span"]["request_id"]], [NASTY; 2]);
    for line in stop(service).await.lines() {
        serde_json::from_str::<Value>(line).unwrap();
    }
}

#[tokio::test]
async fn a_callers_text_is_quoted_and_escaped_in_a_text_line() {
    let mut service = Unread::start();
    service.caller.roll_once(NASTY, "ann", NASTY).await.unwrap_err();
    let mut lines = service.log.by_ref().lines().map(Result::unwrap);
    let line = lines.find(|line| line.contains("forged")).unwrap();
    assert!(line.contains(&format!("game_id={NASTY:?} request_id={NASTY:?}")), "{line}");
    assert!(line.contains("answered") && !line.contains(char::is_control), "{line}");
}

#[tokio::test]
async fn a_log_that_nobody_reads_holds_up_no_call() {
    let service = Unread::start();
    // More lines than the pipe and the queue hold together.
    for _ in 0..100 {
        let calls = (0..100).map(|_| service.caller.get(""));
        for outcome in futures_util::future::join_all(calls).await {
            assert_eq!(faulty_fields(&outcome), ["game_id"]);
        }
    }
}

#[test]
fn a_misspelt_level_is_refused_and_does_not_silence_the_log() {
    let error = refusal_to_start(Setup::on_sqlite().flags(&["--log", "verbose"]).command());
    assert!(error.contains("error, warn, info, debug"), "{error}");
}
