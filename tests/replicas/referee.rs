//! The referee's calls, raced over replicas that are killed meanwhile.

use std::time::{Duration, SystemTime};

use futures_util::future::{join, join_all};
use rustix::process::Signal;
use snakeladder::proto::{event::Kind, *};
use tokio::time::sleep;

use crate::{
    common::{eventually, players, postgres::Database, reason, request_id, scripted, seconds},
    rig::{Callers, Fleet, rpc},
};

async fn create(callers: &Callers, settings: GameSettings, ids: &[&str]) -> String {
    let create = CreateGameRequest::default().with_settings(settings).with_players(players(ids));
    let created = callers.call(rpc!(games.create_game), create.with_request_id(request_id())).await;
    created.unwrap().game.unwrap().uid
}

async fn game(callers: &Callers, uid: &str) -> Game {
    let get = GetGameRequest::default().with_game_id(uid);
    callers.call(rpc!(games.get_game), get).await.unwrap().game.unwrap()
}

async fn events(callers: &Callers, uid: &str) -> Vec<Event> {
    let export = ExportGameRequest::default().with_game_id(uid);
    callers.call(rpc!(games.export_game), export).await.unwrap().record.unwrap().events
}

fn roll(uid: &str, id: &str) -> RollDiceRequest {
    RollDiceRequest::default().with_game_id(uid).with_player_id(id).with_request_id(request_id())
}

fn is_roll(event: &&Event) -> bool {
    matches!(event.kind, Some(Kind::DiceRolled(_)))
}

fn moment_of_crash(round: usize) -> Duration {
    Duration::from_millis(5 + 10 * round as u64)
}

