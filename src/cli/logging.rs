//! Logs go to standard error from a thread of their own. If that falls behind, lines are dropped
//! and no call waits.

use std::io::{self, IsTerminal};

use anyhow::Context;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{EnvFilter, Layer, fmt, layer::SubscriberExt, util::SubscriberInitExt};

const MOST_LINES_QUEUED: usize = 8192;

#[derive(clap::Args)]
#[command(next_help_heading = "Logs")]
pub struct Logging {
    /// A level, or a filter such as info,snakeladder=debug, which logs every call
    #[arg(long, env = "SNAKELADDER_LOG", value_name = "FILTER", default_value = "info")]
    log: String,
    /// How to write each line
    #[arg(long, env = "SNAKELADDER_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Logging {
    /// Dropping the guard writes out what is queued.
    pub fn start(&self) -> anyhow::Result<WorkerGuard> {
        let filter = EnvFilter::try_new(&self.log).context("--log is not a filter")?;
        let (writer, guard) = NonBlockingBuilder::default()
            .buffered_lines_limit(MOST_LINES_QUEUED)
            .finish(io::stderr());
        let lines = fmt::layer().with_writer(writer).with_target(false);
        let lines = match self.log_format {
            Format::Text if io::stderr().is_terminal() => lines.boxed(),
            Format::Text => lines.with_ansi(false).boxed(),
            Format::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
        };
        tracing_subscriber::registry().with(filter).with(lines).try_init()?;
        Ok(guard)
    }
}
