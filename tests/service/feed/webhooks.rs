//! `--webhooks`.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use base64::{Engine, engine::general_purpose::STANDARD};
use hmac::{Hmac, KeyInit, Mac};

use super::*;

const NOW_SENDS: &str = "this replica now sends to a webhook";

fn with_webhooks(setup: Setup, lines: &str) -> Setup {
    fs::write(setup.path("hooks"), lines).unwrap();
    setup.flags(&["--webhooks", "hooks"])
}

async fn places_until(receiver: &Receiver, last: &str) -> String {
    places(&receiver.entries_until(|entry| places(std::slice::from_ref(entry)) == last).await)
}

/// Of the one webhook that the service sends to.
async fn metric(service: &Service, name: &str) -> f64 {
    let line: serde_json::Value = serde_json::from_str(&service.logged(NOW_SENDS).await).unwrap();
    service.metric(&format!("webhook_{name}{{webhook={}}}", line["span"]["webhook"]))
}

/// It fails until the flag is set.
async fn down_for_now() -> (Receiver, Arc<AtomicBool>) {
    let is_up = Arc::new(AtomicBool::new(false));
    let flag = is_up.clone();
    let react = move |_| if flag.load(Relaxed) { Reaction::OK } else { Reaction::Status(503) };
    (Receiver::start(react).await, is_up)
}

#[cfg(unix)]
#[tokio::test]
async fn a_webhook_gets_its_tenants_feed_from_when_it_was_first_seen_and_through_a_restart() {
    let (receiver, setup) = (Receiver::start(|_| Reaction::OK).await, with_tenants(&[]));
    let before = setup.start().await;
    before.caller().with_key("acme").create("a", endless(), &[]).await;
    let cursor = now(&before.caller().with_key("acme")).await;
    drop(before);

    let mut service = with_webhooks(setup.clone(), &receiver.line("acme")).start().await;
    let [acme, globex] = ["acme", "globex"].map(|key| service.caller().with_key(key));
    globex.create("g", endless(), &[]).await;
    acme.join("a", "ann").await.unwrap();
    let post = receiver.until_posts(1).await.remove(0);
    assert_eq!(post.page(), read(&acme, after(&cursor)).await.unwrap());
    assert_eq!(post.header("content-length"), post.body.len().to_string());
    assert_eq!(post.header("content-type"), "application/json");
    let counted = async || (metric(&service, "entries_total").await == 1.0).then_some(());
    eventually("the entry is counted", counted).await;
    service.signal(Signal::TERM);
    service.exit_status().await;

    let without = setup.start().await;
    without.caller().with_key("acme").cancel("a").await.unwrap();
    drop(without);
    let _service = service.setup.start().await;
    assert_eq!(places_until(&receiver, "a3").await, "a2 a3");
}

#[tokio::test]
async fn only_a_2xx_moves_it_on_and_no_secret_reaches_the_log() {
    use Reaction::*;
    let reactions = [Status(500), Status(307), HangUp, NeverEnd, Reaction::OK];
    let receiver = Receiver::start(move |count| reactions[count.min(4)]).await;
    let url = receiver.url.replace("//", "//ann:hush@") + "/hush?key=hush";
    let setup = with_webhooks(Setup::new(), &format!("default {url} {SECRET}"));
    let service = setup.flags(&["--log", "debug"]).start().await;
    service.caller().create("a", endless(), &[]).await;
    let posts = receiver.until_posts(4).await;
    for post in &posts {
        assert_eq!(post.head.uri, "/hook/hush?key=hush");
        assert_eq!(post.header("authorization"), "Basic YW5uOmh1c2g=");
        assert_eq!(post.body, posts[0].body);
        assert_eq!(post.header("webhook-id"), posts[0].header("webhook-id"));
    }
    assert!(posts[3].at - posts[2].at >= Duration::from_secs(1));

    service.caller().join("a", "ann").await.unwrap();
    assert_eq!(places_until(&receiver, "a2").await, "a1 a2");
    assert_ne!(receiver.posts()[4].header("webhook-id"), posts[0].header("webhook-id"));
    assert_eq!(metric(&service, "failures_total").await, 3.0);
    service.logged("307 Temporary Redirect, which is not followed").await;
    for secret in ["hush", "YW5uOmh1c2g", &SECRET[6..]] {
        assert!(
            !service.log().contains(secret) && !service.http_get("/metrics").1.contains(secret)
        );
    }
}

#[tokio::test]
async fn a_receiver_that_never_answers_holds_up_no_roll_and_no_other_webhook() {
    let stuck = Receiver::start(|_| Reaction::NeverAnswer).await;
    let sound = Receiver::start(|_| Reaction::OK).await;
    let lines = stuck.line("default") + &sound.line("default");
    let service = with_webhooks(Setup::new(), &lines).start().await;
    let caller = service.caller();
    caller.create("a", endless(), &["ann", "bob"]).await;
    stuck.until_posts(1).await;
    caller.roll("a", "ann").await.unwrap();
    assert_eq!(places_until(&sound, "a5").await, "a1 a2 a3 a4 a5");
    assert_eq!(stuck.posts().len(), 1);
}

