//! What a caller with only curl or `fetch` meets: JSON, HTTP's own refusals, and origins.

use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};

use crate::{
    common::*,
    support::{client::*, *},
};

const CREATE: &str = "/snakeladder.v1.GameService/CreateGame";
const STREAM: &str = "/snakeladder.v1.GameService/StreamEvents";

fn curl(service: &Service) -> Client {
    Client::json(service.address).with_header("content-type", "application/json")
}

async fn create(client: &Client, body: impl Into<bytes::Bytes>) -> (u16, Value) {
    let (status, _, text) = read(client.send("POST", CREATE, body).await).await;
    (status, serde_json::from_str(&text).unwrap_or(Value::String(text)))
}

/// Writes all of `request` before it reads, and gives what came back until the server closed.
async fn exchange(service: &Service, request: &[u8]) -> String {
    let (mut socket, mut reply) = (TcpStream::connect(service.address).await.unwrap(), Vec::new());
    socket.write_all(request).await.unwrap();
    _ = timeout(PATIENCE, socket.read_to_end(&mut reply)).await.expect("it is closed");
    String::from_utf8_lossy(&reply).into_owned()
}

#[tokio::test]
async fn json_takes_both_spellings_of_a_field_however_it_was_saved() {
    let service = Service::start().await;
    let client = curl(&service).with_header("content-type", "Application/JSON; charset=utf-8");
    let body =
        "\u{feff}{\"game_id\": \"a\",\r\n \"settings\": {\"rules\": {\"allowUndo\": true}}}\r\n";
    let (status, reply) = create(&client, body).await;
    assert_eq!((status, &reply["game"]["gameId"]), (200, &json!("a")));
    assert_eq!(reply["game"]["settings"]["rules"]["allowUndo"], true);
}

