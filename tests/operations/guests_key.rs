//! The operator's key for the guests' games, and what the metrics say of them.

use snakeladder::proto::{ErrorReason as Reason, *};

use crate::{common::*, support::*};

const OPERATOR: &str = "the-key-of-the-operator";

async fn start(flags: &[&str]) -> Service {
    let setup = with_keys(&["--allow-guests"]).flags(flags);
    std::fs::write(setup.path(KEYS_FILE), line("acme", ACME) + &line("@guests", OPERATOR)).unwrap();
    setup.start().await
}

#[tokio::test]
async fn it_follows_the_guests_games_in_the_feed_and_the_results_and_sees_no_tenants() {
    let service = start(&[]).await;
    let (operator, acme) = (service.caller().with_key(OPERATOR), service.caller().with_key(ACME));
    let acmes = acme.create("acmes", endless(), &["ann", "bob"]).await;
    let uid = service.caller().create("", scripted(6, &[3]), &["ann", "bob"]).await.uid;
    assert_eq!(operator.play_out(&uid).await.winner_id, "ann");
    assert_eq!(reason(&operator.get(&acmes.uid).await), Reason::GameNotFound);

    let events = operator.events(&uid).await;
    eventually("the feed has the guest's game", async || {
        let feed = operator.feeds().read_feed(ReadFeedRequest::default()).await.unwrap();
        let in_feed = feed.into_inner().entries.into_iter().map(|entry| entry.event.unwrap());
        in_feed.eq(events.clone()).then_some(())
    })
    .await;
    let results = operator.results().stream_results(StreamResultsRequest::default()).await;
    let ended = results.unwrap().into_inner().message().await.unwrap().unwrap().game;
    assert!(format!("{ended:?}").contains(&uid));
}

#[tokio::test]
async fn it_names_its_own_games_and_is_not_held_to_an_addresss_allowance() {
    let service = start(&["--guest-storage", "16MiB"]).await;
    let (guest, operator) = (service.caller(), service.caller().with_key(OPERATOR));
    while guest.games().create_game(CreateGameRequest::default()).await.is_ok() {}
    let tokens = seat(&operator, "demo", endless(), &["ann", "bob"]).await;
    operator.roll("demo", "ann").await.unwrap();
    assert_eq!(guest.with_key(&tokens["bob"]).get("demo").await.unwrap().current_player_id, "bob");
    assert_eq!(reason(&guest.get("demo").await), Reason::BadCredentials);
    assert_eq!(reason(&guest.with_key(ACME).get("demo").await), Reason::GameNotFound);
}

#[tokio::test]
async fn the_metrics_count_every_tenants_running_games_and_what_guests_store() {
    let service = start(&["--guest-storage", "1GiB"]).await;
    let (guest, acme) = (service.caller(), service.caller().with_key(ACME));
    for id in ["one", "two", "over"] {
        acme.create(id, endless(), &["ann", "bob"]).await;
    }
    acme.cancel("over").await.unwrap();
    acme.create("lobby", endless(), &[]).await;
    let stored = async |service: &Service| {
        let bytes = async || Some(service.metric("guest_storage_bytes")).filter(|it| *it > 0.0);
        eventually("guests store something", bytes).await
    };
    assert_eq!(service.metric("guest_storage_bytes"), 0.0);
    guest.create("", endless(), &["ann", "bob"]).await;
    assert!(stored(&service).await < 4096.0);

    // A start counts at once.
    let service = service.crash_and_restart().await;
    until_metric(&service, "running_games", 3.0).await;
    assert!(stored(&service).await < 4096.0);
    assert_eq!(service.metric("guest_storage_limit_bytes"), f64::from(1 << 30));
}
