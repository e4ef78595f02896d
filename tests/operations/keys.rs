//! The keys file, and changes to it while the service runs.

use std::fs;

use snakeladder::proto::{ErrorReason as Reason, *};

use crate::{common::*, support::*};

async fn is_let_in(service: &Service, key: &str) -> bool {
    reason(&service.caller().with_key(key).get("none").await) == Reason::GameNotFound
}

#[tokio::test]
async fn keys_new_prints_a_key_and_the_line_that_lets_it_in() {
    let new = |tenant| binary().args(["keys", "new", tenant]).output().unwrap();
    let printed = String::from_utf8(new("acme").stdout).unwrap();
    let (key, line) = printed.split_once('\n').unwrap();
    assert_ne!(printed.as_bytes(), new("acme").stdout);
    for bad in ["", "two words", "a#b", "bell\u{7}", &"x".repeat(129)] {
        assert!(!new(bad).status.success(), "{bad:?}");
    }

    let setup = with_keys(&[]);
    fs::write(setup.path(KEYS_FILE), line).unwrap();
    assert!(is_let_in(&setup.start().await, key).await);
}

#[tokio::test]
async fn a_key_that_is_withdrawn_between_its_headers_and_its_body_does_not_act() {
    let service = with_keys(&[]).start().await;
    let wire = wire::Wire::to(service.address).await.with_key(ACME);
    let (send, sent) = tokio::sync::oneshot::channel();
    let withdraw = async {
        // It shares the slow call's connection, so that one is let in by the time of its answer.
        wire.call("BoardService/ListPresets", wire::message(&())).await.unwrap();
        fs::write(service.setup.path(KEYS_FILE), line("globex", GLOBEX)).unwrap();
        service.logged("a changed file is in force").await;
        send.send(()).unwrap();
    };
    let slow = wire.call("GameService/CreateGame", wire::message_after(&(), sent));
    assert_eq!(reason(&tokio::join!(biased; slow, withdraw).0), Reason::BadCredentials);
    assert_eq!(service.metric("games_in_memory"), 0.0);
}

#[tokio::test]
async fn a_key_that_is_withdrawn_while_it_waits_for_the_feed_gets_no_entries() {
    let service = with_keys(&[]).start().await;
    let wire = wire::Wire::to(service.address).await.with_key(ACME);
    let withdraw = async {
        // It shares the waiting call's connection, so that one is let in by the time of its answer.
        wire.call("BoardService/ListPresets", wire::message(&())).await.unwrap();
        fs::write(service.setup.path(KEYS_FILE), line("acme", "new")).unwrap();
        service.logged("a changed file is in force").await;
        service.caller().with_key("new").create("game", endless(), &[]).await;
    };
    let request = ReadFeedRequest::default().with_wait(seconds(30.0));
    let waiting = wire.call("FeedService/ReadFeed", wire::message(&request));
    assert_eq!(reason(&tokio::join!(biased; waiting, withdraw).0), Reason::BadCredentials);
}

#[tokio::test]
async fn a_key_is_rotated_without_a_restart_and_its_open_streams_end() {
    let service = with_keys(&[]).start().await;
    let rewrite = |text: String| fs::write(service.setup.path(KEYS_FILE), text).unwrap();
    let (old, new) = (service.caller().with_key(ACME), service.caller().with_key("new"));
    old.create("game", endless(), &["ann", "bob"]).await;
    let mut old_events = old.watch("game", 4).await.unwrap();
    let old_results = old.results().stream_results(StreamResultsRequest::default()).await;

    rewrite(line("acme", ACME) + &line("acme", "new"));
    let mut new_events =
        eventually("the new key works", async || new.watch("game", 4).await.ok()).await;
    old.roll("game", "ann").await.unwrap();
    assert_eq!(old_events.next().await.unwrap(), new_events.next().await.unwrap());

    rewrite(line("acme", "new"));
    assert_eq!(reason(&old_events.next().await), Reason::BadCredentials);
    assert_eq!(reason(&old_results.unwrap().into_inner().message().await), Reason::BadCredentials);
    assert_eq!(reason(&old.roll("game", "bob").await), Reason::BadCredentials);
    new.roll("game", "bob").await.unwrap();
    assert_eq!(new_events.next().await.unwrap().unwrap().sequence, 6);
}

