//! The indexes hold lower bounds of a game's deadline and of its latest activity.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::fixture::*;
use crate::{
    rules::{State, Time},
    store::*,
};

on_both_stores!(
    whatever_is_written_the_true_deadline_and_activity_are_read,
    guests_games_are_listed_with_their_true_activity_and_measured_once,
    a_copy_in_a_file_keeps_the_true_values_and_goes_on_from_them,
);

fn at(second: i64) -> Time {
    Time(second * 1_000_000)
}

/// Both are in seconds.
fn timed(append: Append, active: i64, deadline: Option<i64>) -> Append {
    append.with(|a| (a.summary.active, a.summary.deadline) = (active, deadline.map(at)))
}

/// Of a store with one game, which is running.
async fn check(store: &Store, active: i64, deadline: Option<i64>) {
    let found = store.deadlines(None, deadline.map_or(Time(i64::MAX), at), 9).await.unwrap();
    assert_eq!(found.first().map(|found| found.time), deadline.map(at));
    let idle = async |second| store.idle_games(State::Running, second, 9).await.unwrap().len();
    assert_eq!((idle(active).await, idle(active + 1).await), (0, usize::from(deadline.is_none())));
}

async fn whatever_is_written_the_true_deadline_and_activity_are_read(store: Fixture) {
    let (mut random, mut active) = (StdRng::seed_from_u64(1), 1000);
    let mut game = store.put(new_game()).await;
    for step in 0..120 {
        // A replica's clock may be behind another's.
        active += random.random_range(-3..12);
        let deadline = (step % 30 < 20).then(|| active + random.random_range(25..35));
        game = store.put(timed(next(&game), active, deadline)).await;
        if random.random_ratio(1, 5) {
            store.tighten_deadlines(&[game.key]).await.unwrap();
            let found = store.deadlines(None, Time(i64::MAX), 9).await.unwrap();
            assert_eq!(found.first().map(|found| found.bound), deadline.map(at));
        }
        check(&store, active, deadline).await;
    }
    store.touch(game.uid, 5000).await.unwrap();
    check(&store, 5000, None).await;
}

async fn guests_games_are_listed_with_their_true_activity_and_measured_once(store: Fixture) {
    let size = |append: &Append| {
        append.events.iter().map(|event| event.body.len() as i64 + 64).sum::<i64>()
    };
    let list = async || store.guest_games(State::Running, GameKey(0)).await.unwrap();
    store.put(new_game()).await;
    let first = timed(new_game(), 10, None).with(|append| append.tenant = Tenant::guests());
    let (first_size, game) = (size(&first), store.put(first).await);
    store.measure(&mut list().await).await.unwrap();
    let second = timed(next(&game), 30, None);
    let (second_size, game) = (size(&second), store.put(second).await);

    let mut games = list().await;
    assert_eq!(Vec::from_iter(games.iter().map(|it| (it.active, it.bytes))), [(30, first_size)]);
    store.measure(&mut games).await.unwrap();
    assert_eq!(list().await[0].bytes, first_size + second_size);
    store.delete(&game).await;
    assert!(store.query(Query::new("SELECT uid FROM guest_games")).await.unwrap().is_empty());
}

async fn a_copy_in_a_file_keeps_the_true_values_and_goes_on_from_them(source: Fixture) {
    let game = source.put(timed(new_game(), 0, Some(30))).await;
    let game = source.put(timed(next(&game), 5, Some(35))).await;
    let place = Place::file();
    copy(&source.place.location(), &place.location()).await.unwrap();

    let target = place.open().await;
    check(&target, 5, Some(35)).await;
    target.put(timed(next(&game), 10, Some(40))).await;
    check(&target, 10, Some(40)).await;
}

/// The seconds of the rolls, 5 s apart, that PostgreSQL could not write in place.
async fn rolls_that_touch_an_index(turn: Option<i64>) -> Vec<i64> {
    let store = Fixture::postgres().await;
    // An update that is not in place adds an entry to every index, and this one has no other use.
    store.database().sql("CREATE EXTENSION pageinspect; CREATE INDEX witness ON games (edition)");
    let entries = "SELECT count(*) FROM bt_page_items('witness', 1)";
    let entries = async || store.query_as(Query::new(entries), Row::take::<i64>).await.unwrap();

    let (mut game, mut touched) = (store.put(timed(new_game(), 0, turn)).await, Vec::new());
    for second in (5..=80).step_by(5) {
        let before = entries().await;
        game = store.put(timed(next(&game), second, turn.map(|turn| second + turn))).await;
        touched.extend((entries().await != before).then_some(second));
    }
    touched
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn most_rolls_at_a_human_pace_are_written_in_place() {
    assert_eq!(rolls_that_touch_an_index(Some(30)).await, [25, 50, 75]);
    assert_eq!(rolls_that_touch_an_index(None).await, [65]);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn pages_of_deadlines_follow_their_bounds() {
    let store = Fixture::postgres().await;
    let loose = store.put(timed(new_game(), 0, Some(30))).await;
    store.put(timed(next(&loose), 10, Some(40))).await;
    store.put(timed(new_game(), 5, Some(35))).await;

    let first = store.deadlines(None, at(40), 1).await.unwrap();
    let rest = store.deadlines(first.last(), at(40), 9).await.unwrap();
    let found = Vec::from_iter(first.iter().chain(&rest).map(|each| (each.bound, each.time)));
    assert_eq!(found, [(at(30), at(40)), (at(35), at(35))]);
}
