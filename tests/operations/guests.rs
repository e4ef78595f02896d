//! Callers with no credential, on a server that takes guests. `access` has what they may call.

use futures_util::future::{join_all, try_join_all};
use snakeladder::proto::{ErrorReason as Reason, *};
use tonic::Status;
use tonic_types::StatusExt;

use crate::{
    common::*,
    support::{client::Client, *},
};

pub async fn create(
    guest: &Caller,
    request: CreateGameRequest,
) -> Result<CreateGameResponse, Status> {
    Ok(guest.games().create_game(request).await?.into_inner())
}

pub async fn revoke(
    host: &Caller,
    uid: &str,
    access: Access,
) -> Result<RevokeGameTokensResponse, Status> {
    let request = RevokeGameTokensRequest::default().with_game_id(uid).with_access(access);
    Ok(host.games().revoke_game_tokens(request).await?.into_inner())
}

/// Each note has 500 bytes.
fn with_notes(count: i32) -> CreateGameRequest {
    let note = |square| Note::default().with_square(square).with_text("x".repeat(500));
    let board =
        Board::default().with_squares(200).with_notes(Vec::from_iter((1..=count).map(note)));
    CreateGameRequest::default().with_settings(GameSettings::default().with_board(board))
}

/// A guest whose calls a proxy says are from this address.
fn forwarded(service: &Service, address: &str) -> Client {
    Client::json(service.address).with_header("x-forwarded-for", address)
}

#[tokio::test]
async fn a_guest_hosts_a_game_of_its_own_that_no_other_guest_or_key_can_reach() {
    let service = with_keys(&["--allow-guests"]).start().await;
    let (guest, acme) = (service.caller(), service.caller().with_key(ACME));
    let request = CreateGameRequest::default().with_settings(scripted(6, &[3]));
    let made = create(&guest, request.clone().with_players(players(&["ann"]))).await.unwrap();
    let (uid, host) = (made.game.unwrap().uid, guest.with_key(&made.host_token));
    let invited = guest.with_key(&game_token(&host, &uid, Access::Join).await.unwrap());
    invited.join(&uid, "bob").await.unwrap();
    guest.with_key(&made.seat_tokens["ann"]).roll(&uid, "ann").await.unwrap();

    let other_host = guest.with_key(&create(&guest, request.clone()).await.unwrap().host_token);
    assert_eq!(reason(&guest.get(&uid).await), Reason::BadCredentials);
    assert_eq!(reason(&other_host.get(&uid).await), Reason::NotAllowed);
    assert_eq!(reason(&acme.get(&uid).await), Reason::GameNotFound);
    assert_eq!(create(&acme, request).await.unwrap().host_token, "");

    let replaced = revoke(&host, &uid, Access::Host).await.unwrap();
    assert_eq!(reason(&host.get(&uid).await), Reason::BadCredentials);
    let host = guest.with_key(&replaced.host_token);
    assert_eq!(revoke(&host, &uid, Access::Watch).await.unwrap().host_token, "");

    assert_eq!(host.play_out(&uid).await.winner_id, "ann");
    host.delete(&uid).await.unwrap();
    assert_eq!(reason(&host.get(&uid).await), Reason::BadCredentials);
}

#[tokio::test]
async fn a_guests_game_has_no_name_and_a_bounded_size_and_is_repeated_only_by_a_long_id() {
    let service = Service::with(&["--allow-guests"]).await;
    let (guest, plain) = (service.caller(), CreateGameRequest::default);
    let mut labelled = plain();
    labelled.labels.insert("class".into(), "4b".into());
    let long_name = |n: usize| player(&n.to_string()).with_display_name("a".repeat(256));
    let crowd =
        GameSettings::default().with_seats(1000).with_rules(Rules::default().with_free_play(true));
    for (request, field) in [
        (plain().with_game_id("mine"), "game_id"),
        (labelled, "labels"),
        (
            plain().with_settings(GameSettings::default().with_leaderboard("all")),
            "settings.leaderboard",
        ),
        (plain().with_request_id(&request_id()[1..]), "request_id"),
        (
            plain().with_settings(crowd).with_players(Vec::from_iter((0..1000).map(long_name))),
            "request",
        ),
    ] {
        assert_eq!(faulty_fields(&create(&guest, request).await), [field]);
    }
    let request = plain().with_request_id(request_id());
    let first = create(&guest, request.clone()).await.unwrap();
    assert_eq!(create(&guest, request).await.unwrap(), first);
}

