//! PostgreSQL as it is deployed: some way off, and with players who pause.
//!
//! `.ci/with-postgres cargo bench --bench distance`
//!
//! `--rolls`, `--race`, `--pool` and `--pace` each run one part. `--quick` only shows that it works.

mod far;
mod pace;
mod pool;
mod race;
mod rolls;
#[path = "../support/mod.rs"]
mod support;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let [quick, parts @ ..] =
        support::switches(["--quick", "--rolls", "--race", "--pool", "--pace"]);
    if std::env::var_os("SNAKELADDER_TEST_POSTGRES").is_none() {
        return eprintln!("skipped: run this benchmark under .ci/with-postgres");
    }
    let [rolls, race, pool, pace] = parts.map(|is_named| is_named || !parts.contains(&true));
    if rolls {
        rolls::measure(quick).await;
    }
    if race {
        race::measure(quick).await;
    }
    if pool {
        pool::measure(quick).await;
    }
    if pace {
        pace::measure(quick).await;
    }
}
