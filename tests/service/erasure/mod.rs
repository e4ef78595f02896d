//! `ErasePlayer` leaves no trace of the player, and leaves everything else right.

mod interrupted;
mod stalled;
mod traces;

use snakeladder::proto::{ErrorReason as Reason, *};

pub use self::traces::{assert_no_trace, stored};
use crate::common::*;

const ID: &str = "zelda-id-5309";
const NAME: &str = "Zelda Quartermain";
const ENTROPY: &str = "zelda-entropy-8675";
const TRACES: [&str; 3] = [ID, NAME, ENTROPY];

fn zelda() -> Player {
    player(ID).with_display_name(NAME).with_entropy(ENTROPY)
}

/// Repeats the call until it is done.
pub async fn erase(caller: &Caller, id: &str) {
    for _ in 0..1000 {
        let request = ErasePlayerRequest::default().with_player_id(id);
        if caller.games().erase_player(request).await.unwrap().into_inner().done {
            return;
        }
    }
    panic!("the erasure does not end")
}

async fn create(
    caller: &Caller,
    id: &str,
    settings: GameSettings,
    players: Vec<Player>,
) -> CreateGameResponse {
    let request = CreateGameRequest::default().with_game_id(id).with_settings(settings);
    let request = request.with_players(players).with_labels([("of".to_owned(), id.to_owned())]);
    caller.games().create_game(request).await.unwrap().into_inner()
}

/// It ends after one roll, so whoever begins wins.
fn ranked() -> GameSettings {
    GameSettings::default()
        .with_rules(Rules::default().with_max_rolls(1))
        .with_leaderboard("season")
}

async fn win(caller: &Caller, id: &str, winner: Player, loser: Player) {
    create(caller, id, ranked(), vec![winner, loser]).await;
    caller.play_out(id).await;
}

async fn results(caller: &Caller) -> Vec<StreamResultsResponse> {
    let heartbeat = StreamResultsRequest::default().with_heartbeat(seconds(0.1));
    let (mut stream, mut all) =
        (caller.results().stream_results(heartbeat).await.unwrap().into_inner(), Vec::new());
    while let Some(result) = stream.message().await.unwrap().filter(|it| it.game.is_some()) {
        all.push(result);
    }
    all
}

async fn standings(caller: &Caller) -> Vec<String> {
    let request = GetLeaderboardRequest::default().with_leaderboard("season");
    let entries = caller.results().get_leaderboard(request).await.unwrap().into_inner().entries;
    entries
        .iter()
        .map(|it| format!("{} {} {}/{}", it.rank, it.player_id, it.wins, it.games))
        .collect()
}

fn ids(game: &Game) -> Vec<&str> {
    game.players.iter().map(|state| &*state.player.as_ref().unwrap().player_id).collect()
}

