//! `FindGame`, raced over three replicas.

use std::collections::BTreeMap;

use futures_util::future::{join, join_all};
use snakeladder::proto::*;
use tonic::transport::Endpoint;

use crate::{
    common::{Caller, player, postgres::Database, seconds},
    rig::{Fleet, short_game},
};

async fn find(caller: &Caller, clock: Clock, id: &str) -> FindGameResponse {
    let find = FindGameRequest::default().with_settings(short_game().with_clock(clock));
    let find = find.with_player(player(id)).with_request_id("first");
    caller.games().find_game(find).await.unwrap().into_inner()
}

fn unhurried() -> Clock {
    Clock::default().with_turn_timeout(seconds(3600.0)).with_lobby_timeout(seconds(3600.0))
}

fn seated(game: &Game) -> Vec<String> {
    game.players.iter().map(|seat| seat.player.as_ref().unwrap().player_id.clone()).collect()
}

// The relays get threads of their own. Behind the callers, they would pass for a store that is down.
#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn two_thousand_racing_callers_make_a_thousand_games() {
    let database = Database::create();
    let fleet = Fleet::start(&database.url, 3).await;
    // With no timeout, since the last in line waits for all the others.
    let connect = |at: usize| {
        let url = format!("http://{}", fleet.0[at % 3].service.address);
        Caller::over(Endpoint::from_shared(url).unwrap().connect_lazy())
    };
    let connections: Vec<_> = (0..30).map(connect).collect();
    let race = async |number: usize| {
        let id = format!("player-{number}");
        let found = find(&connections[number % connections.len()], unhurried(), &id).await;
        (id, found.game.unwrap().uid)
    };
    let told: BTreeMap<_, _> = join_all((0..2000).map(race)).await.into_iter().collect();

    let games = fleet.callers(1).list_games().await;
    assert_eq!(games.len(), 1000);
    let stored =
        games.iter().flat_map(|game| seated(game).into_iter().map(|id| (id, game.uid.clone())));
    assert_eq!(stored.collect::<BTreeMap<_, _>>(), told);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_retry_on_another_replica_gets_the_same_seat_even_while_the_first_call_runs() {
    let database = Database::create();
    let fleet = Fleet::start(&database.url, 3).await;
    let [first, second, third] = fleet.each_caller();
    let seat = |found: FindGameResponse| (found.game.unwrap().uid, found.seat_token);
    let mut seats = Vec::new();
    for id in (0..40).map(|number| format!("player-{number}")) {
        let (one, two) =
            join(find(&first, unhurried(), &id), find(&second, unhurried(), &id)).await;
        assert_eq!(seat(one.clone()), seat(two));
        seats.push((id, seat(one)));
    }
    for (id, first_seat) in seats {
        assert_eq!(seat(find(&third, unhurried(), &id).await), first_seat);
    }
    assert_eq!(fleet.callers(1).list_games().await.len(), 20);
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_caller_who_races_a_cancellation_is_seated_all_the_same() {
    let database = Database::create();
    let fleet = Fleet::start(&database.url, 2).await;
    let [cancelling, finding] = fleet.each_caller();
    for round in 0..30 {
        let lobby = find(&cancelling, unhurried(), &format!("early-{round}")).await.game.unwrap();
        let late = format!("late-{round}");
        let (cancelled, found) =
            join(cancelling.cancel(&lobby.uid), find(&finding, unhurried(), &late)).await;

        let game = found.game.unwrap();
        assert!(seated(&game).contains(&late));
        assert_eq!(seated(&cancelled.unwrap()).contains(&late), game.uid == lobby.uid);
        if game.uid != lobby.uid {
            cancelling.cancel(&game.uid).await.unwrap();
        }
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn a_caller_whose_lobby_times_out_under_them_is_seated_in_the_next() {
    let database = Database::create();
    let fleet = Fleet::start(&database.url, 2).await;
    let [early, late] = fleet.each_caller();
    let clock = unhurried().with_lobby_timeout(seconds(1.0));
    let lobby = find(&early, clock, "ann").await.game.unwrap();

    // Bob's replica has chosen the lobby, and its write is slower than the lobby's clock.
    let delayed = fleet.0[1].relay.delay_next_commit();
    let timing_out = async {
        let _delayed = delayed.await;
        early.watch(&lobby.uid, 0).await.unwrap().rest().await;
    };
    let game = join(find(&late, clock, "bob"), timing_out).await.0.game.unwrap();
    assert_eq!((seated(&game), game.state()), (vec!["bob".into()], GameState::Waiting));
    assert_eq!(seated(&early.get(&lobby.uid).await.unwrap()), ["ann"]);
}
