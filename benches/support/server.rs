//! `snakeladder serve` as it is deployed: with keys and metrics on.

use std::{fs, path::Path, time::Duration};

use tempfile::TempDir;

use super::{
    binaries::{self, OTHER_SERVER, THIS_BUILD},
    common::{Caller, Service, Setup, binary},
    disk, timed,
};

pub struct Server {
    pub service: Service,
    pub key: String,
    neighbours_key: String,
    /// From the start of the process until it was ready.
    pub start_up: Duration,
    folder: Option<TempDir>,
}

impl Server {
    /// On a new SQLite file.
    pub async fn start() -> Self {
        let folder = disk::temporary_folder();
        let server = Self::on_file(&folder.path().join("games.db")).await;
        Self { folder: Some(folder), ..server }
    }

    pub async fn on_file(path: &Path) -> Self {
        Self::on(&path.display().to_string()).await
    }

    pub async fn on(store: &str) -> Self {
        Self::with_flags(store, &[]).await
    }

    pub async fn with_flags(store: &str, flags: &[&str]) -> Self {
        let variable = if Self::is_another_chosen() { OTHER_SERVER } else { THIS_BUILD };
        Self::launch(store, flags, variable).await
    }

    /// Whatever other binary is chosen, so that the two can be compared in one run.
    pub async fn of_this_build(store: &str) -> Self {
        Self::launch(store, &[], THIS_BUILD).await
    }

    /// The same, on a new SQLite file.
    pub async fn start_this_build() -> Self {
        let folder = disk::temporary_folder();
        let server = Self::of_this_build(&folder.path().join("games.db").to_string_lossy()).await;
        Self { folder: Some(folder), ..server }
    }

    pub fn is_another_chosen() -> bool {
        binaries::is_named(OTHER_SERVER)
    }

    async fn launch(store: &str, flags: &[&str], variable: &str) -> Self {
        let [(key, line), (neighbours_key, neighbours_line)] = ["bench", "neighbour"].map(new_key);
        let setup = Setup::on(store).flags(&["--api-keys", "keys"]).flags(flags);
        fs::write(setup.path("keys"), line + &neighbours_line).unwrap();

        let (start_up, service) = timed(async {
            let service = setup.launch(binaries::named_by(variable, setup.command())).await;
            service.until_ready(true).await;
            service
        })
        .await;
        Self { service, key, neighbours_key, start_up, folder: None }
    }

    /// Kills it, and starts another on the same store.
    pub async fn restart(self) -> Self {
        let Self { service, folder, .. } = self;
        let store = service.setup.store.clone();
        drop(service);
        Self { folder, ..Self::on(&store).await }
    }

    /// On a connection of its own.
    pub fn caller(&self) -> Caller {
        self.service.caller().with_key(&self.key)
    }

    /// Another tenant.
    pub fn neighbour(&self) -> Caller {
        self.service.caller().with_key(&self.neighbours_key)
    }

    pub fn pid(&self) -> u32 {
        self.service.pid()
    }

    pub fn rolls_answered(&self) -> f64 {
        self.service.metric(r#"calls_total{method="RollDice",code="OK"}"#)
    }
}

/// A key, and its line for the file.
fn new_key(tenant: &str) -> (String, String) {
    let printed = binary().args(["keys", "new", tenant]).output().unwrap().stdout;
    let printed = String::from_utf8(printed).unwrap();
    let (key, line) = printed.split_once('\n').expect("two lines");
    (key.to_owned(), line.to_owned())
}
