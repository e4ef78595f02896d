use futures_util::future::join_all;

use super::fixture::*;
use crate::{
    rules::{Secret, State},
    store::*,
};

on_both_stores!(
    a_game_is_read_back_as_it_was_written,
    an_append_loses_unless_it_follows_the_stored_version,
    a_loser_writes_nothing_and_fails_nobody_in_its_batch,
    a_name_is_one_games_within_a_tenant_until_it_is_deleted,
    a_claim_is_granted_once_even_within_a_batch,
    an_append_gets_all_of_its_claims_or_none,
    a_pool_gets_a_new_lobby_only_while_it_has_no_vacancy,
    a_pool_gets_no_new_game_with_a_player_who_waits_in_it,
    a_deleted_game_leaves_nothing_and_its_key_is_never_reused,
    any_text_is_stored_as_text,
    a_long_import_is_stored_whole,
    of_long_imports_that_race_for_a_name_one_is_left,
    a_long_games_events_are_purged_after_it_is_deleted,
    an_append_that_meets_a_stray_event_fails_alone,
);

async fn a_game_is_read_back_as_it_was_written(store: Fixture) {
    let game = store.put(new_game().named("final").lobby_of(7)).await;
    let revoking = next(&game).with(|append| {
        append.version.token_version = 1 << 40;
        append.summary.generations.advance(2);
        append.events[0].receipt = Some(receipt(5));
    });
    let version = revoking.version;
    let game = store.put(revoking).await;

    assert_eq!((&game.tenant, game.name.as_deref()), (&acme(), Some("final")));
    assert_eq!((game.version, game.format), (version, 2));
    assert_eq!((game.generations.of(2), game.pool), (1, Some(Pool([7; 16]))));
    assert_eq!((game.secret, game.token_key), (Some(Secret([1; 32])), Secret([2; 32])));
    let events = store.page(&game, 0, 2, usize::MAX).await;
    assert_eq!(events[1].id(), version.event());
    let events: Vec<_> = events.iter().map(|e| (e.sequence, &*e.body, e.receipt)).collect();
    assert_eq!(events, [(1, &b"e1"[..], None), (2, b"e2", Some(receipt(5)))]);
}

async fn an_append_loses_unless_it_follows_the_stored_version(store: Fixture) {
    let first = store.put(new_game()).await;
    let second = store.put(next(&first)).await;
    assert!(store.loses(next(&first)).await);
    let mut forked = second.clone();
    forked.version.stamp = first.version.stamp;
    assert!(store.loses(next(&forked)).await);

    let revoking = next(&second).with(|append| {
        append.version = Version { token_version: 1, ..second.version };
        append.events.clear();
    });
    store.put(revoking).await;
    assert!(store.loses(next(&second)).await);
    assert_eq!(store.bodies(&first).await, ["e1", "e2"]);
}

async fn a_loser_writes_nothing_and_fails_nobody_in_its_batch(store: Fixture) {
    let (stale, other) = (store.put(new_game()).await, store.put(new_game()).await);
    store.put(next(&stale)).await;
    let loser = next(&stale).claiming(1).won_by("ann", "bob");
    let keys = store.database.commit(vec![new_game(), next(&other), loser].into()).await.unwrap();

    assert!(keys[0] > Some(other.key));
    assert_eq!(keys[1..], [Some(other.key), None]);
    assert!(store.claim(&acme(), receipt(1).key).await.unwrap().is_none());
    assert!(store.listed(None, Some("ann"), &[], None, 9).await.is_empty());
    assert_eq!(store.feed(Mark::ORIGIN).await.unwrap(), []);
    assert!(store.table(None, 9).await.is_empty());
}

async fn a_name_is_one_games_within_a_tenant_until_it_is_deleted(store: Fixture) {
    let game = store.put(new_game().named("final")).await;
    assert!(store.loses(new_game().named("final")).await);
    store.put(new_game().named("Final")).await;
    store.put(new_game().named("final").of_tenant("other")).await;
    assert_eq!(store.game_named(&acme(), "final").await.unwrap(), Some(game.uid));

    store.delete(&game).await;
    let again = store.put(new_game().named("final")).await;
    assert_eq!(store.game_named(&acme(), "final").await.unwrap(), Some(again.uid));
}

