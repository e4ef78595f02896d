//! How many round trips to its database a roll takes.

use std::time::Duration;

use crate::{
    far::Far,
    support::{
        Figures, Load,
        report::{Target::AtMost, columns, heading, judged, number},
    },
};

const GAMES: [usize; 3] = [1, 16, 256];

pub async fn measure(quick: bool) {
    let (rounds, duration) = if quick { (1, 1) } else { (3, 2) };
    let load = Load::usual(Duration::from_secs(duration));
    let far = Far::start().await;
    let round_trip_ms = far.round_trip.as_secs_f64() * 1e3;

    heading(&format!(
        "Rolls with PostgreSQL {round_trip_ms:.2} ms away: medians of {rounds} × {duration} s"
    ));
    columns("games", ["rolls/s", "p50 ms", "p99 ms"]);
    let mut p50s = Vec::new();
    for games in GAMES {
        let mut figures = Vec::new();
        for _ in 0..rounds {
            figures.push(Load { games, ..load }.measure(&far.server, None).await);
        }
        let Figures { a_second, p50_ms, p99_ms, .. } = Figures::medians(&figures);
        columns(&games.to_string(), [a_second, p50_ms, p99_ms].map(number));
        p50s.push(p50_ms);
    }
    let name = format!("round trips in a roll's median time among {} games", GAMES[1]);
    judged(&name, p50s[1] / round_trip_ms, "", AtMost(1.6));
}
