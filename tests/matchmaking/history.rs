//! Cursors outlast the store that gave them, or say that they have not.

use std::fmt::Debug;

use snakeladder::proto::ErrorReason as Reason;
use tonic::{Code, Status};

use crate::{calls::*, common::*};

#[track_caller]
fn assert_out_of_range(outcome: Result<impl Debug, Status>) {
    assert_eq!(reason(&outcome), Reason::CursorOutOfRange);
    assert_eq!(outcome.unwrap_err().code(), Code::OutOfRange);
}

async fn until_trimmed(caller: &Caller) {
    let is_empty = async || caller.ids_after("").await.unwrap().is_empty().then_some(());
    eventually("the results are trimmed", is_empty).await;
}

#[tokio::test]
async fn a_cursor_is_out_of_range_once_a_later_result_is_trimmed() {
    let service = Service::start().await;
    let caller = service.caller();
    let before_all = caller.last_cursor().await;
    caller.end_games(&["a", "b"]).await;
    caller.beat("weekly", "ann", "bob").await;
    let results = caller.feed_after("").await.unwrap().take(3).await;
    let standings = caller.leaderboard(top_of("weekly")).await.unwrap();
    let setup = service.setup.clone();
    drop(service);

    let trimming = setup.clone().flags(&["--retain", "1ms"]).start().await;
    let caller = trimming.caller();
    until_trimmed(&caller).await;
    let no_games = async || caller.all_games().await.is_empty().then_some(());
    eventually("the games are deleted", no_games).await;
    drop(trimming);

    let service = setup.start().await;
    let caller = service.caller();
    caller.end_games(&["new"]).await;
    for lost in [&before_all, &results[0].1, &results[1].1] {
        assert_out_of_range(caller.ids_after(lost).await);
    }
    assert_eq!(caller.ids_after(&results[2].1).await.unwrap(), ["new"], "it has missed nothing");
    assert_eq!(caller.ids_after("").await.unwrap(), ["new"]);
    assert_eq!(caller.leaderboard(top_of("weekly")).await.unwrap(), standings);
}

#[tokio::test]
async fn a_reader_that_keeps_up_goes_on_while_the_feed_is_trimmed_behind_it() {
    let service = Service::with(&["--retain", "3s"]).await;
    let caller = service.caller();
    let mut feed = caller.feed_after("").await.unwrap();
    caller.end_games(&["a"]).await;
    assert_eq!(feed.next().await.0, "a");
    until_trimmed(&caller).await;
    caller.end_games(&["b"]).await;
    assert_eq!(feed.next().await.0, "b");
}

#[tokio::test]
async fn a_copy_keeps_cursors_totals_lobbies_and_retries() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.beat("weekly", "ann", "bob").await;
    let cursor = caller.last_cursor().await;
    caller.end_games(&["a"]).await;
    let ann = caller.find(search("ann").with_request_id("1")).await;
    let first_page = caller.leaderboard(top_of("weekly").with_page_size(1)).await.unwrap();
    let second_page = top_of("weekly").with_page_token(first_page.next_page_token);
    let rest = caller.leaderboard(second_page.clone()).await.unwrap();

    let copy = service.back_up().start().await;
    let caller = copy.caller();
    caller.end_games(&["b"]).await;
    assert_eq!(caller.ids_after(&cursor).await.unwrap(), ["a", "b"]);
    assert_eq!(caller.leaderboard(second_page).await.unwrap(), rest);
    assert_eq!(seated(&caller.find(search("bob")).await.game), ["ann", "bob"]);
    assert_eq!(caller.find(search("ann").with_request_id("1")).await.seat(), ann.seat());
}

#[tokio::test]
async fn a_cursor_from_after_a_backup_is_out_of_range_once_that_is_restored() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.end_games(&["kept"]).await;
    let (shared, backup) = (caller.last_cursor().await, service.back_up());
    caller.end_games(&["lost"]).await;
    let lost = caller.last_cursor().await;

    let restored = backup.start().await;
    let caller = restored.caller();
    assert_out_of_range(caller.ids_after(&lost).await);
    caller.end_games(&["a", "b"]).await;
    assert_out_of_range(caller.ids_after(&lost).await);
    assert_eq!(caller.ids_after(&shared).await.unwrap(), ["a", "b"]);
}

#[tokio::test]
async fn a_game_that_ends_again_after_a_restore_does_not_revive_its_cursor() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("twice", seats(2), &[]).await;
    let backup = service.back_up();
    caller.end_games(&["lost"]).await;
    caller.cancel("twice").await.unwrap();
    let cursor = caller.last_cursor().await;

    // The same game is second in both histories, and the reader has not seen this first.
    let restored = backup.start().await;
    let caller = restored.caller();
    caller.end_games(&["unseen"]).await;
    caller.cancel("twice").await.unwrap();
    assert_out_of_range(caller.ids_after(&cursor).await);
}
