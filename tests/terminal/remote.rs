use std::{fs, net::SocketAddr, process::Command};

use sha2::{Digest, Sha256};
use snakeladder::proto::CreateGameRequest;

use super::{
    pty::Pty,
    relay::Relay,
    running::{BOB_WINS, Running, run, snakeladder},
};
use crate::common::{Service, Setup, eventually, players, scripted};

fn client(server: SocketAddr, arguments: &str) -> Command {
    snakeladder(&std::env::temp_dir(), &format!("{arguments} --server {server}"))
}

#[tokio::test]
async fn two_terminals_play_while_a_third_watches() {
    let service = Service::start().await;
    let start = |arguments: &str| Running::start(client(service.address, arguments));
    let mut ann = start(&format!("play Ann --id friday --script {BOB_WINS}"));
    ann.wait_for("Ann joins.");
    let (watcher, mut bob) = (start("watch friday"), start("play Bob --join friday"));
    ann.send(&"\n".repeat(7));
    bob.send(&"\n".repeat(7));

    let [ann, bob, watcher] = [ann, bob, watcher].map(Running::finish);
    assert_eq!(ann.story().last(), Some(&"Bob wins!"));
    assert_eq!([bob.story(), watcher.story()], [ann.story(), ann.story()]);
}

#[tokio::test]
async fn a_watcher_misses_and_repeats_nothing_across_a_crash() {
    let service = Service::start().await;
    let relay = Relay::to(service.address);
    service.caller().create("g", scripted(6, &[3]), &["ann", "bob"]).await;
    service.caller().roll("g", "ann").await.unwrap();
    let mut watcher = Running::start(client(relay.address, "watch g"));
    watcher.wait_for("ann rolls");

    let service = service.crash_and_restart().await;
    service.caller().play_out("g").await;
    relay.reconnect_to(service.address);

    let ended = watcher.finish();
    let rolls = ["ann rolls 3: moves to 3.", "bob rolls 3: moves to 3."];
    assert_eq!(ended.story()[3..5], rolls);
    assert_eq!(ended.story()[5..], ["ann rolls 3: moves to 6. ann finishes.", "ann wins!"]);
    assert_eq!(ended.err, "Lost the server; reconnecting.\nReconnected.\n");
}

#[tokio::test]
async fn a_watcher_stops_if_a_restore_has_replaced_what_it_showed() {
    let service = Service::start().await;
    let relay = Relay::to(service.address);
    service.caller().create("g", scripted(6, &[3]), &["ann", "bob"]).await;
    let restored = service.back_up().start().await;
    service.caller().roll("g", "ann").await.unwrap();
    let mut watcher = Running::start(client(relay.address, "watch g"));
    watcher.wait_for("ann rolls");

    restored.caller().play_out("g").await;
    relay.reconnect_to(restored.address);
    watcher.finish().assert_refused("was restored");
}

#[tokio::test]
async fn a_roll_whose_reply_is_lost_is_made_once() {
    let service = Service::start().await;
    let (relay, caller) = (Relay::to(service.address), service.caller());
    let arguments = "play Ann --seats 1 --id g --script 2,3";
    let mut ann = Running::start(client(relay.address, arguments));
    ann.wait_for("The game starts.");

    relay.lose_replies();
    ann.send("\n");
    let square = async || caller.get("g").await.unwrap().players[0].square;
    eventually("the roll is stored", async || (square().await > 0).then_some(())).await;
    relay.reconnect_to(service.address);

    assert_eq!(ann.finish().story()[2..], ["Ann rolls 2: moves to 2."]);
    assert_eq!(square().await, 2);
}

