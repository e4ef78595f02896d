//! One HTTP/2 connection, from its first byte to its close.

use std::{
    convert::Infallible,
    pin::pin,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

use hyper::{server::conn::http2, service::service_fn};
use hyper_util::rt::{TokioExecutor, TokioIo, TokioTimer};
use tokio::{
    io::{AsyncRead, AsyncWrite},
    net::TcpStream,
    time::sleep,
};
use tokio_util::sync::CancellationToken;

use super::{
    Options,
    tls::{self, Tls},
};
use crate::grpc::Gate;

const KEEPALIVE: Duration = Duration::from_secs(30);
const KEEPALIVE_TIMEOUT: Duration = Duration::from_secs(20);
/// A connection that makes no call is not worth its place for longer.
const TIME_FOR_FIRST_CALL: Duration = Duration::from_secs(10);
/// How long the calls in flight have to finish. It keeps a shutdown within 10 s.
const GRACE: Duration = Duration::from_secs(7);
/// The most that a call can send ahead of being read.
const STREAM_WINDOW_BYTES: u32 = 256 << 10;
/// h2 closes a connection on which more small frames wait than it has this much window for.
const WINDOW_BYTES_FOR_CALL: u32 = 512;
/// The most that is buffered for a stream whose reader has stalled.
const SEND_BUFFER_BYTES: usize = 16 << 10;

pub struct Connections {
    gate: Arc<Gate>,
    pub tls: Option<Arc<Tls>>,
    http: http2::Builder<TokioExecutor>,
    max_age: Duration,
}

struct Shared {
    gate: Arc<Gate>,
    /// Ends the connection's streams.
    closing: CancellationToken,
    has_called: AtomicBool,
}

impl Connections {
    pub fn new(gate: Arc<Gate>, tls: Option<Arc<Tls>>, options: &Options) -> Self {
        // Above the gate's limits, which refuse a call. HTTP/2's own would make it wait in silence.
        let most_at_once = (options.max_calls + options.max_streams + 64) as u32;
        let window = most_at_once.saturating_mul(WINDOW_BYTES_FOR_CALL);
        let mut http = http2::Builder::new(TokioExecutor::new());
        http.timer(TokioTimer::new())
            .keep_alive_interval(KEEPALIVE)
            .keep_alive_timeout(KEEPALIVE_TIMEOUT)
            .initial_connection_window_size(window.clamp(STREAM_WINDOW_BYTES, i32::MAX as u32))
            .initial_stream_window_size(STREAM_WINDOW_BYTES)
            .max_send_buf_size(SEND_BUFFER_BYTES)
            .max_concurrent_streams(most_at_once)
            // A backend whose calls all time out together is no attacker.
            .max_pending_accept_reset_streams(1024)
            .auto_date_header(false);
        Self { gate, tls, http, max_age: options.max_connection_age }
    }

    pub async fn accept(&self, socket: TcpStream, shutdown: &CancellationToken) {
        let Some(tls) = &self.tls else { return self.serve(socket, shutdown).await };
        // Boxed, so that a connection without TLS does not carry its room.
        let secured = async {
            match shutdown.run_until_cancelled(tls::handshake(tls, socket)).await {
                Some(Ok(stream)) => self.serve(stream, shutdown).await,
                Some(Err(error)) => tracing::debug!(%error, "a TLS handshake failed"),
                None => {}
            }
        };
        Box::pin(secured).await;
    }

    pub async fn serve(
        &self,
        io: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
        shutdown: &CancellationToken,
    ) {
        let (gate, closing) = (self.gate.clone(), shutdown.child_token());
        let shared = Arc::new(Shared { gate, closing, has_called: AtomicBool::new(false) });
        let service = service_fn(|request| {
            let shared = shared.clone();
            shared.has_called.store(true, Relaxed);
            // Boxed, or a stream's task would keep its room for as long as the stream lasts.
            Box::pin(async move {
                Ok::<_, Infallible>(shared.gate.answer(request, &shared.closing).await)
            })
        });
        let mut connection = pin!(self.http.serve_connection(TokioIo::new(io), service));

        // Spread out, so that callers who came together do not all come again together.
        let age = self.max_age.mul_f64(rand::random_range(0.9..1.1));
        let retirement = async {
            sleep(TIME_FOR_FIRST_CALL.min(age)).await;
            if shared.has_called.load(Relaxed) {
                sleep(age.saturating_sub(TIME_FOR_FIRST_CALL)).await;
            }
        };
        tokio::select! {
            biased;
            _ = &mut connection => return,
            _ = shared.closing.run_until_cancelled(retirement) => {}
        }

        connection.as_mut().graceful_shutdown();
        let patience = async {
            // Long enough for a first call that crossed the goodbye on its way.
            sleep(Duration::from_secs(1)).await;
            if shared.has_called.load(Relaxed) {
                shared.closing.run_until_cancelled(sleep(age)).await;
                shared.closing.cancel();
                sleep(GRACE).await;
            }
        };
        tokio::select! {
            _ = connection => {}
            () = patience => {}
        }
    }
}
