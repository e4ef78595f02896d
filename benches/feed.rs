//! What a feed's reader costs the rate of rolls, and how soon one on another replica has an event.
//!
//! `.ci/with-postgres cargo bench --bench feed`

mod support;

use std::time::{Duration, Instant};

use snakeladder::proto::{StreamFeedRequest, StreamFeedResponse};
use support::{
    Load, Server,
    common::{Caller, Setup, scripted},
    disk, median,
    report::{Target, figure, heading, judged},
};
use tokio::time::sleep;
use tonic::Streaming;

const MAX_DELAY_MS: f64 = 50.0;

#[tokio::main(flavor = "multi_thread", worker_threads = 2)]
async fn main() {
    let [quick] = support::switches(["--quick"]);
    let (rounds, seconds, rolls) = if quick { (1, 1, 100) } else { (5, 4, 1000) };
    let load = Load { watchers: 0, ..Load::usual(Duration::from_secs(seconds)) };

    heading(&format!("SQLite: medians of {rounds} × {seconds} s, with {} games", load.games));
    let folder = disk::temporary_folder();
    report_cost(&folder.path().join("games.db").to_string_lossy(), load, rounds).await;

    if std::env::var_os("SNAKELADDER_TEST_POSTGRES").is_none() {
        return eprintln!("PostgreSQL is skipped: run this benchmark under .ci/with-postgres");
    }
    heading("PostgreSQL: the same");
    let databases = [(); 2].map(|()| Setup::on_postgres());
    report_cost(&databases[0].store, load, rounds).await;

    heading("From sending a roll until a reader on another replica has it");
    let rolling = Server::of_this_build(&databases[1].store).await;
    let reading = Server::of_this_build(&databases[1].store).await;
    report_delay("quiet", &rolling, &reading, rolls).await;
    let _busy = Load { duration: Duration::from_secs(600), ..load }.start(&rolling);
    report_delay("beside another tenant's load", &rolling, &reading, rolls).await;
}

async fn report_cost(store: &str, load: Load, rounds: usize) {
    let server = Server::of_this_build(store).await;
    // The cases take turns, so that a slow minute of the machine's falls on both.
    let (mut unread, mut read) = (Vec::new(), Vec::new());
    for _ in 0..rounds {
        unread.push(load.measure(&server, None).await.a_second);
        let mut stream = follow(&server.caller()).await;
        let reader =
            tokio::spawn(async move { while stream.message().await.unwrap().is_some() {} });
        read.push(load.measure(&server, None).await.a_second);
        assert!(!reader.is_finished(), "the reader has failed");
        reader.abort();
    }

    let [unread, read] = [unread, read].map(median);
    figure("rolls a second, with the feed written", unread, "");
    figure("rolls a second, with one reader of all of it too", read, "");
    figure("cost of the reader", 100.0 * (1.0 - read / unread), "%");
}

async fn follow(caller: &Caller) -> Streaming<StreamFeedResponse> {
    let open = StreamFeedRequest::default().with_from_now(true);
    caller.feeds().stream_feed(open).await.unwrap().into_inner()
}

async fn report_delay(condition: &str, rolling: &Server, reading: &Server, rolls: usize) {
    let caller = rolling.neighbour();
    let game = caller.create("", scripted(10_000, &[1]), &["ann", "bob"]).await;
    let (mut stream, mut times) = (follow(&reading.neighbour()).await, Vec::new());
    for player in ["ann", "bob"].into_iter().cycle().take(rolls) {
        // The pause varies, so that the rolls fall anywhere between two reads and two polls.
        sleep(Duration::from_millis(rand::random_range(0..20))).await;
        let began = Instant::now();
        caller.roll(&game.uid, player).await.unwrap();
        assert_eq!(stream.message().await.unwrap().unwrap().entries.len(), 1);
        times.push(began.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    figure(&format!("{condition}, p50"), times[rolls / 2], "ms");
    let p99 = times[rolls * 99 / 100];
    judged(&format!("{condition}, p99"), p99, "ms", Target::AtMost(MAX_DELAY_MS));
}