#[tokio::test]
async fn a_class_starts_games_at_once_and_a_flood_is_slowed_while_a_tenant_plays_on() {
    let service = with_keys(&[
        "--allow-guests",
        "--max-calls",
        "64",
        "--max-streams",
        "8",
        "--guest-storage",
        "1GiB",
    ])
    .start()
    .await;
    let (guest, acme) = (service.caller(), service.caller().with_key(ACME));
    let class = (0..30).map(|_| create(&guest, CreateGameRequest::default()));
    let made = try_join_all(class).await.unwrap().remove(0);
    acme.create("game", endless(), &["ann", "bob"]).await;
    let mut streams = try_join_all((0..8).map(|_| acme.watch("game", 4))).await.unwrap();

    let flood = async {
        let (uid, host) = (made.game.unwrap().uid, guest.with_key(&made.host_token));
        loop {
            assert_eq!(reason(&host.watch(&uid, 0).await), Reason::Overloaded);
            let outcomes = join_all((0..200).map(|_| create(&guest, Default::default()))).await;
            let mut refusals = outcomes.into_iter().filter(Result::is_err);
            if let Some(slowed) = refusals.find(|outcome| reason(outcome) == Reason::RateLimited) {
                return slowed.unwrap_err();
            }
        }
    };
    let play = async {
        for player in ["ann", "bob"].repeat(10) {
            acme.roll("game", player).await.unwrap();
            acme.create("", GameSettings::default(), &[]).await;
        }
    };
    let (slowed, ()) = tokio::join!(flood, play);
    assert!(
        slowed.message().contains("your network address")
            && slowed.get_details_retry_info().is_some()
    );
    for stream in &mut streams {
        assert_eq!(stream.next().await.unwrap().unwrap().sequence, 5);
    }
}

#[tokio::test]
async fn only_a_trusted_proxy_tells_guests_apart_and_full_storage_is_refused_and_logged() {
    // Each address may then start one game in a day.
    let flags = ["--allow-guests", "--guest-storage", "16MiB", "--trusted-proxy"];
    let untrusting = Service::with(&[&flags[..], &["10.0.0.0/8"]].concat()).await;
    let service = Service::with(&[&flags[..], &["10.0.0.0/8,127.0.0.1"]].concat()).await;
    for (service, address, is_refused) in [
        (&untrusting, "192.0.2.1", false),
        (&untrusting, "192.0.2.2", true),
        (&service, "2001:db8::1", false),
        (&service, "192.0.2.1, 2001:db8::2", true),
        (&service, "2001:db8:0:1::1", false),
    ] {
        let made = forwarded(service, address).open("CreateGame", &()).await;
        assert_eq!(made.is_err(), is_refused, "{address}");
    }
    service.logged("an address has used its daily part of --guest-storage").await;

    let send = async |host: u8, request_id: &str| {
        let mut connect = forwarded(&service, &format!("192.0.2.{host}"));
        connect.protocol = client::Protocol::ConnectProto;
        let request = with_notes(200).with_request_id(request_id);
        connect.call::<CreateGameResponse>("CreateGame", &request).await
    };
    let id = request_id();
    let first = send(0, &id).await.unwrap();
    for host in 1..150 {
        _ = send(host, "").await;
    }
    let refusal = send(150, "").await;
    assert_eq!(reason(&refusal), Reason::Overloaded);
    assert!(refusal.unwrap_err().message().contains("storage for guests' games is full"));
    service.logged("--guest-storage is full").await;
    assert_eq!(send(0, &id).await.unwrap(), first, "it is kept, and its call can be repeated");
    assert!(!service.log().contains("192.0.2.") && !service.log().contains("2001:db8"));
}

