//! One tenant's work is cut into bounded pieces, and another's goes between them.

use futures_util::future::join_all;
use tokio::time::sleep;

use super::*;

const ROUND_TRIP: Duration = Duration::from_millis(10);
const BOTS: [&str; 2] = ["bot-a", "bot-b"];

/// A game of bots that has run to its limit, and has some 5,000 events.
async fn long_record(world: &World) -> proto::GameRecord {
    let replica = world.replica("acme");
    let rules = proto::Rules::default().with_max_rolls(5000);
    replica.seat("long", long_game().with_rules(rules), &BOTS.map(Player::bot)).await;
    let _clock = replica.run_clock();
    let mut stream = replica.watch("long", 0).await.unwrap();
    while let Next::Item(_) = stream.next().await.unwrap() {}
    let export = replica.export(replica.address("long"), Extras::default()).await.unwrap();
    proto::GameRecord::decode(&*export.record).unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_long_game_is_imported_in_parts_and_purged_in_parts() {
    let world = World::new();
    let (record, replica) = (long_record(&world).await, world.replica("acme"));
    let events = record.events.len() as i64;
    replica.import(replica.identity(Some("copy")), record.clone()).await.unwrap();
    assert_eq!(world.database.commits.lock().iter().max(), Some(&2000));
    assert_eq!(i64::from(world.replica("acme").get("copy").await.unwrap().sequence), events + 1);

    // One that loses its name at the last part leaves no game.
    let again = replica.import(replica.identity(Some("copy")), record).await;
    assert!(matches!(again, Err(Error::GameExists(_))));
    replica.delete(replica.address("copy")).await.unwrap();
    assert_eq!(world.database.count("games").await, 1);

    let mut left = world.database.count("events").await;
    while replica.store.purge_events().await.unwrap() {
        let before = std::mem::replace(&mut left, world.database.count("events").await);
        assert!(before - left <= 1000);
    }
    assert_eq!(left, events);
}

#[tokio::test(start_paused = true)]
async fn an_import_that_was_cut_short_shows_nowhere_and_is_swept_up() {
    let world = World::new();
    let (record, replica) = (long_record(&world).await, world.replica("rival"));
    let events = world.database.count("events").await;
    let fail = "CREATE TRIGGER cut BEFORE INSERT ON events WHEN new.sequence = 4500
                BEGIN SELECT RAISE(FAIL, 'cut'); END";
    world.database.sql(fail).await;
    let import = replica.import(replica.identity(Some("copy")), record).await;
    assert!(matches!(import, Err(Error::Store(_))));
    assert!(replica.listed().await.is_empty());
    assert_eq!(world.database.count("events").await, events + 4000);

    let _purge = AbortOnDropHandle::new(tokio::spawn(replica.retention().purge()));
    sleep(Duration::from_mins(65)).await;
    assert_eq!(world.database.count("events").await, events);
}

#[tokio::test(start_paused = true)]
async fn a_game_of_bots_with_undo_takes_no_more_of_the_cache_as_it_goes_on() {
    let world = World::new();
    let replica = world.replica("acme");
    let rules = proto::Rules::default().with_allow_undo(true);
    replica.seat("bots", long_game().with_rules(rules), &BOTS.map(Player::bot)).await;
    let weight =
        async || replica.open(replica.address("bots"), Freshness::Cached).await.unwrap().weight();
    let at_first = weight().await;
    for _ in 0..200 {
        replica.command("bots", Command::Timeout).await.unwrap();
    }
    assert_eq!(weight().await, at_first);
}

#[tokio::test(start_paused = true)]
async fn a_rush_on_one_pool_holds_up_no_other() {
    let world = World::new();
    let loud = world.replica("loud");
    let quiet = loud.as_tenant("quiet");
    world.set_round_trip(ROUND_TRIP);

    let rush = join_all((0..2000).map(async |player| loud.seek("hot", &player.to_string()).await));
    let others = async {
        sleep(ROUND_TRIP).await;
        let began = Instant::now();
        let seated =
            join_all((0..200).map(async |pool| quiet.seek(&pool.to_string(), "ann").await));
        assert!(seated.await.iter().all(Result::is_ok));
        began.elapsed()
    };
    let (_, took) = tokio::join!(rush, others);
    assert!(took < ROUND_TRIP * 10, "{took:?}");
}

#[tokio::test(start_paused = true)]
async fn a_backlog_of_one_tenants_deadlines_does_not_delay_anothers() {
    let world = World::new();
    let loud = world.replica("loud");
    let (quiet, bots) = (loud.as_tenant("quiet"), BOTS.map(Player::bot));
    let seat = async |name: u32| loud.seat(&name.to_string(), GameSettings::default(), &bots).await;
    join_all((0..2000).map(seat)).await;
    quiet.start("game", with_turn_timeout(1, proto::TurnTimeout::Roll)).await;
    let (mut stream, began) = (quiet.watch("game", 4).await.unwrap(), Instant::now());

    world.set_round_trip(Duration::from_millis(100));
    let _clock = loud.run_clock();
    next_event(&mut stream).await.unwrap();
    assert!(began.elapsed() < Duration::from_millis(1700), "{:?}", began.elapsed());
}
