//! Shell completions and manual pages, made from the same definitions as `--help`.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::Context;
use clap::CommandFactory;

use super::Command;

#[derive(clap::Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
pub struct Pages {
    /// Where to write snakeladder.1, and a page for each command
    folder: PathBuf,
}

pub fn print_completions(Completions { shell }: Completions) -> anyhow::Result<ExitCode> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Command::command(), "snakeladder", &mut script);
    io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}

pub fn write_pages(Pages { folder }: Pages) -> anyhow::Result<ExitCode> {
    fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(Command::command(), &folder))
        .with_context(|| format!("cannot write to {}", folder.display()))?;
    Ok(ExitCode::SUCCESS)
}
