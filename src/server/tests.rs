//! The lives of connections and calls, over pipes in memory and on paused time.

use std::{convert::Infallible, time::Duration};

use bytes::Bytes;
use futures_util::stream;
use http::{Request, Response};
use http_body::Frame;
use http_body_util::{BodyExt, Full, StreamBody};
use hyper::{body::Incoming, client::conn::http2};
use hyper_util::rt::{TokioExecutor, TokioIo};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, DuplexStream},
    task::JoinHandle,
    time::{Instant, sleep},
};
use tokio_util::sync::CancellationToken;
use tonic::{Code, Status, body::Body};

use super::{Options, service::Service};

const MAX_AGE: Duration = Duration::from_mins(30);
/// A stream that needs no game, and stays quiet after its first message.
const WATCH: &str = "/grpc.health.v1.Health/Watch";

struct Scene {
    service: Service,
    shutdown: CancellationToken,
    began: Instant,
}

impl Scene {
    async fn new() -> Self {
        let options = Options { store: ":memory:".to_owned(), ..Options::default() };
        let service = Service::open(&options, None).await.unwrap();
        Self { service, shutdown: CancellationToken::new(), began: Instant::now() }
    }

    /// Gives the caller's end, and the task that serves the other.
    fn connect(&self) -> (DuplexStream, JoinHandle<()>) {
        let (client, server) = tokio::io::duplex(64 << 10);
        let (connections, shutdown) = (self.service.connections.clone(), self.shutdown.clone());
        let slot = self.service.limits.connections.open([127, 0, 0, 1].into());
        (
            client,
            tokio::spawn(
                async move { connections.accept(Box::new(server), slot, &shutdown).await },
            ),
        )
    }

    async fn connect_in_http_2(&self) -> (Caller, JoinHandle<()>) {
        let (socket, serving) = self.connect();
        let handshake = http2::handshake(TokioExecutor::new(), TokioIo::new(socket));
        let (sender, connection) = handshake.await.unwrap();
        tokio::spawn(connection);
        (Caller(sender), serving)
    }

    /// Sends these bytes and no more, and gives what comes back until the server closes.
    async fn stall_after(&self, sent: &str) -> String {
        let (mut socket, mut reply) = (self.connect().0, Vec::new());
        socket.write_all(sent.as_bytes()).await.unwrap();
        socket.read_to_end(&mut reply).await.unwrap();
        String::from_utf8_lossy(&reply).into_owned()
    }

    fn seconds(&self) -> u64 {
        self.began.elapsed().as_secs()
    }
}

struct Caller(http2::SendRequest<Body>);

impl Caller {
    async fn call(&mut self, path: &str, timeout: Option<&str>, body: Body) -> Response<Incoming> {
        let request = Request::post(format!("http://test{path}"));
        let mut request = request.header("content-type", "application/grpc");
        if let Some(timeout) = timeout {
            request = request.header("grpc-timeout", timeout);
        }
        self.0.send_request(request.body(body).unwrap()).await.unwrap()
    }
}

fn empty_message() -> Body {
    Body::new(Full::new(Bytes::from_static(&[0; 5])))
}

fn never_sent() -> Body {
    Body::new(StreamBody::new(stream::pending::<Result<Frame<Bytes>, Infallible>>()))
}

async fn ending(response: Response<Incoming>) -> Status {
    let (head, body) = response.into_parts();
    let trailers = body.collect().await.unwrap().trailers().cloned();
    Status::from_header_map(&trailers.unwrap_or(head.headers)).unwrap()
}

#[tokio::test(start_paused = true)]
async fn a_client_that_has_not_called_yet_keeps_its_connection_until_that_is_old() {
    let scene = Scene::new().await;
    let (mut caller, serving) = scene.connect_in_http_2().await;
    sleep(MAX_AGE.mul_f64(0.85)).await;
    let checked = caller.call("/grpc.health.v1.Health/Check", None, empty_message()).await;
    assert_eq!(ending(checked).await.code(), Code::Ok);
    serving.await.unwrap();
    assert!(scene.began.elapsed() < MAX_AGE.mul_f64(1.15));
}

#[tokio::test(start_paused = true)]
async fn a_socket_that_is_silent_or_slow_with_its_headers_is_closed_in_ten_seconds() {
    for sent in ["", "P", "PRI * HTTP/2.0\r\n", "POST / HTTP/1.1\r\nhost: te"] {
        let scene = Scene::new().await;
        scene.stall_after(sent).await;
        assert!(scene.seconds() <= 10, "{sent:?}");
    }
}

#[tokio::test(start_paused = true)]
async fn an_idle_connection_of_http_1_outlasts_a_load_balancers_ten_minutes() {
    let scene = Scene::new().await;
    let reply = scene.stall_after("GET /nothing HTTP/1.1\r\nhost: test\r\n\r\n").await;
    assert!(reply.starts_with("HTTP/1.1 404"), "{reply}");
    assert_eq!(scene.seconds(), 620);
}

#[tokio::test(start_paused = true)]
async fn a_client_of_http_2_that_answers_no_ping_is_closed() {
    let scene = Scene::new().await;
    scene.stall_after("PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n").await;
    assert_eq!(scene.seconds(), 50);
}

#[tokio::test(start_paused = true)]
async fn a_slow_body_is_refused_after_thirty_seconds() {
    let scene = Scene::new().await;
    let head = "POST /snakeladder.v1.GameService/GetGame HTTP/1.1\r\nhost: test\r\n\
                content-type: application/json\r\ncontent-length: 2\r\nconnection: close\r\n\r\n";
    let reply = scene.stall_after(&format!("{head}{{")).await;
    assert!(reply.starts_with("HTTP/1.1 400") && reply.contains("did not arrive"), "{reply}");
    assert!((30..=32).contains(&scene.seconds()));
}

#[tokio::test(start_paused = true)]
async fn a_timeout_ends_a_call_or_a_stream_on_time() {
    for (path, body) in
        [("/snakeladder.v1.GameService/GetGame", never_sent()), (WATCH, empty_message())]
    {
        let scene = Scene::new().await;
        let response = scene.connect_in_http_2().await.0.call(path, Some("12S"), body).await;
        assert_eq!((ending(response).await.code(), scene.seconds()), (Code::DeadlineExceeded, 12));
    }
}

#[tokio::test(start_paused = true)]
async fn a_stream_outlasts_its_connections_age_by_as_long_again_and_is_told_why_it_ends() {
    let scene = Scene::new().await;
    let (mut caller, _) = scene.connect_in_http_2().await;
    let status = ending(caller.call(WATCH, None, empty_message()).await).await;
    assert_eq!(status.code(), Code::Unavailable);
    assert!(status.message().contains("maximum age"), "{status:?}");
    assert!((MAX_AGE.mul_f64(1.8)..=MAX_AGE.mul_f64(2.21)).contains(&scene.began.elapsed()));
}

#[tokio::test(start_paused = true)]
async fn a_shutdown_ends_streams_at_once_and_waits_seven_seconds_for_a_call() {
    let scene = Scene::new().await;
    let (mut caller, serving) = scene.connect_in_http_2().await;
    let slow = Request::post("http://test/snakeladder.v1.GameService/GetGame");
    let slow = slow.header("content-type", "application/grpc").body(never_sent()).unwrap();
    let _slow = caller.0.send_request(slow);
    let stream = caller.call(WATCH, None, empty_message()).await;

    scene.shutdown.cancel();
    assert!(ending(stream).await.message().contains("shutting down"));
    assert_eq!(scene.seconds(), 0);
    serving.await.unwrap();
    assert_eq!(scene.seconds(), 7);
}
