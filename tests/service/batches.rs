//! `Batch`, and the commands of one game that share a commit.

use futures_util::future::join_all;
use prost::Message;
use snakeladder::proto::{batch_command::Command, batch_result::Result as Outcome, *};
use tonic_types::StatusExt;

use crate::common::*;

fn create(game_id: &str, settings: GameSettings, ids: &[&str]) -> Command {
    let request = CreateGameRequest::default().with_game_id(game_id).with_settings(settings);
    Command::CreateGame(request.with_players(players(ids)).with_request_id(request_id()).into())
}

fn join(game_id: &str, id: &str) -> Command {
    let request = JoinGameRequest::default().with_game_id(game_id).with_player(player(id));
    Command::JoinGame(request.with_request_id(request_id()))
}

fn race(seats: i32) -> GameSettings {
    scripted(10_000, &[1]).with_rules(Rules::default().with_free_play(true)).with_seats(seats)
}

fn sequence(outcome: &Outcome) -> i32 {
    let Outcome::RollDice(rolled) = outcome else { panic!("{outcome:?} is no roll") };
    rolled.sequence
}

#[tokio::test]
async fn each_kind_of_command_runs_in_order_and_shows_the_game_as_it_left_it() {
    let service = Service::with(&[]).await;
    let board = Board::default().with_squares(50);
    let board = board.with_notes([Note::default().with_square(2).with_challenge(true)]);
    let rules = Rules::default().with_allow_undo(true);
    let earned = GameSettings::default().with_rules(Rules::default().with_earned_rolls(true));
    let settings = scripted(50, &[2]).with_board(board).with_rules(rules).with_seats(4);
    let (g, ann) = ("game", "ann");
    let commands = [
        create(g, settings, &[ann]),
        join(g, "bob"),
        join(g, "cy"),
        Command::StartGame(StartGameRequest::default().with_game_id(g)),
        roll_command(g, ann),
        Command::ResolveChallenge(
            ResolveChallengeRequest::default().with_game_id(g).with_player_id(ann),
        ),
        Command::UndoRoll(UndoRollRequest::default().with_game_id(g)),
        Command::SkipTurn(SkipTurnRequest::default().with_game_id(g).with_player_id(ann)),
        Command::LeaveGame(LeaveGameRequest::default().with_game_id(g).with_player_id("cy")),
        Command::EndGame(EndGameRequest::default().with_game_id(g)),
        create("other", earned, &[ann, "bob"]),
        Command::GrantRolls(GrantRollsRequest::default().with_game_id("other").with_player_id(ann)),
        Command::CancelGame(CancelGameRequest::default().with_game_id("other")),
    ];
    let results = service.caller().batch(commands).await.unwrap();
    let of = |game: &Option<Game>| game.as_ref().unwrap().sequence;
    let sequences = results.iter().map(|outcome| match outcome {
        Outcome::CreateGame(it) => of(&it.game),
        Outcome::JoinGame(it) => of(&it.game),
        Outcome::StartGame(it) => of(&it.game),
        Outcome::GrantRolls(it) => it.sequence,
        Outcome::RollDice(it) => it.sequence,
        Outcome::ResolveChallenge(it) => it.sequence,
        Outcome::UndoRoll(it) => of(&it.game),
        Outcome::SkipTurn(it) => of(&it.game),
        Outcome::LeaveGame(it) => of(&it.game),
        Outcome::EndGame(it) => of(&it.game),
        Outcome::CancelGame(it) => of(&it.game),
        other => panic!("{other:?}"),
    });
    assert_eq!(Vec::from_iter(sequences), [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 4, 5, 6]);

    let Outcome::JoinGame(bob) = &results[1] else { unreachable!() };
    let stored = service.caller().with_key(&bob.seat_token).get(g).await.unwrap();
    assert_eq!(results[9], Outcome::EndGame(EndGameResponse::default().with_game(stored).into()));
}