/// Starts a service whose webhook has 300 rolls of game `a` to catch up on, and gives its feed.
async fn with_backlog(receiver: &Receiver) -> (Service, Vec<FeedEntry>) {
    let without = Setup::new();
    let setup = with_webhooks(without.clone(), &receiver.line("default"));
    setup.start().await.logged(NOW_SENDS).await;
    let service = without.start().await;
    let caller = service.caller();
    caller.create("a", endless(), &["ann", "bob"]).await;
    for player in ["ann", "bob"].repeat(150) {
        caller.roll("a", player).await.unwrap();
    }
    let feed = read(&caller, after("")).await.unwrap().entries;
    drop(service);
    (setup.start().await, feed)
}

#[tokio::test]
async fn a_backlog_goes_in_small_bodies_which_shrink_after_a_timeout() {
    let react = |count| if count == 0 { Reaction::NeverAnswer } else { Reaction::OK };
    let receiver = Receiver::start(react).await;
    let (_service, feed) = with_backlog(&receiver).await;
    assert_eq!(receiver.entries_until(|entry| Some(entry) == feed.last()).await, feed);
    let sizes = Vec::from_iter(receiver.posts().iter().map(|post| post.page().entries.len()));
    assert_eq!(sizes, [100, 50, 51, 52, 53, 54, 44]);
}

#[tokio::test]
async fn a_receiver_with_a_low_limit_gets_a_whole_backlog() {
    let receiver = Receiver::start(|_| Reaction::Limit(10_000)).await;
    let (_service, feed) = with_backlog(&receiver).await;
    assert_eq!(receiver.entries_until(|entry| Some(entry) == feed.last()).await, feed);
    assert!(!receiver.posts()[0].is_acknowledged());
}

/// Its `GameCreated` takes over 500 KB as JSON, which needs six bytes for each of these characters.
fn wordy() -> GameSettings {
    let note = |square| Note::default().with_square(square).with_text("\u{1}".repeat(500));
    let board = Board::default().with_squares(200).with_notes(Vec::from_iter((2..190).map(note)));
    GameSettings::default().with_board(board)
}

#[tokio::test]
async fn an_event_that_the_receiver_finds_too_large_is_abridged_and_the_rest_follow() {
    let receiver = Receiver::start(|_| Reaction::Limit(100_000)).await;
    let service = with_webhooks(Setup::new(), &receiver.line("default")).start().await;
    service.caller().create("a", wordy(), &["ann"]).await;
    let mut feed = read(&service.caller(), after("")).await.unwrap().entries;
    (feed[0].event.as_mut().unwrap().kind, feed[0].text) = (None, String::new());
    assert_eq!(receiver.entries_until(|entry| Some(entry) == feed.last()).await, feed);
    assert!(service.logged("is abridged").await.contains(&feed[0].uid));
}

#[tokio::test]
async fn the_next_attempt_waits_as_long_as_the_receiver_asks() {
    let receiver = Receiver::start(|_| Reaction::RetryAfter(2)).await;
    let service = with_webhooks(Setup::new(), &receiver.line("default")).start().await;
    service.caller().create("a", endless(), &[]).await;
    let posts = receiver.until_posts(2).await;
    assert!(posts[1].at - posts[0].at >= Duration::from_secs(2));
}

#[tokio::test]
async fn during_a_rotation_both_secrets_sign() {
    let receiver = Receiver::start(|_| Reaction::OK).await;
    let secrets = ["the secret that is new", "the secret that is old"];
    let [new, old] = secrets.map(|secret| STANDARD.encode(secret));
    let line = format!("default {} whsec_{new} whsec_{old}", receiver.url);
    let service = with_webhooks(Setup::new(), &line).start().await;
    service.caller().create("a", endless(), &[]).await;

    let post = receiver.until_posts(1).await.remove(0);
    let signed = format!("{}.{}.", post.header("webhook-id"), post.header("webhook-timestamp"));
    let [new, old] = secrets.map(|secret| {
        let mac = Hmac::<Sha256>::new_from_slice(secret.as_bytes()).unwrap();
        STANDARD.encode(mac.chain_update(&signed).chain_update(&post.body).finalize().into_bytes())
    });
    assert_eq!(post.header("webhook-signature"), format!("v1,{new} v1,{old}"));
}

