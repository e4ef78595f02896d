//! A game's sentences are in its own language, unless a call asks for another.

use snakeladder::proto::*;

use super::*;

/// Each language, with its sentence for a game's first event.
fn first_sentences() -> Vec<(String, String)> {
    let sentence = |(tag, folder): (String, PathBuf)| {
        let messages = fs::read_to_string(folder.join("narrator.ftl")).unwrap();
        let created = messages.lines().find_map(|line| line.strip_prefix("narrator-created = "));
        (tag, created.unwrap().to_owned())
    };
    languages().into_iter().map(sentence).collect()
}

/// The first sentence of the game `told`, from each method that gives one.
async fn told(client: &Client) -> [String; 4] {
    let events = StreamEventsRequest::default().with_game_id("told").with_with_text(true);
    let streamed: StreamEventsResponse = client.call("StreamEvents", &events).await.unwrap();
    let export = ExportGameRequest::default().with_game_id("told").with_with_text(true);
    let mut exported: ExportGameResponse = client.call("ExportGame", &export).await.unwrap();
    let mut read: ReadFeedResponse = client.call("ReadFeed", &()).await.unwrap();
    let mut followed: StreamFeedResponse = client.call("StreamFeed", &()).await.unwrap();
    let [read, followed] = [read.entries.remove(0), followed.entries.remove(0)];
    [streamed.text, exported.texts.remove(0), read.text, followed.text]
}

#[tokio::test]
async fn accept_language_overrides_the_games_language_in_every_protocol() {
    let sentences = first_sentences();
    let (own, in_own) = sentences.iter().find(|(tag, _)| tag != "en").expect("a translation");
    let service = Service::start().await;
    service.caller().create("told", GameSettings::default().with_language(own), &[]).await;
    for client in Client::all(service.address) {
        assert_eq!(told(&client).await, [in_own.as_str(); 4]);
        for unknown in ["*", "tlh", "en;q=0", ";;,=q"] {
            assert_eq!(told(&client.with_header("accept-language", unknown)).await[0], *in_own);
        }
        for (tag, sentence) in &sentences {
            let asking = client.with_header("accept-language", &format!("tlh, {tag};q=0.8"));
            assert_eq!(told(&asking).await, [sentence.as_str(); 4], "{:?}", client.protocol);
        }
    }
}

#[tokio::test]
async fn one_webhook_gets_each_game_in_its_own_language() {
    let (receiver, setup) = (Receiver::start(|_| Reaction::OK).await, Setup::new());
    fs::write(setup.path("hooks"), receiver.line("default")).unwrap();
    let service = setup.flags(&["--webhooks", "hooks"]).start().await;
    let mut expected = first_sentences();
    expected.push(("tlh".into(), "The game is created.".into()));
    for (tag, _) in &expected {
        service.caller().create(tag, GameSettings::default().with_language(tag), &[]).await;
    }
    let entries = receiver.entries_until(|entry| entry.game_id == "tlh").await;
    assert_eq!(Vec::from_iter(entries.into_iter().map(|it| (it.game_id, it.text))), expected);
}

#[tokio::test]
async fn a_name_is_set_off_only_in_a_line_that_runs_the_other_way() {
    let service = Service::start().await;
    let names = ["Émile!", "علي!", "שרה", "7 🐍"];
    let players = names.map(|name| player(name).with_display_name(name));
    let create = CreateGameRequest::default().with_players(players);
    service.caller().games().create_game(create).await.unwrap();
    for (language, are_set_off) in
        [("en", [false, true, true, false]), ("ar", [true, false, false, false])]
    {
        let client = Client::json(service.address).with_header("accept-language", language);
        let page: ReadFeedResponse = client.call("ReadFeed", &()).await.unwrap();
        for ((joined, name), is_set_off) in page.entries[1..].iter().zip(names).zip(are_set_off) {
            let isolated = format!("\u{2068}{name}\u{2069}");
            assert_eq!(joined.text.contains(&isolated), is_set_off, "{}", joined.text);
            assert_eq!(joined.display_names[name], name);
        }
    }
}

#[tokio::test]
async fn another_sites_page_may_send_accept_language() {
    let service = Service::with(&["--allow-origin", "https://a.example"]).await;
    let asking = Client::json(service.address)
        .with_header("origin", "https://a.example")
        .with_header("access-control-request-method", "POST")
        .with_header("access-control-request-headers", "accept-language,content-type");
    let preflight = asking.send("OPTIONS", "/snakeladder.v1.GameService/GetGame", "").await;
    assert_eq!(preflight.headers()["access-control-allow-headers"], "accept-language,content-type");
}
