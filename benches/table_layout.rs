//! Compares ways to lay out the events table in SQLite, with no server in the way: 64 games at
//! once, 32 rolls to a synced commit, each checked against its game's row. `--quick` only shows
//! that the benchmark works.

mod support;

use std::time::{Duration, Instant};

use rusqlite::{Connection, Result, named_params};
use support::{
    disk, median,
    report::{columns, heading, number},
    switches,
};

const GAMES_AT_ONCE: usize = 64;
const ROLLS_IN_COMMIT: usize = 32;
const ROUND: Duration = Duration::from_millis(800);

const NEW_GAME: &str = "INSERT INTO games VALUES (NULL, 0, zeroblob(120))";
const ADVANCE_GAME: &str = "UPDATE games SET sequence = :sequence WHERE id = :game";

struct Layout {
    name: &'static str,
    schema: &'static str,
    insert: &'static str,
}

const LAYOUTS: [Layout; 4] = [
    Layout {
        name: "by game, text key",
        schema: "CREATE TABLE events (game TEXT, sequence INT, body BLOB,
                     PRIMARY KEY (game, sequence)) WITHOUT ROWID",
        insert: "INSERT INTO events VALUES (printf('g_%032x', :game * 2654435761 % 4294967296),
                     :sequence, zeroblob(80))",
    },
    Layout {
        name: "by game, integer key",
        schema: "CREATE TABLE events (game INT, sequence INT, body BLOB,
                     PRIMARY KEY (game, sequence)) WITHOUT ROWID",
        insert: "INSERT INTO events VALUES (:game, :sequence, zeroblob(80))",
    },
    Layout {
        name: "in order of writing, indexed (ours)",
        schema: "CREATE TABLE events (game INT, sequence INT, body BLOB,
                     PRIMARY KEY (game, sequence))",
        insert: "INSERT INTO events VALUES (:game, :sequence, zeroblob(80))",
    },
    Layout {
        name: "in order of writing, no index",
        schema: "CREATE TABLE events (game INT, sequence INT, body BLOB)",
        insert: "INSERT INTO events VALUES (:game, :sequence, zeroblob(80))",
    },
];

fn main() -> Result<()> {
    let [quick] = switches(["--quick"]);
    let mut rates = [const { Vec::new() }; LAYOUTS.len()];
    for _ in 0..if quick { 1 } else { 5 } {
        for (layout, rates) in LAYOUTS.iter().zip(&mut rates) {
            rates.push(rolls_a_second(layout)?);
        }
    }
    let medians = rates.map(median);
    heading("Layouts of the events table");
    columns("", ["rolls/s", "× first"]);
    for (layout, rate) in LAYOUTS.iter().zip(medians) {
        columns(layout.name, [rate, rate / medians[0]].map(number));
    }
    Ok(())
}

fn rolls_a_second(layout: &Layout) -> Result<f64> {
    let folder = disk::temporary_folder();
    let mut db = Connection::open(folder.path().join("layout.db"))?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         CREATE TABLE games (id INTEGER PRIMARY KEY, sequence INT, rest BLOB)",
    )?;
    db.execute_batch(layout.schema)?;

    let mut games = [(0, 0); GAMES_AT_ONCE];
    let (began, mut rolls) = (Instant::now(), 0);
    while began.elapsed() < ROUND {
        let commit = db.transaction()?;
        for _ in 0..ROLLS_IN_COMMIT {
            let (game, sequence) = &mut games[rolls % GAMES_AT_ONCE];
            // Games last from 20 to 90 rolls.
            if *game == 0 || *sequence == 20 + *game * 37 % 71 {
                commit.prepare_cached(NEW_GAME)?.execute([])?;
                (*game, *sequence) = (commit.last_insert_rowid(), 0);
            }
            *sequence += 1;
            let roll = named_params! { ":game": *game, ":sequence": *sequence };
            commit.prepare_cached(ADVANCE_GAME)?.execute(roll)?;
            commit.prepare_cached(layout.insert)?.execute(roll)?;
            rolls += 1;
        }
        commit.commit()?;
    }
    Ok(rolls as f64 / began.elapsed().as_secs_f64())
}
