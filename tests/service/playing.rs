//! A game from its creation to its deletion.

use snakeladder::{
    Server, Throw,
    proto::{ErrorReason as Reason, event::Kind, *},
};
use tonic::Code;

use crate::common::*;

pub fn kinds(events: &[Event]) -> Vec<&'static str> {
    let kind = |event: &Event| match event.kind.as_ref().unwrap() {
        Kind::GameCreated(_) => "created",
        Kind::PlayerJoined(_) => "joined",
        Kind::PlayerLeft(_) => "left",
        Kind::GameStarted(_) => "started",
        Kind::DiceRolled(_) => "rolled",
        Kind::TurnSkipped(_) => "skipped",
        Kind::RollUndone(_) => "undone",
        Kind::GameImported(_) => "imported",
        Kind::GameFinished(_) => "finished",
        other => panic!("{other:?}"),
    };
    events.iter().map(kind).collect()
}

#[tokio::test]
async fn four_calls_play_a_whole_game() {
    let service = Service::start().await;
    let caller = service.caller();
    let lobby = caller.create("friday", scripted(10, &[6, 2, 4]), &[]).await;
    assert_eq!((lobby.state(), lobby.sequence), (GameState::Waiting, 1));
    let watcher = caller.watch("friday", 0).await.unwrap();

    caller.join("friday", "ann").await.unwrap();
    let game = caller.join("friday", "bob").await.unwrap().game.unwrap();
    assert_eq!((game.state(), game.current_player_id.as_str()), (GameState::Running, "ann"));
    let first = caller.roll("friday", "ann").await.unwrap();
    assert_eq!((first.sequence, first.roll.unwrap().to_square, first.result), (5, 6, None));
    caller.roll(&lobby.uid, "bob").await.unwrap();
    let last = caller.roll("friday", "ann").await.unwrap();
    assert_eq!((last.sequence, last.result.unwrap().winner_id.as_str()), (8, "ann"));

    let events = watcher.rest().await;
    assert_eq!(
        kinds(&events),
        ["created", "joined", "joined", "started", "rolled", "rolled", "rolled", "finished"]
    );
    assert_eq!(events[6].kind, Some(Kind::DiceRolled(last.roll.unwrap())));
    assert_eq!(events, caller.events("friday").await);
}

#[tokio::test]
async fn the_secret_is_published_only_at_the_end_and_matches_its_commitment() {
    use sha2::{Digest, Sha256};
    let service = Service::start().await;
    let caller = service.caller();
    let game = caller.create("", GameSettings::default(), &["ann", "bob"]).await;
    assert_eq!(game.game_id, game.uid);
    let before = format!("{game:?} {:?}", caller.export(&game.uid).await.unwrap());

    let secret = caller.play_out(&game.uid).await.dice_secret;
    assert_eq!(hex::encode(Sha256::digest(hex::decode(&secret).unwrap())), game.dice_commitment);
    assert!(!before.contains(&secret) && !service.log().contains(&secret));
}

#[tokio::test]
async fn each_refusal_has_its_code_and_reason_and_changes_nothing() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("empty", GameSettings::default(), &[]).await;
    caller.create("full", GameSettings::default().with_manual_start(true), &["ann", "bob"]).await;
    caller.create("running", GameSettings::default(), &["ann", "bob", "cat", "bot"]).await;
    caller.leave("running", "cat").await.unwrap();
    caller.create("over", GameSettings::default(), &[]).await;
    caller.cancel("over").await.unwrap();
    let list =
        async || caller.games().list_games(ListGamesRequest::default()).await.unwrap().into_inner();
    let before = list().await;

    let mut games = caller.games();
    let start = StartGameRequest::default().with_game_id("empty");
    let undo = UndoRollRequest::default().with_game_id("running");
    let again = CreateGameRequest::default().with_game_id("over");
    let odds = GetOddsRequest::default().with_game_id("full");
    let refusals = [
        (caller.get("none").await.map(drop), Code::NotFound, Reason::GameNotFound),
        (caller.roll("running", "dan").await.map(drop), Code::NotFound, Reason::PlayerNotFound),
        (games.create_game(again).await.map(drop), Code::AlreadyExists, Reason::GameExists),
        (caller.join("full", "ann").await.map(drop), Code::AlreadyExists, Reason::PlayerExists),
    ];
    let preconditions = [
        (caller.roll("running", "bob").await.map(drop), Reason::NotYourTurn),
        (caller.roll("running", "cat").await.map(drop), Reason::NotPlaying),
        (caller.roll("running", "bot").await.map(drop), Reason::NotPlaying),
        (caller.roll("full", "ann").await.map(drop), Reason::GameNotStarted),
        (games.get_odds(odds).await.map(drop), Reason::GameNotStarted),
        (caller.join("running", "dan").await.map(drop), Reason::GameStarted),
        (caller.join("full", "dan").await.map(drop), Reason::GameFull),
        (caller.cancel("over").await.map(drop), Reason::GameFinished),
        (caller.delete("running").await, Reason::GameNotFinished),
        (games.start_game(start).await.map(drop), Reason::NoPlayers),
        (games.undo_roll(undo).await.map(drop), Reason::UndoNotAllowed),
    ];
    assert_eq!(metadata(&preconditions[0].0, "current_player_id"), "ann");
    assert!(preconditions[5].0.as_ref().unwrap_err().message().contains("settings.seats"));
    let preconditions =
        preconditions.map(|(outcome, why)| (outcome, Code::FailedPrecondition, why));
    for (outcome, code, why) in refusals.into_iter().chain(preconditions) {
        assert_eq!((reason(&outcome), outcome.unwrap_err().code()), (why, code));
    }
    assert_eq!(list().await, before);
}

