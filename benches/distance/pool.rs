//! How many players one pool seats in a round trip to its database.

use std::{
    collections::HashSet,
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use snakeladder::proto::{Clock, FindGameRequest, GameSettings};

use crate::{
    far::Far,
    support::{
        common::{Caller, player, seconds},
        report::{Target::AtLeast, columns, heading, judged, number},
        request_id, timed,
    },
};

/// Each caller asks for a new player as soon as its last one has a seat.
const CALLERS: [usize; 3] = [1, 16, 64];
const SEATS: [usize; 3] = [2, 5, 100];

pub async fn measure(quick: bool) {
    let duration = Duration::from_millis(if quick { 100 } else { 1000 });
    let far = Far::start().await;
    let (caller, round_trip) = (far.server.caller(), far.round_trip.as_secs_f64());
    // This opens the server's connections to the database.
    seated_a_second(&caller, CALLERS[1], SEATS[0], duration / 4).await;

    heading(&format!(
        "Players seated in one pool in a round trip, with PostgreSQL {:.2} ms away",
        round_trip * 1e3
    ));
    columns("callers at once", SEATS.map(|seats| format!("{seats} seats")));
    let mut seated = [0.0; SEATS.len()];
    for callers in CALLERS {
        for (seats, seated) in SEATS.into_iter().zip(&mut seated) {
            *seated = seated_a_second(&caller, callers, seats, duration).await * round_trip;
        }
        columns(&callers.to_string(), seated.map(number));
    }
    let least = seated.into_iter().fold(f64::INFINITY, f64::min);
    judged(&format!("the least of these with {} callers", CALLERS[2]), least, "", AtLeast(5.0));
}

async fn seated_a_second(caller: &Caller, callers: usize, seats: usize, duration: Duration) -> f64 {
    // The usual timeout would play these games during later measurements.
    let clock = Clock::default().with_turn_timeout(seconds(86_400.0));
    let settings = GameSettings::default().with_seats(seats as i32).with_clock(clock);
    let search = FindGameRequest::default().with_pool(request_id()).with_settings(settings);
    let until = Instant::now() + duration;
    let keep_asking = async |_| {
        let mut games = Vec::new();
        while Instant::now() < until {
            let search = search.clone().with_player(player(&request_id()));
            let found = caller.games().find_game(search.with_request_id(request_id())).await;
            games.push(found.unwrap().into_inner().game.unwrap().uid);
        }
        games
    };
    let (took, games) = timed(join_all((0..callers).map(keep_asking))).await;

    let games = games.concat();
    let distinct = HashSet::<_>::from_iter(&games).len();
    assert_eq!(distinct, games.len().div_ceil(seats), "every game but the last is full");
    games.len() as f64 / took.as_secs_f64()
}
