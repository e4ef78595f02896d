//! Callers who race, and callers who hang up.

use std::time::Duration;

use futures_util::future::join_all;
use snakeladder::proto::{ErrorReason as Reason, event::Kind, *};
use tonic::Status;

use crate::common::*;

/// Makes a hundred calls at once over ten connections, of which exactly one must succeed.
async fn race<T: std::fmt::Debug>(
    service: &Service,
    loss: Reason,
    call: impl AsyncFn(&Caller, usize) -> Result<T, Status>,
) {
    let callers: Vec<_> = (0..10).map(|_| service.caller()).collect();
    let outcomes = join_all((0..100).map(|number| call(&callers[number % 10], number))).await;
    let lost: Vec<_> = outcomes.iter().filter(|outcome| outcome.is_err()).map(reason).collect();
    assert_eq!(lost, [loss; 99]);
}

#[tokio::test]
async fn one_of_a_hundred_gets_the_name_the_last_seat_and_the_turn() {
    // With no cache, eviction races the callers too.
    for cache in ["0", "100"] {
        let service = Service::with(&["--cache-games", cache]).await;
        let create =
            CreateGameRequest::default().with_game_id("game").with_players(players(&["ann"]));
        race(&service, Reason::GameExists, async |caller, _| {
            caller.games().create_game(create.clone()).await
        })
        .await;
        race(&service, Reason::GameStarted, async |caller, number| {
            caller.join("game", &format!("p{number}")).await
        })
        .await;
        race(&service, Reason::NotYourTurn, async |caller, _| caller.roll("game", "ann").await)
            .await;
        assert_eq!(service.caller().events("game").await.len(), 5);
    }
}

#[tokio::test]
async fn a_caller_who_hangs_up_leaves_the_call_done_or_not_and_the_game_usable() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("game", scripted(1000, &[1]).with_seats(1), &["ann"]).await;
    let watcher = caller.watch("game", 3).await.unwrap();
    for number in 0..150 {
        let (id, patience) = (number.to_string(), Duration::from_micros(number * 20));
        let began = std::time::Instant::now();
        let hang_up = async {
            while began.elapsed() < patience {
                tokio::task::yield_now().await;
            }
        };
        tokio::select! {
            _ = caller.roll_once("game", "ann", &id) => {}
            () = hang_up => {}
        }
        let roll = caller.roll_once("game", "ann", &id).await.unwrap().roll.unwrap();
        assert_eq!(roll.to_square, number as i32 + 1);
    }
    caller.cancel("game").await.unwrap();
    let events = watcher.rest().await;
    let rolls = events.iter().filter(|event| matches!(event.kind, Some(Kind::DiceRolled(_))));
    assert_eq!(rolls.count(), 150);
}
