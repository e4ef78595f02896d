//! `games` and `erase`, with the key for the guests' games and with a tenant's.

use serde_json::Value;
use snakeladder::proto::{ErrorReason as Reason, *};

use crate::{Ended, common::*, run};

struct Operator {
    service: Service,
    guests_key: String,
    acmes_key: String,
}

impl Operator {
    async fn start() -> Self {
        let new_key = |tenant| run(binary().args(["keys", "new", tenant]), "").out();
        let [guests, acme] = ["@guests", "acme"].map(new_key);
        let [guests, acme] = [&guests, &acme].map(|printed| printed.split_once('\n').unwrap());
        let setup = Setup::new().flags(&["--allow-guests", "--api-keys", "keys"]);
        std::fs::write(setup.path("keys"), [guests.1, acme.1].concat()).unwrap();
        Self { service: setup.start().await, guests_key: guests.0.into(), acmes_key: acme.0.into() }
    }

    /// `arguments` are split at spaces.
    fn run(&self, key: &str, arguments: &str, input: &str) -> Ended {
        let mut command = binary();
        command.args(arguments.split(' ')).env("SNAKELADDER_KEY", key);
        run(command.env("SNAKELADDER_SERVER", self.service.address.to_string()), input)
    }

    /// A running game in which Ann leads: its uid, and its host.
    async fn guests_game(&self) -> (String, Caller) {
        let rude = player("bob").with_display_name("Rude\u{202e}");
        let request = CreateGameRequest::default()
            .with_settings(scripted(30, &[3]))
            .with_players([player("ann"), rude]);
        let made = self.service.caller().games().create_game(request).await.unwrap().into_inner();
        let (uid, host) =
            (made.game.unwrap().uid, self.service.caller().with_key(&made.host_token));
        host.roll(&uid, "ann").await.unwrap();
        (uid, host)
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn an_abusive_guests_game_is_found_shown_and_deleted_with_the_guests_key_alone() {
    let operator = Operator::start().await;
    let ((uid, host), key) = (operator.guests_game().await, &operator.guests_key);
    let listed = operator.run(key, "games list", "").out();
    let row = Vec::from_iter(listed.lines().nth(1).unwrap().split_whitespace());
    assert_eq!([row[0], row[1], row[3], row[4]], [&uid, "running", "ann,", r"Rude\u{202e}"]);
    let shown = operator.run(key, &format!("games show {uid}"), "").out();
    assert!(shown.ends_with("ann     3       ann\nbob     0       Rude\\u{202e}\n"), "{shown}");

    assert!(!operator.run(&operator.acmes_key, "games list", "").out().contains(&uid));
    for command in ["show", "end", "link", "delete --yes"] {
        let ended = operator.run(&operator.acmes_key, &format!("games {command} {uid}"), "");
        ended.assert_refused("there is no game");
    }
    for answer in ["", "\n", "n\n"] {
        let ended = operator.run(key, &format!("games delete {uid}"), answer);
        ended.assert_refused("nothing was deleted");
        assert_eq!(host.get(&uid).await.unwrap().state(), GameState::Running);
    }
    let deleted = operator.run(key, &format!("games delete {uid}"), "y\n").out();
    assert_eq!(deleted, format!("Deleted {uid}.\n"));
    assert_eq!(reason(&host.with_key(key).get(&uid).await), Reason::GameNotFound);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_host_gets_a_link_and_the_old_one_works_until_it_is_revoked() {
    let operator = Operator::start().await;
    let ((uid, host), key) = (operator.guests_game().await, &operator.guests_key);
    let link = |flags: &str, page: &str| {
        let link = operator.run(key, &format!("games link {uid}{flags}"), "").out();
        host.with_key(link.trim().strip_prefix(&format!("{page}/#game={uid}&host=")).unwrap())
    };
    link("", &format!("http://{}", operator.service.address)).roll(&uid, "bob").await.unwrap();
    host.roll(&uid, "ann").await.unwrap();
    let new = link(" --revoke --page https://club.example/", "https://club.example");
    assert_eq!(reason(&host.roll(&uid, "bob").await), Reason::BadCredentials);
    new.roll(&uid, "bob").await.unwrap();
}

#[tokio::test(flavor = "multi_thread")]
async fn games_are_filtered_and_ended_in_any_state() {
    let operator = Operator::start().await;
    let (key, acme) =
        (&operator.acmes_key, operator.service.caller().with_key(&operator.acmes_key));
    acme.create("running", scripted(30, &[3]), &["ann", "bob"]).await;
    acme.roll("running", "ann").await.unwrap();
    let mut lobby = CreateGameRequest::default().with_game_id("lobby");
    lobby.labels.insert("class".into(), "4=b".into());
    acme.games().create_game(lobby).await.unwrap();

    for (flags, ids) in [
        ("--limit 2", &["lobby", "running"][..]),
        ("--limit 1", &["lobby"]),
        ("--state running", &["running"]),
        ("--player ann", &["running"]),
        ("--label class=4=b", &["lobby"]),
        ("--label class=4=b --player ann", &[]),
    ] {
        let ended = operator.run(key, &format!("games list --json {flags}"), "");
        assert_eq!(ended.err.contains("raise --limit"), flags == "--limit 1", "{flags}");
        let listed: Value = serde_json::from_str(&ended.out()).unwrap();
        let games = listed["games"].as_array().into_iter().flatten();
        assert_eq!(Vec::from_iter(games.map(|game| game["gameId"].as_str().unwrap())), ids);
    }
    for _ in ["once", "again"] {
        let end = |id| operator.run(key, &format!("games end {id}"), "").out();
        assert_eq!(end("running"), "running is finished. The winner is ann.\n");
        assert_eq!(end("lobby"), "lobby is finished, with no players.\n");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn erase_goes_on_until_no_game_has_the_player() {
    let operator = Operator::start().await;
    let (key, guest) = (&operator.guests_key, operator.service.caller());
    let create = (0..300).map(|_| guest.create("", scripted(30, &[3]), &["ann", "bob"]));
    futures_util::future::join_all(create).await;
    let erase = |key| operator.run(key, "erase ann", "").out();
    assert!(erase(&operator.acmes_key).starts_with("No game has a player with the id \"ann\"."));
    assert_eq!(erase(key), "Erased \"ann\" from 300 games.\n");
    let listed = operator.run(key, "games list --limit 1000", "").out();
    assert_eq!((listed.lines().count(), listed.contains("ann,")), (301, false));
}
