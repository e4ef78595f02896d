//! Plays two tenants' games over three replicas while things break, and then judges all that was seen.
//!
//! `SNAKELADDER_HISTORY_ROUNDS` makes the run longer, and `SNAKELADDER_HISTORY_SEED` varies it.

mod branch;
mod broken;
mod checker;
mod erasures;
mod faults;
mod feed_checker;
mod feed_readers;
mod forked;
mod loss;
mod players;
mod races;
mod readers;
mod record;
mod workload;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use rustix::process::Signal;
use snakeladder::proto::{GameRecord, ImportGameRequest};

use self::{
    faults::{Deployment, Fault},
    record::History,
    workload::{Webhooks, Workload},
};
use crate::{
    common::{Caller, Setup, postgres::Database},
    rig::{Callers, Fleet, nginx, pgbouncer},
};

/// For each tenant.
const ROLLS_BETWEEN_FAULTS: usize = 30;

fn setting(name: &str) -> u64 {
    let variable = std::env::var(format!("SNAKELADDER_HISTORY_{name}"));
    variable.map_or(1, |text| text.parse().expect("a number"))
}

async fn judge(workload: Workload) {
    workload.rolls(ROLLS_BETWEEN_FAULTS).await;
    for history in workload.finish().await {
        println!("{}", history.summary());
        assert_eq!(checker::check(&history), []);
        replay(history).await;
    }
}

/// An import replays a record under the rules, and refuses it if anything differs.
async fn replay(history: History) {
    let referee = Setup::on(":memory:").start().await;
    let mut referee_games = referee.caller().games();
    for (game, events) in history.games {
        let record = GameRecord::default().with_format_version(2);
        let record = record.with_event_count(events.len() as i32).with_events(events);
        let replay = referee_games.import_game(ImportGameRequest::default().with_record(record));
        replay.await.unwrap_or_else(|status| panic!("{game}: {}", status.message()));
    }
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs PostgreSQL: run .ci/with-postgres"]
async fn every_promise_holds_while_replicas_and_the_database_fail() {
    let mut random = StdRng::seed_from_u64(setting("SEED"));
    let mut deployment = Deployment::start(random.random()).await;
    for _ in 0..setting("ROUNDS") {
        let mut faults = Fault::ALL;
        faults.shuffle(&mut random);
        for fault in faults {
            deployment.workload.rolls(ROLLS_BETWEEN_FAULTS).await;
            println!("{fault:?}");
            deployment.suffer(fault, &mut random).await;
        }
    }
    judge(deployment.workload).await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs PostgreSQL and PgBouncer: run .ci/with-postgres"]
async fn every_promise_holds_through_pgbouncer_in_transaction_mode() {
    let database = Database::create();
    let pooler = pgbouncer(&database.url).await;
    let webhooks = Webhooks::start().await;
    let fleet = Fleet::with_webhooks(&pooler.address, 3, &webhooks.file()).await;
    let workload = Workload::start(&fleet.callers(1), webhooks);
    workload.rolls(100).await;
    judge(workload).await;
    fleet.0[0].service.logged("behind a pooler").await;
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
#[ignore = "needs PostgreSQL and nginx: run .ci/with-postgres"]
async fn a_rolling_restart_behind_nginx_loses_no_roll_and_no_event() {
    let database = Database::create();
    let webhooks = Webhooks::start().await;
    let mut fleet = Fleet::with_webhooks(&database.url, 3, &webhooks.file()).await;
    let addresses: Vec<_> = fleet.0.iter().map(|each| each.service.address.to_string()).collect();
    let proxy = nginx(&addresses).await;
    let workload = Workload::start(&Callers::new(vec![Caller::to(&proxy.address)], 1), webhooks);

    for replica in &mut fleet.0 {
        workload.rolls(ROLLS_BETWEEN_FAULTS).await;
        replica.service.signal(Signal::TERM);
        assert!(replica.restart().await.success());
    }
    judge(workload).await;
}
