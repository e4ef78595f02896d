//! What deletions, `--retain`, copies and damage do to the feed.

use snakeladder::proto::ErrorReason as Reason;

use super::*;
use crate::damage::damage;

#[tokio::test]
async fn a_game_that_its_tenant_deletes_is_passed_over_even_if_its_id_is_used_again() {
    let service = Service::start().await;
    let caller = service.caller();
    let origin = now(&caller).await;
    caller.create("a", endless(), &[]).await;
    caller.create("long", scripted(1500, &[1]), &["bot1", "bot2"]).await;
    caller.watch("long", 0).await.unwrap().rest().await;
    let within = read(&caller, after("").with_page_size(3)).await.unwrap().cursor;
    caller.join("a", "ann").await.unwrap();
    caller.delete("long").await.unwrap();
    caller.create("long", endless(), &[]).await;

    assert_eq!(places_after(&caller, &origin).await, "a1 a2 long1");
    assert_eq!(places_after(&caller, &within).await, "a2 long1");
    assert_eq!(service.metric("damage_total"), 0.0);
}

#[tokio::test]
async fn retention_refuses_exactly_the_cursors_that_it_removed_events_after() {
    let service = Service::with(&["--retain", "1s"]).await;
    let caller = service.caller();
    let origin = now(&caller).await;
    caller.create("stays", endless(), &[]).await;
    caller.create("goes", endless(), &[]).await;
    let before_end = now(&caller).await;
    caller.cancel("goes").await.unwrap();
    let at_end = now(&caller).await;
    caller.join("stays", "ann").await.unwrap();
    eventually("it is deleted", async || caller.get("goes").await.err()).await;

    for cursor in [&origin, &before_end] {
        assert_eq!(reason(&read(&caller, after(cursor)).await), Reason::CursorOutOfRange);
        let open = StreamFeedRequest::default().with_cursor(cursor);
        assert_eq!(reason(&caller.feeds().stream_feed(open).await), Reason::CursorOutOfRange);
    }
    assert_eq!(places_after(&caller, &at_end).await, "stays2");
    assert_eq!(places_after(&caller, "").await, "stays2");
}

async fn check_cursors_on_copy(source: Setup, target: Setup) {
    let old_service = source.start().await;
    let old = old_service.caller();
    old.create("a", endless(), &["ann", "bob"]).await;
    let midway = read(&old, after("").with_page_size(2)).await.unwrap().cursor;
    // On PostgreSQL these have no position until someone asks, so the copy may have to give it.
    old.roll("a", "ann").await.unwrap();
    old.create("b", endless(), &[]).await;
    let copy = binary().args(["copy", "--from", &source.store, "--to", &target.store]).output();
    assert!(copy.unwrap().status.success());
    let at_copy = now(&old).await;
    old.roll("a", "bob").await.unwrap();
    let past_copy = now(&old).await;

    let new_service = target.start().await;
    let new = new_service.caller();
    assert_eq!(reason(&read(&new, after(&past_copy)).await), Reason::CursorOutOfRange);
    // The same sequence of the same game takes the same position, in another history.
    new.roll("a", "bob").await.unwrap();
    assert_eq!(reason(&read(&new, after(&past_copy)).await), Reason::CursorOutOfRange);
    assert_eq!(places_after(&new, &midway).await, "a3 a4 a5 b1 a6");
    assert_eq!(places_after(&new, &at_copy).await, "a6");
}

#[tokio::test]
async fn a_cursor_is_good_on_a_copy_that_has_its_history() {
    check_cursors_on_copy(Setup::new(), Setup::on_sqlite()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_cursor_is_good_after_a_move_to_postgres() {
    check_cursors_on_copy(Setup::on_sqlite(), Setup::on_postgres()).await;
    check_cursors_on_copy(Setup::on_postgres(), Setup::on_postgres()).await;
}

#[tokio::test]
async fn damaged_events_keep_their_places_and_block_nothing() {
    let service = Service::start().await;
    let caller = service.caller();
    for id in ["a", "b", "c"] {
        caller.create(id, endless(), &["ann"]).await;
    }
    caller.join("a", "bob").await.unwrap();
    let of = |name| format!("game = (SELECT id FROM games WHERE name = '{name}')");
    let (a, b) = (of("a"), of("b"));
    damage(&service.setup, &format!("DELETE FROM events WHERE {a} AND sequence = 2"));
    damage(&service.setup, &format!("UPDATE events SET body = GARBAGE WHERE {b} AND sequence = 1"));

    let entries = read(&caller, after("")).await.unwrap().entries;
    assert_eq!(places(&entries), "a1 a2 b1 b2 c1 c2 a3 a4");
    let bare = entries.iter().filter(|entry| entry.event.as_ref().unwrap().kind.is_none());
    assert_eq!(places(&Vec::from_iter(bare.cloned())), "a2 b1");
    assert_eq!((&*entries[5].text, &*entries[6].text), ("ann joins.", "bob joins."));
    service.logged("a game is damaged").await;
}

#[tokio::test]
async fn a_damaged_row_of_the_feed_is_reported_and_passed() {
    let service = Service::start().await;
    let caller = service.caller();
    for id in ["a", "b", "c", "d", "e"] {
        caller.create(id, endless(), &[]).await;
    }
    now(&caller).await;
    damage(&service.setup, "UPDATE feed_batches SET runs = GARBAGE WHERE position = 2");
    damage(&service.setup, "DELETE FROM feed_batches WHERE position = 4");
    assert_eq!(places_after(&caller, "").await, "a1 c1 e1");
    assert!(service.logged("a feed is damaged").await.contains(r#""events":2"#));
}

/// On SQLite, the events that are written once a feed has a reader are also kept in memory.
#[tokio::test]
async fn events_that_were_just_read_show_an_erasure_and_a_deletion() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("first", endless(), &[]).await;
    let cursor = read(&caller, after("")).await.unwrap().cursor;
    for game in ["erased", "deleted"] {
        caller.create(game, endless(), &[&format!("{game}-player"), "bob"]).await;
        caller.cancel(game).await.unwrap();
    }
    let shown = async || format!("{:?}", read(&caller, after(&cursor)).await.unwrap().entries);
    let before = shown().await;
    assert!(before.contains("erased-player joins") && before.contains("deleted-player joins"));

    let erase = ErasePlayerRequest::default().with_player_id("erased-player");
    assert!(caller.games().erase_player(erase).await.unwrap().into_inner().done);
    caller.delete("deleted").await.unwrap();
    let later = shown().await;
    assert!(later.contains("bob joins") && !later.contains("-player"), "{later}");
}