#[tokio::test]
async fn a_stale_expected_sequence_is_refused_before_the_turn_is_checked() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("game", GameSettings::default(), &["ann", "bob"]).await;
    let roll = RollDiceRequest::default().with_game_id("game").with_player_id("ann");
    caller.games().roll_dice(roll.clone().with_expected_sequence(4)).await.unwrap();

    let stale = caller.games().roll_dice(roll.with_expected_sequence(4)).await;
    assert_eq!(reason(&stale), Reason::SequenceMismatch);
    assert_eq!(metadata(&stale, "sequence"), "5");
}

#[tokio::test]
async fn a_deleted_games_id_is_free_again_and_its_uid_is_not() {
    let service = Service::start().await;
    let caller = service.caller();
    let first = caller.create("friday", scripted(6, &[6]), &["ann", "bob"]).await;
    caller.roll_once("friday", "ann", "roll-1").await.unwrap();
    caller.delete("friday").await.unwrap();
    assert_eq!(reason(&caller.get("friday").await), Reason::GameNotFound);

    let second = caller.create("friday", scripted(10, &[1]), &["ann", "bob"]).await;
    assert_ne!(first.uid, second.uid);
    assert_eq!(reason(&caller.roll_once(&first.uid, "ann", "roll-1").await), Reason::GameNotFound);
    let roll = caller.roll_once("friday", "ann", "roll-1").await.unwrap().roll.unwrap();
    assert_eq!(roll.faces, [1]);
}

#[tokio::test]
async fn games_beyond_the_cache_leave_memory_and_play_on() {
    let service = Service::with(&["--cache-games", "3"]).await;
    let caller = service.caller();
    let ids: Vec<_> = (0..10).map(|number| format!("game-{number}")).collect();
    let mut watchers = Vec::new();
    for id in &ids {
        caller.create(id, scripted(4, &[2]), &["ann", "bob"]).await;
        watchers.push(caller.watch(id, 4).await.unwrap());
    }
    assert_eq!(service.metric("games_in_memory"), 3.0);
    for player in ["ann", "bob", "ann"] {
        for id in &ids {
            caller.roll(id, player).await.unwrap();
        }
    }
    assert_eq!(service.metric("games_in_memory"), 3.0);
    for watcher in watchers {
        assert_eq!(kinds(&watcher.rest().await), ["rolled", "rolled", "rolled", "finished"]);
    }
}

struct FaceBySeat;

impl snakeladder::Dice for FaceBySeat {
    fn throw(&self, throw: &Throw<'_>) -> Vec<u32> {
        vec![3 + 4 * throw.seat; throw.count]
    }
}

#[tokio::test]
async fn an_embedders_dice_are_thrown_and_a_face_that_cannot_be_is_refused() {
    let builder = Server::builder().listen("127.0.0.1:0").store(":memory:").dice(FaceBySeat);
    let server = builder.bind().await.unwrap();
    let caller = Caller::to(server.local_addr());
    tokio::spawn(server.run(std::future::pending()));

    let game = caller.create("game", GameSettings::default(), &["ann", "bob"]).await;
    assert_eq!(game.dice_commitment, "");
    assert_eq!(caller.roll("game", "ann").await.unwrap().roll.unwrap().faces, [3]);
    assert_eq!(reason(&caller.roll("game", "bob").await), Reason::Internal);
    assert_eq!(caller.cancel("game").await.unwrap().result.unwrap().dice_secret, "");
}
