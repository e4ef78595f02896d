//! `ExportGame` and `ImportGame`, and the commands that call them.

mod common;

use std::{process::Output, time::SystemTime};

use common::{Caller, Service, binary, faulty_fields, metadata, reason, scripted, seconds};
use prost::Message;
use serde_json::Value;
use snakeladder::proto::{event::Kind, *};
use tonic::Status;

const PLAYERS: &[&str] = &["ann", "bob"];

async fn import(caller: &Caller, record: &GameRecord, id: &str) -> Result<Game, Status> {
    let request = ImportGameRequest::default().with_record(record.clone()).with_game_id(id);
    Ok(caller.games().import_game(request).await?.into_inner().game.unwrap())
}

async fn copy(caller: &Caller, from: &str, to: &str) -> Game {
    import(caller, &caller.export(from).await.unwrap(), to).await.unwrap()
}

async fn game_ids(caller: &Caller) -> Vec<String> {
    let page = caller.games().list_games(ListGamesRequest::default()).await.unwrap().into_inner();
    page.games.into_iter().map(|game| game.game_id).collect()
}

fn roll_in(record: &mut GameRecord, sequence: usize) -> &mut DiceRolled {
    match &mut record.events[sequence - 1].kind {
        Some(Kind::DiceRolled(rolled)) => rolled,
        other => panic!("event {sequence} is {other:?}"),
    }
}

#[tokio::test]
async fn a_record_has_every_event_and_the_secret_only_once_the_game_has_ended() {
    let service = Service::start().await;
    let caller = service.caller();
    let uid = caller.create("g", GameSettings::default(), PLAYERS).await.uid;
    caller.roll("g", "ann").await.unwrap();

    let early = caller.export(&uid).await.unwrap();
    assert_eq!((early.format_version, &*early.game_id, early.event_count), (1, "g", 5));
    assert_eq!(early.events, caller.events("g").await);

    let secret = caller.play_out("g").await.dice_secret;
    assert!(!format!("{early:?}").contains(&secret));
    assert!(format!("{:?}", caller.export("g").await.unwrap()).contains(&secret));
}

#[tokio::test]
async fn a_finished_game_comes_back_the_same_on_another_server_and_survives_its_crash() {
    let (first, second) = (Service::start().await, Service::start().await);
    let rules = Rules::default().with_capture(true).with_roll_again(RollAgain::OnMax);
    first.caller().create("g", GameSettings::default().with_rules(rules), PLAYERS).await;
    first.caller().play_out("g").await;
    let original = first.caller().get("g").await.unwrap();
    let record = first.caller().export("g").await.unwrap();

    let copy = import(&second.caller(), &record, "g").await.unwrap();
    assert_ne!(copy.uid, original.uid);
    let sequence = original.sequence + 1;
    assert_eq!(copy, original.with_uid(&copy.uid).with_imported(true).with_sequence(sequence));

    let second = second.crash_and_restart().await;
    assert_eq!(second.caller().get("g").await.unwrap(), copy);
    let mut events = second.caller().watch("g", 0).await.unwrap().rest().await;
    assert_eq!(events.pop().unwrap().kind, Some(Kind::GameImported(GameImported::default())));
    assert_eq!(events, record.events);
}

#[tokio::test]
async fn an_unfinished_game_goes_on_with_a_new_secret_and_new_seat_tokens() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", GameSettings::default(), &["ann"]).await;
    let old_token = caller.join("g", "bob").await.unwrap().seat_token;
    caller.roll("g", "ann").await.unwrap();
    let original = caller.get("g").await.unwrap();

    let request = ImportGameRequest::default().with_record(caller.export("g").await.unwrap());
    let reply = caller.games().import_game(request).await.unwrap().into_inner();
    let copy = reply.game.unwrap();
    assert_eq!(copy.game_id, copy.uid);
    assert_eq!((&copy.players, &*copy.current_player_id), (&original.players, "bob"));
    assert_eq!(copy.dice_commitment.len(), 64);
    assert_ne!(copy.dice_commitment, original.dice_commitment);

    let with_old_token = caller.with_key(&old_token).roll(&copy.uid, "bob").await;
    assert_eq!(reason(&with_old_token), ErrorReason::NotAllowed);
    caller.with_key(&reply.seat_tokens["bob"]).roll(&copy.uid, "bob").await.unwrap();
    assert_eq!(caller.get("g").await.unwrap(), original);
    assert_ne!(
        caller.play_out(&copy.uid).await.dice_secret,
        caller.play_out("g").await.dice_secret
    );
}

