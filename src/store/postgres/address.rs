//! Reads a connection URL. No error quotes any of it, since a slip can put a password anywhere.

use std::{error::Error, fmt, time::Duration};

use percent_encoding::percent_decode_str;
use tokio_postgres::{
    Config,
    config::{Host, TargetSessionAttrs},
};

use super::tls::{Mode, Roots};
use crate::store::OpenError;

const FORM: &str = "write postgres://USER:PASSWORD@HOST:PORT/DATABASE, or the path of a file";

/// For one host, so that there is time to try the next.
const CONNECT_TIMEOUT: Duration = Duration::from_secs(2);
const KEEPALIVE: Duration = Duration::from_secs(30);

pub struct Address {
    pub config: Config,
    pub mode: Mode,
    pub roots: Roots,
}

impl Address {
    pub fn parse(url: &str) -> Result<Self, OpenError> {
        Self::read(url, |name| std::env::var(name).ok()).map_err(OpenError::BadUrl)
    }

    fn read(url: &str, variable: impl Fn(&str) -> Option<String>) -> Result<Self, String> {
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            return Err(format!("it does not begin with postgres://; {FORM}"));
        }
        if let Some((credentials, _)) = url.split_once("//").and_then(|url| url.1.rsplit_once('@'))
            && credentials.contains(['@', '/', '?'])
        {
            return Err("write @ as %40, / as %2F and ? as %3F in a password or a value".into());
        }

        // The driver knows only some of libpq's modes, and no root certificates.
        let (base, parameters) = url.split_once('?').unwrap_or((url, ""));
        let (mut mode, mut roots) = (variable("PGSSLMODE"), variable("PGSSLROOTCERT"));
        let mut for_driver = Vec::new();
        for parameter in parameters.split('&').filter(|parameter| !parameter.is_empty()) {
            let decode = |value| Some(percent_decode_str(value).decode_utf8_lossy().into_owned());
            match parameter.split_once('=') {
                Some(("sslmode", value)) => mode = decode(value),
                Some(("sslrootcert", value)) => roots = decode(value),
                _ => for_driver.push(parameter),
            }
        }
        let mut config: Config =
            format!("{base}?{}", for_driver.join("&")).parse().map_err(explain)?;
        let roots = Roots::named(roots.as_deref());
        let mut mode = Mode::named(mode.as_deref(), &roots)?;

        if config.get_hosts().is_empty() {
            return Err(format!("it names no host; {FORM}"));
        }
        if !config.get_hosts().iter().any(|host| matches!(host, Host::Tcp(_))) {
            mode = Mode::Disable;
        }
        if config.get_password().is_none_or(<[u8]>::is_empty)
            && let Some(password) = variable("PGPASSWORD")
        {
            config.password(password);
        }
        if config.get_application_name().is_none() {
            config.application_name("snakeladder");
        }
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(CONNECT_TIMEOUT);
        }
        config.keepalives_idle(config.get_keepalives_idle().min(KEEPALIVE));
        // A standby's reads would be stale.
        config.target_session_attrs(TargetSessionAttrs::ReadWrite);
        Ok(Self { config, mode, roots })
    }
}

fn explain(error: tokio_postgres::Error) -> String {
    match error.source().map(ToString::to_string) {
        // This one names an option of the driver's, and not the value.
        Some(cause) if cause.starts_with("invalid value for option") => cause,
        _ => "it has a malformed part or an unknown parameter; among those known are sslmode, \
              sslrootcert, host, port, user, password, options and application_name"
            .into(),
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ports = self.config.get_ports();
        let hosts = self.config.get_hosts().iter().enumerate().map(|(at, host)| {
            let port = ports.get(at).or(ports.first()).unwrap_or(&5432);
            match host {
                Host::Tcp(name) if name.contains(':') => format!("[{name}]:{port}"),
                Host::Tcp(name) => format!("{name}:{port}"),
                #[cfg(unix)]
                Host::Unix(folder) => format!("{}:{port}", folder.display()),
            }
        });
        let database = self.config.get_dbname().unwrap_or_default();
        write!(formatter, "postgres://{}/{database}", hosts.collect::<Vec<_>>().join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(url: &str, variables: &[(&str, &str)]) -> Result<Address, String> {
        Address::read(url, |name| {
            variables.iter().find(|(each, _)| *each == name).map(|(_, value)| value.to_string())
        })
    }

    #[test]
    fn an_address_is_shown_without_its_password() {
        for url in ["postgres://ann:hunter2@db/games", "postgresql://db/games?password=hunter2"] {
            let address = read(url, &[]).unwrap();
            assert_eq!(address.config.get_password(), Some(&b"hunter2"[..]));
            assert_eq!(address.to_string(), "postgres://db:5432/games");
        }
    }

    #[test]
    fn a_malformed_url_is_refused_without_a_word_of_it() {
        for url in [
            "mysql://ann:hunter2@db/games",
            "postgres:/ann:hunter2@db/games",
            "postgres://ann:hunter2/games",
            "postgres://ann:x@hunter2@db/games",
            "postgres://ann:1/hunter2@db/games",
            "postgres://ann:1?hunter2@db/games",
            "postgres://ann:hunter2@[::1/games",
            "postgres://ann:hunter2@/games",
            "postgres://db/games?password=hunter2@x",
            "postgres://db/games?password=x&hunter2",
            "postgres://db/games?password=x&hunter2=1",
            "postgres://db/games?sslmode=hunter2",
            "host=db password=hunter2",
        ] {
            let refusal = read(url, &[]).err().unwrap_or_else(|| panic!("{url} was accepted"));
            assert!(!refusal.contains("hunter2"), "{refusal}");
        }
    }

    #[test]
    fn the_url_comes_before_the_environment() {
        let variables = [("PGPASSWORD", "second"), ("PGSSLMODE", "verify-ca")];
        let bare = read("postgres://ann@db/games", &variables).unwrap();
        assert_eq!((bare.config.get_password(), bare.mode), (Some(&b"second"[..]), Mode::VerifyCa));
        let full = read("postgres://ann:first@db/games?sslmode=allow", &variables).unwrap();
        assert_eq!((full.config.get_password(), full.mode), (Some(&b"first"[..]), Mode::Allow));
    }

    #[test]
    fn the_systems_roots_are_trusted_only_with_a_check_of_the_name() {
        let url = "postgres://db/games?sslrootcert=system";
        assert_eq!(read(url, &[]).unwrap().mode, Mode::VerifyFull);
        assert!(read(&format!("{url}&sslmode=require"), &[]).is_err());
    }
}