#[tokio::test]
async fn a_key_that_passes_to_another_tenant_loses_its_streams() {
    let service = with_keys(&[]).start().await;
    let caller = service.caller().with_key(ACME);
    caller.create("game", endless(), &["ann", "bob"]).await;
    let mut events = caller.watch("game", 4).await.unwrap();
    fs::write(service.setup.path(KEYS_FILE), line("globex", ACME)).unwrap();
    assert_eq!(reason(&events.next().await), Reason::BadCredentials);
    assert_eq!(reason(&caller.get("game").await), Reason::GameNotFound);
}

#[cfg(unix)]
#[tokio::test]
async fn a_broken_or_missing_file_leaves_the_earlier_keys_in_force() {
    let service = with_keys(&[]).start().await;
    let path = service.setup.path(KEYS_FILE);
    fs::write(&path, line("acme", "new") + "globex 12ab\n").unwrap();
    assert!(service.logged("stays in force").await.contains("line 2"));
    until_metric(&service, "broken_files", 1.0).await;
    assert!(is_let_in(&service, GLOBEX).await && !is_let_in(&service, "new").await);

    fs::remove_file(&path).unwrap();
    service.logged("os error 2").await;
    assert!(is_let_in(&service, GLOBEX).await);

    // As Kubernetes does it, with a link.
    fs::write(service.setup.path("next"), line("acme", "new")).unwrap();
    std::os::unix::fs::symlink("next", &path).unwrap();
    until_metric(&service, "broken_files", 0.0).await;
    assert!(!is_let_in(&service, GLOBEX).await && is_let_in(&service, "new").await);
}

#[tokio::test]
async fn the_file_is_read_however_it_was_saved() {
    let (first, second) = (line("acme", "first"), line("acme", "second"));
    let plain = format!("# Keys\n\n{}  # the backend\n{second}", first.trim());
    let utf16 = format!("\u{feff}{plain}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        plain.replace('\n', "\r\n"),
        plain.replace('\n', "\r"),
        format!("\u{feff}{first}\u{feff}{second}"),
        format!("{first}  {}", second.trim().to_uppercase().replace("ACME ", "acme\t")),
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let setup = with_keys(&[]);
        fs::write(setup.path(KEYS_FILE), bytes).unwrap();
        let service = setup.start().await;
        service.caller().with_key("first").create("game", endless(), &[]).await;
        service.caller().with_key("second").get("game").await.unwrap();
    }
}

#[test]
fn a_bad_file_stops_the_start_and_is_never_quoted() {
    let setup = with_keys(&[]);
    for (text, cause) in [
        ("acme sk_secret\n".to_owned(), "line 1: the SHA-256 of a key must be 64 hex digits"),
        (line("acme", "a") + "sk_secret\n", "line 2: is a key"),
        ("acme corp secret\n".to_owned(), "line 1: must be a tenant's name, a space and"),
        (line("acme", "a") + &line("globex", "a"), "line 2: an earlier line gives this key"),
        (line("acme", ""), "line 1: this is the SHA-256 of nothing"),
    ] {
        fs::write(setup.path(KEYS_FILE), text).unwrap();
        let error = refusal_to_start(setup.command());
        assert!(error.contains(cause) && error.contains(KEYS_FILE), "{error}");
        assert!(!error.contains("secret"), "{error}");
    }
    let folder = Setup::on_sqlite().flags(&["--api-keys", "."]);
    assert!(refusal_to_start(folder.command()).contains("must be a plain file"));
}
