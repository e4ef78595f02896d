use tokio::time::sleep;

use super::*;
use crate::proto::TurnTimeout as Action;

/// How long after a replica becomes ready it acts on a turn that ran out long before.
async fn acts_after_an_outage(timeout: i64, action: Action) -> (u64, String) {
    let world = World::new();
    let replica = world.replica("acme");
    replica.start("game", with_turn_timeout(timeout, action)).await;
    let mut stream = replica.watch("game", 4).await.unwrap();
    replica.clock.set_ready_since(None);
    sleep(Duration::from_hours(1)).await;

    let (_clock, ready) = (replica.run_clock(), Instant::now());
    replica.clock.set_ready_since(Some(replica.now()));
    next_event(&mut stream).await.unwrap();
    sleep(Duration::from_millis(1)).await;
    // There are four sweeps a second, and the wait adds no reads to those.
    let reads = world.database.read_batches.lock().len() as u64;
    assert!(reads < 4 * ready.elapsed().as_secs() + 12, "{reads}");
    (ready.elapsed().as_secs(), replica.metrics.text())
}

#[tokio::test(start_paused = true)]
async fn a_player_gets_some_time_after_an_outage_before_a_penalty() {
    let on_time = r#"deadline_lateness_seconds_bucket{le="0.512"} 1"#;
    let (waited, metrics) = acts_after_an_outage(60, Action::Remove).await;
    assert_eq!((waited, metrics.contains(on_time)), (30, true));
    assert_eq!(acts_after_an_outage(5, Action::Skip).await.0, 5);
    let (waited, metrics) = acts_after_an_outage(60, Action::Roll).await;
    assert_eq!((waited, metrics.contains(on_time)), (0, false));
}

#[tokio::test(start_paused = true)]
async fn a_roll_within_that_time_lets_a_bot_answer_at_once() {
    let world = World::new();
    let players = [Player::human("ann"), Player::bot("bot")];
    world.replica("acme").seat("game", with_turn_timeout(60, Action::Remove), &players).await;
    sleep(Duration::from_hours(1)).await;

    let replica = world.replica("acme");
    let _clock = replica.run_clock();
    sleep(Duration::from_secs(10)).await;
    let (mut stream, rolled) = (replica.watch("game", 4).await.unwrap(), Instant::now());
    replica.roll("game", "ann").await.unwrap();
    next_event(&mut stream).await.unwrap();
    assert_eq!(next_event(&mut stream).await.unwrap().sequence, 6);
    assert!(rolled.elapsed() < Duration::from_millis(100));
}

#[tokio::test(start_paused = true)]
async fn a_deadline_is_never_early_and_fires_once_among_replicas() {
    let world = World::new();
    let replicas = [(); 3].map(|()| world.replica("acme"));
    replicas[0].start("game", with_turn_timeout(10, Action::Roll)).await;
    let _clocks = replicas.each_ref().map(Replica::run_clock);
    sleep(Duration::from_millis(9999)).await;
    assert_eq!(world.database.count("events").await, 4);
    sleep(Duration::from_millis(50)).await;
    assert_eq!(world.database.count("events").await, 5);
}

/// Puts a game's deadline so many seconds early in the index, as rolls on PostgreSQL do.
async fn loosen(world: &World, name: &str, seconds: u64) {
    let slack = seconds * 1_000_000;
    let set = format!("deadline = deadline - {slack}, deadline_slack = {slack}");
    world.database.sql(&format!("UPDATE games SET {set} WHERE name = '{name}'")).await;
}

#[tokio::test(start_paused = true)]
async fn a_bound_that_comes_due_is_moved_up_and_its_deadline_fires_on_time() {
    let world = World::new();
    let replica = world.replica("acme");
    replica.start("game", with_turn_timeout(10, Action::Roll)).await;
    loosen(&world, "game", 7).await;
    let _clock = replica.run_clock();
    sleep(Duration::from_secs(2)).await;
    assert_eq!(world.database.count("games WHERE deadline_slack > 0").await, 1);
    sleep(Duration::from_secs(2)).await;
    assert_eq!(world.database.count("games WHERE deadline_slack > 0").await, 0);
    sleep(Duration::from_millis(5999)).await;
    assert_eq!(world.database.count("events").await, 4);
    sleep(Duration::from_millis(5)).await;
    assert_eq!(world.database.count("events").await, 5);
}

#[tokio::test(start_paused = true)]
async fn a_bound_that_cannot_be_moved_delays_neither_its_deadline_nor_those_behind_it() {
    let world = World::new();
    let replica = world.replica("acme");
    replica.start("loose", with_turn_timeout(10, Action::Roll)).await;
    replica.start("exact", with_turn_timeout(6, Action::Roll)).await;
    loosen(&world, "loose", 7).await;
    let refuse = "CREATE TRIGGER refuse BEFORE UPDATE OF deadline ON games
                  WHEN new.deadline = old.deadline + old.deadline_slack
                  BEGIN SELECT RAISE(IGNORE); END";
    world.database.sql(refuse).await;

    let _clock = replica.run_clock();
    for (name, due) in [("exact", 6), ("loose", 10)] {
        next_event(&mut replica.watch(name, 4).await.unwrap()).await.unwrap();
        let late = world.began.elapsed().checked_sub(Duration::from_secs(due));
        assert!(late.is_some_and(|late| late < Duration::from_millis(5)), "{name}: {late:?}");
        let loose = world.database.count("games WHERE deadline_slack > 0").await;
        assert_eq!(loose, i64::from(name == "exact"));
    }
}