async fn a_claim_is_granted_once_even_within_a_batch(store: Fixture) {
    let lobby = store.put(new_game()).await;
    let racers = vec![next(&lobby).claiming(1), new_game().claiming(1), new_game().claiming(1)];
    assert_eq!(store.database.commit(racers.into()).await.unwrap(), [Some(lobby.key), None, None]);

    let (game, claim) = store.claim(&acme(), receipt(1).key).await.unwrap().unwrap();
    assert_eq!((game, claim.receipt, claim.seat, claim.generation), (lobby.uid, receipt(1), 2, 3));
    store.put(new_game().claiming(1).of_tenant("other")).await;
}

async fn an_append_gets_all_of_its_claims_or_none(store: Fixture) {
    let (first, second) = (store.put(new_game()).await, store.put(new_game()).await);
    let racers = vec![next(&first).claiming(1).claiming(2), next(&second).claiming(3).claiming(2)];
    assert_eq!(store.database.commit(racers.into()).await.unwrap(), [Some(first.key), None]);
    assert!(store.loses(next(&second).claiming(3).claiming(1)).await);
    assert!(store.loses(new_game().claiming(3).claiming(2)).await);

    let third = store.put(new_game().claiming(3).claiming(4)).await;
    for (number, game) in [(1, first.uid), (2, first.uid), (3, third.uid), (4, third.uid)] {
        assert_eq!(store.claim(&acme(), receipt(number).key).await.unwrap().unwrap().0, game);
    }
    let keys = [2, 4, 5].map(|number| receipt(number).key);
    assert_eq!(store.claimed_among(&acme(), &keys).await.unwrap(), [keys[0], keys[1]].into());
    assert!(store.claimed_among(&"other".into(), &keys).await.unwrap().is_empty());
}

async fn a_pool_gets_no_new_game_with_a_player_who_waits_in_it(store: Fixture) {
    let full = |pool, players: &[&str], state| {
        new_game().lobby_of(pool).seating(players).with(|append| {
            (append.summary.state, append.summary.vacant) = (state, false);
        })
    };
    store.put(full(1, &["ann", "bob"], State::Running)).await;
    store.put(full(1, &["ann", "cy"], State::Waiting)).await;
    assert!(store.loses(full(1, &["bob", "cy"], State::Waiting)).await);
    store.put(full(2, &["bob", "cy"], State::Waiting)).await;
}

async fn a_pool_gets_a_new_lobby_only_while_it_has_no_vacancy(store: Fixture) {
    let opened = join_all((0..5).map(|_| store.append(new_game().lobby_of(1)))).await;
    assert_eq!(opened.into_iter().filter_map(Result::unwrap).count(), 1);
    store.put(new_game().lobby_of(2)).await;

    let ann = "ann".into();
    let lobbies = store.lobbies(&acme(), Pool([1; 16]), &[&ann]).await.unwrap();
    let lobby = lobbies.for_player(&ann).unwrap().unwrap();
    store.put(next(&store.game(lobby.uid).await.unwrap().unwrap())).await;
    store.put(new_game().lobby_of(1)).await;
}

async fn a_deleted_game_leaves_nothing_and_its_key_is_never_reused(store: Fixture) {
    let kept = store.put(new_game()).await;
    let game = store.put(new_game().claiming(1).seating(&["ann"])).await;
    store.delete(&game).await;

    assert!(store.game(game.uid).await.unwrap().is_none());
    assert!(store.loses(next(&game)).await);
    for table in ["events", "players", "claims"] {
        let rows = Query::new(format!("SELECT game FROM {table} WHERE game = $1"));
        assert!(store.query(rows.bind(game.key.0)).await.unwrap().is_empty(), "{table}");
    }
    assert!(store.put(new_game()).await.key > game.key);
    assert_eq!(store.bodies(&kept).await, ["e1"]);
}

