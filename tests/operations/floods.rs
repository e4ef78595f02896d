//! Floods against the default limits. The cap on memory is the manifests' own, held against the
//! peak of resident memory, which is what a container is killed for.

use std::process::Command;

use bytes::Bytes;
use futures_util::{StreamExt, future::try_join_all, stream};
use hyper::body::Incoming;
use prost::Message;
use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit, setrlimit};
use snakeladder::proto::{ErrorReason as Reason, *};

use crate::{
    common::*,
    connections::connect,
    support::{wire::*, *},
};

const STREAMS: usize = 20_000;

fn peak_mib(service: &Service) -> u64 {
    memory_kib(service.pid(), "VmHWM") >> 10
}

async fn assert_well(service: &Service) {
    let manifest = read_project_file("deploy/kubernetes/base/deployment.yaml");
    let (_, limits) = manifest.split_once("limits:").unwrap();
    let (cap, _) = limits.split_once("memory: ").unwrap().1.split_once("Mi").unwrap();
    let peak = peak_mib(service);
    println!("peak memory: {peak} MiB");
    assert!(peak < cap.parse().unwrap());

    until_metric(service, "streams", 0.0).await;
    let caller = service.caller();
    let game = caller.create("", scripted(6, &[3]), &["ann", "bob"]).await;
    let events = caller.watch(&game.uid, 0).await.unwrap();
    caller.play_out(&game.uid).await;
    assert_eq!(events.rest().await.len(), 8);
}

/// Sends requests of 16 MiB, 32 at once. Each has this many empty players, which swell in memory.
async fn send_largest_requests(service: &Service, players: usize) {
    let mut bytes = CreateGameRequest::default()
        .with_players([Player::default()])
        .encode_to_vec()
        .repeat(players);
    let rest = "x".repeat((16 << 20) - 5 - bytes.len());
    bytes.extend(CreateGameRequest::default().with_game_id(rest).encode_to_vec());
    let bytes = Bytes::from(bytes);
    let send = async |_| {
        let wire = Wire::to(service.address).await;
        reason(&wire.call("GameService/CreateGame", encoded(bytes.clone())).await)
    };
    let reasons: Vec<_> = stream::iter(0..96).map(send).buffer_unordered(32).collect().await;
    assert!(reasons.contains(&Reason::Overloaded));
    assert!(reasons.iter().all(|why| [Reason::Overloaded, Reason::InvalidField].contains(why)));
    assert_eq!(send(0).await, Reason::InvalidField, "the budget is free again");
}

/// Opens as many streams as the limit allows on a long game, and reads none of them.
async fn stall_streams(service: &Service) -> Vec<http::Response<Incoming>> {
    let caller = service.caller();
    caller.create("long", scripted(1000, &[1]), &["bot-1", "bot-2"]).await;
    caller.watch("long", 0).await.unwrap().rest().await;
    until_metric(service, "streams", 0.0).await;
    let request = StreamEventsRequest::default().with_game_id("long");
    let open = async |wire: &Wire| wire.call("GameService/StreamEvents", message(&request)).await;
    let mut streams = Vec::new();
    for _ in 0..STREAMS / 400 {
        let wire = Wire::stalled(service.address).await;
        for _ in 0..4 {
            streams.extend(try_join_all((0..100).map(|_| open(&wire))).await.unwrap());
            // This waits behind the streams' own reads of the store, so that their buffers fill.
            assert_eq!(reason(&caller.get("none").await), Reason::GameNotFound);
        }
    }
    assert_eq!(reason(&open(&Wire::to(service.address).await).await), Reason::Overloaded);
    streams
}

#[tokio::test]
async fn a_flood_of_the_largest_requests_is_shed() {
    let service = Service::start().await;
    send_largest_requests(&service, 0).await;
    assert_well(&service).await;
}

