//! Batches overlap on the way to a distant database, and only there.

use std::time::Duration;

use futures_util::future::{join, join_all};
use tokio::time::{Instant, sleep};

use super::{
    distance::Distance,
    fixture::*,
    sharing::{session, until_waiting_for_locks},
};
use crate::store::{engine::committer::MAX_IN_FLIGHT, testing::Remote, *};

const MILLISECOND: Duration = Duration::from_millis(1);

fn remote(round_trip: Duration) -> Arc<Remote> {
    let database = Remote::new();
    *database.round_trip.lock() = round_trip;
    database
}

#[tokio::test(start_paused = true)]
async fn an_append_waits_a_quarter_of_a_round_trip_at_most_for_its_batch_to_leave() {
    let database = remote(40 * MILLISECOND);
    let store = database.store();
    let times = join_all((0..100).map(async |arrival| {
        sleep(arrival * MILLISECOND).await;
        let began = Instant::now();
        assert!(!store.loses(new_game()).await);
        began.elapsed()
    }));
    assert!(times.await.into_iter().all(|time| time <= 50 * MILLISECOND));
    assert_eq!(database.commits.lock().len(), 11);
}

#[tokio::test(start_paused = true)]
async fn a_store_closes_only_when_its_batches_have_ended() {
    let database = remote(40 * MILLISECOND);
    let store = database.store();
    tokio::time::timeout(MILLISECOND, store.append(new_game())).await.unwrap_err();
    let closed = store.closed();
    drop(store);
    closed.await;
    assert_eq!(database.count("games").await, 1);
}

#[tokio::test(start_paused = true)]
async fn a_database_that_is_near_gets_one_batch_at_a_time_however_slow_it_is() {
    let database = remote(MILLISECOND);
    *database.sync_time.lock() = 200 * MILLISECOND;
    let store = database.store();
    join_all((0..100).map(async |arrival| {
        sleep(arrival * MILLISECOND).await;
        store.put(new_game()).await
    }))
    .await;
    assert_eq!(*database.commits.lock(), [1, 99]);
}

#[tokio::test(start_paused = true)]
async fn what_finds_too_many_batches_in_flight_gathers_in_one() {
    let database = remote(4 * MILLISECOND);
    *database.sync_time.lock() = 200 * MILLISECOND;
    let store = database.store();
    join_all((0..20).map(async |arrival| {
        sleep(arrival * 5 * MILLISECOND).await;
        store.put(new_game()).await
    }))
    .await;
    assert_eq!(*database.commits.lock(), [1, 1, 1, 1, 1, 15]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_batch_passes_those_that_are_held_up_in_a_distant_database() {
    let near = Fixture::postgres().await;
    let distance = Distance::to(&near.database().url, 5 * MILLISECOND);
    let far = Store::open(&Location::Url(distance.url.clone()), Arc::default()).await.unwrap();
    let games = join_all((1..MAX_IN_FLIGHT).map(|_| far.put(new_game()))).await;
    let holder = session(&near).await;
    holder.batch_execute("BEGIN; SELECT FROM games FOR UPDATE").await.unwrap();

    let held_up = join_all((0..).zip(&games).map(async |(earlier, game)| {
        until_waiting_for_locks(&near, earlier).await;
        far.put(next(game)).await.version.sequence
    }));
    let passing = async {
        until_waiting_for_locks(&near, games.len() as i64).await;
        far.put(new_game()).await;
        holder.batch_execute("COMMIT").await.unwrap();
    };
    assert_eq!(join(held_up, passing).await.0, [2; MAX_IN_FLIGHT - 1]);
}
