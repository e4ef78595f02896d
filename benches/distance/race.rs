//! How many rolls of one game share a round trip to its database.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use snakeladder::proto::{Board, GameSettings, Rules};

use crate::{
    far::Far,
    support::{
        median,
        report::{Target::AtLeast, heading, judged},
        request_id, timed,
    },
};

const CALLERS: usize = 64;
const PLAYERS: usize = 1000;

pub async fn measure(quick: bool) {
    let (rounds, duration) = if quick { (1, 1) } else { (3, 2) };
    let far = Far::start().await;
    let (caller, round_trip) = (far.server.caller(), far.round_trip.as_secs_f64());
    let names = Vec::from_iter((0..PLAYERS).map(|number| format!("player-{number}")));
    let names = Vec::from_iter(names.iter().map(String::as_str));
    let settings = GameSettings::default()
        .with_board(Board::default().with_squares(10_000))
        .with_rules(Rules::default().with_free_play(true).with_max_rolls(100_000));

    let mut rates = Vec::new();
    for _ in 0..rounds {
        let game = caller.create("", settings.clone(), &names).await.uid;
        let until = Instant::now() + Duration::from_secs(duration);
        let keep_rolling = async |first: usize| {
            let mut rolls = 0;
            while Instant::now() < until {
                let player = names[(first + rolls * CALLERS) % PLAYERS];
                caller.roll_once(&game, player, &request_id()).await.unwrap();
                rolls += 1;
            }
            rolls
        };
        let (took, rolls) = timed(join_all((0..CALLERS).map(keep_rolling))).await;
        rates.push(rolls.iter().sum::<usize>() as f64 / took.as_secs_f64());
    }
    heading(&format!(
        "One race of {PLAYERS} players, with PostgreSQL {:.2} ms away",
        round_trip * 1e3
    ));
    let name = format!("rolls in a round trip, from {CALLERS} callers");
    judged(&name, median(rates) * round_trip, "", AtLeast(10.0));
}