#[tokio::test]
async fn a_seed_or_a_script_carries_on_where_it_was() {
    let service = Service::start().await;
    let caller = service.caller();
    let seeded = GameSettings::default().with_dice(Dice::default().with_seed("demo"));
    for (id, settings) in [("seed", seeded), ("script", scripted(30, &[1, 2, 3, 4, 5]))] {
        caller.create(id, settings, PLAYERS).await;
        for player in ["ann", "bob", "ann"] {
            caller.roll(id, player).await.unwrap();
        }
        let copy = copy(&caller, id, "").await;
        assert_eq!(copy.dice_commitment, "");
        for player in ["bob", "ann", "bob", "ann"] {
            let expected = caller.roll(id, player).await.unwrap().roll;
            assert_eq!(caller.roll(&copy.uid, player).await.unwrap().roll, expected);
        }
    }
}

#[tokio::test]
async fn a_copy_can_be_joined_undone_and_copied_again() {
    let service = Service::start().await;
    let caller = service.caller();
    let settings = scripted(30, &[4]).with_rules(Rules::default().with_allow_undo(true));
    caller.create("lobby", settings, &["ann"]).await;
    copy(&caller, "lobby", "first").await;
    caller.join("first", "bob").await.unwrap();
    caller.roll("first", "ann").await.unwrap();

    assert_eq!(copy(&caller, "first", "second").await.players[0].square, 4);
    caller.games().undo_roll(UndoRollRequest::default().with_game_id("second")).await.unwrap();
    assert_eq!(copy(&caller, "second", "third").await.players[0].square, 0);
}

#[tokio::test]
async fn the_clock_of_an_old_record_starts_afresh() {
    let service = Service::start().await;
    let caller = service.caller();
    let clock = Clock::default().with_turn_timeout(seconds(3600.0));
    caller.create("g", GameSettings::default().with_clock(clock), PLAYERS).await;
    let mut record = caller.export("g").await.unwrap();
    for event in &mut record.events {
        event.time.as_mut().unwrap().seconds -= 86_400;
    }

    let now = prost_types::Timestamp::from(SystemTime::now()).seconds;
    let copy = import(&caller, &record, "copy").await.unwrap();
    assert!((now + 3600..now + 3700).contains(&copy.deadline.unwrap().seconds));
}

#[tokio::test]
async fn a_bot_whose_turn_it_is_plays_on_in_the_copy() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", scripted(6, &[3]), &["bot-a", "bot-b"]).await;
    let played = caller.watch("g", 0).await.unwrap().rest().await;
    let mut record = caller.export("g").await.unwrap().with_event_count(5);
    record.events.truncate(5);

    import(&caller, &record, "copy").await.unwrap();
    let replayed = caller.watch("copy", 6).await.unwrap().rest().await;
    let kinds = |events: &[Event]| events.iter().map(|it| it.kind.clone()).collect::<Vec<_>>();
    assert_eq!(kinds(&replayed), kinds(&played[5..]));
}