#[tokio::test]
async fn no_reply_and_no_byte_of_the_store_names_the_player_afterwards() {
    let service = Service::start().await;
    let caller = service.caller();
    let three = || GameSettings::default().with_seats(3);
    win(&caller, "won", zelda(), player("ann")).await;
    win(&caller, "deleted", player("ann"), zelda()).await;
    caller.delete("deleted").await.unwrap();
    create(&caller, "waiting", three(), vec![zelda(), player("ann")]).await;
    create(&caller, "left", three(), vec![zelda(), player("ann")]).await;
    caller.leave("left", ID).await.unwrap();
    let record = caller.export("left").await.unwrap();
    let import = ImportGameRequest::default().with_game_id("imported").with_record(record);
    caller.games().import_game(import).await.unwrap();
    let undo = three().with_rules(Rules::default().with_allow_undo(true).with_capture(true));
    create(&caller, "undone", undo, vec![zelda(), player("ann"), player("erased-1")]).await;
    caller.roll("undone", ID).await.unwrap();
    caller.games().undo_roll(UndoRollRequest::default().with_game_id("undone")).await.unwrap();
    let question = Note::default().with_square(2).with_text("Why?").with_challenge(true);
    let quiz =
        scripted(20, &[2]).with_board(Board::default().with_squares(20).with_notes([question]));
    let quiz = quiz.with_rules(Rules::default().with_earned_rolls(true));
    create(&caller, "quiz", quiz, vec![zelda(), player("ann")]).await;
    let grant = GrantRollsRequest::default().with_game_id("quiz").with_player_id(ID);
    caller.games().grant_rolls(grant).await.unwrap();
    caller.roll("quiz", ID).await.unwrap();
    let verdict = ResolveChallengeRequest::default().with_game_id("quiz").with_player_id(ID);
    caller.games().resolve_challenge(verdict).await.unwrap();
    let cursors = Vec::from_iter(results(&caller).await.into_iter().map(|it| it.cursor));
    let events = caller.events("won").await.len();
    // This also puts the names in every cache.
    let before = traces::replies(&caller).await;
    assert!(TRACES.iter().all(|trace| before.contains(trace)));

    erase(&caller, ID).await;
    assert_no_trace(&service, &TRACES).await;
    assert_eq!(ids(&caller.get("won").await.unwrap()), ["erased-1", "ann"]);
    assert_eq!(caller.events("won").await.len(), events);
    assert_eq!(ids(&caller.get("waiting").await.unwrap()), ["ann"]);
    assert_eq!(ids(&caller.get("undone").await.unwrap()), ["erased-2", "ann", "erased-1"]);
    caller.play_out("undone").await;
    let after = results(&caller).await;
    assert_eq!(Vec::from_iter(after[..2].iter().map(|it| it.cursor.clone())), cursors);
    let ranking = |at: usize| after[at].game.clone().unwrap().result.unwrap().ranking;
    assert_eq!([ranking(0), ranking(1)], [["erased-1", "ann"], ["ann", "erased-1"]]);
}

#[tokio::test]
async fn the_others_keep_their_wins_and_move_up_and_the_alias_is_never_ranked() {
    let service = Service::start().await;
    let caller = service.caller();
    for (number, loser) in ["ann", "bob", "cy"].into_iter().enumerate() {
        win(&caller, &number.to_string(), zelda(), player(loser)).await;
    }
    win(&caller, "ann's", player("ann"), player("bob")).await;
    create(&caller, "running", ranked().with_seats(3), vec![zelda(), player("cy"), player("bob")])
        .await;

    erase(&caller, ID).await;
    assert_eq!(standings(&caller).await, ["1 ann 1/2", "2 bob 0/2", "2 cy 0/1"]);
    caller.play_out("running").await;
    assert_eq!(standings(&caller).await, ["1 ann 1/2", "1 cy 1/2", "3 bob 0/3"]);
}

#[tokio::test]
async fn a_game_that_was_theirs_alone_is_deleted_and_its_result_loses_its_names() {
    let service = Service::start().await;
    let caller = service.caller();
    create(&caller, "card-5309", scripted(6, &[6]).with_seats(1), vec![zelda()]).await;
    create(&caller, "bots-5309", scripted(6, &[6]), vec![zelda(), player("bot")]).await;
    caller.roll("bots-5309", ID).await.unwrap();

    erase(&caller, ID).await;
    assert_no_trace(&service, &[ID, NAME, "card-5309", "bots-5309"]).await;
    assert_eq!(reason(&caller.get("card-5309").await), Reason::GameNotFound);
    let results = Vec::from_iter(results(&caller).await.into_iter().map(|it| it.game.unwrap()));
    assert_eq!(Vec::from_iter(results.iter().map(|it| it.players.len())), [2, 1]);
}

