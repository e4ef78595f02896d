//! Plain HTTP, for scrapers and for probes that cannot speak TLS.

use std::{convert::Infallible, future::ready, sync::Arc, time::Duration};

use http::{Response, StatusCode, header::CONTENT_TYPE};
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::TokioIo;

use super::{health::Health, listener::Listener};
use crate::metrics::Metrics;

pub const MAX_CONNECTIONS: usize = 256;
const TIME_FOR_REQUEST: Duration = Duration::from_secs(5);

/// Runs until it is dropped.
pub async fn serve(mut listener: Listener, metrics: Arc<Metrics>, health: Health) {
    loop {
        let (socket, _, room) = listener.accept(&metrics.refused_connections).await;
        let (metrics, health) = (metrics.clone(), health.clone());
        let service = service_fn(move |request| {
            ready(Ok::<_, Infallible>(page(request.uri().path(), &metrics, &health)))
        });
        let connection = http1::Builder::new()
            .keep_alive(false)
            .max_buf_size(16 << 10)
            .serve_connection(TokioIo::new(socket), service);
        tokio::spawn(async move {
            _ = tokio::time::timeout(TIME_FOR_REQUEST, connection).await;
            drop(room);
        });
    }
}

fn page(path: &str, metrics: &Metrics, health: &Health) -> Response<String> {
    const PLAIN: &str = "text/plain; charset=utf-8";
    const METRICS: &str = "text/plain; version=0.0.4; charset=utf-8";
    let (status, kind, text) = match path {
        "/metrics" => (StatusCode::OK, METRICS, metrics.text()),
        "/livez" => (StatusCode::OK, PLAIN, "alive\n".into()),
        "/readyz" if health.is_ready() => (StatusCode::OK, PLAIN, "ready\n".into()),
        "/readyz" => (StatusCode::SERVICE_UNAVAILABLE, PLAIN, "not ready\n".into()),
        _ => (StatusCode::NOT_FOUND, PLAIN, "try /metrics, /readyz or /livez\n".into()),
    };
    let response = Response::builder().status(status).header(CONTENT_TYPE, kind);
    response.body(text).expect("the header is valid")
}
