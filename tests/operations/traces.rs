//! Spans, as a collector receives them.

use http::HeaderMap;
use opentelemetry_proto::tonic::trace::v1::span::SpanKind;
use snakeladder::proto::*;
use tokio::net::TcpListener;

use crate::{
    common::*,
    support::{client::Client, collector::*, *},
};

const PROTOCOLS: [&str; 3] = ["grpc", "http/protobuf", "http/json"];
const TRACE: &str = "0123456789abcdef0123456789abcdef";
const PARENT: &str = "00112233445566ff";
const SOON: (&str, &str) = ("OTEL_BSP_SCHEDULE_DELAY", "20");

async fn start(url: &str, protocol: &str, more: &[(&str, &str)]) -> Service {
    let setup = with_keys(&[]);
    let mut command = setup.command();
    command.env("OTEL_EXPORTER_OTLP_ENDPOINT", url).env("OTEL_EXPORTER_OTLP_PROTOCOL", protocol);
    command.envs(more.iter().copied());
    let service = setup.launch(command).await;
    service.until_ready(true).await;
    service
}

fn within_trace<T>(message: T, flags: &str) -> tonic::Request<T> {
    let mut request = tonic::Request::new(message);
    let parent = format!("00-{TRACE}-{PARENT}-{flags}");
    request.metadata_mut().insert("traceparent", parent.parse().unwrap());
    request
}

#[tokio::test]
async fn a_call_continues_its_callers_trace_over_each_protocol() {
    for protocol in PROTOCOLS {
        let mut collector = Collector::start(protocol).await;
        let more = [
            SOON,
            ("OTEL_RESOURCE_ATTRIBUTES", "region=north"),
            ("OTEL_EXPORTER_OTLP_HEADERS", "x-key=collectors-secret"),
            ("SNAKELADDER_LOG", "debug"),
        ];
        let service = start(&collector.url, protocol, &more).await;
        let caller = service.caller().with_key(ACME);
        caller.create("friday", endless(), &["ann", "bob"]).await;
        let roll = RollDiceRequest::default().with_game_id("friday").with_player_id("ann");
        caller.games().roll_dice(within_trace(roll.with_request_id("first"), "01")).await.unwrap();
        caller.get("none").await.unwrap_err();

        let Received { span, resource, headers } = collector.span_of("RollDice").await;
        assert_eq!([&span.trace_id, &span.parent_span_id].map(hex::encode), [TRACE, PARENT]);
        assert_eq!(span.kind(), SpanKind::Server);
        let keys = ["rpc.method", "rpc.status_code", "tenant", "game_id", "request_id"];
        assert_eq!(
            keys.map(|key| attribute(&span.attributes, key)),
            ["snakeladder.v1.GameService/RollDice", "OK", "acme", "friday", "first"]
        );
        assert_eq!(
            ["service.name", "region"].map(|key| attribute(&resource, key)),
            ["snakeladder", "north"]
        );
        assert_eq!(headers["x-key"], "collectors-secret");

        let refused = collector.span_of("GetGame").await.span;
        assert_eq!(attribute(&refused.attributes, "rpc.status_code"), "NOT_FOUND");
        assert!(refused.parent_span_id.is_empty() && refused.trace_id != span.trace_id);
        assert!(!format!("{:?}", collector.received.borrow()).contains(ACME));
        assert!(service.logged(TRACE).await.contains("RollDice"));
        assert!(!stop(service).await.contains("collectors-secret"));
    }
}

#[tokio::test]
async fn a_span_names_its_protocol_and_blames_the_server_only_for_its_own_faults() {
    let mut collector = Collector::start("grpc").await;
    let service = start(&collector.url, "grpc", &[SOON]).await;
    service.caller().with_key(ACME).get("none").await.unwrap_err();
    let late = Client::json(service.address).with_key(ACME).with_timeout(0);
    late.call::<ListGamesResponse>("ListGames", &ListGamesRequest::default()).await.unwrap_err();

    let refused = collector.span_of("GetGame").await.span.attributes;
    assert_eq!(attribute(&refused, "rpc.system.name"), "grpc");
    assert!(refused.iter().all(|attribute| attribute.key != "error.type"));

    let failed = collector.span_of("ListGames").await.span.attributes;
    assert_eq!(
        ["rpc.system.name", "error.type"].map(|key| attribute(&failed, key)),
        ["connectrpc", "DEADLINE_EXCEEDED"]
    );
}

