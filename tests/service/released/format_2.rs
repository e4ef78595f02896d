//! The store has a ranked game that was won, a stopped one from which a player was erased, and a
//! race in which Ann's first roll waits for its verdict.

use rusqlite::Connection;
use snakeladder::proto::{ErrorReason as Reason, *};

use super::copy;
use crate::common::{postgres::psql, *};

const ANNS_SEAT: &str =
    "st_AaLFb3ZgjnPRw68r9m5FkgAAAAIAAAAASZFeDX1LQC4W_5cvbTjJxhIrcIC5RrD_fT7AdldSujI";
const ROLL_FOR_BOB: &str =
    "gt_AaLFb3ZgjnPRw68r9m5FkgMAAAAAAAAAAwAAAACBtjfY_NLG2uQ_ZpfUl07JAPOxpzezJQ3KKbTnbly1cw";
const REVOKED: &str = "gt_AaLFb3ZgjnPRw68r9m5FkgEAAAAAiO-XVkiitiODl2yJBAt-fGTABIo4RzqI";
const WATCH: &str = "gt_AaLFb3ZgjnPRw68r9m5FkgEAAAABAO1yuLgCsfpbIazDVzTZMHYkIckkxUtr";
const JOIN: &str = "gt_AaLFb3ZgjnPRw68r9m5FkgIAAAAAf3vPVsS-ZqKtP725UY75nSkBR8rpMV76";
const HOST: &str = "gt_AaLFb3ZgjnPRw68r9m5FkgQAAAAA-NxnNfMsfcVjDaoeoxzUvmnyg9fnSNl_";
const FEED_CURSOR: &str = "AAAAAAAAABcBVT732s_VQuMOE5K66LFZ";
const RESULTS_CURSOR: &str = "AAAAAAAAAAEABmPTO2XymQGixW92PMlHnthU2waOoTJbB5x1KgrPIw";
const GAMES_PAGE: &str = "AAAAAAAAAAOAbilymjShVA";
const LEADERBOARD_PAGE: &str = "AAAAAWJvYmK3A2V-bs40";

fn file() -> Setup {
    let setup = Setup::on_sqlite();
    Connection::open(&setup.store).unwrap().execute_batch(include_str!("store-2.sql")).unwrap();
    setup
}

#[tokio::test]
async fn a_store_keeps_its_games_dice_request_ids_tokens_and_cursors() {
    check(file()).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn so_does_one_on_postgresql() {
    let setup = Setup::on_postgres();
    psql(&setup.store, include_str!("store-2-postgres.sql"));
    check(setup).await;
}

#[tokio::test]
async fn so_does_a_restored_backup() {
    let restored = Setup::new();
    assert!(copy(&file(), &restored).status.success());
    check(restored).await;
}

async fn check(setup: Setup) {
    let service = setup.start().await;
    let caller = service.caller();
    check_race(&caller).await;
    check_cursors(&caller).await;

    let server = format!("--server={}", service.address);
    let exported = binary().args(["export", "erased", &server]).output().unwrap().stdout;
    assert_eq!(String::from_utf8(exported).unwrap(), include_str!("record-2-erased.json"));
}

async fn check_race(caller: &Caller) {
    assert_eq!(reason(&caller.with_key(REVOKED).get("race").await), Reason::BadCredentials);
    let ann = caller.with_key(WATCH).get("race").await.unwrap().players.remove(0);
    assert_eq!((ann.square, ann.challenged, ann.rolls_in_hand), (1, true, 1));

    let again = caller.with_key(ANNS_SEAT).roll_once("race", "ann", "roll").await.unwrap();
    assert_eq!((again.sequence, again.roll.unwrap().faces), (7, vec![1]));
    let next = caller.with_key(ROLL_FOR_BOB).roll("race", "bob").await.unwrap();
    assert_eq!(next.roll.unwrap().faces, [1]);
    caller.with_key(JOIN).join("race", "cat").await.unwrap();
    let verdict = ResolveChallengeRequest::default().with_game_id("race").with_player_id("ann");
    caller.with_key(HOST).games().resolve_challenge(verdict.with_roll_number(1)).await.unwrap();
}

async fn check_cursors(caller: &Caller) {
    let class = [("class".to_owned(), "7b".to_owned())];
    for (list, expected) in [
        (ListGamesRequest::default().with_page_token(GAMES_PAGE), &["erased", "over"][..]),
        (ListGamesRequest::default().with_labels(class), &["race"]),
    ] {
        let listed = caller.games().list_games(list).await.unwrap().into_inner().games;
        assert_eq!(Vec::from_iter(listed.iter().map(|game| &game.game_id)), expected);
    }

    let weekly = GetLeaderboardRequest::default().with_leaderboard("weekly");
    let page = caller.results().get_leaderboard(weekly.with_page_token(LEADERBOARD_PAGE)).await;
    let second = page.unwrap().into_inner().entries.remove(0);
    assert_eq!((second.rank, &*second.player_id), (2, "ann"));

    let resume = StreamResultsRequest::default().with_cursor(RESULTS_CURSOR);
    let mut results = caller.results().stream_results(resume).await.unwrap().into_inner();
    assert_eq!(results.message().await.unwrap().unwrap().game.unwrap().game_id, "erased");

    let read = caller.feeds().read_feed(ReadFeedRequest::default().with_cursor(FEED_CURSOR)).await;
    let entries = read.unwrap().into_inner().entries;
    let sequences = entries.into_iter().map(|entry| entry.event.unwrap().sequence);
    assert_eq!(Vec::from_iter(sequences), [7, 8, 9, 10]);
}
