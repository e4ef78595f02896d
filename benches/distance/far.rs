//! A server whose database is 5 ms away.

use std::time::Duration;

use tokio_postgres::NoTls;

use crate::support::{
    Server,
    common::{Distance, postgres::Database},
    median, timed,
};

const DELAY: Duration = Duration::from_millis(5);
const PINGS: usize = 100;

pub struct Far {
    pub server: Server,
    /// The median of empty queries through the relay, which adds a little to its delay.
    pub round_trip: Duration,
    _relay: Distance,
    _database: Database,
}

impl Far {
    pub async fn start() -> Self {
        let database = Database::create();
        let relay = Distance::to(&database.url, DELAY);
        let round_trip = round_trip(&relay.url).await;
        let server = Server::on(&relay.url).await;
        Self { server, round_trip, _relay: relay, _database: database }
    }
}

async fn round_trip(url: &str) -> Duration {
    let (client, socket) = tokio_postgres::connect(url, NoTls).await.unwrap();
    tokio::spawn(socket);
    let mut seconds = Vec::new();
    for _ in 0..PINGS {
        let (time, answer) = timed(client.batch_execute("")).await;
        answer.unwrap();
        seconds.push(time.as_secs_f64());
    }
    Duration::from_secs_f64(median(seconds))
}
