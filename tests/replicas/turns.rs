//! A replica gets its turn at a game that another one keeps writing.

use std::time::Duration;

use futures_util::future::join_all;
use snakeladder::proto::*;
use tokio::time::timeout;

use crate::common::{postgres::Database, *};

const RACERS: [&str; 8] = ["a", "b", "c", "d", "e", "f", "g", "h"];
/// What the manual promises.
const CALL_WITHIN: Duration = Duration::from_secs(5);
const ERASURE_WITHIN: Duration = Duration::from_secs(30);

/// Two replicas, 5 ms from their database, and a race that has had so many rolls.
struct Race {
    busy: Service,
    other: Service,
    _relay: Distance,
    database: Database,
}

impl Race {
    async fn after(rolls: usize) -> Self {
        let database = Database::create();
        let relay = Distance::to(&database.url, Duration::from_millis(5));
        let (busy, other) =
            (Setup::on(&relay.url).start().await, Setup::on(&relay.url).start().await);
        let rules = Rules::default().with_free_play(true).with_max_rolls(100_000);
        let everyone = [&RACERS[..], &["quiet", "forgotten"]].concat();
        busy.caller().create("race", scripted(10_000, &[1]).with_rules(rules), &everyone).await;
        for _ in 0..rolls / 1000 {
            let rolls = everyone.iter().cycle().take(1000).map(|id| roll_command("race", id));
            busy.caller().batch(rolls).await.unwrap();
        }
        Self { busy, other, _relay: relay, database }
    }

    /// Runs `work` while the busy replica's callers roll without a pause.
    async fn during_play(&self, work: impl Future) {
        let caller = self.busy.caller();
        let keep_rolling = async |id| loop {
            let rolled = caller.roll("race", id).await;
            if rolled.is_err() {
                assert_eq!(reason(&rolled), ErrorReason::GameFinished);
                return std::future::pending::<()>().await;
            }
        };
        tokio::select! {
            _ = work => {}
            _ = join_all(RACERS.map(keep_rolling)) => unreachable!(),
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn calls_on_one_replica_get_their_turn_at_a_game_that_another_keeps_busy() {
    let race = Race::after(0).await;
    let caller = race.other.caller();
    race.during_play(async {
        let mut sequences = Vec::new();
        for _ in 0..10 {
            let rolled = timeout(CALL_WITHIN, caller.roll("race", "quiet")).await;
            sequences.push(rolled.expect("a turn").unwrap().sequence);
            race.busy.caller().roll("race", "forgotten").await.unwrap();
        }
        assert!(sequences[9] - sequences[0] > 30, "the race went on: {sequences:?}");
        let (mut games, end) = (caller.games(), EndGameRequest::default().with_game_id("race"));
        timeout(CALL_WITHIN, games.end_game(end)).await.expect("a turn").unwrap();
    })
    .await;
    let is_empty =
        async || (race.database.sql("SELECT count(*) FROM write_queue") == "0").then_some(());
    eventually("every turn has been given up", is_empty).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn an_erasure_gets_its_turn_at_a_long_game_that_another_replica_keeps_busy() {
    let race = Race::after(20_000).await;
    let mut games = race.other.caller().games();
    let erase = ErasePlayerRequest::default().with_player_id("forgotten");
    let erased =
        async { while !games.erase_player(erase.clone()).await.unwrap().into_inner().done {} };
    race.during_play(async {
        timeout(ERASURE_WITHIN, erased).await.expect("a turn");
        race.busy.caller().roll("race", "quiet").await.unwrap();
    })
    .await;
    let record = race.busy.caller().export("race").await.unwrap();
    assert!(record.events.len() > 20_000 && !format!("{record:?}").contains("forgotten"));
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_replica_that_dies_in_its_turn_holds_the_game_up_only_briefly() {
    let race = Race::after(0).await;
    assert_eq!(race.database.sql("SELECT queue_to_write(1, id, 1) FROM games"), "t");
    timeout(CALL_WITHIN, race.busy.caller().roll("race", "quiet")).await.expect("a turn").unwrap();
    assert_eq!(race.database.sql("SELECT next_writer(id) IS DISTINCT FROM 1 FROM games"), "t");
}