async fn any_text_is_stored_as_text(store: Fixture) {
    for text in ["'); DROP TABLE games; --", r#"{"a",\x00\u0000\"#, "NULL", " ", "🐍é\u{ffff}"] {
        let game = store.put(new_game().named(text)).await;
        assert_eq!(game.name.as_deref(), Some(text));
        store.put(next(&game).won_by(text, "bob")).await;

        assert_eq!(store.listed(None, Some(text), &[], None, 9).await, [game.uid]);
        let standing = store.standing(&acme(), "season", text).await.unwrap().unwrap();
        assert_eq!(standing.display_name, text);
    }
}

fn long_import(events: u32) -> Append {
    new_game().with(|append| {
        let stamp = append.version.stamp;
        let event =
            |sequence| EventRow { sequence, stamp, body: vec![0; 60].into(), receipt: None };
        append.events = (1..=events).map(event).collect();
        append.version.sequence = events;
    })
}

async fn count(store: &Store, rows: &str) -> i64 {
    let count = Query::new(format!("SELECT count(*) FROM {rows}"));
    store.query_as(count, Row::take).await.unwrap()[0]
}

async fn a_long_import_is_stored_whole(store: Fixture) {
    let game = store.put(long_import(20_000).named("long").claiming(1).won_by("ann", "bob")).await;
    assert_eq!(count(&store, &format!("events WHERE game = {}", game.key.0)).await, 20_000);
    assert_eq!(store.game_named(&acme(), "long").await.unwrap(), Some(game.uid));
    assert_eq!(store.claim(&acme(), receipt(1).key).await.unwrap().unwrap().0, game.uid);
    assert_eq!(store.feed(Mark::ORIGIN).await.unwrap(), [mark(1, &game)]);
    assert!(store.entry(&acme(), game.uid).await.unwrap().unwrap().is_finished);
}

async fn of_long_imports_that_race_for_a_name_one_is_left(store: Fixture) {
    let keys = join_all((0..3).map(|_| store.append(long_import(4500).named("long")))).await;
    assert_eq!(keys.into_iter().filter_map(Result::unwrap).count(), 1);
    while store.purge_events().await.unwrap() {}
    assert_eq!((count(&store, "games").await, count(&store, "events").await), (1, 4500));
}

async fn a_long_games_events_are_purged_after_it_is_deleted(store: Fixture) {
    let games = [store.put(long_import(2500)).await, store.put(new_game()).await];
    let entries = store.idle_games(State::Running, 1, 9).await.unwrap();
    let entries = games.each_ref().map(|game| *entries.iter().find(|e| e.uid == game.uid).unwrap());
    assert_eq!(store.delete_games(&entries).await.unwrap(), 1);
    assert!(store.was_deleted(games[0].uid).await.unwrap());
    assert!(!store.forget_deleted(i64::MAX).await.unwrap());

    let mut left = Vec::new();
    while store.purge_events().await.unwrap() {
        left.push(count(&store, "events").await);
    }
    assert_eq!(left, [1501, 501, 1, 1]);
    assert!(!store.forget_deleted(0).await.unwrap());
    assert!(store.forget_deleted(i64::MAX).await.unwrap());
    assert!(!store.was_deleted(games[0].uid).await.unwrap());
}

async fn an_append_that_meets_a_stray_event_fails_alone(store: Fixture) {
    let games = join_all((0..5).map(|_| store.put(new_game()))).await;
    let stray = Query::new("INSERT INTO events VALUES ($1, 2, $2, NULL, 0)");
    store.execute(stray.bind(games[2].key.0).bind([0])).await.unwrap();
    let outcomes = join_all(games.iter().map(|game| store.append(next(game)))).await;
    let failures = outcomes.iter().map(|outcome| outcome.as_ref().err().map(|error| error.kind));
    assert_eq!(Vec::from_iter(failures), [None, None, Some(Failure::Damaged), None, None]);
}