#[tokio::test]
async fn a_backlog_shows_as_lag_and_its_large_events_go_whole_and_alone() {
    let (receiver, is_up) = down_for_now().await;
    let service = with_webhooks(Setup::new(), &receiver.line("default")).start().await;
    for id in ["a", "b", "c"] {
        service.caller().create(id, wordy(), &[]).await;
    }
    let lag = async || metric(&service, "lag_seconds").await;
    eventually("it lags", async || (lag().await >= 1.0).then_some(())).await;

    is_up.store(true, Relaxed);
    let entries = receiver.entries_until(|entry| entry.game_id == "c").await;
    assert_eq!(entries, read(&service.caller(), after("")).await.unwrap().entries);
    assert!(receiver.posts().iter().all(|post| post.page().entries.len() == 1));
    eventually("it has caught up", async || (lag().await == 0.0).then_some(())).await;
}

#[tokio::test]
async fn a_gap_that_retention_leaves_is_logged_counted_and_passed() {
    let (receiver, is_up) = down_for_now().await;
    let setup = with_webhooks(Setup::new(), &receiver.line("default"));
    let service = setup.flags(&["--retain", "1s"]).start().await;
    let caller = service.caller();
    caller.create("gone", endless(), &[]).await;
    receiver.until_posts(1).await;
    caller.cancel("gone").await.unwrap();
    eventually("it is deleted", async || caller.get("gone").await.err()).await;
    caller.create("a", endless(), &[]).await;

    assert!(service.logged("a webhook has missed events").await.contains(r#""events":2"#));
    is_up.store(true, Relaxed);
    assert_eq!(places_until(&receiver, "a1").await, "a1");
    assert_eq!(metric(&service, "gaps_total").await, 1.0);
}

#[tokio::test]
async fn the_file_is_followed_and_a_broken_one_names_its_line_and_changes_nothing() {
    let (old, new) =
        tokio::join!(Receiver::start(|_| Reaction::OK), Receiver::start(|_| Reaction::OK));
    let service = with_webhooks(Setup::new(), &old.line("default")).start().await;
    let (caller, file) = (service.caller(), service.setup.path("hooks"));
    fs::write(&file, new.line("default") + "default hush").unwrap();
    assert!(service.logged("the earlier file stays in force").await.contains("line 2: "));
    caller.create("a", endless(), &[]).await;
    assert_eq!(places_until(&old, "a1").await, "a1");
    assert_eq!(service.metric("broken_files"), 1.0);
    let refused = service.setup.command().env("SNAKELADDER_STORE", ":memory:").output().unwrap();
    let error = String::from_utf8(refused.stderr).unwrap();
    assert!(!refused.status.success() && error.contains("(--webhooks): line 2: "), "{error}");

    fs::write(&file, new.line("default")).unwrap();
    let has_changed = async || (service.log().matches(NOW_SENDS).count() == 2).then_some(());
    eventually("the new file is in force", has_changed).await;
    caller.join("a", "ann").await.unwrap();
    assert_eq!(places_until(&new, "a2").await, "a2");
    assert_eq!(old.posts().len(), 1);
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn one_replica_sends_and_another_takes_over_from_one_that_freezes_or_stops() {
    let receiver = Receiver::start(|_| Reaction::OK).await;
    let setup = with_webhooks(Setup::on_postgres(), &receiver.line("default"));
    let first = setup.start().await;
    first.logged(NOW_SENDS).await;
    let mut second = setup.start().await;
    second.caller().create("a", endless(), &[]).await;
    assert_eq!(places_until(&receiver, "a1").await, "a1");
    assert!(!second.log().contains(NOW_SENDS));

    first.signal(Signal::STOP);
    second.caller().join("a", "ann").await.unwrap();
    assert!(["a1 a2", "a1 a1 a2"].contains(&&*places_until(&receiver, "a2").await));
    first.signal(Signal::CONT);
    first.logged("the lease of a webhook has run out").await;
    let acknowledged = async || {
        let sent = metric(&second, "entries_total").await;
        (sent + 1.0 == places_until(&receiver, "a2").await.split(' ').count() as f64).then_some(())
    };
    eventually("the second replica has its answer", acknowledged).await;
    let so_far = places_until(&receiver, "a2").await;

    second.signal(Signal::TERM);
    second.exit_status().await;
    first.caller().cancel("a").await.unwrap();
    assert_eq!(places_until(&receiver, "a3").await, so_far + " a3");
}

#[tokio::test]
async fn a_webhook_can_follow_the_games_of_guests() {
    let receiver = Receiver::start(|_| Reaction::OK).await;
    let setup = with_webhooks(with_tenants(&["--allow-guests"]), &receiver.line("@guests"));
    let service = setup.start().await;
    service.caller().with_key("acme").create("a", endless(), &[]).await;
    let game = service.caller().create("", endless(), &[]).await;
    assert_eq!(receiver.until_posts(1).await[0].page().entries[0].uid, game.uid);
}
