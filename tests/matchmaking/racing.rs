//! `FindGame` against other callers, the clock and `CancelGame`.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use snakeladder::proto::*;
use tokio::join;

use crate::{calls::*, common::*};

/// Every player holds the one seat that they were told of, and nobody holds any other.
async fn check_seats(caller: &Caller, told: &[(String, Found)]) -> Vec<Game> {
    let games = caller.all_games().await;
    let mut held: Vec<_> = games
        .iter()
        .flat_map(|game| seated(game).into_iter().map(|id| (id, game.uid.as_str())))
        .collect();
    held.sort();
    let told: BTreeSet<_> = told.iter().map(|(id, found)| (&**id, &*found.game.uid)).collect();
    assert_eq!(held, Vec::from_iter(told));
    games
}

fn patient(count: i32) -> GameSettings {
    seats(count).with_clock(lobby_clock(600.0, LobbyTimeout::Cancel))
}

#[tokio::test]
async fn racing_callers_fill_every_game_that_they_open() {
    let service = Service::start().await;
    let callers: Vec<_> = (0..8).map(|_| service.caller()).collect();
    let searches = (0..420).zip(callers.iter().cycle()).map(async |(number, caller)| {
        let (id, count) = (format!("p{number}"), if number % 7 < 5 { 2 } else { 4 });
        let found = caller.find(search(&id).with_settings(patient(count))).await;
        (id, found)
    });
    let games = check_seats(&callers[0], &join_all(searches).await).await;
    let games_of = |count| games.iter().filter(|game| game.players.len() == count).count();
    assert_eq!((games.len(), games_of(2), games_of(4)), (180, 150, 30));
    assert!(games.iter().all(|game| game.state() == GameState::Running));
}

#[tokio::test]
async fn retries_that_race_their_first_call_take_one_seat() {
    let service = Service::start().await;
    let callers: Vec<_> = (0..3).map(|_| service.caller()).collect();
    let searches = (0..40).flat_map(|number| {
        callers.iter().map(move |caller| async move {
            let id = format!("p{number}");
            let found =
                caller.find(search(&id).with_settings(patient(2)).with_request_id("1")).await;
            (id, found)
        })
    });
    let told = join_all(searches).await;
    assert_eq!(check_seats(&callers[0], &told).await.len(), 20);
    for tries in told.chunks(3) {
        assert!(tries.iter().all(|(_, found)| found.seat() == tries[0].1.seat()));
    }
}

#[tokio::test]
async fn a_caller_who_races_a_cancellation_is_seated() {
    let service = Service::start().await;
    let (caller, canceller) = (service.caller(), service.caller());
    let mut told = Vec::new();
    for round in 0..40 {
        let find = async |name| {
            let id = format!("{name}{round}");
            let found = caller
                .find(search(&id).with_pool(round.to_string()).with_settings(patient(4)))
                .await;
            assert_eq!(found.game.state(), GameState::Waiting);
            (id, found)
        };
        let first = find("ann").await;
        let (second, cancelled, third) =
            join!(find("bob"), canceller.cancel(&first.1.game.uid), find("cat"));
        cancelled.unwrap();
        told.extend([first, second, third]);
    }
    check_seats(&caller, &told).await;
}

#[tokio::test]
async fn callers_who_race_the_lobby_clock_are_seated() {
    let service = Service::start().await;
    let caller = service.caller();
    // Callers keep coming until the clock has closed several lobbies under them.
    let hasty = seats(100).with_clock(lobby_clock(0.1, LobbyTimeout::Cancel));
    let mut told = Vec::new();
    while caller.ids_after("").await.unwrap().len() < 5 {
        let searches = (told.len()..told.len() + 150).map(async |number| {
            let id = format!("p{number}");
            let found = caller.find(search(&id).with_settings(hasty.clone())).await;
            assert_ne!(found.game.state(), GameState::Finished);
            (id, found)
        });
        told.extend(join_all(searches).await);
    }
    check_seats(&caller, &told).await;
}
