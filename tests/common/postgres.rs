//! Databases in the cluster that `.ci/with-postgres` starts.

use std::{process::Command, thread};

/// A new, empty database. It is dropped with this.
pub struct Database {
    pub url: String,
    name: String,
}

impl Database {
    pub fn create() -> Self {
        Self::create_with("")
    }

    /// `options` are those of `CREATE DATABASE`.
    pub fn create_with(options: &str) -> Self {
        let (cluster, name) = (cluster(), format!("test_{:x}", rand::random::<u64>()));
        psql(&cluster, &format!("CREATE DATABASE {name} TEMPLATE template0 {options}"));
        let (server, _) = cluster.rsplit_once('/').expect("the URL names a database");
        Self { url: format!("{server}/{name}"), name }
    }

    /// Gives the rows as lines, with `|` between columns.
    pub fn sql(&self, sql: &str) -> String {
        psql(&self.url, sql)
    }

    /// Sets a default for the sessions that begin from now on.
    pub fn set(&self, setting: &str) {
        self.sql(&format!("ALTER DATABASE {} SET {setting}", self.name));
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        let sql = format!("DROP DATABASE {} WITH (FORCE)", self.name);
        // It waits for sessions that are half open, which may need this thread in order to close.
        thread::spawn(move || Command::new("psql").args([&cluster(), "-Xqc", &sql]).output());
    }
}

fn cluster() -> String {
    std::env::var("SNAKELADDER_TEST_POSTGRES").expect("run this test under .ci/with-postgres")
}

pub fn psql(url: &str, sql: &str) -> String {
    let output = Command::new("psql").args([url, "-XqAtc", sql]).output().expect("psql runs");
    assert!(output.status.success(), "{sql}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).trim().to_owned()
}
