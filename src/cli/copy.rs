use std::process::ExitCode;

use super::{block_on, say};
use crate::store::{self, Copied, Location};

#[derive(clap::Args)]
pub struct Args {
    /// The store to read, which may be serving: a path or a postgres:// URL
    #[arg(long, value_name = "STORE")]
    from: Location,
    /// A new file, or an empty database
    #[arg(long, value_name = "STORE")]
    to: Location,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let Copied { games, events } =
        block_on(async { Ok(store::copy(&args.from, &args.to).await?) })?;
    say(format_args!("games copied: {games}, with {events} events"))?;
    Ok(ExitCode::SUCCESS)
}
