//! The variables that put another binary in the place of the one that Cargo has built.

use std::{env, fs, process::Command};

pub const OTHER_SERVER: &str = "SNAKELADDER_BENCH_SERVER";
pub const THIS_BUILD: &str = "SNAKELADDER_BENCH_BUILD";

pub fn is_named(variable: &str) -> bool {
    env::var_os(variable).is_some()
}

/// The same command with the binary that `variable` names, if it is set.
pub fn named_by(variable: &str, ours: Command) -> Command {
    let Some(path) = env::var_os(variable) else { return ours };
    let path = fs::canonicalize(&path)
        .unwrap_or_else(|error| panic!("{variable} is {}: {error}", path.display()));
    let mut other = Command::new(path);
    other.args(ours.get_args());
    if let Some(folder) = ours.get_current_dir() {
        other.current_dir(folder);
    }
    for (name, value) in ours.get_envs() {
        match value {
            Some(value) => other.env(name, value),
            None => other.env_remove(name),
        };
    }
    other
}