#[tokio::test]
async fn a_flood_of_streams_is_shed() {
    let service = Service::start().await;
    let caller = service.caller();
    caller.create("game", endless(), &["ann", "bob"]).await;
    let wire = Wire::to(service.address).await;
    let request = StreamEventsRequest::default().with_game_id("game").with_after_sequence(4);
    let open = |_| wire.call("GameService/StreamEvents", message(&request));
    let flood = stream::iter(0..STREAMS + 2000).map(open).buffer_unordered(200);
    let outcomes: Vec<_> = flood.collect().await;
    let shed = outcomes.iter().filter(|outcome| outcome.is_err());
    assert_eq!(Vec::from_iter(shed.map(reason)), [Reason::Overloaded; 2000]);
    caller.roll("game", "ann").await.unwrap();
    drop((outcomes, wire));
    assert_well(&service).await;
}

#[tokio::test]
#[ignore = "takes minutes, and 11,000 open files"]
async fn every_flood_at_once_fits_the_manifests_memory() {
    let most = getrlimit(Resource::Nofile).maximum;
    setrlimit(Resource::Nofile, Rlimit { current: most, maximum: most }).unwrap();
    // On SQLite, the store's memory is the process's too.
    let service = Setup::on_sqlite().start().await;
    let report = |step| println!("{step}: {} MiB", peak_mib(&service));
    report("at rest");
    let caller = service.caller();
    let create = |_| caller.create("", GameSettings::default(), &["ann", "bob"]);
    stream::iter(0..20_000).map(create).buffer_unordered(200).count().await;
    report("with a full cache");
    let streams = stall_streams(&service).await;
    report("and stalled streams");
    let connect = async |_| {
        let wire = Wire::to(service.address).await;
        wire.call("BoardService/ListPresets", message(&())).await.unwrap();
        wire
    };
    let idle: Vec<_> = stream::iter(0..9_850).map(connect).buffer_unordered(50).collect().await;
    report("and idle connections");
    for players in [0, 1_500_000] {
        send_largest_requests(&service, players).await;
        report("and the largest requests");
    }
    drop((streams, idle));
    assert_well(&service).await;
}

async fn start_with_ulimit(arguments: &str) -> Service {
    let setup = Setup::new();
    let (serve, mut limited) = (setup.command(), Command::new("sh"));
    limited
        .args(["-c", &format!(r#"ulimit {arguments} && exec "$@""#), "sh"])
        .arg(serve.get_program());
    limited
        .args(serve.get_args())
        .envs(serve.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let service = setup.launch(limited).await;
    service.until_ready(true).await;
    service
}

#[tokio::test]
async fn a_soft_limit_on_open_files_is_raised() {
    let service = start_with_ulimit("-S -n 128").await;
    let _idle = connect(&service, 150).await;
    until_metric(&service, "connections", 150.0).await;
}

#[tokio::test]
async fn connections_leave_descriptors_for_the_store_and_the_probes() {
    let service = start_with_ulimit("-n 128").await;
    service.logged("the limit on open files cuts --max-connections").await;

    let caller = service.caller();
    caller.create("game", endless(), &["ann", "bob"]).await;
    let idle = connect(&service, 199).await;
    until_metric(&service, "refused_connections_total", 136.0).await;
    caller.roll("game", "ann").await.unwrap();
    drop(idle);
    until_metric(&service, "connections", 1.0).await;
    assert_well(&service).await;
}

#[tokio::test]
async fn running_out_of_descriptors_ends_nothing() {
    let service = with_keys(&[]).start().await;
    let caller = service.caller().with_key(ACME);
    caller.create("game", endless(), &["ann", "bob"]).await;
    let pid = Pid::from_raw(service.pid() as i32);
    let few = Rlimit { current: Some(64), maximum: Some(64) };
    prlimit(pid, Resource::Nofile, few).unwrap();

    let idle = connect(&service, 100).await;
    assert!(service.logged("cannot take connections").await.contains("os error 24"));
    caller.roll("game", "ann").await.unwrap();
    drop(idle);
    service.caller().with_key(ACME).roll("game", "bob").await.unwrap();
    until_metric(&service, "broken_files", 0.0).await;
}
