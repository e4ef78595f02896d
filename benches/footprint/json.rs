//! Rolls as JSON over HTTP/1.1, against the same rolls as gRPC. Neither has any watchers.

use std::{
    cell::RefCell,
    time::{Duration, Instant},
};

use bytes::Bytes;
use futures_util::future::join_all;
use http::{HeaderValue, Request, Uri, header};
use http_body_util::{BodyExt, Full};
use hyper::client::conn::http1::{self, SendRequest};
use hyper_util::rt::TokioIo;
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::sleep};

use crate::support::{
    Figures, Load, Server,
    process::Meter,
    report::{Target::AtLeast, columns, heading, judged, number},
    request_id,
};

const CREATE_GAME: &str = "/snakeladder.v1.GameService/CreateGame";
const ROLL_DICE: &str = "/snakeladder.v1.GameService/RollDice";

pub async fn report(rounds: usize, round: Duration) {
    let server = Server::start().await;
    let shared = Load { watchers: 0, ..Load::usual(round) };
    // HTTP/1.1 carries one call at a time, so each game needs a connection.
    let each = Load { connections: shared.games, ..shared };
    let mut results = Vec::new();
    for _ in 0..rounds {
        results.push([
            shared.measure(&server, None).await,
            measure(each, &server).await,
            each.measure(&server, None).await,
        ]);
    }
    let [grpc_shared, json, grpc_each] = std::array::from_fn(|at| {
        Figures::medians(&results.iter().map(|round| round[at]).collect::<Vec<_>>())
    });

    let method = format!("medians of {rounds} × {round:?}; CPU time is for a roll");
    heading(&format!("{} games at once, with no watchers: {method}", shared.games));
    columns("", ["rolls/s", "p50 ms", "p99 ms", "server µs", "driver µs"]);
    for (protocol, load, figures) in [
        ("gRPC", shared, grpc_shared),
        ("gRPC", each, grpc_each),
        ("JSON over HTTP/1.1", each, json),
    ] {
        let Figures { a_second, p50_ms, p99_ms, cpu_micros: [cpu, _], driver_cpu_micros } = figures;
        let cells = [a_second, p50_ms, p99_ms, cpu, driver_cpu_micros].map(number);
        columns(&format!("{protocol}, {} connections", load.connections), cells);
    }
    let ratio = json.a_second / grpc_shared.a_second.max(grpc_each.a_second);
    judged("JSON against the faster gRPC", ratio, "×", AtLeast(0.5));
}

/// Like `snakeladder bench`, it runs on one thread and warms up for a tenth of the time first.
async fn measure(load: Load, server: &Server) -> Figures {
    let latencies = RefCell::new(Vec::new());
    let playing = join_all((0..load.games).map(|table| play(server, table, &latencies)));
    let timing = async {
        sleep(load.duration / 10).await;
        let stopwatch = Meter { server: server.pid(), postmaster: None }.start(std::process::id());
        latencies.take();
        let began = Instant::now();
        sleep(load.duration).await;
        (began.elapsed(), stopwatch())
    };
    let (elapsed, cpu) = tokio::select! {
        _ = playing => unreachable!("the games go on until they are dropped"),
        measured = timing => measured,
    };

    let mut latencies = latencies.take();
    latencies.sort_unstable();
    let rolls = latencies.len();
    let [p50_ms, p99_ms] = [50, 99]
        .map(|percent| latencies.get(rolls * percent / 100).map(|it| it.as_secs_f64() * 1e3));
    let a_second = rolls as f64 / elapsed.as_secs_f64();
    let report = json!({ "a_second": a_second, "p50_ms": p50_ms, "p99_ms": p99_ms });
    Figures::new(&report, cpu, rolls as f64)
}

/// Plays one whole game after another.
async fn play(server: &Server, table: usize, latencies: &RefCell<Vec<Duration>>) {
    let mut connection = Connection::open(server).await;
    let players = [0, 1].map(|seat| format!("bench-{table}-{seat}"));
    let seats = players.each_ref().map(|player| json!({ "playerId": player }));
    loop {
        let create = json!({ "players": seats, "requestId": request_id() });
        let created = connection.call(CREATE_GAME, &create).await;
        let game = &created["game"]["uid"];
        for player in players.iter().cycle() {
            let sent = Instant::now();
            let roll = json!({ "gameId": game, "playerId": player, "requestId": request_id() });
            let rolled = connection.call(ROLL_DICE, &roll).await;
            latencies.borrow_mut().push(sent.elapsed());
            if rolled.get("result").is_some() {
                break;
            }
        }
    }
}

struct Connection {
    sender: SendRequest<Full<Bytes>>,
    host: HeaderValue,
    authorization: HeaderValue,
}

impl Connection {
    async fn open(server: &Server) -> Self {
        let socket = TcpStream::connect(server.service.address).await.unwrap();
        socket.set_nodelay(true).unwrap();
        let (sender, connection) = http1::handshake(TokioIo::new(socket)).await.unwrap();
        tokio::spawn(connection);
        Self {
            sender,
            host: server.service.address.to_string().parse().unwrap(),
            authorization: format!("Bearer {}", server.key).parse().unwrap(),
        }
    }

    async fn call(&mut self, path: &'static str, message: &Value) -> Value {
        let request = Request::post(Uri::from_static(path))
            .header(header::HOST, &self.host)
            .header(header::AUTHORIZATION, &self.authorization)
            .header(header::CONTENT_TYPE, HeaderValue::from_static("application/json"))
            .body(serde_json::to_vec(message).unwrap().into());
        self.sender.ready().await.unwrap();
        let (head, body) = self.sender.send_request(request.unwrap()).await.unwrap().into_parts();
        let body = body.collect().await.unwrap().to_bytes();
        assert!(head.status.is_success(), "{path} was refused: {body:?}");
        serde_json::from_slice(&body).unwrap()
    }
}
