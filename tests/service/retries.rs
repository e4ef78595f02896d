//! A call repeated with its `request_id` is done once.

use futures_util::future::join_all;
use snakeladder::proto::{ErrorReason as Reason, *};

use crate::{common::*, playing::kinds};

#[tokio::test]
async fn a_repeated_roll_gives_the_same_reply_after_a_crash_and_after_the_end() {
    let service = Service::start().await;
    let caller = service.caller();
    let game = caller.create("game", scripted(8, &[4, 1]), &["ann", "bob"]).await;
    let first = caller.roll_once("game", "ann", "one").await.unwrap();
    assert_eq!(caller.roll_once(&game.uid, "ann", "one").await.unwrap(), first);

    let service = service.crash_and_restart().await;
    let caller = service.caller();
    assert_eq!(caller.roll_once("game", "ann", "one").await.unwrap(), first);
    // Another player's id of the same spelling is another id.
    caller.roll_once("game", "bob", "one").await.unwrap();
    let last = caller.roll_once("game", "ann", "two").await.unwrap();
    assert!(last.result.is_some());
    assert_eq!(caller.roll_once("game", "ann", "two").await.unwrap(), last);
    assert_eq!(caller.roll_once("game", "ann", "one").await.unwrap(), first);
    assert_eq!(caller.get("game").await.unwrap().sequence, last.sequence);
}

#[tokio::test]
async fn repeats_that_race_the_first_call_all_get_its_reply() {
    let service = Service::start().await;
    let caller = service.caller();
    let create =
        CreateGameRequest::default().with_players(players(&["ann"])).with_request_id("make");
    let create = create.with_settings(GameSettings::default().with_seats(1));
    let creates = (0..20).map(async |_| caller.games().create_game(create.clone()).await);
    let created: Vec<_> =
        join_all(creates).await.into_iter().map(|reply| reply.unwrap().into_inner()).collect();
    assert!(created.iter().all(|reply| *reply == created[0]));

    let uid = &created[0].game.as_ref().unwrap().uid;
    let rolls =
        join_all((0..20).map(async |_| caller.roll_once(uid, "ann", "roll").await.unwrap())).await;
    assert!(rolls.iter().all(|roll| *roll == rolls[0]));
    assert_eq!(kinds(&caller.events(uid).await), ["created", "joined", "started", "rolled"]);
}

#[tokio::test]
async fn every_other_write_repeats_without_writing() {
    let service = Service::with(&["--cache-games", "0"]).await;
    let (caller, mut games) = (service.caller(), service.caller().games());
    let settings =
        GameSettings::default().with_seats(4).with_rules(Rules::default().with_allow_undo(true));
    let create = CreateGameRequest::default().with_game_id("game").with_settings(settings);
    let create = create.with_players(players(&["ann", "bob"])).with_request_id("same");
    let join = JoinGameRequest::default().with_game_id("game").with_player(player("cat"));
    let join = join.with_request_id("same");
    let start = StartGameRequest::default().with_game_id("game").with_request_id("same");
    let undo = UndoRollRequest::default().with_game_id("game").with_request_id("same");
    let leave = LeaveGameRequest::default().with_game_id("game").with_player_id("cat");
    let leave = leave.with_request_id("same");
    let cancel = CancelGameRequest::default().with_game_id("game").with_request_id("same");

    let mut all = async || {
        let tokens = games.create_game(create.clone()).await.unwrap().into_inner().seat_tokens;
        let token = games.join_game(join.clone()).await.unwrap().into_inner().seat_token;
        games.start_game(start.clone()).await.unwrap();
        caller.roll_once("game", "ann", "same").await.unwrap();
        games.undo_roll(undo.clone()).await.unwrap();
        games.leave_game(leave.clone()).await.unwrap();
        (tokens, token, games.cancel_game(cancel.clone()).await.unwrap().into_inner().game.unwrap())
    };
    let first = all().await;
    assert_eq!((first.0.len(), first.2.sequence), (2, 9));
    assert_eq!(all().await, first);
}

#[tokio::test]
async fn an_id_is_refused_for_other_content_and_is_not_used_up_by_a_refusal() {
    let service = Service::start().await;
    let (caller, mut games) = (service.caller(), service.caller().games());
    let create =
        CreateGameRequest::default().with_players(players(&["ann", "bob"])).with_request_id("make");
    games.create_game(create.clone().with_game_id("game")).await.unwrap();
    let other = games.create_game(create.with_game_id("other")).await;
    assert_eq!(reason(&other), Reason::RequestIdReused);
    assert_eq!(reason(&caller.get("other").await), Reason::GameNotFound);

    assert_eq!(reason(&caller.roll_once("game", "bob", "early").await), Reason::NotYourTurn);
    caller.roll("game", "ann").await.unwrap();
    assert_eq!(caller.roll_once("game", "bob", "early").await.unwrap().sequence, 6);
    let roll = RollDiceRequest::default().with_game_id("game").with_player_id("bob");
    let changed = games.roll_dice(roll.with_request_id("early").with_expected_sequence(5)).await;
    assert_eq!(reason(&changed), Reason::RequestIdReused);
}
