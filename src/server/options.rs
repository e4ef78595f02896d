//! Everything that an operator can set. Each flag of `serve` is also a variable.

use std::{net::IpAddr, num::NonZeroU32, path::PathBuf, time::Duration};

use bytesize::ByteSize;
use clap::{
    Args, Command, FromArgMatches,
    builder::{BoolishValueParser, RangedU64ValueParser},
};
use ipnet::IpNet;

use super::{ServerError, error::Cause};
use crate::{
    access::{GuestPolicy, Pass},
    http::{Origin, Site},
};

#[derive(Clone, Args)]
pub struct Options {
    /// Where to listen for calls. Beyond loopback, it needs --api-keys, --allow-guests,
    /// --guest-pass or --allow-anonymous
    #[arg(long, env = "SNAKELADDER_LISTEN", value_name = "HOST:PORT")]
    #[arg(default_value = "127.0.0.1:50051")]
    pub listen: String,
    /// A SQLite file, :memory: or a postgres:// URL
    #[arg(long, env = "SNAKELADDER_STORE", hide_env_values = true)]
    #[arg(default_value = "snakeladder.db")]
    pub store: String,
    /// Delete games and results this long after their end, such as 90d [default: never]
    #[arg(long, env = "SNAKELADDER_RETAIN", value_name = "DURATION", value_parser = duration)]
    pub retain: Option<Duration>,
    /// Cancel a game that has no deadline and has had no event for this long [default: never]
    #[arg(long, env = "SNAKELADDER_ABANDON_AFTER", value_name = "DURATION")]
    #[arg(value_parser = duration)]
    pub abandon_after: Option<Duration>,
    /// A file of tenants, URLs and secrets. Each URL is sent its tenant's feed of events
    #[arg(long, env = "SNAKELADDER_WEBHOOKS", value_name = "FILE")]
    pub webhooks: Option<PathBuf>,
    /// Where to serve /metrics, /readyz and /livez, in plain HTTP
    #[arg(long, env = "SNAKELADDER_METRICS_LISTEN", value_name = "HOST:PORT")]
    pub metrics_listen: Option<String>,
    /// Do not serve the page for browsers at /
    #[arg(long, env = "SNAKELADDER_NO_PAGE", value_parser = BoolishValueParser::new())]
    pub no_page: bool,

    /// A file of tenants and the hashes of their keys, as `keys new` prints them
    #[arg(long, env = "SNAKELADDER_API_KEYS", value_name = "FILE", help_heading = "Callers")]
    pub api_keys: Option<PathBuf>,
    /// Listen beyond loopback with no keys
    #[arg(long, env = "SNAKELADDER_ALLOW_ANONYMOUS", help_heading = "Callers")]
    #[arg(value_parser = BoolishValueParser::new())]
    pub allow_anonymous: bool,
    /// Let callers with no credential create games of their own, and listen beyond loopback
    #[arg(long, env = "SNAKELADDER_ALLOW_GUESTS", help_heading = "Callers")]
    #[arg(value_parser = BoolishValueParser::new())]
    pub allow_guests: bool,
    /// Like --allow-guests, but only for those who send this secret. The variable keeps it out of
    /// the list of processes
    #[arg(long, env = "SNAKELADDER_GUEST_PASS", value_name = "SECRET", help_heading = "Callers")]
    #[arg(hide_env_values = true)]
    pub guest_pass: Option<String>,
    /// Believe the X-Forwarded-For of proxies in this network, such as 10.0.0.0/8, to tell guests
    /// apart. It can be given several times
    #[arg(long, env = "SNAKELADDER_TRUSTED_PROXY", value_name = "CIDR", help_heading = "Callers")]
    #[arg(value_delimiter = ',', value_parser = network)]
    pub trusted_proxy: Vec<IpNet>,
    /// Let pages from this site call, such as https://example.com. It can be given several times
    #[arg(long, env = "SNAKELADDER_ALLOW_ORIGIN", value_name = "ORIGIN", help_heading = "Callers")]
    #[arg(value_delimiter = ',')]
    #[allow(rustdoc::bare_urls, reason = "the comment is the flag's help")]
    pub allow_origin: Vec<Origin>,
    /// Serve TLS with this certificate and its chain, in PEM. A renewed one is picked up
    #[arg(long, env = "SNAKELADDER_TLS_CERT", value_name = "FILE", help_heading = "Callers")]
    #[arg(requires = "tls_key")]
    pub tls_cert: Option<PathBuf>,
    /// The private key of --tls-cert, in PEM
    #[arg(long, env = "SNAKELADDER_TLS_KEY", value_name = "FILE", help_heading = "Callers")]
    #[arg(requires = "tls_cert")]
    pub tls_key: Option<PathBuf>,
    /// Let in only callers with a certificate from an authority in this PEM file
    #[arg(long, env = "SNAKELADDER_TLS_CLIENT_CA", value_name = "FILE", help_heading = "Callers")]
    #[arg(requires = "tls_cert")]
    pub tls_client_ca: Option<PathBuf>,

