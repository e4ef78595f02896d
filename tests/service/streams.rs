//! `StreamEvents`: every event, in order, once.

use futures_util::future::join_all;
use snakeladder::proto::{ErrorReason as Reason, *};
use tonic::transport::Endpoint;

use crate::common::*;

fn sequences(events: &[Event]) -> Vec<i32> {
    events.iter().map(|event| event.sequence).collect()
}

#[tokio::test]
async fn a_stream_resumes_from_any_sequence_and_from_none_beyond_the_latest() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("game", scripted(30, &[3]), &["ann", "bob"]).await;
    caller.roll("game", "ann").await.unwrap();
    let watchers = join_all((0..=5).map(|after| caller.watch("game", after))).await;
    assert_eq!(reason(&caller.watch("game", 6).await), Reason::CursorOutOfRange);
    assert_eq!(reason(&caller.watch("none", 0).await), Reason::GameNotFound);

    caller.play_out("game").await;
    let all = caller.events("game").await;
    assert_eq!(sequences(&all), Vec::from_iter(1..=24));
    for (after, watcher) in watchers.into_iter().enumerate() {
        assert_eq!(watcher.unwrap().rest().await, all[after..]);
    }
    assert_eq!(caller.watch("game", 24).await.unwrap().rest().await, []);
}

#[tokio::test]
async fn after_time_keeps_a_stream_from_resuming_in_the_history_that_a_restore_began() {
    let service = Service::start().await;
    service.caller().create("game", scripted(30, &[3]), &["ann", "bob"]).await;
    let backup = service.back_up();
    service.caller().roll("game", "ann").await.unwrap();
    let [.., shared, lost] = &service.caller().events("game").await[..] else { panic!() };

    let restored = backup.start().await;
    let caller = restored.caller();
    let resume = async |after, time: Option<_>| {
        let request =
            StreamEventsRequest::default().with_game_id("game").with_after_sequence(after);
        let request = request.with_after_time(time.unwrap()).with_until_latest(true);
        let first = caller.games().stream_events(request).await?.into_inner().message().await?;
        Ok(first.map(|reply| reply.event.unwrap().sequence))
    };
    // The event in the lost one's place is the latest at first, and then an earlier one.
    for (player, next) in [("ann", None), ("bob", Some(6))] {
        caller.roll("game", player).await.unwrap();
        assert_eq!(reason(&resume(5, lost.time).await), Reason::CursorOutOfRange);
        assert_eq!(resume(4, shared.time).await.unwrap(), Some(5));
        assert_eq!(resume(5, caller.events("game").await[4].time).await.unwrap(), next);
    }
    assert_eq!(faulty_fields(&resume(0, shared.time).await), ["after_time"]);
}

#[tokio::test]
async fn watchers_who_come_while_bots_play_see_no_gap() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("game", scripted(200, &[1]), &["bot-a", "bot-b"]).await;
    let mut watchers = Vec::new();
    let mut first = caller.watch("game", 0).await.unwrap();
    while let Some(event) = first.next().await.unwrap() {
        if event.sequence % 40 == 0 {
            let (caller, after) = (caller.clone(), event.sequence);
            let watch = async move { caller.watch("game", after).await.unwrap().rest().await };
            watchers.push((after, tokio::spawn(watch)));
        }
    }
    assert_eq!(watchers.len(), 10);
    for (after, watcher) in watchers {
        assert_eq!(sequences(&watcher.await.unwrap()), Vec::from_iter(after + 1..=404));
    }
}

#[tokio::test]
async fn a_quiet_stream_sends_heartbeats_and_then_its_event() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("game", GameSettings::default(), &[]).await;
    let request = StreamEventsRequest::default().with_game_id("game").with_after_sequence(1);
    let stream = caller.games().stream_events(request.with_heartbeat(seconds(0.1))).await;
    let mut stream = stream.unwrap().into_inner();
    for _ in 0..2 {
        assert_eq!(stream.message().await.unwrap().unwrap().event, None);
    }
    caller.join("game", "ann").await.unwrap();
    let next = async || stream.message().await.unwrap().unwrap().event;
    assert_eq!(eventually("the join is shown", next).await.sequence, 2);
}

/// A caller whose small window fills after a few messages.
pub async fn stalling(service: &Service) -> Caller {
    let endpoint = Endpoint::from_shared(format!("http://{}", service.address)).unwrap();
    Caller::over(endpoint.initial_stream_window_size(1024).connect().await.unwrap())
}

pub async fn stalled_watcher(service: &Service, game_id: &str) -> Watcher {
    stalling(service).await.watch(game_id, 0).await.unwrap()
}

#[tokio::test]
async fn a_stalled_reader_delays_nobody_and_misses_nothing() {
    let service = Service::start().await;
    let caller = service.caller();
    let long_name = "n".repeat(128);
    caller.create("game", scripted(400, &[1]).with_seats(1), &[&long_name]).await;
    let stalled = stalled_watcher(&service, "game").await;
    let keen = tokio::spawn(caller.watch("game", 0).await.unwrap().rest());

    caller.play_out("game").await;
    let events = keen.await.unwrap();
    assert_eq!(events.len(), 404);
    // It has not been sent its end, so it really was behind.
    eventually("one stream is left", async || (service.metric("streams") == 1.0).then_some(()))
        .await;
    assert_eq!(stalled.rest().await, events);
}

#[tokio::test]
async fn a_reader_who_is_behind_when_its_game_is_deleted_is_not_told_ok() {
    let service = Service::start().await;
    let caller = service.caller();
    let long_name = format!("bot{}", "n".repeat(125));
    caller.create("game", scripted(400, &[1]).with_seats(1), &[&long_name]).await;
    let mut stalled = stalled_watcher(&service, "game").await;
    caller.watch("game", 0).await.unwrap().rest().await;
    caller.delete("game").await.unwrap();

    let mut next = stalled.next().await;
    while let Ok(Some(_)) = next {
        next = stalled.next().await;
    }
    assert_eq!(reason(&next), Reason::GameNotFound);
}
