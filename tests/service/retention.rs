//! `--retain`, `--guest-retain` and `--abandon-after`.

use std::time::{Duration, SystemTime};

use snakeladder::proto::{ErrorReason as Reason, *};

use crate::{common::*, playing::kinds};

#[tokio::test]
async fn finished_games_are_deleted_after_their_time_and_others_stay() {
    let service = Service::with(&["--retain", "1s"]).await;
    let caller = service.caller();
    caller.create("running", GameSettings::default(), &["ann", "bob"]).await;
    let create = CreateGameRequest::default().with_game_id("over").with_request_id("make");
    let first =
        caller.games().create_game(create.clone()).await.unwrap().into_inner().game.unwrap();
    let ended = SystemTime::now();
    caller.cancel("over").await.unwrap();

    let gone = eventually("it is deleted", async || caller.get("over").await.err()).await;
    assert_eq!(reason(&Err::<(), _>(gone)), Reason::GameNotFound);
    assert!(ended.elapsed().unwrap() >= Duration::from_secs(1));
    caller.roll("running", "ann").await.unwrap();
    // Its name and its request id went with it.
    let second = caller.games().create_game(create).await.unwrap().into_inner().game.unwrap();
    assert_ne!(first.uid, second.uid);
}

#[tokio::test]
async fn a_guests_game_is_deleted_after_its_own_time() {
    let service = Service::with(&["--allow-guests", "--guest-retain", "1s"]).await;
    let created = service.caller().games().create_game(CreateGameRequest::default()).await;
    let CreateGameResponse { game, host_token, .. } = created.unwrap().into_inner();
    let uid = game.unwrap().uid;
    service.caller().with_key(&host_token).get(&uid).await.unwrap();

    // A sweep comes with each start, and then only every ten minutes.
    tokio::time::sleep(Duration::from_secs(2)).await;
    let service = service.crash_and_restart().await;
    let host = service.caller().with_key(&host_token);
    let gone = eventually("it is deleted", async || host.get(&uid).await.err()).await;
    assert_eq!(reason(&Err::<(), _>(gone)), Reason::BadCredentials);
}

#[tokio::test]
async fn idle_games_are_cancelled_unless_they_have_a_deadline() {
    let service = Service::with(&["--abandon-after", "1s"]).await;
    let caller = service.caller();
    let hourly = Clock::default().with_turn_timeout(seconds(3600.0));
    caller.create("timed", GameSettings::default().with_clock(hourly), &["ann", "bob"]).await;
    caller.create("lobby", GameSettings::default(), &[]).await;
    caller.create("running", GameSettings::default(), &["ann", "bob"]).await;

    for (id, latest) in [("lobby", 1), ("running", 4)] {
        let events = caller.watch(id, latest - 1).await.unwrap().rest().await;
        assert_eq!(kinds(&events[1..]), ["finished"]);
        let [before, end] =
            [0, 1].map(|at| SystemTime::try_from(events[at].time.unwrap()).unwrap());
        assert!(end.duration_since(before).unwrap() >= Duration::from_secs(1));
        assert_eq!(caller.get(id).await.unwrap().result.unwrap().reason(), EndReason::Cancelled);
    }
    assert_eq!(caller.get("timed").await.unwrap().state(), GameState::Running);
}