#[tokio::test]
async fn faulty_json_is_refused_with_its_place_and_starts_no_game() {
    let service = Service::start().await;
    let deep = format!(r#"{{"labels": {{"a": {}"#, "[".repeat(100_000));
    let swelling = format!(r#"{{"players": [{}{{}}]}}"#, "{},".repeat(400_000));
    for (body, field, cause) in [
        (r#"{"settings": {"dice": {"side": 8}}}"#, "settings.dice", "'side'"),
        (r#"{"gameid": "a"}"#, "request", "'gameid'"),
        (
            r#"{"settings": {"rules": {"roll_again": "ON_SIX"}}}"#,
            "settings.rules.roll_again",
            "ON_SIX",
        ),
        (r#"{"players": [{"player_id": 7}]}"#, "players[0].player_id", "expected a string"),
        (r#"{"game_id": "a""#, "request", "not valid JSON"),
        ("{} {}", "request", "not valid JSON"),
        ("game_id=a", "request", "not valid JSON"),
        ("[]", "request", "invalid type"),
        ("", "request", "is empty"),
        (&deep, "labels.a", "invalid type"),
        (&swelling, "request", "too many objects"),
    ] {
        let (status, error) = create(&curl(&service), body.to_owned()).await;
        assert_eq!((status, &error["code"]), (400, &json!("invalid_argument")), "{error}");
        assert!(error["message"].as_str().unwrap().contains(cause), "{error}");
        let detail = |name| {
            error["details"].as_array().unwrap().iter().find(|detail| detail["type"] == name)
        };
        assert_eq!(
            detail("google.rpc.BadRequest").unwrap()["debug"]["fieldViolations"][0]["field"],
            field
        );
        assert_eq!(
            detail("google.rpc.ErrorInfo").unwrap()["debug"]["reason"],
            "ERROR_REASON_INVALID_FIELD"
        );
    }
    assert_eq!(service.metric("games_in_memory"), 0.0);
}

#[tokio::test]
async fn what_is_no_call_gets_404_405_or_415_and_is_told_what_would_be() {
    let service = Service::start().await;
    for is_http_2 in [false, true] {
        let client = Client::new(service.address, Protocol::ConnectJson, is_http_2);
        for (verb, path, content_type, status, advice) in [
            (
                "POST",
                "/snakeladder.v1.GameService/Cheat",
                "application/json",
                404,
                "no such method",
            ),
            ("GET", "/games/1", "text/html", 404, "no such method"),
            ("GET", CREATE, "application/json", 405, "POST"),
            ("PUT", CREATE, "application/grpc-web", 405, "POST"),
            ("POST", CREATE, "text/plain", 415, "application/json"),
            ("POST", CREATE, "application/x-www-form-urlencoded", 415, "application/json"),
            ("POST", CREATE, "application/grpc+json", 415, "application/json"),
            ("POST", CREATE, "application/connect+json", 415, "application/json"),
            ("POST", STREAM, "application/json", 415, "application/connect+json"),
        ] {
            let client = client.with_header("content-type", content_type);
            let (got, headers, text) = read(client.send(verb, path, "").await).await;
            assert_eq!(got, status, "{verb} {path} {content_type}");
            assert!(text.contains(advice), "{text}");
            assert_eq!(headers.contains_key("allow"), status == 405);
            assert_eq!(headers.contains_key("accept-post"), status == 415);
        }
        let grpc = client.with_header("content-type", "application/grpc");
        let (status, headers, _) = read(grpc.send("POST", "/a.B/C", "").await).await;
        assert_eq!((status, &headers["grpc-status"]), (200, &12.into()));
    }
    let (status, text) =
        create(&curl(&service).with_header("content-type", "application/grpc"), "").await;
    assert!(status == 415 && text.to_string().contains("needs HTTP/2"));
    for (name, value) in [("connect-protocol-version", "2"), ("connect-timeout-ms", "soon")] {
        let (status, error) = create(&curl(&service).with_header(name, value), "{}").await;
        assert!(status == 400 && error["message"].to_string().contains(name), "{error}");
    }
}

#[tokio::test]
async fn broken_or_huge_http_is_refused_at_once() {
    let service = Service::start().await;
    let head = format!("POST {CREATE} HTTP/1.1\r\nhost: a\r\ncontent-type: application/json\r\n");
    let too_long = 17 << 20;
    for (request, status) in [
        ("snakes and ladders\r\n\r\n".to_owned(), "400"),
        (format!("{head}cookie: {}\r\n\r\n", "a".repeat(20_000)), "431"),
        (format!("{head}transfer-encoding: chunked\r\n\r\nzz\r\n"), "400"),
        (format!("{head}content-length: 999999999999\r\n\r\n"), "400"),
        (
            format!(
                "{head}content-encoding: gzip\r\nconnection: close\r\ncontent-length: 2\r\n\r\n{{}}"
            ),
            "400",
        ),
        (
            format!(
                "{head}connection: close\r\ncontent-length: {too_long}\r\n\r\n{}",
                " ".repeat(too_long)
            ),
            "400",
        ),
    ] {
        let reply = exchange(&service, request.as_bytes()).await;
        assert!(reply.starts_with(&format!("HTTP/1.1 {status}")), "{reply}");
    }
}

#[tokio::test]
async fn a_reply_has_the_date_and_a_401_names_its_scheme_in_both_versions_of_http() {
    let service = with_keys(&[]).start().await;
    for is_http_2 in [false, true] {
        let client = Client::new(service.address, Protocol::ConnectJson, is_http_2);
        let client = client.with_header("content-type", "application/json");
        for (key, status, challenge) in
            [(ACME, 200, None), ("wrong", 401, Some(r#"Bearer realm="snakeladder""#))]
        {
            let (got, headers, _) =
                read(client.with_key(key).send("POST", CREATE, "{}").await).await;
            let header = |name| headers.get(name).map(|value| value.to_str().unwrap());
            assert_eq!((got, header("www-authenticate")), (status, challenge));
            let date = httpdate::parse_http_date(header("date").unwrap()).unwrap();
            assert!(date.elapsed().unwrap() < PATIENCE);
        }
    }
}

#[tokio::test]
async fn a_stream_asks_a_proxy_not_to_buffer_it() {
    let service = Service::start().await;
    for content_type in
        ["application/connect+proto", "application/grpc-web+proto", "application/grpc-web-text"]
    {
        let client = curl(&service).with_header("content-type", content_type);
        let body: &[u8] = if content_type.ends_with("text") { b"AAAAAAA=" } else { &[0; 5] };
        let stream = client.send("POST", "/snakeladder.v1.FeedService/StreamFeed", body).await;
        assert_eq!(stream.headers()["x-accel-buffering"], "no", "{content_type}");
    }
}

#[tokio::test]
async fn health_is_checked_in_json_with_no_key() {
    let service = with_keys(&[]).start().await;
    let (status, _, text) =
        read(curl(&service).send("POST", "/grpc.health.v1.Health/Check", "{}").await).await;
    assert_eq!((status, &*text), (200, r#"{"status":"SERVING"}"#));
}

#[tokio::test]
async fn a_server_with_no_keys_refuses_the_pages_of_other_sites() {
    let service = Service::with(&["--allow-origin", "https://Example.com:443/"]).await;
    let own = service.address.to_string();
    for (origin, host, status) in [
        ("https://example.com", &*own, 200),
        (&format!("http://{own}"), &own, 200),
        ("http://localhost:50051", "localhost:50051", 200),
        ("http://[::1]:50051", "[::1]:50051", 200),
        ("https://other.example", &own, 403),
        ("https://example.com.other.example", &own, 403),
        ("http://example.com", &own, 403),
        ("null", &own, 403),
        ("http://localhost:8080", "localhost:50051", 403),
        // Another site can point its own name at this server.
        ("http://other.example:50051", "other.example:50051", 403),
    ] {
        let page = curl(&service).with_header("origin", origin).with_header("host", host);
        assert_eq!(create(&page, "{}").await.0, status, "{origin} to {host}");
    }
    assert_eq!(service.metric("games_in_memory"), 4.0);

    let over_http_2 = Client::new(service.address, Protocol::GrpcWeb, true);
    let own_page = over_http_2.with_header("origin", &format!("http://{own}"));
    own_page.open("ListPresets", &()).await.unwrap();
    assert_eq!(create(&over_http_2.with_header("origin", "null"), "").await.0, 403);
}

#[tokio::test]
async fn only_an_allowed_origin_gets_cors_and_it_can_read_refusals_too() {
    let flags = ["--allow-origin", "https://a.example", "--allow-origin", "https://b.example"];
    let service = with_keys(&flags).start().await;
    for (origin, is_allowed) in [("https://b.example", true), ("https://c.example", false)] {
        let page = curl(&service).with_header("origin", origin);
        let asking = page
            .with_header("access-control-request-method", "POST")
            .with_header("access-control-request-headers", "authorization,content-type");
        let preflight = asking.send("OPTIONS", CREATE, "").await;
        assert_eq!(preflight.status().is_success(), is_allowed);
        let (refused, made) = (
            page.send("POST", CREATE, "{}").await,
            page.with_key(ACME).send("POST", CREATE, "{}").await,
        );
        assert_eq!([refused.status(), made.status()], [401, 200]);
        for reply in [&preflight, &refused, &made] {
            let allowed = reply.headers().get("access-control-allow-origin");
            assert_eq!(allowed.map(|value| value.to_str().unwrap()), is_allowed.then_some(origin));
        }
        if is_allowed {
            assert_eq!(
                preflight.headers()["access-control-allow-headers"],
                "authorization,content-type"
            );
            assert_eq!(refused.headers()["access-control-expose-headers"], "*");
        }
    }
}

#[test]
fn an_origin_that_no_browser_would_send_stops_the_start() {
    for origin in ["example.com", "https://example.com/game", "https://*.example.com", "null"] {
        let error =
            refusal_to_start(Setup::on_sqlite().flags(&["--allow-origin", origin]).command());
        assert!(error.contains("--allow-origin") && error.contains("no path"), "{error}");
    }
}
