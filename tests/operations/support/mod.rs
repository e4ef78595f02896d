//! Services with keys, and games that have given out their seat tokens.

pub mod client;
pub mod collector;
pub mod wire;

use std::{collections::HashMap, fs, path::Path};

use sha2::{Digest, Sha256};
use snakeladder::proto::*;

use crate::common::*;

pub const ACME: &str = "the-key-of-acme";
pub const GLOBEX: &str = "the-key-of-globex";
pub const KEYS_FILE: &str = "keys.txt";

pub fn line(tenant: &str, key: &str) -> String {
    format!("{tenant} {}\n", hex::encode(Sha256::digest(key)))
}

/// For the tenants acme and globex.
pub fn with_keys(flags: &[&str]) -> Setup {
    let setup = Setup::new().flags(&["--api-keys", KEYS_FILE]).flags(flags);
    fs::write(setup.path(KEYS_FILE), line("acme", ACME) + &line("globex", GLOBEX)).unwrap();
    setup
}

/// A caller for each, on a connection of its own.
pub fn acme_and_globex(service: &Service) -> [Caller; 2] {
    [ACME, GLOBEX].map(|key| service.caller().with_key(key))
}

/// A game that no test's rolls bring to its end.
pub fn endless() -> GameSettings {
    scripted(10_000, &[1])
}

/// Creates a game, and gives its seat tokens by player.
pub async fn seat(
    caller: &Caller,
    game_id: &str,
    settings: GameSettings,
    ids: &[&str],
) -> HashMap<String, String> {
    let request = CreateGameRequest::default().with_game_id(game_id).with_settings(settings);
    let created = caller.games().create_game(request.with_players(players(ids))).await.unwrap();
    created.into_inner().seat_tokens.into_iter().collect()
}

/// A token for rolling is Ann's.
pub async fn game_token(
    caller: &Caller,
    game_id: &str,
    access: Access,
) -> Result<String, tonic::Status> {
    let request = IssueGameTokenRequest::default().with_game_id(game_id).with_access(access);
    let player_id = if access == Access::Roll { "ann" } else { "" };
    Ok(caller.games().issue_game_token(request.with_player_id(player_id)).await?.into_inner().token)
}

/// What `serve` says when it refuses to start.
pub fn refusal_to_start(mut command: std::process::Command) -> String {
    let output = command.output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

pub async fn until_metric(service: &Service, name: &str, value: f64) {
    let what = format!("{name} is {value}");
    eventually(&what, async || (service.metric(name) == value).then_some(())).await;
}

/// Stops the service, and gives all that it logged.
#[cfg(unix)]
pub async fn stop(mut service: Service) -> String {
    service.signal(rustix::process::Signal::TERM);
    assert!(service.exit_status().await.success());
    service.logged("shutting down").await;
    service.log()
}

pub fn read_project_file(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}
