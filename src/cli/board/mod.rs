mod analyze;
mod convert;
mod generate;
mod render;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Work out how long a game takes, and whether the first seat has an edge
    Analyze(analyze::Args),
    /// Draw a board, as text or as SVG
    Render(render::Args),
    /// Print a board file as the JSON that the service takes
    Convert(convert::Args),
    /// Make a board that takes a given number of turns
    Generate(generate::Args),
}

pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Analyze(args) => analyze::run(args),
        Command::Render(args) => render::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Generate(args) => generate::run(args),
    }
}
