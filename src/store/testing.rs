//! A store for unit tests, whose database can be far away, fall silent or go back in time.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use parking_lot::Mutex;
use tempfile::TempDir;
use tokio::time::sleep;

use super::{Append, Database, GameKey, Location, Query, Result, Row, Store, copy, sqlite::Sqlite};

/// A SQLite file that passes for a shared database. Its delays follow tokio's clock.
pub struct Remote {
    folder: TempDir,
    primary: Mutex<(Arc<Sqlite>, Location)>,
    /// Added to every batch of reads or writes.
    pub round_trip: Mutex<Duration>,
    /// Added to every batch of appends besides.
    pub sync_time: Mutex<Duration>,
    /// The number of reads in each batch so far.
    pub read_batches: Mutex<Vec<usize>>,
    /// The number of events in each commit so far.
    pub commits: Mutex<Vec<usize>>,
}

impl Remote {
    pub fn new() -> Arc<Self> {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("primary.db");
        let primary = Mutex::new((Arc::new(Sqlite::open(&path).unwrap()), Location::File(path)));
        let (round_trip, sync_time, read_batches, commits) = Default::default();
        Arc::new(Self { folder, primary, round_trip, sync_time, read_batches, commits })
    }

    /// Each is one replica's.
    pub fn store(self: &Arc<Self>) -> Store {
        Store::on(self.clone(), Arc::default())
    }

    /// Copies the database, and gives the function that fails over to the copy.
    pub async fn standby(&self) -> impl FnOnce() {
        let path = self.folder.path().join(format!("{}.db", rand::random::<u64>()));
        let (from, to) = (self.primary.lock().1.clone(), Location::File(path.clone()));
        copy(&from, &to).await.unwrap();
        move || *self.primary.lock() = (Arc::new(Sqlite::open(&path).unwrap()), to)
    }

    /// Runs one statement behind the replicas' backs.
    pub async fn sql(&self, sql: &str) {
        self.database().execute(vec![Query::new(sql.to_owned())]).await.unwrap();
    }

    pub async fn count(&self, rows: &str) -> i64 {
        let count = vec![Query::new(format!("SELECT count(*) FROM {rows}"))];
        self.database().query(count).await.unwrap().remove(0).unwrap()[0].take().unwrap()
    }

    fn database(&self) -> Arc<Sqlite> {
        self.primary.lock().0.clone()
    }

    async fn reach(&self) -> Arc<Sqlite> {
        wait(&self.round_trip).await;
        self.database()
    }
}

async fn wait(delay: &Mutex<Duration>) {
    let delay = *delay.lock();
    if !delay.is_zero() {
        sleep(delay).await;
    }
}

#[async_trait]
impl Database for Remote {
    fn is_shared(&self) -> bool {
        true
    }

    fn readers(&self) -> usize {
        self.database().readers()
    }

    fn distance(&self) -> Duration {
        *self.round_trip.lock()
    }

    fn feed_events_query(&self) -> &'static str {
        self.database().feed_events_query()
    }

    async fn query(&self, batch: Vec<Query>) -> Result<Vec<Result<Vec<Row>>>> {
        self.read_batches.lock().push(batch.len());
        self.reach().await.query(batch).await
    }

    async fn execute(&self, queries: Vec<Query>) -> Result<()> {
        self.reach().await.execute(queries).await
    }

    async fn commit(&self, batch: Arc<[Append]>) -> Result<Vec<Option<GameKey>>> {
        self.commits.lock().push(batch.iter().map(|append| append.events.len()).sum());
        wait(&self.sync_time).await;
        self.reach().await.commit(batch).await
    }
}
