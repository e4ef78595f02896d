use super::fixture::*;
use crate::{
    rules::{State, Time},
    store::*,
};

on_both_stores!(
    a_page_of_events_ends_with_the_one_that_passes_its_size,
    games_are_listed_newest_first_by_state_and_player,
    a_player_is_offered_the_lobby_that_they_wait_in_or_else_the_oldest,
    a_read_that_fails_does_not_fail_the_others_in_its_batch,
    games_are_listed_by_all_their_labels_however_common_each_is,
    deadlines_come_earliest_first_and_in_pages,
    idle_games_are_those_with_no_deadline_and_no_recent_event,
);

async fn a_page_of_events_ends_with_the_one_that_passes_its_size(store: Fixture) {
    let mut game = store.put(new_game()).await;
    for _ in 0..4 {
        game =
            store.put(next(&game).with(|append| append.events[0].body = vec![0; 100].into())).await;
    }
    for (most_bytes, expected) in [(0, &[2][..]), (150, &[2, 3]), (usize::MAX, &[2, 3, 4])] {
        let page = store.page(&game, 1, 4, most_bytes).await;
        assert_eq!(page.iter().map(|event| event.sequence).collect::<Vec<_>>(), expected);
    }
}

async fn games_are_listed_newest_first_by_state_and_player(store: Fixture) {
    let finished = store.play("ann", "bob").await;
    let left = store.put(new_game().seating(&["ann", "bob"])).await;
    store.put(next(&left).seating(&["bob"])).await;
    let running = store.put(new_game().seating(&["ann"])).await;
    store.put(new_game().seating(&["ann"]).of_tenant("other")).await;

    let list =
        async |state, player, before, limit| store.listed(state, player, &[], before, limit).await;
    assert_eq!(list(None, None, None, 2).await, [running.uid, left.uid]);
    assert_eq!(list(None, None, Some(left.key), 2).await, [finished.uid]);
    assert_eq!(list(Some(State::Running), None, None, 9).await, [running.uid, left.uid]);
    assert_eq!(list(None, Some("ann"), None, 9).await, [running.uid, finished.uid]);
    assert_eq!(list(Some(State::Finished), Some("bob"), None, 9).await, [finished.uid]);
}

async fn games_are_listed_by_all_their_labels_however_common_each_is(store: Fixture) {
    let [even, odd, rare] = [2, 1, 9].map(|byte| Label([byte; 16]));
    let labelled = |number: usize| {
        let labels =
            [[even, odd][number % 2]].into_iter().chain((number % 1500 == 7).then_some(rare));
        let game = new_game().with(|append| append.labels = labels.collect());
        if number == 2 { game.lobby_of(1).seating(&["ann"]) } else { game }
    };
    let games = Vec::from_iter((0..4500).map(labelled));
    let uids = Vec::from_iter(games.iter().map(|game| game.uid));
    store.database.commit(games.into()).await.unwrap();

    assert_eq!(store.listed(None, None, &[odd], None, 2).await, [uids[4499], uids[4497]]);
    assert_eq!(
        store.listed(None, None, &[odd, rare], None, 9).await,
        [3007, 1507, 7].map(|at| uids[at])
    );
    assert_eq!(store.listed(None, None, &[even, odd], None, 9).await, []);
    assert_eq!(store.listed(Some(State::Waiting), None, &[even], None, 9).await, [uids[2]]);
    assert_eq!(store.listed(None, Some("ann"), &[even], None, 9).await, [uids[2]]);
    assert_eq!(store.listed(Some(State::Waiting), None, &[rare], None, 9).await, []);
    assert_eq!(store.listed(None, Some("ann"), &[rare], None, 9).await, []);
}

async fn a_player_is_offered_the_lobby_that_they_wait_in_or_else_the_oldest(store: Fixture) {
    let [ann, bob, cy] = ["ann", "bob", "cy"].map(Into::into);
    let offered = async || {
        let lobbies = store.lobbies(&acme(), Pool([1; 16]), &[&ann, &bob, &cy]).await.unwrap();
        [&ann, &bob, &cy].map(|player| lobbies.for_player(player).unwrap())
    };
    let lobby = |game: &GameRow| Some(Lobby { uid: game.uid, stamp: game.version.stamp });
    let waiting = |game, vacant| {
        next(game).with(|a| (a.summary.state, a.summary.vacant) = (State::Waiting, vacant))
    };
    assert_eq!(offered().await, [None; 3]);
    let older = store.put(new_game().lobby_of(1)).await;
    let older = store.put(waiting(&older, false)).await;
    let newer = store.put(new_game().lobby_of(1).seating(&["ann"])).await;
    let older = store.put(waiting(&older, true)).await;
    store.put(new_game().lobby_of(2).seating(&["cy"])).await;

    assert_eq!(offered().await, [&newer, &older, &older].map(lobby));
}

async fn deadlines_come_earliest_first_and_in_pages(store: Fixture) {
    let mut games = Vec::new();
    for time in [30, 10, 10, 99, 20] {
        games.push(store.put(new_game().with(|a| a.summary.deadline = Some(Time(time)))).await);
    }
    store.put(next(&games[4])).await;

    let first = store.deadlines(None, Time(30), 1).await.unwrap();
    let rest = store.deadlines(first.last(), Time(30), 9).await.unwrap();
    let found: Vec<_> = first.iter().chain(&rest).map(|each| (each.time.0, each.game)).collect();
    assert_eq!(found, [(10, games[1].uid), (10, games[2].uid), (30, games[0].uid)]);
}

async fn idle_games_are_those_with_no_deadline_and_no_recent_event(store: Fixture) {
    let idle = store.put(new_game().with(|append| append.summary.active = 9)).await;
    store.put(new_game().with(|append| append.summary.active = 10)).await;
    store.put(new_game().with(|append| append.summary.deadline = Some(Time(1)))).await;
    store.put(new_game().lobby_of(1)).await;
    let found = store.idle_games(State::Running, 10, 9).await.unwrap();
    assert_eq!(Vec::from_iter(found.iter().map(|game| game.uid)), [idle.uid]);
}

async fn a_read_that_fails_does_not_fail_the_others_in_its_batch(store: Fixture) {
    let batch = ["SELECT version FROM store_format", "SELECT * FROM missing"].repeat(2);
    let outcomes = store.database.query(batch.into_iter().map(Query::new).collect()).await.unwrap();
    assert_eq!(Vec::from_iter(outcomes.iter().map(Result::is_ok)), [true, false, true, false]);
}
