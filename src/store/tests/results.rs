use super::fixture::*;
use crate::{rules::Time, store::*};

on_both_stores!(
    former_players_are_forgotten_once_their_game_and_its_result_are_gone,
    each_tenants_results_are_numbered_without_a_gap,
    a_cursor_is_lost_once_a_later_result_is_trimmed,
    a_cursor_from_another_history_is_lost,
    equal_wins_share_a_rank_and_are_paged_in_the_order_of_bytes,
    results_and_standings_outlast_their_game,
);

async fn each_tenants_results_are_numbered_without_a_gap(store: Fixture) {
    let (first, second) = (store.put(new_game()).await, store.put(new_game()).await);
    let foreign = store.put(new_game().of_tenant("a")).await;
    let endings = [&first, &foreign, &second].map(|game| next(game).won_by("ann", "bob"));
    store.database.commit(endings.into()).await.unwrap();

    assert_eq!(store.feed(Mark::ORIGIN).await.unwrap(), [mark(1, &first), mark(2, &second)]);
    assert_eq!(store.feed(mark(1, &first)).await.unwrap(), [mark(2, &second)]);
    assert_eq!(store.results_end(&acme()).await.unwrap(), mark(2, &second));
    let latest = store.latest_results().await.unwrap().into_iter();
    let mut feeds = Vec::from_iter(latest.map(|(tenant, mark)| (tenant, mark.position)));
    feeds.sort();
    assert_eq!(feeds, [("a".into(), 1), (acme(), 2)]);
    assert_eq!(store.table(None, 9).await, ["1 ann 2/2", "2 bob 0/2"]);
}

async fn a_cursor_is_lost_once_a_later_result_is_trimmed(store: Fixture) {
    let (first, second) = (store.play("ann", "bob").await, store.play("ann", "bob").await);
    assert!(!store.trim_results(&acme(), Time(100)).await.unwrap());
    assert!(store.trim_results(&acme(), Time(101)).await.unwrap());
    let third = store.play("ann", "bob").await;

    assert_eq!(store.feed(Mark::ORIGIN).await, None);
    assert_eq!(store.feed(mark(1, &first)).await, None);
    assert_eq!(store.results_start(&acme()).await.unwrap(), mark(2, &second));
    assert_eq!(store.feed(mark(2, &second)).await.unwrap(), [mark(3, &third)]);
}

async fn a_cursor_from_another_history_is_lost(store: Fixture) {
    let game = store.play("ann", "bob").await;
    assert_eq!(store.feed(Mark { game: Uid([9; 16]), ..mark(1, &game) }).await, None);
    assert_eq!(store.feed(Mark { ended: Time(99), ..mark(1, &game) }).await, None);
    assert_eq!(store.feed(mark(2, &game)).await, None);
}

async fn equal_wins_share_a_rank_and_are_paged_in_the_order_of_bytes(store: Fixture) {
    for winner in ["ann", "cy", "Bob", "cy"] {
        store.play(winner, "dee").await;
    }
    assert_eq!(store.table(None, 2).await, ["1 cy 2/2", "2 Bob 1/1"]);
    assert_eq!(store.table(Some((1, "Bob")), 9).await, ["2 ann 1/1", "4 dee 0/4"]);
    assert_eq!(store.standing(&acme(), "season", "ann").await.unwrap().unwrap().rank, 2);
    assert!(store.standing(&acme(), "other", "ann").await.unwrap().is_none());
}

async fn results_and_standings_outlast_their_game(store: Fixture) {
    let game = store.play("ann", "bob").await;
    store.delete(&game).await;
    assert_eq!(store.feed(Mark::ORIGIN).await.unwrap(), [mark(1, &game)]);
    assert_eq!(store.table(None, 1).await, ["1 ann 1/1"]);
}

async fn former_players_are_forgotten_once_their_game_and_its_result_are_gone(store: Fixture) {
    let identity =
        async |player: &str| store.games_naming(&acme(), &player.into(), 9).await.unwrap();
    let (first, second) = (store.play("ann", "cy").await, store.play("bob", "cy").await);
    store.delete(&first).await;
    store.forget_deleted(i64::MAX).await.unwrap();
    assert_eq!(identity("ann").await, [first.uid]);

    store.trim_results(&acme(), Time(101)).await.unwrap();
    assert_eq!((identity("ann").await, identity("bob").await), (vec![], vec![second.uid]));
    store.delete(&second).await;
    store.forget_deleted(i64::MAX).await.unwrap();
    assert_eq!(identity("cy").await, []);
}
