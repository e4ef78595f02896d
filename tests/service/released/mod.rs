//! What a release stored, and what it gave its callers, stays good in every later one.
//!
//! The files here were written by the release that introduced their format, and never change.

use snakeladder::proto::{ErrorReason as Reason, *};

use crate::common::*;

const ANNS_TOKEN: &str = "st_AaKtWo4VTd9p7aSlqeffSAAAAAIAAAAAepmGzUpL-p-8VPjZfeAxXamfQC5ctmgy";
const BOBS_OLD_TOKEN: &str = "st_AaKtWo4VTd9p7aSlqeffSAAAAAMAAAAAA7bH5xli7EwN52AariZPrCzDsEazh2Ei";
const BOBS_TOKEN: &str = "st_AaKtWo4VTd9p7aSlqeffSAAAAAMAAAABdui-WgpMw40P_HrpZgSUfQFp6_4We2rR";
const CURSOR: &str = "AAAAAAAAAAEABmN1Kbl0rwGirVqMUeCkVN8YtA_pe1ZerWcKoV6RsA";

#[tokio::test]
async fn a_store_of_format_1_keeps_its_games_dice_request_ids_tokens_and_cursors() {
    let setup = Setup::on_sqlite();
    let file = rusqlite::Connection::open(&setup.store).unwrap();
    file.execute_batch(include_str!("store-1.sql")).unwrap();
    drop(file);
    let service = setup.start().await;
    let caller = service.caller();

    let create = CreateGameRequest::default().with_game_id("running").with_request_id("make");
    let again = caller.games().create_game(create.with_players(players(&["ann", "bob"]))).await;
    assert_eq!(again.unwrap().into_inner().seat_tokens["ann"], ANNS_TOKEN);
    let again = caller.with_key(ANNS_TOKEN).roll_once("running", "ann", "roll").await.unwrap();
    assert_eq!((again.sequence, again.roll.unwrap().faces), (5, vec![2]));
    let void = caller.with_key(BOBS_OLD_TOKEN).get("running").await;
    assert_eq!(reason(&void), Reason::BadCredentials);
    let next = caller.with_key(BOBS_TOKEN).roll("running", "bob").await.unwrap();
    assert_eq!(next.roll.unwrap().faces, [4]);

    assert_eq!(caller.get("over").await.unwrap().result.unwrap().winner_id, "ann");
    let weekly = GetLeaderboardRequest::default().with_leaderboard("weekly");
    let entries = caller.results().get_leaderboard(weekly).await.unwrap().into_inner().entries;
    let ranks: Vec<_> = entries.iter().map(|entry| (entry.rank, &*entry.player_id)).collect();
    assert_eq!(ranks, [(1, "ann"), (2, "bob")]);

    caller.cancel("running").await.unwrap();
    let resume = StreamResultsRequest::default().with_cursor(CURSOR);
    let mut results = caller.results().stream_results(resume).await.unwrap().into_inner();
    assert_eq!(results.message().await.unwrap().unwrap().game.unwrap().game_id, "running");
}

#[tokio::test]
async fn a_record_of_format_1_verifies_and_imports() {
    let record = "tests/service/released/record-1.json";
    assert_eq!(binary().args(["verify", record]).output().unwrap().status.code(), Some(0));

    let service = Service::start().await;
    let server = format!("--server={}", service.address);
    let import = binary().args(["import", record, "--game-id=copy", &server]).output().unwrap();
    assert!(import.status.success());
    assert_eq!(service.caller().get("copy").await.unwrap().result.unwrap().winner_id, "ann");
}