#[tokio::test]
async fn a_failure_says_what_its_call_would_and_stops_nothing() {
    let service = Service::with(&[]).await;
    let caller = service.caller();
    caller.create("game", scripted(100, &[1]), &["ann", "bob"]).await;
    let bad = [("game", "bob"), ("nowhere", "ann"), ("game", ""), ("", "ann")];
    let commands = bad.into_iter().chain([("game", "ann")]);
    let mut alone = Vec::new();
    for (game, player) in bad {
        alone.push(caller.roll(game, player).await.unwrap_err());
    }
    let results = caller.batch(commands.map(|(game, id)| roll_command(game, id))).await.unwrap();
    for (status, result) in alone.iter().zip(&results) {
        let (Outcome::Failure(failure), details) = (result, status.get_error_details()) else {
            panic!("{result:?}")
        };
        let info = details.error_info().unwrap();
        assert_eq!((failure.code, &*failure.message), (status.code() as i32, status.message()));
        assert_eq!(failure.reason().as_str_name(), info.reason);
        assert_eq!(failure.metadata, info.metadata.clone().into_iter().collect());
        let fields = details.bad_request().into_iter().flat_map(|bad| &bad.field_violations);
        assert!(fields.map(|it| &it.field).eq(failure.field_violations.iter().map(|it| &it.field)));
    }
    assert_eq!(sequence(&results[4]), 5);
    assert_eq!(service.metric(r#"calls_total{method="RollDice",code="NOT_FOUND"}"#), 2.0);
    assert_eq!(service.metric(r#"calls_total{method="RollDice",code="OK"}"#), 1.0);
}

#[tokio::test]
async fn a_repeat_writes_nothing_in_the_same_batch_in_another_or_after_a_crash() {
    let service = Service::with(&[]).await;
    let (ann, bob) = (roll_command("game", "ann"), roll_command("game", "bob"));
    let commands = [create("game", scripted(100, &[1]), &["ann", "bob"]), ann.clone(), ann, bob];
    let first = service.caller().batch(commands.clone()).await.unwrap();
    assert_eq!(Vec::from_iter(first[1..].iter().map(sequence)), [5, 5, 6]);

    let setup = service.setup.clone();
    drop(service);
    let service = setup.start().await;
    let again = service.caller().batch(commands.clone()).await.unwrap();
    assert!(matches!(again[0], Outcome::CreateGame(_)));
    assert_eq!(again[1..], first[1..]);
    let Command::RollDice(bobs) = commands[3].clone() else { unreachable!() };
    let alone = service.caller().games().roll_dice(bobs).await.unwrap().into_inner();
    assert_eq!(Outcome::RollDice(alone), first[3]);
    assert_eq!(service.caller().get("game").await.unwrap().sequence, 6);
}

#[tokio::test]
async fn a_thousand_commands_keep_their_order_under_both_names_of_a_game() {
    let service = Service::with(&[]).await;
    let caller = service.caller();
    let uid = caller.create("game", scripted(10_000, &[1]), &["ann", "bob"]).await.uid;
    let roll =
        |n: usize| roll_command(if n % 300 < 200 { "game" } else { &uid }, ["ann", "bob"][n % 2]);
    assert_eq!(faulty_fields(&caller.batch((0..1001).map(roll)).await), ["commands"]);

    let results = caller.batch((0..1000).map(roll)).await.unwrap();
    assert!(results.iter().map(sequence).eq(5..1005));
    assert!(service.metric("commit_batch_size_sum") < 40.0, "the rolls share their appends");
    assert_eq!(caller.events("game").await.len(), 1004);
}

#[tokio::test]
async fn an_empty_batch_is_answered_and_an_empty_command_fails_alone() {
    let service = Service::with(&[]).await;
    assert_eq!(service.caller().batch([]).await.unwrap(), []);
    let create = BatchCommand::default().with_command(create("", GameSettings::default(), &[]));
    let batch = BatchRequest::default().with_commands([BatchCommand::default(), create]);
    let results = service.caller().games().batch(batch).await.unwrap().into_inner().results;
    assert_eq!(
        failure_reason(results[0].result.as_ref().unwrap()),
        Some(ErrorReason::InvalidField)
    );
    assert!(matches!(results[1].result, Some(Outcome::CreateGame(_))));
}

#[tokio::test]
async fn results_that_a_reply_has_no_room_for_are_omitted_and_come_with_a_repeat() {
    let service = Service::with(&[]).await;
    let caller = service.caller();
    caller.create("race", race(1000), &[]).await;
    let joins = Vec::from_iter((0..300).map(|number| join("race", &format!("{number:0>120}"))));
    let results = caller.batch(joins.clone()).await.unwrap();
    let bytes: usize = results.iter().map(Outcome::encoded_len).sum();
    assert!(bytes < (3 << 20) + 4096, "{bytes}");
    assert_eq!(results[299], Outcome::Omitted(Omitted::default()));

    let again = caller.batch([joins[299].clone()]).await.unwrap();
    let Outcome::JoinGame(joined) = &again[0] else { panic!("{again:?}") };
    assert_eq!(joined.game.as_ref().unwrap().players.len(), 300);
    assert!(joined.encoded_len() > 30_000 && !joined.seat_token.is_empty());
}

#[tokio::test]
async fn callers_at_one_game_share_appends_and_each_gets_its_own_roll() {
    let service = Service::with(&[]).await;
    let (caller, names) = (service.caller(), Vec::from_iter((0..200).map(|n| format!("p{n}"))));
    caller.create("race", race(200), &Vec::from_iter(names.iter().map(String::as_str))).await;
    let before = caller.get("race").await.unwrap().sequence;
    let watcher = caller.watch("race", before).await.unwrap();

    let rolls = join_all(names.iter().map(|name| caller.roll_once("race", name, "one"))).await;
    assert!(service.metric("commit_batch_size_sum") < 100.0, "the rolls share their appends");
    caller.cancel("race").await.unwrap();
    let events = watcher.rest().await;
    for (name, rolled) in names.iter().zip(rolls) {
        let RollDiceResponse { roll, sequence, .. } = rolled.unwrap();
        assert_eq!(&roll.as_ref().unwrap().player_id, name);
        assert_eq!(
            events[(sequence - before - 1) as usize].kind,
            roll.map(event::Kind::DiceRolled)
        );
    }
    assert_eq!(events.len(), 201);
}