#[tokio::test]
async fn their_token_and_its_stream_end_and_the_others_go_on_with_the_alias() {
    let service = Service::start().await;
    let caller = service.caller();
    let players = vec![zelda(), player("ann"), player("bob")];
    let tokens =
        create(&caller, "game", GameSettings::default().with_seats(3), players).await.seat_tokens;
    let [theirs, anns] = [ID, "ann"].map(|id| caller.with_key(&tokens[id]));
    let mut their_stream = theirs.watch("game", 5).await.unwrap();
    let mut anns_stream = anns.watch("game", 5).await.unwrap();

    erase(&caller, ID).await;
    assert_eq!(reason(&theirs.get("game").await), Reason::BadCredentials);
    while let Ok(event) = their_stream.next().await {
        assert_eq!(event.unwrap().sequence, 6);
    }
    assert_eq!(anns_stream.next().await.unwrap().unwrap().sequence, 6);
    anns.leave("game", "ann").await.unwrap();
    assert!(format!("{:?}", anns_stream.rest().await).contains(r#"["bob", "ann", "erased-1"]"#));
    assert_no_trace(&service, &TRACES).await;
}

#[tokio::test]
async fn verify_checks_the_throws_with_the_recorded_mix_and_says_so() {
    let service = Service::start().await;
    let caller = service.caller();
    let three = vec![zelda(), player("ann"), player("bob")];
    create(&caller, "game", GameSettings::default().with_seats(3), three).await;
    caller.roll("game", ID).await.unwrap();
    erase(&caller, ID).await;
    // A new process has only the store to throw the rest of the dice from.
    let service = service.crash_and_restart().await;
    service.caller().play_out("game").await;
    erase(&service.caller(), "ann").await;

    let (server, file) = (format!("--server={}", service.address), service.setup.path("game.json"));
    let record =
        String::from_utf8(binary().args(["export", "game", &server]).output().unwrap().stdout)
            .unwrap();
    let verify = |record: &str| {
        std::fs::write(&file, record).unwrap();
        let output = binary().arg("verify").arg(&file).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stdout).unwrap())
    };
    let (code, report) = verify(&record);
    assert_eq!(code, 3, "{report}");
    assert!(
        report.contains("follow from the secret") && report.contains("could not be worked out"),
        "{report}"
    );
    assert!(
        binary()
            .arg("import")
            .arg(&file)
            .args(["--game-id=copy", &server])
            .output()
            .unwrap()
            .status
            .success()
    );

    let exported = service.caller().export("game").await.unwrap();
    let Some(event::Kind::GameStarted(started)) = &exported.events[4].kind else { panic!() };
    assert_eq!((exported.format_version, started.mix.len()), (2, 64));
    assert_eq!(verify(&record.replace(&started.mix, &"0".repeat(64))).0, 1);
}

#[tokio::test]
async fn a_long_deleted_game_and_a_damaged_one_are_covered() {
    let service = Service::start().await;
    let caller = service.caller();
    let marathon =
        scripted(10_000, &[1]).with_seats(4).with_rules(Rules::default().with_max_rolls(1200));
    create(
        &caller,
        "long",
        marathon,
        vec![zelda(), player("bot-a"), player("bot-b"), player("bot-c")],
    )
    .await;
    caller.leave("long", ID).await.unwrap();
    caller.watch("long", 0).await.unwrap().rest().await;
    caller.delete("long").await.unwrap();
    create(&caller, "damaged", ranked(), vec![zelda(), player("ann")]).await;
    let sql = "UPDATE events SET body = GARBAGE WHERE sequence = 4 AND game = (SELECT max(id) FROM games)";
    crate::damage::damage(&service.setup, sql);
    let service = service.crash_and_restart().await;
    let caller = service.caller();

    erase(&caller, ID).await;
    assert_no_trace(&service, &TRACES).await;
    assert_eq!(reason(&caller.get("damaged").await), Reason::GameNotFound);
}

#[tokio::test]
async fn an_unknown_player_is_done_at_once_and_a_missing_id_is_refused() {
    let service = Service::start().await;
    let mut games = service.caller().games();
    let erased = games.erase_player(ErasePlayerRequest::default().with_player_id("nobody")).await;
    assert_eq!(erased.unwrap().into_inner(), ErasePlayerResponse::default().with_done(true));
    assert_eq!(
        faulty_fields(&games.erase_player(ErasePlayerRequest::default()).await),
        ["player_id"]
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn another_replica_forgets_what_it_holds_in_memory() {
    let setup = Setup::on_postgres();
    let (first, second) = (setup.start().await, setup.start().await);
    let (caller, players) = (second.caller(), vec![zelda(), player("ann"), player("bob")]);
    create(&caller, "game", GameSettings::default().with_seats(3), players).await;
    let _keeps_the_latest_events = caller.watch("game", 5).await.unwrap();
    caller.leave("game", ID).await.unwrap();
    assert!(traces::replies(&caller).await.contains(NAME));

    erase(&first.caller(), ID).await;
    assert!(!format!("{:?}", caller.watch("game", 5).await.unwrap().next().await).contains(ID));
    caller.play_out("game").await;
    assert_no_trace(&second, &TRACES).await;
}
