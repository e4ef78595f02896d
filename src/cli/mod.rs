//! The command line: a file for each command.

mod bench;
mod board;
mod calls;
mod copy;
mod deck;
mod erase;
mod export;
mod flag_names;
mod games;
mod host;
mod import;
mod json_fields;
mod keys;
mod language;
mod logging;
mod manual;
mod marks;
mod play;
mod remote;
mod serve;
mod settings;
mod terminal;
mod traces;
mod verify;
mod watch;

use std::{
    env,
    fmt::Display,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use self::language::LanguageFlag;
use crate::rules::escaped;

/// Snakes and Ladders: a gRPC game service, a terminal game and tools for boards
#[derive(Parser)]
#[command(name = "snakeladder", version)]
#[command(after_help = "To play with a class or a family, run `snakeladder host`.")]
enum Command {
    /// Host games for a class or a family, from this computer
    Host(host::Args),
    /// Run the service
    Serve(Box<serve::Args>),
    /// Play in this terminal
    Play(Box<play::Args>),
    /// Follow a game on a server
    Watch(watch::Args),
    /// Print the marks of a quiz on a server, as CSV
    Marks(marks::Args),
    /// Print a server's game as a saved game, in JSON
    Export(export::Args),
    /// Load a saved game into a server
    Import(import::Args),
    /// Check a saved game's dice and moves, offline
    Verify(verify::Args),
    /// Analyse, draw, convert and generate boards, offline
    #[command(subcommand)]
    Board(Box<board::Command>),
    /// Convert a file of questions, offline
    #[command(subcommand)]
    Deck(deck::Command),
    /// List, show, end and delete a server's games, and give their hosts new links
    #[command(subcommand)]
    Games(games::Command),
    /// Remove a person from a server's games, results and leaderboards
    Erase(erase::Args),
    /// Make API keys
    Keys(keys::Args),
    /// Back up a store, or move it from SQLite to PostgreSQL
    Copy(copy::Args),
    /// Play whole games against a server, and print the rate and the latency
    Bench(bench::Args),
    /// Print the script that completes this command's words in a shell
    Completions(manual::Completions),
    /// Write the manual pages
    Manual(manual::Pages),
}

/// The binary's way in. It is no part of the library's API.
pub fn run_command() -> ExitCode {
    // A double click gives no arguments.
    let is_double_click = cfg!(windows) && env::args_os().len() == 1;
    let command = if is_double_click {
        Command::parse_from(["snakeladder", "host", "--wait-on-error"])
    } else {
        Command::parse()
    };
    let outcome = match command {
        Command::Host(args) => host::run(args),
        Command::Serve(args) => serve::run(*args),
        Command::Play(args) => play::run(*args),
        Command::Watch(args) => watch::run(args),
        Command::Marks(args) => marks::run(args),
        Command::Export(args) => export::run(args),
        Command::Import(args) => import::run(args),
        Command::Verify(args) => verify::run(args),
        Command::Board(command) => board::run(*command),
        Command::Deck(command) => deck::run(command),
        Command::Games(command) => games::run(command),
        Command::Erase(args) => erase::run(args),
        Command::Keys(args) => keys::run(args),
        Command::Copy(args) => copy::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Completions(args) => manual::print_completions(args),
        Command::Manual(args) => manual::write_pages(args),
    };
    outcome.unwrap_or_else(|error| match error.downcast_ref::<io::Error>() {
        // Whoever reads the output, `head` for one, has seen enough.
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        _ => {
            complain(&error);
            ExitCode::FAILURE
        }
    })
}

/// Writes a line of results. Unlike `println!`, it does not panic on a closed pipe.
fn say(line: impl Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// Writes a line that is no result. If nobody is left to read it, that changes no outcome.
fn remark(line: impl Display) {
    _ = writeln!(io::stderr(), "{line}");
}

/// An error may quote a file or a server, so what a terminal would act on is spelled out.
fn complain(error: &anyhow::Error) {
    let is_harmful = |character: char| character.is_control() && character != '\n';
    remark(escaped(&format!("error: {error:#}"), is_harmful));
}

/// Runs a command's async part on this thread.
fn block_on<T>(work: impl Future<Output = anyhow::Result<T>>) -> anyhow::Result<T> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(work);
    // A thread that is stuck on a disk or a name lookup must not keep the process alive.
    runtime.shutdown_background();
    outcome
}

/// Raises the limit on open files as far as it may go: the usual 1,024 is few connections.
fn allow_many_connections() {
    // If this fails, the server logs how many connections it has room for.
    _ = rlimit::increase_nofile_limit(u64::MAX);
}