#[tokio::test]
async fn an_import_counts_on_no_leaderboard_and_is_a_result_only_if_it_ends_here() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("real", GameSettings::default().with_leaderboard("cup"), PLAYERS).await;
    caller.roll("real", "ann").await.unwrap();
    copy(&caller, "real", "unfinished").await;
    caller.leave("real", "bob").await.unwrap();
    copy(&caller, "real", "finished").await;
    caller.leave("unfinished", "bob").await.unwrap();

    let request = GetLeaderboardRequest::default().with_leaderboard("cup");
    let entries = caller.results().get_leaderboard(request).await.unwrap().into_inner().entries;
    let totals: Vec<_> = entries.iter().map(|it| (&*it.player_id, it.wins, it.games)).collect();
    assert_eq!(totals, [("ann", 1, 1), ("bob", 0, 1)]);

    let request = StreamResultsRequest::default();
    let mut results = caller.results().stream_results(request).await.unwrap().into_inner();
    for expected in [("real", false, "cup"), ("unfinished", true, "")] {
        let ended = results.message().await.unwrap().unwrap().game.unwrap();
        assert_eq!((&*ended.game_id, ended.imported, &*ended.leaderboard), expected);
    }
}

#[tokio::test]
async fn a_bad_record_is_refused_by_its_event_and_nothing_is_stored() {
    type Damage = fn(&mut GameRecord);
    let damages: [(Damage, u32, &str); 11] = [
        (|record| record.format_version = 4, 0, "newer format_version"),
        (|record| *record = GameRecord::default(), 0, "not a saved game"),
        (|record| record.events.truncate(5), 6, "cut short"),
        (|record| (_, record.event_count) = (record.events.pop(), 7), 8, "cut short"),
        (|record| record.events.swap(4, 5), 5, "out of order"),
        (|record| record.events[2].kind = None, 3, "kind: is missing"),
        (|record| record.events[3].time = None, 4, "time"),
        (|record| roll_in(record, 5).player_id = "bob".into(), 5, "it is the turn of \"ann\""),
        (|record| roll_in(record, 6).to_square = 5, 6, "to_square is 5, but the rules give 3"),
        (|record| roll_in(record, 6).faces = vec![7], 6, "6-sided"),
        (
            |record| {
                let endless = scripted(6, &[3]).with_rules(Rules::default().with_entry_rolls([7]));
                let created = GameCreated::default().with_settings(endless);
                record.events[0].kind = Some(Kind::GameCreated(created.into()));
            },
            1,
            "settings.rules.entry_rolls",
        ),
    ];
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", scripted(6, &[3]), PLAYERS).await;
    caller.play_out("g").await;
    let record = caller.export("g").await.unwrap();

    for (damage, sequence, cause) in damages {
        let mut damaged = record.clone();
        damage(&mut damaged);
        let refusal = import(&caller, &damaged, "copy").await;
        assert_eq!(reason(&refusal), ErrorReason::InvalidRecord, "{cause}");
        assert_eq!(metadata(&refusal, "sequence"), sequence.to_string(), "{cause}");
        assert!(refusal.as_ref().unwrap_err().message().contains(cause), "{refusal:?}");
    }
    assert_eq!(game_ids(&caller).await, ["g"]);
    import(&caller, &record, "copy").await.unwrap();
}

#[tokio::test]
async fn an_import_needs_a_free_id_and_is_safe_to_retry() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", GameSettings::default(), PLAYERS).await;
    let record = caller.export("g").await.unwrap();
    assert_eq!(reason(&import(&caller, &record, "g").await), ErrorReason::GameExists);
    assert_eq!(faulty_fields(&import(&caller, &record, "g_1").await), ["game_id"]);

    let request = ImportGameRequest::default().with_record(record).with_request_id("once");
    let first = caller.games().import_game(request.clone()).await.unwrap().into_inner();
    let again = caller.games().import_game(request.clone()).await.unwrap().into_inner();
    assert_eq!(again, first);
    let other = caller.games().import_game(request.with_game_id("other")).await;
    assert_eq!(reason(&other), ErrorReason::RequestIdReused);
    assert_eq!(game_ids(&caller).await.len(), 2);
}