#[tokio::test]
async fn a_shutdown_sends_the_queued_spans_that_were_sampled() {
    for protocol in PROTOCOLS {
        let mut collector = Collector::start(protocol).await;
        let more = [("OTEL_BSP_SCHEDULE_DELAY", "3600000"), ("OTEL_SERVICE_NAME", "games")];
        let service = start(&collector.url, protocol, &more).await;
        let caller = service.caller().with_key(ACME);
        caller.games().list_games(within_trace(ListGamesRequest::default(), "00")).await.unwrap();
        caller.create("friday", endless(), &[]).await;
        assert!(collector.received.borrow().is_empty());

        stop(service).await;
        assert_eq!(
            attribute(&collector.span_of("CreateGame").await.resource, "service.name"),
            "games"
        );
        assert_eq!(collector.received.borrow().len(), 1);
    }
}

#[tokio::test]
async fn a_collector_that_never_answers_holds_up_no_call_and_no_shutdown() {
    for protocol in PROTOCOLS {
        let silent = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("http://{}", silent.local_addr().unwrap());
        // Longer than the test's patience, so a wait for the collector would fail it.
        let more =
            [SOON, ("OTEL_EXPORTER_OTLP_TIMEOUT", "3600000"), ("OTEL_BSP_MAX_QUEUE_SIZE", "4")];
        let service = start(&url, protocol, &more).await;
        let caller = service.caller().with_key(ACME);
        caller.create("game", scripted(20, &[1]), &["ann", "bob"]).await;
        let _export = silent.accept().await.unwrap();
        caller.play_out("game").await;
        service.logged("SpanDroppingStarted").await;
        stop(service).await;
    }
}

#[tokio::test]
async fn the_standard_switches_turn_traces_off() {
    for switch in [("OTEL_SDK_DISABLED", "true"), ("OTEL_TRACES_EXPORTER", "none")] {
        let collector = Collector::start("grpc").await;
        let service = start(&collector.url, "grpc", &[switch]).await;
        service.caller().with_key(ACME).create("game", endless(), &[]).await;
        stop(service).await;
        assert!(collector.received.borrow().is_empty());
    }
}

/// The headers with which a call's span reaches the collector, and all that the service logged.
async fn export(
    collector: &mut Collector,
    url: &str,
    protocol: &str,
    more: &[(&str, &str)],
) -> (HeaderMap, String) {
    let service = start(url, protocol, &[&[SOON], more].concat()).await;
    service.caller().with_key(ACME).create("game", endless(), &[]).await;
    (collector.span_of("CreateGame").await.headers, stop(service).await)
}

#[tokio::test]
async fn each_protocol_is_sent_in_its_own_form_and_gzipped_on_request() {
    let types = ["application/grpc", "application/x-protobuf", "application/json"];
    for (protocol, content_type) in PROTOCOLS.into_iter().zip(types) {
        let mut collector = Collector::start(protocol).await;
        let url = collector.url.clone();
        let more =
            [("OTEL_EXPORTER_OTLP_COMPRESSION", "gzip"), ("OTEL_EXPORTER_OTLP_TIMEOUT", "0")];
        let (headers, _) = export(&mut collector, &url, &protocol.to_uppercase(), &more).await;
        assert_eq!(headers["content-type"], content_type);
        assert!(is_gzipped(&headers), "{headers:?}");
    }
}

#[tokio::test]
async fn a_grpc_endpoint_needs_no_scheme() {
    for prefix in ["", "dns:///"] {
        let mut collector = Collector::start("grpc").await;
        let target = collector.url.replace("http://", prefix);
        let more = [("OTEL_EXPORTER_OTLP_INSECURE", "true")];
        let (headers, _) = export(&mut collector, &target, "", &more).await;
        assert_eq!(headers["content-type"], "application/grpc");
    }
    for socket in ["unix:collector.sock", "unix:///no/such/collector.sock"] {
        stop(start(socket, "grpc", &[]).await).await;
    }
}

#[tokio::test]
async fn a_valid_setting_that_is_not_built_in_costs_only_a_warning() {
    let mut collector = Collector::start("grpc").await;
    let url = collector.url.clone();
    let more = [
        ("OTEL_EXPORTER_OTLP_COMPRESSION", "zstd"),
        ("OTEL_TRACES_SAMPLER", "parentbased_jaeger_remote"),
    ];
    let (_, log) = export(&mut collector, &url, "grpc", &more).await;
    for (_, value) in more {
        assert!(log.lines().any(|line| line.contains("WARN") && line.contains(value)), "{log}");
    }
}

#[test]
fn a_setting_that_means_nothing_stops_the_start() {
    for (name, value) in [("PROTOCOL", "http/xml"), ("ENDPOINT", "ftp://127.0.0.1:4317")] {
        let (setup, name) = (Setup::on_sqlite(), format!("OTEL_EXPORTER_OTLP_{name}"));
        let mut command = setup.command();
        command.env("OTEL_EXPORTER_OTLP_ENDPOINT", "http://127.0.0.1:1").env(&name, value);
        assert!(refusal_to_start(command).contains(&format!("{name} must be")));
    }
}