#[tokio::test]
async fn a_seat_token_plays_its_own_seat_and_no_other() {
    let setup = Setup::new();
    fs::write(setup.path("keys"), format!("club {}", hex::encode(Sha256::digest("key")))).unwrap();
    let service = setup.flags(&["--api-keys", "keys"]).start().await;
    let request = CreateGameRequest::default()
        .with_game_id("g")
        .with_settings(scripted(3, &[3]))
        .with_players(players(&["ann", "bob"]));
    let created = service.caller().with_key("key").games().create_game(request).await.unwrap();
    let tokens = created.into_inner().seat_tokens;
    let play = |arguments: String| {
        Running::start(client(service.address, &format!("play --auto --join g {arguments}")))
            .finish()
    };

    play("ann".to_owned()).assert_refused("Unauthenticated");
    play(format!("ann --key {}", tokens["bob"])).assert_refused("PermissionDenied");
    play(format!("--key {}", tokens["ann"])).assert_refused(r#"seated: "ann", "bob""#);
    assert_eq!(play(format!("ann --key {}", tokens["ann"])).story().last(), Some(&"ann wins!"));
}

#[tokio::test]
async fn a_game_is_played_over_tls() {
    let (setup, made) = (Setup::new(), rcgen::generate_simple_self_signed(["127.0.0.1".into()]));
    let made = made.unwrap();
    fs::write(setup.path("cert.pem"), made.cert.pem()).unwrap();
    fs::write(setup.path("key.pem"), made.signing_key.serialize_pem()).unwrap();
    let service = setup.flags(&["--tls-cert", "cert.pem", "--tls-key", "key.pem"]).start().await;

    let server = service.address;
    let arguments =
        format!("play Ann Bob --auto --script {BOB_WINS} --server {server} --tls-ca cert.pem");
    assert_eq!(run(&service.setup.path(""), &arguments, "").story().last(), Some(&"Bob wins!"));
}

#[tokio::test]
async fn a_lobby_shows_how_to_join_and_g_starts_it() {
    let service = Service::start().await;
    let mut ann = Pty::start(client(service.address, "play Ann --id friday --seats 3"), 80, 24);
    ann.wait_for("Waiting for 2 more, who can come in with:");
    ann.wait_for(&format!("snakeladder play NAME --server {} --join friday", service.address));
    service.caller().join("friday", "Bob").await.unwrap();
    ann.wait_for("Waiting for 1 more");
    ann.press("g");
    ann.wait_for("Ann to roll");
    ann.press("q");
    assert_eq!(ann.finish(), Some(0));
    assert!(ann.screen().contents().contains("To come back, use --join friday"));
}

#[tokio::test]
async fn a_saved_lobby_is_not_resumed_where_nobody_can_join() {
    let service = Service::start().await;
    service.caller().create("g", scripted(9, &[1]), &["ann"]).await;
    let record = client(service.address, "export g").output().unwrap().stdout;
    fs::write(service.setup.path("g.json"), record).unwrap();
    run(&service.setup.path(""), "play --resume g.json", "").assert_refused("with --server");
}

#[tokio::test]
async fn an_error_restores_the_terminal_and_stays_in_sight() {
    let (service, another) = (Service::start().await, Service::start().await);
    let relay = Relay::to(service.address);
    service.caller().create("g", scripted(9, &[1]), &["ann", "bob"]).await;
    let mut watcher = Pty::start(client(relay.address, "watch g"), 80, 24);
    watcher.wait_for("ann to roll");

    // A game of the same id, but not the same game.
    another.caller().create("g", scripted(9, &[1]), &["ann", "bob"]).await;
    relay.reconnect_to(another.address);
    assert_eq!(watcher.finish(), Some(1));
    assert!(watcher.screen().contents().contains("NotFound"));
}

#[tokio::test]
async fn the_keys_work_while_the_server_is_away() {
    let service = Service::start().await;
    let relay = Relay::to(service.address);
    let mut ann = Pty::start(client(relay.address, "play Ann Bob"), 80, 24);
    ann.wait_for("Ann to roll");
    drop(service);
    ann.wait_for("Reconnecting");
    ann.press("\rq");
    assert_eq!(ann.finish(), Some(0));
}
