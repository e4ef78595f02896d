//! A stream whose reader has stalled does not send the player's name from a page read earlier.
//!
//! The first two frames of such a stream are with its connection, so these tests look at the rest.

use std::{collections::BTreeMap, time::Duration};

use super::*;
use crate::streams::stalling;

#[tokio::test]
async fn a_stream_of_results_goes_on_with_the_alias() {
    let service = Service::start().await;
    let caller = service.caller();
    // Each result takes 2 KB, so that two frames hold eight of them, and one page all.
    let labels = BTreeMap::from_iter((0..8).map(|key| (key.to_string(), "x".repeat(250))));
    for game in 0..20 {
        let request = CreateGameRequest::default().with_game_id(game.to_string());
        let request = request.with_players([zelda(), player("bob")]).with_labels(labels.clone());
        caller.games().create_game(request).await.unwrap();
        caller.cancel(&game.to_string()).await.unwrap();
    }
    let stalled =
        stalling(&service).await.results().stream_results(StreamResultsRequest::default()).await;
    let mut stalled = stalled.unwrap().into_inner();

    tokio::time::sleep(Duration::from_millis(200)).await;
    erase(&caller, ID).await;
    for game in 0..20 {
        let ended = stalled.message().await.unwrap().unwrap().game.unwrap();
        assert_eq!(ended.game_id, game.to_string());
        assert!(game < 10 || !format!("{ended:?}").contains(ID), "{game}");
    }
}