#[tokio::test]
async fn any_record_that_can_be_exported_can_be_imported() {
    let service = Service::start().await;
    let (caller, id) = (service.caller(), "a".repeat(128));
    let never_enters = Rules::default().with_entry_rolls([6]).with_max_rolls(100_000);
    caller.create("g", scripted(30, &[1]).with_rules(never_enters).with_seats(1), &[&id]).await;
    caller.roll("g", &id).await.unwrap();

    // The one roll, over and over, up to a few rolls short of 16 MiB.
    let mut record = caller.export("g").await.unwrap();
    let (mut bytes, roll) = (record.encoded_len(), record.events[3].clone());
    while bytes < (16 << 20) - 2048 {
        let sequence = record.events.len() + 1;
        record.events.push(roll.clone().with_sequence(sequence as i32));
        roll_in(&mut record, sequence).roll_number = sequence as i32 - 3;
        bytes += prost::encoding::message::encoded_len(3, &record.events[sequence - 1]);
    }
    record.event_count = record.events.len() as i32;
    import(&caller, &record, "long").await.unwrap();

    let mut export = caller.export("long").await;
    while let Ok(longer) = export {
        assert!(longer.encoded_len() <= 16 << 20);
        record = longer;
        caller.roll("long", &id).await.unwrap();
        export = caller.export("long").await;
    }
    assert_eq!(reason(&export), ErrorReason::TooComplex);
    let longest = import(&caller, &record, &id).await.unwrap();
    assert_eq!(longest.sequence, caller.get("long").await.unwrap().sequence);
}

#[tokio::test]
async fn a_deleted_game_keeps_its_result_and_its_wins_and_can_be_restored_from_its_record() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", GameSettings::default().with_leaderboard("cup"), PLAYERS).await;
    assert_eq!(reason(&caller.delete("g").await), ErrorReason::GameNotFinished);
    caller.roll("g", "ann").await.unwrap();
    let result = caller.leave("g", "bob").await.unwrap().result;
    let record = caller.export("g").await.unwrap();
    caller.delete("g").await.unwrap();
    assert_eq!(reason(&caller.export("g").await), ErrorReason::GameNotFound);

    let results = caller.results().stream_results(StreamResultsRequest::default()).await;
    let first = results.unwrap().into_inner().message().await.unwrap().unwrap();
    assert_eq!(first.game.unwrap().result, result);
    let request = GetLeaderboardRequest::default().with_leaderboard("cup");
    let entries = caller.results().get_leaderboard(request).await.unwrap().into_inner().entries;
    assert_eq!((&*entries[0].player_id, entries[0].wins), ("ann", 1));

    assert_eq!(import(&caller, &record, "g").await.unwrap().result, result);
}

#[tokio::test]
async fn the_commands_copy_a_game_through_a_file() {
    let service = Service::start().await;
    service.caller().create("g", scripted(30, &[4]), PLAYERS).await;
    service.caller().roll("g", "ann").await.unwrap();
    let run = |args: &[&str]| -> Output {
        binary().args(args).args(["--server", &service.address.to_string()]).output().unwrap()
    };
    let path = service.setup.path("g.json").display().to_string();
    std::fs::write(&path, run(&["export", "g"]).stdout).unwrap();

    let reply = run(&["import", &path, "--game-id", "copy"]).stdout;
    let reply: Value = serde_json::from_slice(&reply).unwrap();
    let as_bob = service.caller().with_key(reply["seatTokens"]["bob"].as_str().unwrap());
    assert_eq!(as_bob.roll("copy", "bob").await.unwrap().roll.unwrap().roll_number, 2);

    let refusals: [(&[_], _); 2] = [
        (&["import", &path, "--game-id", "copy"], "the game \"copy\" exists"),
        (&["export", "nothing"], "there is no game \"nothing\""),
    ];
    for (args, cause) in refusals {
        let Output { status, stdout, stderr } = run(args);
        assert_eq!((status.code(), stdout), (Some(1), Vec::new()));
        assert!(String::from_utf8_lossy(&stderr).contains(cause), "{args:?}");
    }
}
