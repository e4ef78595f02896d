//! One connection, in HTTP/1.1 or HTTP/2, from its first byte to its close.

use std::{
    future::pending,
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use hyper::service::service_fn;
use hyper_util::{
    rt::{TokioExecutor, TokioIo, TokioTimer},
    server::conn::auto,
};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    time::sleep,
};
use tokio_util::{io::InspectWriter, sync::CancellationToken};

use super::{
    Options,
    tls::{self, Tls},
};
use crate::{
    access::{Connection, ConnectionSlot},
    error::Error,
    http::Stack,
};

const KEEPALIVE_INTERVAL: Duration = Duration::from_secs(30);
const KEEPALIVE_TIMEOUT: Duration = Duration::from_secs(20);
/// For HTTP/2's preface, or for the first request's headers in HTTP/1.1.
const OPENING_TIMEOUT: Duration = Duration::from_secs(10);
/// Between requests in HTTP/1.1. A proxy must be the one to close, or it may send a request into a
/// closing socket. Most keep an idle connection for 60 s, and Google Cloud's for 600 s.
const IDLE_TIMEOUT: Duration = Duration::from_secs(620);
/// How long the calls in flight have to finish. It keeps a shutdown within 10 s.
const GRACE: Duration = Duration::from_secs(7);
/// It is long enough for a first call that crossed the goodbye on its way.
const GRACE_IF_UNUSED: Duration = Duration::from_secs(1);
/// The most that a call can send ahead of being read.
const STREAM_WINDOW_BYTES: u32 = 256 << 10;
/// h2 closes a connection on which more small frames wait than it has this much window for.
const WINDOW_BYTES_PER_CALL: u32 = 512;
/// The most that is buffered for a stream whose reader has stalled, and for HTTP/1.1's headers.
const BUFFER_BYTES: usize = 16 << 10;

/// One type for TCP, TLS and a pipe in memory, so that the HTTP server is compiled only once.
pub trait Socket: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Socket for T {}

pub struct Connections {
    stack: Stack,
    pub tls: Option<Arc<Tls>>,
    http: auto::Builder<TokioExecutor>,
    max_age: Duration,
}

impl Connections {
    pub fn new(stack: Stack, tls: Option<Arc<Tls>>, options: &Options) -> Self {
        // This is above our own limits with their reserves, which refuse a call. HTTP/2's limit
        // would make it wait in silence.
        let max_at_once = (2 * (options.max_calls + options.max_streams) + 64) as u32;
        let window = (max_at_once / 2).saturating_mul(WINDOW_BYTES_PER_CALL);
        let mut http = auto::Builder::new(TokioExecutor::new());
        http.http1()
            .timer(TokioTimer::new())
            .header_read_timeout(IDLE_TIMEOUT)
            .max_buf_size(BUFFER_BYTES);
        http.http2()
            .timer(TokioTimer::new())
            .keep_alive_interval(KEEPALIVE_INTERVAL)
            .keep_alive_timeout(KEEPALIVE_TIMEOUT)
            .initial_connection_window_size(window.clamp(STREAM_WINDOW_BYTES, i32::MAX as u32))
            .initial_stream_window_size(STREAM_WINDOW_BYTES)
            .max_send_buf_size(BUFFER_BYTES)
            .max_concurrent_streams(max_at_once)
            // A backend whose calls all time out together is no attacker.
            .max_pending_accept_reset_streams(1024);
        Self { stack, tls, http, max_age: options.max_connection_age }
    }

    pub async fn accept(
        &self,
        socket: Box<dyn Socket>,
        slot: ConnectionSlot,
        shutdown: &CancellationToken,
    ) {
        let connection = &slot.connection;
        let serving = async {
            let socket = match &self.tls {
                None => Some(socket),
                // It is boxed so that a connection does not carry its state for life.
                Some(tls) => Box::pin(secure(tls, socket, shutdown)).await,
            };
            if let Some(socket) = socket {
                self.serve(socket, connection, shutdown).await;
            }
        };
        tokio::select! {
            biased;
            () = serving => {}
            () = connection.eviction() => {}
        }
    }

    async fn serve(
        &self,
        socket: Box<dyn Socket>,
        connection: &Arc<Connection>,
        shutdown: &CancellationToken,
    ) {
        let has_called = AtomicBool::new(false);
        let service = service_fn(|request| {
            has_called.store(true, Relaxed);
            self.stack.call(request, connection.clone())
        });
        // We write as soon as HTTP/2's preface has come, and in HTTP/1.1 only after a request.
        let has_written = Arc::new(AtomicBool::new(false));
        let socket = InspectWriter::new(socket, {
            let has_written = has_written.clone();
            move |_| has_written.store(true, Relaxed)
        });
        let mut http = pin!(self.http.serve_connection(TokioIo::new(socket), service));
        let has_opened = || has_called.load(Relaxed) || has_written.load(Relaxed);

        // Ages are spread out, so that callers who came together do not all come again together.
        let age = self.max_age.mul_f64(rand::random_range(0.9..1.1));
        let until_closing_or_aged = async || {
            tokio::select! {
                biased;
                () = shutdown.cancelled() => connection.close(Error::ShuttingDown),
                _ = connection.closing() => {}
                () = sleep(age) => {}
            }
        };
        tokio::select! {
            biased;
            _ = &mut http => return,
            () = unless_in_time(OPENING_TIMEOUT, has_opened) => return,
            () = until_closing_or_aged() => {}
        }

        // New calls go elsewhere now. If age was the cause, the streams get as long again.
        http.as_mut().graceful_shutdown();
        let grace = async {
            until_closing_or_aged().await;
            connection.close(Error::ConnectionAged);
            sleep(GRACE).await;
        };
        tokio::select! {
            _ = http => {}
            () = grace => {}
            () = unless_in_time(GRACE_IF_UNUSED, || has_called.load(Relaxed)) => {}
        }
    }
}

/// Ends after `time`, unless `has_happened` by then.
async fn unless_in_time(time: Duration, has_happened: impl FnOnce() -> bool) {
    sleep(time).await;
    if has_happened() {
        pending::<()>().await;
    }
}

async fn secure(
    tls: &Tls,
    socket: Box<dyn Socket>,
    shutdown: &CancellationToken,
) -> Option<Box<dyn Socket>> {
    let secured = shutdown.run_until_cancelled(tls::handshake(tls, socket)).await?;
    let secured = secured.inspect_err(|error| tracing::debug!(%error, "a TLS handshake failed"));
    Some(Box::new(secured.ok()?))
}
