//! OpenTelemetry traces, set up by the standard `OTEL_*` variables. Spans leave from threads of
//! their own. If those fall behind, spans are dropped and no call waits.

use std::{env, time::Duration};

use anyhow::{Context, bail};
use bytes::Bytes;
use http::{Request, Response, Uri};
use http_body_util::{BodyExt, Full, Limited};
use hyper_rustls::{HttpsConnector, HttpsConnectorBuilder};
use hyper_util::{
    client::legacy::{Client, connect::HttpConnector},
    rt::TokioExecutor,
};
use opentelemetry::{KeyValue, trace::TracerProvider};
use opentelemetry_http::{HttpClient, HttpError};
use opentelemetry_otlp::{
    Protocol, SpanExporter, WithExportConfig, WithHttpConfig, WithTonicConfig,
};
use opentelemetry_sdk::{
    Resource,
    resource::{EnvResourceDetector, TelemetryResourceDetector},
    trace::{SdkTracer, SdkTracerProvider},
};
use rustls::{ClientConfig, RootCertStore};
use tokio::runtime::{self, Handle, Runtime};
use tonic::transport::ClientTlsConfig;

/// What the rest of a shutdown leaves of its 10 s.
const TIME_TO_FLUSH: Duration = Duration::from_secs(1);
const DEFAULT_TIMEOUT_MILLIS: u64 = 10_000;
const MOST_BYTES_IN_ANSWER: usize = 64 << 10;
const GRPC_PORT: u16 = 4317;

/// Dropping it sends the spans that are queued.
pub struct Traces {
    provider: SdkTracerProvider,
}

impl Traces {
    /// `None` unless a collector's endpoint is set.
    pub fn from_env() -> anyhow::Result<Option<Self>> {
        let is = |name, value| variable(name).is_some_and(|set| set.eq_ignore_ascii_case(value));
        let is_off = is("OTEL_SDK_DISABLED", "true") || is("OTEL_TRACES_EXPORTER", "none");
        let Some(endpoint) = setting("ENDPOINT").filter(|_| !is_off) else { return Ok(None) };

        let mut runtime = runtime::Builder::new_multi_thread();
        let runtime = runtime.worker_threads(1).thread_name("traces").enable_all().build()?;
        // It lasts as long as the process, since dropping it would wait for a name lookup.
        let exporter =
            exporter(&endpoint, Box::leak(runtime.into())).context("cannot export traces")?;
        let provider =
            SdkTracerProvider::builder().with_resource(resource()).with_batch_exporter(exporter);
        Ok(Some(Self { provider: provider.build() }))
    }

    pub fn tracer(&self) -> SdkTracer {
        self.provider.tracer(env!("CARGO_PKG_NAME"))
    }
}

impl Drop for Traces {
    fn drop(&mut self) {
        // It logs its own failure.
        _ = self.provider.shutdown_with_timeout(TIME_TO_FLUSH);
    }
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// The exporter's setting for traces, or else for all signals.
fn setting(name: &str) -> Option<String> {
    variable(&format!("OTEL_EXPORTER_OTLP_TRACES_{name}"))
        .or_else(|| variable(&format!("OTEL_EXPORTER_OTLP_{name}")))
}

fn resource() -> Resource {
    Resource::builder_empty()
        .with_service_name(env!("CARGO_PKG_NAME"))
        .with_attribute(KeyValue::new("service.version", env!("CARGO_PKG_VERSION")))
        .with_detectors(&[
            Box::new(TelemetryResourceDetector),
            Box::new(EnvResourceDetector::new()),
        ])
        .with_attributes(
            variable("OTEL_SERVICE_NAME").map(|name| KeyValue::new("service.name", name)),
        )
        .build()
}

fn exporter(endpoint: &str, runtime: &Runtime) -> anyhow::Result<SpanExporter> {
    let url = endpoint.parse::<Uri>().ok();
    let Some(url) = url.filter(|url| matches!(url.scheme_str(), Some("http" | "https"))) else {
        bail!("OTEL_EXPORTER_OTLP_ENDPOINT must be a URL that begins with http:// or https://");
    };
    let is_grpc = match setting("PROTOCOL").as_deref() {
        Some("grpc") => true,
        Some("http/protobuf") => false,
        Some(other) => {
            bail!("OTEL_EXPORTER_OTLP_PROTOCOL must be grpc or http/protobuf, not {other}")
        }
        None => url.port_u16() == Some(GRPC_PORT),
    };
    if setting("COMPRESSION").is_some_and(|compression| compression != "none") {
        bail!("OTEL_EXPORTER_OTLP_COMPRESSION must be none");
    }

    let (_inside, is_tls) = (runtime.enter(), url.scheme_str() == Some("https"));
    let exporter = SpanExporter::builder();
    Ok(if is_grpc {
        let grpc = exporter.with_tonic().with_protocol(Protocol::Grpc);
        let roots = ClientTlsConfig::new().with_native_roots();
        if is_tls { grpc.with_tls_config(roots) } else { grpc }.build()?
    } else {
        let http = exporter.with_http().with_protocol(Protocol::HttpBinary);
        http.with_http_client(Poster::new(is_tls)).build()?
    })
}

/// The exporter's own clients either need another HTTP stack, or a runtime on the calling thread.
#[derive(Debug)]
struct Poster {
    client: Client<HttpsConnector<HttpConnector>, Full<Bytes>>,
    runtime: Handle,
    timeout: Duration,
}

impl Poster {
    fn new(is_tls: bool) -> Self {
        let mut roots = RootCertStore::empty();
        if is_tls {
            roots.add_parsable_certificates(rustls_native_certs::load_native_certs().certs);
        }
        #[expect(deprecated, reason = "it picks ring, which lacks post-quantum algorithms")]
        let tls = ClientConfig::builder().with_root_certificates(roots).with_no_client_auth();
        let connector = HttpsConnectorBuilder::new().with_tls_config(tls).https_or_http();
        let millis = setting("TIMEOUT").and_then(|millis| millis.parse().ok());
        Self {
            client: Client::builder(TokioExecutor::new()).build(connector.enable_http1().build()),
            runtime: Handle::current(),
            timeout: Duration::from_millis(millis.unwrap_or(DEFAULT_TIMEOUT_MILLIS)),
        }
    }
}

#[async_trait::async_trait]
impl HttpClient for Poster {
    async fn send_bytes(&self, request: Request<Bytes>) -> Result<Response<Bytes>, HttpError> {
        let (client, timeout) = (self.client.clone(), self.timeout);
        let post = async move {
            let (head, body) = client.request(request.map(Full::new)).await?.into_parts();
            let body = Limited::new(body, MOST_BYTES_IN_ANSWER).collect().await?;
            Ok(Response::from_parts(head, body.to_bytes()))
        };
        self.runtime.spawn(async move { tokio::time::timeout(timeout, post).await? }).await?
    }
}
