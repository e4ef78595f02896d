use futures_util::future::join_all;

use super::fixture::*;
use crate::{rules::Secret, store::*};

on_both_stores!(
    a_game_is_read_back_as_it_was_written,
    an_append_loses_unless_it_follows_the_stored_version,
    a_loser_writes_nothing_and_fails_nobody_in_its_batch,
    a_name_is_one_games_within_a_tenant_until_it_is_deleted,
    a_claim_is_granted_once_even_within_a_batch,
    a_pool_gets_a_new_lobby_only_while_it_has_no_vacancy,
    a_deleted_game_leaves_nothing_and_its_key_is_never_reused,
    any_text_is_stored_as_text,
    a_long_import_is_stored_whole,
);

async fn a_game_is_read_back_as_it_was_written(store: Fixture) {
    let game = store.put(new_game().named("final").lobby_of(7)).await;
    let revoking = next(&game).with(|append| {
        append.version.revocations = 1;
        append.summary.generations.advance(2);
        append.events[0].receipt = Some(receipt(5));
    });
    let game = store.put(revoking).await;

    assert_eq!((&game.tenant, game.name.as_deref()), (&acme(), Some("final")));
    assert_eq!(game.version, Version { sequence: 2, revocations: 1 });
    assert_eq!((game.generations.of(2), game.pool), (1, Some(Pool([7; 16]))));
    assert_eq!((game.secret, game.token_key), (Some(Secret([1; 32])), Secret([2; 32])));
    let events = store.events(game.key, 1..=2, usize::MAX).await.unwrap();
    let events: Vec<_> = events.iter().map(|e| (e.sequence, &*e.body, e.receipt)).collect();
    assert_eq!(events, [(1, &b"e1"[..], None), (2, b"e2", Some(receipt(5)))]);
}

async fn an_append_loses_unless_it_follows_the_stored_version(store: Fixture) {
    let first = store.put(new_game()).await;
    let second = store.put(next(&first)).await;
    assert!(store.loses(next(&first)).await);

    let revoking = next(&second).with(|append| {
        append.version = Version { sequence: 2, revocations: 1 };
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
    let keys = store.database.commit(vec![new_game(), next(&other), loser]).await.unwrap();

    assert!(keys[0] > Some(other.key));
    assert_eq!(keys[1..], [Some(other.key), None]);
    assert!(store.claim(&acme(), receipt(1).key).await.unwrap().is_none());
    assert!(
        store.list_games(&acme(), None, Some(&"ann".into()), None, 9).await.unwrap().is_empty()
    );
    assert_eq!(store.feed(Mark::ORIGIN).await.unwrap(), []);
    assert!(store.table(None, 9).await.is_empty());
}

async fn a_name_is_one_games_within_a_tenant_until_it_is_deleted(store: Fixture) {
    let game = store.put(new_game().named("final")).await;
    assert!(store.loses(new_game().named("final")).await);
    store.put(new_game().named("Final")).await;
    store.put(new_game().named("final").of_tenant("other")).await;
    assert_eq!(store.game_named(&acme(), "final").await.unwrap(), Some(game.uid));

    store.delete_games(&[game.key]).await.unwrap();
    let again = store.put(new_game().named("final")).await;
    assert_eq!(store.game_named(&acme(), "final").await.unwrap(), Some(again.uid));
}

async fn a_claim_is_granted_once_even_within_a_batch(store: Fixture) {
    let lobby = store.put(new_game()).await;
    let racers = vec![next(&lobby).claiming(1), new_game().claiming(1), new_game().claiming(1)];
    assert_eq!(store.database.commit(racers).await.unwrap(), [Some(lobby.key), None, None]);

    let (game, claim) = store.claim(&acme(), receipt(1).key).await.unwrap().unwrap();
    assert_eq!((game, claim.receipt, claim.seat, claim.generation), (lobby.uid, receipt(1), 2, 3));
    store.put(new_game().claiming(1).of_tenant("other")).await;
}

async fn a_pool_gets_a_new_lobby_only_while_it_has_no_vacancy(store: Fixture) {
    let opened = join_all((0..5).map(|_| store.append(new_game().lobby_of(1)))).await;
    assert_eq!(opened.into_iter().filter_map(Result::unwrap).count(), 1);
    store.put(new_game().lobby_of(2)).await;

    let lobby = store.lobby(&acme(), Pool([1; 16]), &"ann".into()).await.unwrap().unwrap();
    store.put(next(&store.game(lobby).await.unwrap().unwrap())).await;
    store.put(new_game().lobby_of(1)).await;
}

async fn a_deleted_game_leaves_nothing_and_its_key_is_never_reused(store: Fixture) {
    let kept = store.put(new_game()).await;
    let game = store.put(new_game().claiming(1).seating(&["ann"])).await;
    store.delete_games(&[game.key]).await.unwrap();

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

        let listed = store.list_games(&acme(), None, Some(&text.into()), None, 9).await.unwrap();
        assert_eq!(listed.iter().map(|row| row.uid).collect::<Vec<_>>(), [game.uid]);
        let standing = store.standing(&acme(), "season", text).await.unwrap().unwrap();
        assert_eq!(standing.display_name, text);
    }
}

async fn a_long_import_is_stored_whole(store: Fixture) {
    let event = |sequence| EventRow { sequence, body: vec![0; 60].into(), receipt: None };
    let import = new_game().with(|append| {
        append.events = (1..=20_000).map(event).collect();
        append.version.sequence = 20_000;
    });
    let game = store.put(import).await;
    let count = Query::new("SELECT count(*) FROM events WHERE game = $1").bind(game.key.0);
    assert_eq!(store.query_as(count, Row::take::<i64>).await.unwrap(), [20_000]);
}
