//! The feed, `StreamEvents` and `watch` put an event in the same words.

use std::collections::BTreeMap;

use super::*;

async fn join_as(caller: &Caller, game_id: &str, id: &str, name: &str) {
    let join = JoinGameRequest::default().with_game_id(game_id);
    caller.games().join_game(join.with_player(player(id).with_display_name(name))).await.unwrap();
}

async fn streamed(caller: &Caller, game_id: &str, after: i32, with_text: bool) -> Vec<String> {
    let open = StreamEventsRequest::default().with_game_id(game_id).with_after_sequence(after);
    let stream =
        caller.games().stream_events(open.with_until_latest(true).with_with_text(with_text)).await;
    let (mut stream, mut lines) = (stream.unwrap().into_inner(), Vec::new());
    while let Some(reply) = stream.message().await.unwrap() {
        lines.push(reply.text);
    }
    lines
}

#[tokio::test]
async fn all_three_use_the_name_that_a_player_had_at_the_time() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("game", scripted(30, &[3]), &[]).await;
    join_as(&caller, "game", "p1", "Ann").await;
    caller.leave("game", "p1").await.unwrap();
    join_as(&caller, "game", "p1", "Anne").await;
    join_as(&caller, "game", "p2", "Bob\u{202e}").await;
    caller.roll("game", "p1").await.unwrap();
    caller.roll("game", "p2").await.unwrap();
    caller.games().end_game(EndGameRequest::default().with_game_id("game")).await.unwrap();
    let expected = [
        "The game is created.",
        "Ann joins.",
        "Ann leaves.",
        "Anne joins.",
        r"Bob\u{202e} joins.",
        "The game starts.",
        "Anne rolls 3: moves to 3.",
        r"Bob\u{202e} rolls 3: moves to 3.",
        "Anne wins: level but seated earlier when the game was stopped.",
    ];

    let server = format!("http://{}", service.address);
    let watched = binary().args(["watch", "game", "--server", &server]).output().unwrap().stdout;
    assert!(String::from_utf8(watched).unwrap().contains(&expected[1..].join("\n")));
    assert_eq!(streamed(&caller, "game", 0, false).await, [""; 9]);

    let mut cursor = String::new();
    for (line, sequence) in expected.into_iter().zip(0..) {
        let page = read(&caller, after(&cursor).with_page_size(1)).await.unwrap();
        assert_eq!(page.entries[0].text, line);
        assert_eq!(streamed(&caller, "game", sequence, true).await, expected[sequence as usize..]);
        cursor = page.cursor;
    }
    // A replica that begins in the middle has to look the names up.
    let middle = read(&caller, after("").with_page_size(6)).await.unwrap().cursor;
    let service = service.crash_and_restart().await;
    let rest = read(&service.caller(), after(&middle)).await.unwrap().entries;
    assert_eq!(Vec::from_iter(rest.into_iter().map(|entry| entry.text)), expected[6..]);
}

#[tokio::test]
async fn an_open_stream_and_the_feed_learn_a_latecomers_name() {
    let service = Service::start().await;
    let caller = service.caller();
    let settings = endless().with_seats(5).with_rules(Rules::default().with_free_play(true));
    caller.create("race", settings, &["ann"]).await;
    caller.games().start_game(StartGameRequest::default().with_game_id("race")).await.unwrap();
    let open = StreamEventsRequest::default().with_game_id("race").with_with_text(true);
    let stream = caller.games().stream_events(open.with_after_sequence(3)).await;
    let mut stream = stream.unwrap().into_inner();
    caller.roll("race", "ann").await.unwrap();
    assert_eq!(stream.message().await.unwrap().unwrap().text, "ann rolls 1: moves to 1.");
    read(&caller, after("")).await.unwrap();

    join_as(&caller, "race", "p2", "Bob").await;
    let cursor = now(&caller).await;
    caller.roll("race", "p2").await.unwrap();
    let rolled = "Bob rolls 1: moves to 1.";
    assert_eq!(read(&caller, after(&cursor)).await.unwrap().entries[0].text, rolled);
    for line in ["Bob joins.", rolled] {
        assert_eq!(stream.message().await.unwrap().unwrap().text, line);
    }
}

