//! A stream whose reader has stalled does not send the player's name from a page read earlier.
//!
//! Its first messages are already with its connection, so these tests look at the rest.

use std::{collections::BTreeMap, time::Duration};

use tonic::Streaming;

use super::*;
use crate::streams::stalling;

/// Zelda has made 100 rolls, which fit in one page. Sentences put each in a frame of its own.
async fn stalled_at_long_game(
    service: &Service,
    players: Vec<Player>,
) -> Streaming<StreamEventsResponse> {
    let (caller, rules) = (service.caller(), Rules::default().with_free_play(true));
    let settings = scripted(400, &[1]).with_rules(rules).with_seats(players.len() as i32);
    create(&caller, "game", settings, players).await;
    for _ in 0..100 {
        caller.roll("game", ID).await.unwrap();
    }
    caller.cancel("game").await.unwrap();
    let request = StreamEventsRequest::default().with_game_id("game").with_with_text(true);
    let stream = stalling(service).await.games().stream_events(request).await;
    let mut stream = stream.unwrap().into_inner();
    stream.message().await.unwrap();
    stream
}

#[tokio::test]
async fn a_stream_of_events_goes_on_with_the_alias() {
    let service = Service::start().await;
    let mut stalled = stalled_at_long_game(&service, vec![zelda(), player("bob")]).await;
    erase(&service.caller(), ID).await;
    for sequence in 2..=105 {
        let reply = stalled.message().await.unwrap().unwrap();
        let is_named = TRACES.iter().any(|trace| format!("{reply:?}").contains(trace));
        assert!(sequence < 30 || !is_named, "{reply:?}");
        assert_eq!(reply.event.unwrap().sequence, sequence);
    }
}

#[tokio::test]
async fn a_stream_of_a_game_that_the_erasure_deletes_ends() {
    let service = Service::start().await;
    let mut stalled = stalled_at_long_game(&service, vec![zelda()]).await;
    erase(&service.caller(), ID).await;
    let mut next = stalled.message().await;
    while let Ok(Some(reply)) = next {
        assert!(reply.event.unwrap().sequence < 30);
        next = stalled.message().await;
    }
    assert_eq!(reason(&next), Reason::GameNotFound);
}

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
