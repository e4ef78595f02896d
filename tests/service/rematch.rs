//! Playing again together, and a clock that runs from the start.

use std::time::{Duration, SystemTime};

use snakeladder::proto::{ErrorReason::*, *};
use tonic::Status;

use crate::{common::*, hosting::*};

async fn play_again(host: &Caller, game_id: &str) -> Result<PlayAgainResponse, Status> {
    let request = PlayAgainRequest::default().with_game_id(game_id);
    Ok(host.games().play_again(request).await?.into_inner())
}

async fn follow(caller: &Caller, game_id: &str) -> Result<(String, Caller), Status> {
    let request = GetNextGameRequest::default().with_game_id(game_id);
    let next = caller.games().get_next_game(request).await?.into_inner();
    Ok((next.game_id, caller.with_key(&next.token)))
}

#[tokio::test]
async fn everyone_who_stayed_follows_into_one_next_game_with_their_piece_and_no_more_rights() {
    let service = Service::with(&["--allow-guests"]).await;
    let settings = scripted(100, &[1]).with_manual_start(true).with_seats(5);
    let request = CreateGameRequest::default().with_players(players(&["ann", "bob", "cat"]));
    let (host, created) = host(&service.caller(), request.with_settings(settings)).await;
    let game = uid(&created);
    let [ann, bob, _] = ["ann", "bob", "cat"].map(|id| host.with_key(&created.seat_tokens[id]));
    let (watcher, invited) =
        (spectator(&host, game).await, host.with_key(&invite(&host, game).await.0));
    start(&host, game).await;
    host.leave(game, "bob").await.unwrap();
    assert_eq!(reason(&play_again(&host, game).await), GameNotFinished);
    end(&host, game).await;
    assert_eq!(follow(&ann, game).await.unwrap().0, "");
    assert_eq!(reason(&play_again(&ann, game).await), NotAllowed);

    let (once, twice) = tokio::join!(play_again(&host, game), play_again(&host, game));
    let (once, twice) = (once.unwrap(), twice.unwrap());
    assert_eq!(once, twice);
    let (next, new_host) = (once.game.unwrap(), host.with_key(&once.host_token));
    assert_eq!(ids(&next), ["cat", "ann"]);
    assert_eq!(Vec::from_iter(next.players.iter().map(|state| state.piece)), [3, 1]);

    let (found, invited_again) = follow(&invited, game).await.unwrap();
    assert_eq!(found, next.uid);
    invited_again.join(&found, "bob").await.unwrap();
    assert_eq!(reason(&follow(&bob, game).await.map(drop)), PlayerNotFound);
    let (_, watching) = follow(&watcher, game).await.unwrap();
    assert_eq!(reason(&watching.join(&found, "eve").await), NotAllowed);

    start(&new_host, &found).await;
    new_host.roll(&found, "cat").await.unwrap();
    follow(&ann, game).await.unwrap().1.roll(&found, "ann").await.unwrap();
    cancel_links(&new_host, &found).await;
    let (_, shut_out) = follow(&invited, game).await.unwrap();
    assert_eq!(reason(&shut_out.get(&found).await), BadCredentials);
}

#[tokio::test]
async fn a_backends_game_is_played_again_only_by_its_key_and_without_anyone_erased() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("g", scripted(100, &[1]), &["ann", "bob", "cat"]).await;
    end(&caller, "g").await;
    erase(&caller, "ann").await;
    let request = IssueGameTokenRequest::default().with_game_id("g").with_access(Access::Host);
    let host = caller.games().issue_game_token(request).await.unwrap().into_inner().token;
    assert_eq!(reason(&play_again(&caller.with_key(&host), "g").await), NotAllowed);
    assert_eq!(ids(&play_again(&caller, "g").await.unwrap().game.unwrap()), ["cat", "bob"]);
}

#[tokio::test]
async fn a_duration_runs_from_the_start_and_a_copy_has_the_time_that_was_left() {
    let service = Service::start().await;
    let caller = service.caller();
    let lasting = |time| race().with_clock(Clock::default().with_duration(seconds(time)));
    let lobby = caller.create("short", lasting(0.1), &["ann"]).await;
    assert_eq!((lobby.deadline, lobby.end_time), (None, None));
    start(&caller, "short").await;
    caller.watch("short", 0).await.unwrap().rest().await;
    assert_eq!(caller.get("short").await.unwrap().result.unwrap().reason(), EndReason::TimeUp);

    caller.create("long", lasting(3600.0), &["ann"]).await;
    let end_time = start(&caller, "long").await.end_time;
    caller.roll("long", "ann").await.unwrap();
    let time = |time: Option<prost_types::Timestamp>| SystemTime::try_from(time.unwrap()).unwrap();
    let record = caller.export("long").await.unwrap();
    let (started, rolled) = (time(record.events[2].time), time(record.events[3].time));
    assert_eq!((time(end_time), record.format_version), (started + Duration::from_hours(1), 3));
    let copy = import(&caller, record).await.unwrap();
    let imported = time(caller.events(&copy.uid).await[4].time);
    assert_eq!(time(copy.end_time), imported + time(end_time).duration_since(rolled).unwrap());
}
