//! How the commands that call a server reach it.

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, anyhow, bail};
use tonic::{
    Request, Status,
    metadata::{Ascii, MetadataValue},
    service::{Interceptor, interceptor::InterceptedService},
    transport::{Certificate, Channel, ClientTlsConfig, Endpoint, Identity},
};

use crate::proto::{MAX_MESSAGE_BYTES, game_service_client::GameServiceClient};

const DEFAULT_SERVER: &str = "127.0.0.1:50051";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const KEEPALIVE: Duration = Duration::from_secs(15);

pub type Connection = InterceptedService<Channel, Bearer>;
pub type Client = GameServiceClient<Connection>;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Server")]
pub struct Remote {
    /// HOST:PORT or a URL; https:// turns TLS on [default: 127.0.0.1:50051]
    #[arg(long, env = "SNAKELADDER_SERVER")]
    pub server: Option<String>,
    /// An API key or a token
    #[arg(long, visible_alias = "token", env = "SNAKELADDER_KEY", hide_env_values = true)]
    pub key: Option<String>,
    /// Use TLS, and trust the authority in this PEM file instead of the system's
    #[arg(long, value_name = "FILE")]
    tls_ca: Option<PathBuf>,
    /// Your certificate, for mutual TLS
    #[arg(long, value_name = "FILE", requires = "tls_key")]
    tls_cert: Option<PathBuf>,
    /// The private key of --tls-cert
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    tls_key: Option<PathBuf>,
}

impl Remote {
    pub async fn connect(&self) -> anyhow::Result<Client> {
        self.open().await.map(client)
    }

    /// Opens a connection, which reconnects by itself once it is open.
    pub async fn open(&self) -> anyhow::Result<Connection> {
        let bearer = Bearer::new(self.key.as_deref())?;
        let channel = self.endpoint()?.connect().await.map_err(|error| {
            let error = anyhow!(error);
            anyhow!("cannot reach the server at {}: {}", self.address(), error.root_cause())
        })?;
        Ok(Connection::new(channel, bearer))
    }

    /// The flags that another person needs, with a word in capitals where they bring their own.
    pub fn flags_for_others(&self) -> String {
        let own = [
            (self.key.is_some(), " --key KEY"),
            (self.tls_ca.is_some(), " --tls-ca FILE"),
            (self.tls_cert.is_some(), " --tls-cert FILE --tls-key FILE"),
        ];
        let own: String = own.iter().filter(|(is_used, _)| *is_used).map(|it| it.1).collect();
        format!("--server {}{own}", shell_word(self.address()))
    }

    fn address(&self) -> &str {
        self.server.as_deref().unwrap_or(DEFAULT_SERVER)
    }

    /// The server's address, with its scheme.
    pub fn url(&self) -> anyhow::Result<String> {
        let address = self.address();
        let has_tls_files = self.tls_ca.is_some() || self.tls_cert.is_some();
        let (use_tls, authority) = match address.split_once("://") {
            None => (has_tls_files, address),
            Some(("https", authority)) => (true, authority),
            Some(("http", _)) if has_tls_files => bail!("{address} is not TLS; use https://"),
            Some(("http", authority)) => (false, authority),
            Some(_) => bail!("--server {address} must be HOST:PORT, http://... or https://..."),
        };
        let scheme = if use_tls { "https" } else { "http" };
        Ok(format!("{scheme}://{authority}"))
    }

    fn endpoint(&self) -> anyhow::Result<Endpoint> {
        let (address, url) = (self.address(), self.url()?);
        let use_tls = url.starts_with("https:");
        let endpoint = Endpoint::from_shared(url)
            .map_err(|_| anyhow!("--server {address} is neither HOST:PORT nor a URL"))?
            .connect_timeout(CONNECT_TIMEOUT)
            .http2_keep_alive_interval(KEEPALIVE);
        Ok(if use_tls {
            endpoint.tls_config(self.tls()?).context("cannot set up TLS")?
        } else {
            endpoint
        })
    }

    fn tls(&self) -> anyhow::Result<ClientTlsConfig> {
        let read =
            |path: &Path| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
        let tls = match &self.tls_ca {
            Some(path) => ClientTlsConfig::new().ca_certificate(Certificate::from_pem(read(path)?)),
            None => ClientTlsConfig::new().with_native_roots(),
        };
        Ok(match self.tls_cert.as_ref().zip(self.tls_key.as_ref()) {
            Some((cert, key)) => tls.identity(Identity::from_pem(read(cert)?, read(key)?)),
            None => tls,
        })
    }
}

/// In quotation marks, if a shell would make anything else of it.
pub fn shell_word(text: &str) -> String {
    let is_plain = text.chars().all(|it| it.is_alphanumeric() || "-_.:/".contains(it));
    if is_plain { text.to_owned() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// A server inside this process, with no socket and no file. Its games end with the process.
pub async fn in_process() -> anyhow::Result<Client> {
    Ok(client(Connection::new(crate::server::in_process().await?, Bearer(None))))
}

fn client(connection: Connection) -> Client {
    // Room for the reply that wraps the largest record.
    let most_bytes = MAX_MESSAGE_BYTES + 1024;
    Client::new(connection).max_decoding_message_size(most_bytes)
}

/// Adds the caller's credentials to every call.
#[derive(Clone)]
pub struct Bearer(Option<MetadataValue<Ascii>>);

impl Bearer {
    fn new(key: Option<&str>) -> anyhow::Result<Self> {
        let header = key.map(|key| format!("Bearer {}", key.trim()).parse()).transpose();
        Ok(Self(header.map_err(|_| anyhow!("--key holds characters that no key or token has"))?))
    }
}

impl Interceptor for Bearer {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        if let Some(header) = &self.0 {
            request.metadata_mut().insert("authorization", header.clone());
        }
        Ok(request)
    }
}

/// A failed call, as one line for a person.
pub fn refused(status: Status) -> anyhow::Error {
    // Only an error made on this side has a source, and its own message says next to nothing.
    if std::error::Error::source(&status).is_none() {
        return anyhow!("{} ({:?})", status.message(), status.code());
    }
    // A server that turns a client's TLS away says so only after the connection seems open.
    let hint = match status.code() {
        tonic::Code::Unavailable => "",
        _ => "; a server with TLS needs https:// or --tls-ca, and with mutual TLS --tls-cert too",
    };
    anyhow!("the connection to the server broke: {}{hint}", anyhow!(status).root_cause())
}
