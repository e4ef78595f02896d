//! One suite, run on both kinds of store, and then what only a shared store must do.

/// Makes a test on SQLite and one on PostgreSQL of each `async fn(Fixture)` named.
macro_rules! on_both_stores {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() {
                super::$test(super::Fixture::sqlite().await).await;
            })*
        }
        mod postgres {
            $(#[tokio::test]
            #[ignore = "needs PostgreSQL: run .ci/with-postgres"]
            async fn $test() {
                super::$test(super::Fixture::postgres().await).await;
            })*
        }
    };
}

mod appends;
mod bounds;
mod copies;
#[path = "../../../tests/common/postgres.rs"]
mod databases;
#[path = "../../../tests/common/distance.rs"]
mod distance;
mod fixture;
mod opening;
mod overlap;
mod reads;
mod results;
mod sharing;