#[tokio::test]
async fn each_address_has_the_limits_of_a_shared_token_to_itself() {
    let service = Service::with(&["--allow-guests", "--trusted-proxy", "127.0.0.0/8"]).await;
    let request = CreateGameRequest::default().with_players(players(&["ann"]));
    let made = create(&service.caller(), request).await.unwrap();
    let request = StreamEventsRequest::default().with_game_id(made.game.unwrap().uid);
    let mut streams = Vec::new();
    for address in ["192.0.2.1", "192.0.2.2"] {
        let ann = forwarded(&service, address).with_key(&made.seat_tokens["ann"]);
        let open = || ann.open("StreamEvents", &request);
        streams.push(try_join_all((0..4).map(|_| open())).await.unwrap());
        assert_eq!(reason(&open().await), Reason::Overloaded);
    }
}

#[tokio::test]
async fn a_guest_that_leaves_large_replies_unread_loses_the_next_and_can_ask_again() {
    let service = Service::with(&["--allow-guests"]).await;
    let long_name = |n: usize| player(&n.to_string()).with_display_name("a".repeat(256));
    let request = CreateGameRequest::default()
        .with_settings(endless().with_seats(1000).with_rules(Rules::default().with_free_play(true)))
        .with_players(Vec::from_iter((0..900).map(long_name)));
    let made = create(&service.caller(), request).await.unwrap();
    let uid = made.game.unwrap().uid;
    let link =
        game_token(&service.caller().with_key(&made.host_token), &uid, Access::Join).await.unwrap();
    let join = JoinGameRequest::default().with_game_id(uid);
    let join = join.with_player(player("ann")).with_request_id(request_id());
    let stalled = wire::Wire::stalled(service.address).await.with_key(&link);
    let mut unread = Vec::new();
    for _ in 0..300 {
        unread.push(stalled.call("GameService/JoinGame", wire::message(&join)).await.unwrap());
    }
    let mut invited = service.caller().with_key(&link).games();
    assert_eq!(reason(&invited.join_game(join.clone()).await), Reason::StoreUnavailable);
    drop(unread);
    eventually("there is room", async || invited.clone().join_game(join.clone()).await.ok()).await;
}

#[tokio::test]
async fn an_address_that_piles_up_small_unread_replies_is_cut_off_and_no_other_is() {
    let service = Service::with(&["--allow-guests", "--trusted-proxy", "127.0.0.1"]).await;
    let made = create(&service.caller(), with_notes(30)).await.unwrap();
    let get = GetGameRequest::default().with_game_id(made.game.unwrap().uid);
    let stalled = wire::Wire::stalled(service.address).await.with_key(&made.host_token);
    let mut unread = Vec::new();
    // Each has 15 KB, so these would take 150 MB.
    for _ in 0..100 {
        let calls = (0..100).map(|_| stalled.call("GameService/GetGame", wire::message(&get)));
        unread.extend(join_all(calls).await);
    }
    let host = service.caller().with_key(&made.host_token);
    assert!(host.get(&get.game_id).await.is_err());
    let elsewhere = forwarded(&service, "192.0.2.1").with_key(&made.host_token);
    elsewhere.call::<GetGameResponse>("GetGame", &get).await.unwrap();
    drop(unread);
    eventually("there is room", async || host.get(&get.game_id).await.ok()).await;
}

#[tokio::test]
async fn the_flag_is_enough_for_a_classroom_and_cannot_go_with_anonymous_power() {
    let error = refusal_to_start(
        Setup::on_sqlite().flags(&["--allow-guests", "--allow-anonymous"]).command(),
    );
    assert!(error.contains("--allow-guests cannot go with --allow-anonymous"), "{error}");

    // A classroom reaches the server by a name, which a server with no keys would refuse.
    let service = Service::with(&["--allow-guests", "--listen", "0.0.0.0:0"]).await;
    let page = Client::json(([127, 0, 0, 1], service.address.port()).into())
        .with_header("host", "teacher.local:50051")
        .with_header("origin", "http://teacher.local:50051");
    page.open("CreateGame", &()).await.unwrap();
    let mistaken = page.with_header("authorization", "Basic YW5uOmFubg==");
    assert_eq!(reason(&mistaken.open("CreateGame", &()).await), Reason::BadCredentials);
}