/// Kills a replica a moment into `work`, and gives its outcome once the replica is back.
async fn through_a_crash<T>(fleet: &mut Fleet, round: usize, work: impl Future<Output = T>) -> T {
    let replica = round % fleet.0.len();
    let crash = async {
        sleep(moment_of_crash(round)).await;
        fleet.0[replica].service.signal(Signal::KILL);
        fleet.0[replica].restart().await;
    };
    join(work, crash).await.0
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_repeated_grant_counts_once_and_a_hundred_devices_make_one_roll_of_it() {
    let database = Database::create();
    let mut fleet = Fleet::start(&database.url, 3).await;
    let callers = fleet.callers(1);
    let rules = Rules::default().with_earned_rolls(true).with_free_play(true);
    let uid = create(&callers, scripted(100, &[1]).with_rules(rules), &["ann", "bob"]).await;

    for round in 0..3 {
        let grant = GrantRollsRequest::default().with_game_id(&uid).with_player_id("ann");
        let grant = grant.with_request_id(format!("order-{round}"));
        let repeats = (0..30).map(|_| callers.call(rpc!(games.grant_rolls), grant.clone()));
        for reply in through_a_crash(&mut fleet, round, join_all(repeats)).await {
            assert_eq!(reply.unwrap().sequence, 5 + 2 * round as i32);
        }
        assert_eq!(game(&callers, &uid).await.players[0].rolls_in_hand, 1);

        let devices = (0..100).map(|_| callers.call(rpc!(games.roll_dice), roll(&uid, "ann")));
        let replies = through_a_crash(&mut fleet, round + 1, join_all(devices)).await;
        let refusals = Vec::from_iter(replies.iter().filter(|reply| reply.is_err()).map(reason));
        assert_eq!(refusals, [ErrorReason::NoRollsLeft; 99]);
        assert_eq!(events(&callers, &uid).await.iter().filter(is_roll).count(), round + 1);
    }
}

enum Wait {
    For(Duration),
    UntilOver,
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_verdict_that_races_its_timeout_gives_one_outcome() {
    let database = Database::create();
    let mut fleet = Fleet::start(&database.url, 3).await;
    let callers = fleet.callers(2);
    let question = Note::default().with_square(3).with_challenge(true);
    let settings = scripted(9, &[3])
        .with_board(Board::default().with_squares(9).with_notes([question]))
        .with_rules(Rules::default().with_max_rolls(1));

    // Says whether the verdict was in time. It is sent once `wait` is over.
    let race = async |timeout: f64, wait: Wait| {
        let clock = Clock::default().with_turn_timeout(seconds(timeout));
        let uid = create(&callers, settings.clone().with_clock(clock), &["ann", "bob"]).await;
        // On a slow machine the clock makes this roll, which does as well.
        _ = callers.call(rpc!(games.roll_dice), roll(&uid, "ann")).await;
        match wait {
            Wait::For(time) => sleep(time).await,
            Wait::UntilOver => {
                eventually("it times out", async || game(&callers, &uid).await.result).await;
            }
        }
        let verdict = ResolveChallengeRequest::default().with_game_id(&uid).with_player_id("ann");
        let verdict = verdict.with_passed(true).with_request_id("answer");
        let reply = callers.call(rpc!(games.resolve_challenge), verdict).await;

        let stored =
            events(&callers, &uid).await.into_iter().filter_map(|event| match event.kind {
                Some(Kind::ChallengeResolved(it)) => Some((it.passed, it.automatic, it.to_square)),
                _ => None,
            });
        let outcome = if reply.is_ok() { (true, false, 3) } else { (false, true, 0) };
        assert_eq!(Vec::from_iter(stored), [outcome]);
        assert!(reply.is_ok() || reason(&reply) == ErrorReason::GameFinished);
        reply.is_ok()
    };
    // Whatever the machine's speed, the first is in time and the second is late. The rest are close.
    let certain = [(3600.0, Wait::For(Duration::ZERO)), (0.3, Wait::UntilOver)];
    let close = (0..40).map(|step| (0.3, Wait::For(Duration::from_millis(200 + 4 * step))));
    let races = certain.into_iter().chain(close).map(|(timeout, wait)| race(timeout, wait));
    let in_time = through_a_crash(&mut fleet, 28, join_all(races)).await;
    assert_eq!(in_time[..2], [true, false]);
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn no_roll_is_stored_after_the_end_time() {
    let database = Database::create();
    let mut fleet = Fleet::start(&database.url, 3).await;
    // On a slow machine the end can come before the first roll. The next game then has longer.
    for round in [100, 400, 1600, 6400] {
        if rolls_before_the_end(&mut fleet, round).await > 0 {
            return;
        }
    }
    panic!("no roll was made in a minute");
}

/// The game ends a fifth of a second after the crash of that `round`.
async fn rolls_before_the_end(fleet: &mut Fleet, round: usize) -> usize {
    let callers = fleet.callers(3);
    let end = SystemTime::now() + moment_of_crash(round) + Duration::from_millis(200);
    // Nobody can enter, so that a fast machine does not finish the game first.
    let rules = Rules::default().with_free_play(true).with_entry_rolls([6]).with_max_rolls(100_000);
    let settings =
        scripted(100, &[1]).with_rules(rules).with_clock(Clock::default().with_end_time(end));
    let ids = ["a", "b", "c", "d", "e", "f"];
    let uid = create(&callers, settings, &ids).await;

    let keep_rolling = async |id| {
        for rolls in 0.. {
            let reply = callers.call(rpc!(games.roll_dice), roll(&uid, id)).await;
            if reply.is_err() {
                assert_eq!(reason(&reply), ErrorReason::GameFinished);
                return rolls;
            }
        }
        unreachable!()
    };
    let answered: Vec<usize> = through_a_crash(fleet, round, join_all(ids.map(keep_rolling))).await;

    let events = events(&callers, &uid).await;
    let time = |event: &Event| SystemTime::try_from(event.time.unwrap()).unwrap();
    let rolls = Vec::from_iter(events.iter().filter(is_roll));
    assert!(rolls.iter().all(|roll| time(roll) < end));
    assert_eq!(rolls.len(), answered.iter().sum::<usize>());
    assert!(time(&events[events.len() - 1]) + Duration::from_micros(1) > end);
    assert_eq!(game(&callers, &uid).await.result.unwrap().reason(), EndReason::TimeUp);
    rolls.len()
}