async fn texts_after(caller: &Caller, cursor: &str) -> Vec<String> {
    read(caller, after(cursor)).await.unwrap().entries.into_iter().map(|it| it.text).collect()
}

#[tokio::test]
async fn a_roll_is_told_in_whole_sentences() {
    let service = Service::start().await;
    let caller = service.caller();
    let jump = |(from, to)| Jump::default().with_from_square(from).with_to_square(to);
    let board = Board::default()
        .with_squares(14)
        .with_jumps([(2, 9), (13, 0)].map(jump))
        .with_notes([Note::default().with_square(9).with_text("A\n  coffee")]);
    let rules = Rules::default().with_capture(true).with_roll_again(RollAgain::OnMax);
    let settings = scripted(14, &[2, 2, 6, 6, 6, 4]).with_board(board);
    let settings = settings.with_rules(rules.with_forfeit_after(3).with_forfeit(Forfeit::Restart));
    caller.create("game", settings, &["ann", "bob"]).await;
    let cursor = now(&caller).await;
    for id in ["ann", "bob", "ann", "ann", "ann", "bob"] {
        caller.roll("game", id).await.unwrap();
    }
    let expected = [
        r#"ann rolls 2: moves to 2. ann climbs a ladder to 9. ann finds "A coffee"."#,
        "bob rolls 2: moves to 2. bob climbs a ladder to 9. bob finds \"A coffee\". \
         bob sends ann back to the start.",
        "ann rolls 6: moves to 6. ann rolls again.",
        "ann rolls 6: moves to 12. ann rolls again.",
        "ann rolls 6: one lucky throw too many. ann goes back to the start.",
        "bob rolls 4: moves to 13. bob slides down a snake to the start.",
    ];
    assert_eq!(texts_after(&caller, &cursor).await, expected);
}

#[tokio::test]
async fn an_order_that_was_drawn_is_told() {
    let service = Service::start().await;
    let caller = service.caller();
    let settings = GameSettings::default().with_random_order(true);
    let game = caller.create("game", settings, &["ann", "bob", "cy", "di", "ed"]).await;
    let order = Vec::from_iter(game.players.into_iter().map(|it| it.player.unwrap().player_id));
    let told = format!("The game starts. The order of play is {}.", order.join(", "));
    assert_eq!(texts_after(&caller, "").await.last(), Some(&told));
}

#[tokio::test]
async fn an_entry_names_those_whom_its_event_mentions_and_no_others() {
    let service = Service::start().await;
    let caller = service.caller();
    let settings = scripted(30, &[3]).with_seats(4).with_rules(Rules::default().with_capture(true));
    caller.create("game", settings, &[]).await;
    let all = [("a", "Ann"), ("b", "Bob"), ("c", "Cy"), ("d", "Di")];
    for (id, name) in all {
        join_as(&caller, "game", id, name).await;
    }
    caller.roll("game", "a").await.unwrap();
    caller.roll("game", "b").await.unwrap();
    caller.leave("game", "c").await.unwrap();
    caller.games().end_game(EndGameRequest::default().with_game_id("game")).await.unwrap();

    let named = |ids: &str| {
        let named = all.into_iter().filter(|(id, _)| ids.contains(id));
        BTreeMap::from_iter(named.map(|(id, name)| (id.to_owned(), name.to_owned())))
    };
    let entries = read(&caller, after("")).await.unwrap().entries;
    assert_eq!(
        Vec::from_iter(entries.into_iter().map(|entry| entry.display_names)),
        ["", "a", "b", "c", "d", "abcd", "ab", "abc", "cd", "abcd"].map(named)
    );
}