    /// Calls a second for each key or token, on this replica [default: no limit]
    #[arg(long, env = "SNAKELADDER_RATE_LIMIT", value_name = "N", help_heading = "Limits")]
    pub rate_limit: Option<NonZeroU32>,
    /// Idle games to keep in memory. A very large one counts as several
    #[arg(long, env = "SNAKELADDER_CACHE_GAMES", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = 20_000)]
    pub cache_games: usize,
    /// What all guests' games may take of the store. One address may add a 128th of it in a day
    #[arg(long, env = "SNAKELADDER_GUEST_STORAGE", value_name = "SIZE", help_heading = "Limits")]
    #[arg(default_value = "32GiB", value_parser = storage)]
    pub guest_storage: u64,
    /// Delete a guest's game this long after its last event
    #[arg(long, env = "SNAKELADDER_GUEST_RETAIN", value_name = "DURATION")]
    #[arg(default_value = "30d", value_parser = duration, help_heading = "Limits")]
    pub guest_retain: Duration,
    /// Calls in flight
    #[arg(long, env = "SNAKELADDER_MAX_CALLS", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = 4096, value_parser = count())]
    pub max_calls: usize,
    /// Open streams
    #[arg(long, env = "SNAKELADDER_MAX_STREAMS", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = 20_000, value_parser = count())]
    pub max_streams: usize,
    /// Open connections
    #[arg(long, env = "SNAKELADDER_MAX_CONNECTIONS", value_name = "N", help_heading = "Limits")]
    #[arg(default_value_t = 10_000, value_parser = count())]
    pub max_connections: usize,
    /// Ask callers to reconnect after about this long, and end their streams after twice as long
    #[arg(long, env = "SNAKELADDER_MAX_CONNECTION_AGE", value_name = "DURATION")]
    #[arg(default_value = "30m", value_parser = duration, help_heading = "Limits")]
    pub max_connection_age: Duration,

    /// Whether the calls' spans are exported, as the `OTEL_*` variables decide.
    #[arg(skip)]
    pub is_traced: bool,
    /// Where the page is served, once the listener is bound.
    #[arg(skip)]
    pub page: Option<Site>,
}

impl Options {
    /// A hundred years, with their leap days.
    pub const MAX_DURATION: Duration = Duration::from_hours(36_525 * 24);

    pub(super) fn takes_guests(&self) -> bool {
        self.allow_guests || self.guest_pass.is_some()
    }

    /// The pass is checked here, since the parser of flags would quote one that it refused.
    pub(super) fn guest_policy(&self) -> Result<GuestPolicy, ServerError> {
        match self.guest_pass.as_deref().map(Pass::new) {
            Some(Ok(pass)) => Ok(GuestPolicy::WithPass(pass)),
            Some(Err(fault)) => Err(ServerError::new(Cause::BadPass(fault))),
            None if self.allow_guests => Ok(GuestPolicy::Anyone),
            None => Ok(GuestPolicy::Nobody),
        }
    }
}

/// The flags' defaults, whatever the variables say.
impl Default for Options {
    fn default() -> Self {
        let flags = Self::augment_args(Command::new("serve")).mut_args(|flag| flag.env(None));
        Self::from_arg_matches(&flags.get_matches_from(["serve"])).expect("no flag is required")
    }
}

fn count() -> RangedU64ValueParser<usize> {
    (1..=100_000_000).into()
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "write it like 10.0.0.0/8, fd00::/8 or 127.0.0.1")
}

fn storage(text: &str) -> Result<u64, &'static str> {
    let size = text.parse::<ByteSize>().ok().filter(|size| *size >= ByteSize::mib(16));
    size.map(|size| size.as_u64()).ok_or("write it like 500MB or 8GiB, and give at least 16MiB")
}

fn duration(text: &str) -> Result<Duration, String> {
    let duration = humantime::parse_duration(text)
        .map_err(|error| format!("{error}; write it like 500ms, 90s, 12h or 30d"))?;
    if duration.is_zero() || duration > Options::MAX_DURATION {
        return Err("must be more than zero, and at most 100 years".to_owned());
    }
    Ok(duration)
}
