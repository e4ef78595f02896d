//! Stores with as many players as finished games, filled through the server and kept for reuse.

use std::{
    fs::{self, File},
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
    time::Instant,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rusqlite::Connection;
use snakeladder::proto::*;
use tempfile::TempDir;

use crate::support::{
    Server,
    common::{Caller, players},
    disk, many,
    report::whole,
    request_id,
};

pub const LEADERBOARD: &str = "season";
/// Created, two joins, started, one roll and finished.
pub const EVENTS_IN_GAME: i32 = 6;

pub fn player_id(number: usize) -> String {
    format!("player-{number}")
}

/// A copy of a filled store, which may be written to.
pub struct Store {
    pub size: usize,
    folder: TempDir,
}

impl Store {
    pub async fn with(size: usize) -> Self {
        let store = Self { size, folder: disk::temporary_folder() };
        fs::copy(filled(size).await, store.path()).unwrap();
        // Or the copy would still be on its way to the disk while rolls are timed.
        File::open(store.path()).unwrap().sync_all().unwrap();
        store
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("games.db")
    }
}

/// Its name holds a hash of the schema, so that another schema gets a store of its own.
async fn filled(size: usize) -> PathBuf {
    let folder = disk::temporary_folder();
    let new = folder.path().join("games.db");
    drop(Server::on_file(&new).await);
    let kept = disk::lasting_folder().join(format!("scale-{size}-{:x}.db", schema_hash(&new)));
    if !kept.exists() {
        eprintln!("Filling {}, which later runs reuse.", kept.display());
        fill(&Server::on_file(&new).await, size).await;
        // Moves the log into the file.
        Connection::open(&new).unwrap().execute_batch("PRAGMA wal_checkpoint(TRUNCATE)").unwrap();
        fs::rename(new, &kept).unwrap();
    }
    kept
}

fn schema_hash(path: &Path) -> u64 {
    let query = "SELECT group_concat(sql) FROM sqlite_schema";
    let store = Connection::open(path).unwrap();
    let schema: String = store.query_row(query, [], |row| row.get(0)).unwrap();
    let mut hasher = DefaultHasher::new();
    schema.hash(&mut hasher);
    hasher.finish()
}

async fn fill(server: &Server, size: usize) {
    let (caller, began) = (server.caller(), Instant::now());
    many(size, async |loser| {
        play(&caller, &player_id(winner_against(loser, size)), &player_id(loser)).await;
        if loser > 0 && loser % 100_000 == 0 {
            eprintln!("  {} games in {:.0?}", whole(loser), began.elapsed());
        }
    })
    .await;
}

/// Everyone loses once. About half never win, and the best of a million wins 10,000 times.
fn winner_against(loser: usize, size: usize) -> usize {
    let luck: f64 = Xoshiro256PlusPlus::seed_from_u64(loser as u64).random();
    let winner = (luck.powi(3) * size as f64) as usize;
    if winner == loser { (winner + 1) % size } else { winner }
}

/// The game has one roll, so whoever begins wins.
async fn play(caller: &Caller, winner: &str, loser: &str) {
    let settings = GameSettings::default().with_rules(Rules::default().with_max_rolls(1));
    let request = CreateGameRequest::default()
        .with_settings(settings.with_leaderboard(LEADERBOARD))
        .with_players(players(&[winner, loser]))
        .with_request_id(request_id());
    let game = caller.games().create_game(request).await.unwrap().into_inner().game.unwrap();
    let rolled = caller.roll_once(&game.uid, winner, &request_id()).await.unwrap();
    assert_eq!(rolled.result.expect("the game ends").winner_id, winner);
    assert_eq!(rolled.sequence, EVENTS_IN_GAME);
}
