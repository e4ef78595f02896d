use std::process::ExitCode;

use super::{remark, say};
use crate::access::{line_for_key, new_key};

#[derive(clap::Args)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print a new key, and then its line for the keys file
    New {
        /// Whose key it is: one word, such as a product's name, or @guests for the guests' games
        tenant: String,
    },
}

pub fn run(Args { command: Command::New { tenant } }: Args) -> anyhow::Result<ExitCode> {
    let key = new_key();
    let line = line_for_key(&tenant, &key).map_err(anyhow::Error::msg)?;
    say(key)?;
    say(line)?;
    remark("Give the first line to the caller, and add the second to the --api-keys file.");
    Ok(ExitCode::SUCCESS)
}
