//! Bad fields are named by their paths, all at once, and store nothing.

use snakeladder::proto::*;

use crate::common::*;

#[tokio::test]
async fn every_fault_of_a_create_is_named() {
    let service = Service::start().await;
    let mut games = service.caller().games();
    let jump = |from, to| Jump::default().with_from_square(from).with_to_square(to);
    let board = Board::default().with_jumps([jump(5, 9), jump(6, 101)]);
    let request = CreateGameRequest::default()
        .with_game_id("g_mine")
        .with_settings(GameSettings::default().with_board(board).with_seats(3))
        .with_players([player("ann"), player("ann"), player("").with_display_name("\u{1b}[2J")])
        .with_request_id("r".repeat(129))
        .with_labels([(String::new(), "value".to_owned())]);
    assert_eq!(
        faulty_fields(&games.create_game(request).await),
        [
            "game_id",
            "settings.board.jumps[1].to_square",
            "players[1].player_id",
            "players[2].player_id",
            "players[2].display_name",
            "request_id",
            r#"labels[""]"#,
        ]
    );
    let crowded = CreateGameRequest::default().with_players(players(&["ann", "bob"]));
    let crowded = crowded.with_settings(GameSettings::default().with_seats(1));
    assert_eq!(faulty_fields(&games.create_game(crowded).await), ["players"]);
    assert_eq!(games.list_games(ListGamesRequest::default()).await.unwrap().into_inner().games, []);
}

#[tokio::test]
async fn fields_are_checked_before_the_game_is_looked_for() {
    let service = Service::start().await;
    let (caller, mut games) = (service.caller(), service.caller().games());
    assert_eq!(faulty_fields(&caller.roll("", "").await), ["game_id", "player_id"]);
    assert_eq!(faulty_fields(&caller.get("a\0b").await), ["game_id"]);
    let join = JoinGameRequest::default().with_game_id("none");
    assert_eq!(faulty_fields(&games.join_game(join).await), ["player.player_id"]);
    let stream = StreamEventsRequest::default().with_game_id("none").with_after_sequence(-1);
    let stream = games.stream_events(stream.with_heartbeat(seconds(0.01))).await;
    assert_eq!(faulty_fields(&stream), ["after_sequence", "heartbeat"]);
    let undo = UndoRollRequest::default().with_game_id("none").with_expected_sequence(-1);
    assert_eq!(faulty_fields(&games.undo_roll(undo).await), ["expected_sequence"]);
    let list = ListGamesRequest::default().with_state(9).with_page_size(-1);
    assert_eq!(faulty_fields(&games.list_games(list).await), ["state", "page_size"]);
    assert_eq!(faulty_fields(&games.import_game(ImportGameRequest::default()).await), ["record"]);
}

#[tokio::test]
async fn thousands_of_faults_still_fit_a_stock_clients_trailers() {
    let service = Service::start().await;
    let jumps = vec![Jump::default().with_from_square(-1).with_to_square(i32::MAX); 5000];
    let labels =
        (0..16).map(|number| (format!("{number}{}", "\u{1f40d}".repeat(500)), String::new()));
    let request = CreateGameRequest::default()
        .with_game_id("\u{1f40d}".repeat(100_000))
        .with_labels(labels.collect::<std::collections::BTreeMap<_, _>>());
    let many = GameSettings::default().with_board(Board::default().with_jumps(jumps));
    for request in [request.clone(), request.with_settings(many)] {
        let outcome = service.caller().games().create_game(request).await;
        assert!(faulty_fields(&outcome).len() > 3);
        let mut trailers = http::HeaderMap::new();
        outcome.unwrap_err().add_header(&mut trailers).unwrap();
        let bytes: usize =
            trailers.iter().map(|(name, value)| name.as_str().len() + value.len() + 32).sum();
        assert!(bytes < 8000, "{bytes} bytes");
    }
}
