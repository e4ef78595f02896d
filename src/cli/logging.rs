//! Logs go to standard error from a thread of their own. If that falls behind, lines are dropped
//! and no call waits.

use std::io::{self, IsTerminal};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use tracing::Level;
use tracing_appender::non_blocking::{NonBlockingBuilder, WorkerGuard};
use tracing_subscriber::{
    Layer, filter::Targets, fmt, layer::SubscriberExt, util::SubscriberInitExt,
};

use super::{json_fields::JsonFields, traces::Traces};

const MAX_LINES_QUEUED: usize = 8192;
const OURS: &str = env!("CARGO_CRATE_NAME");

#[derive(clap::Args)]
#[command(next_help_heading = "Logs")]
pub struct Logging {
    /// The lowest level to log. At debug, every call is logged
    #[arg(long, env = "SNAKELADDER_LOG", value_name = "LEVEL", default_value = "info")]
    #[arg(value_parser = levels(), ignore_case = true)]
    log: Level,
    /// How to write each line
    #[arg(long, env = "SNAKELADDER_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

fn levels() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(["error", "warn", "info", "debug", "trace"])
        .try_map(|level| level.parse::<Level>())
}

/// Dropping it sends what is queued: first the spans, since that may be worth a line.
pub struct Telemetry {
    pub traces: Option<Traces>,
    _logs: WorkerGuard,
}

impl Logging {
    pub fn start(&self) -> anyhow::Result<Telemetry> {
        let (writer, guard) = NonBlockingBuilder::default()
            .buffered_lines_limit(MAX_LINES_QUEUED)
            .finish(io::stderr());
        let lines = || {
            let lines = fmt::layer().with_writer(writer.clone()).with_target(false);
            match self.log_format {
                Format::Text if io::stderr().is_terminal() => lines.boxed(),
                Format::Text => lines.with_ansi(false).boxed(),
                Format::Json => {
                    let lines = lines.json().flatten_event(true).with_span_list(false);
                    lines.fmt_fields(JsonFields).boxed()
                }
            }
        };
        // The exporter warns of each setting that it passes over, so it needs a log of its own.
        let early_log = tracing_subscriber::registry().with(lines()).with(up_to(self.log));
        let traces = tracing::subscriber::with_default(early_log, Traces::from_env)?;

        let (registry, lines) = (tracing_subscriber::registry(), lines());
        match &traces {
            // One filter for all costs a call less than a filter for each layer.
            None => registry.with(lines).with(up_to(self.log)).try_init()?,
            Some(traces) => {
                let spans = tracing_opentelemetry::layer()
                    .with_tracer(traces.tracer())
                    .with_location(false)
                    .with_target(false)
                    .with_threads(false)
                    .with_filter(Targets::new().with_target(OURS, Level::INFO));
                registry.with(lines.with_filter(up_to(self.log))).with(spans).try_init()?;
            }
        }
        Ok(Telemetry { traces, _logs: guard })
    }
}

/// Libraries keep to warnings, since their finer lines can quote headers, and so keys.
fn up_to(level: Level) -> Targets {
    Targets::new().with_target(OURS, level).with_default(level.min(Level::WARN))
}
