//! Every method that the server has, found by its path.

use std::{
    collections::HashMap,
    convert::Infallible,
    sync::{Arc, LazyLock},
};

use http::{Request, Response};
use prometheus_client::metrics::{counter::Counter, histogram::Histogram};
use prost_reflect::{DescriptorPool, MethodDescriptor};
use tonic::{
    body::Body,
    codegen::{BoxFuture, Service},
    server::NamedService,
};
use tonic_health::{
    pb::health_server::HealthServer,
    server::{HealthReporter, HealthService},
};

use super::{
    Handlers,
    generated::{
        board_service_server::BoardServiceServer, game_service_server::GameServiceServer,
        result_service_server::ResultServiceServer,
    },
};
use crate::{
    metrics::Metrics,
    proto::{DESCRIPTOR_SET, MAX_MESSAGE_BYTES},
};

/// A method that is not listed, as one added later will not be, is closed to seat tokens.
const OPEN_TO_SEATS: [&str; 7] =
    ["RollDice", "LeaveGame", "GetGame", "StreamEvents", "ExportGame", "GetOdds", "RenderBoard"];

/// How the names of the methods that change nothing begin.
const READS: [&str; 6] = ["Get", "List", "Export", "Render", "Analyze", "Generate"];

/// For the requests that anyone may send.
const MOST_BYTES_WITHOUT_KEY: usize = 4 << 10;

const ALL_DESCRIPTORS: [&[u8]; 4] = [
    DESCRIPTOR_SET,
    tonic_health::pb::FILE_DESCRIPTOR_SET,
    tonic_reflection::pb::v1::FILE_DESCRIPTOR_SET,
    tonic_reflection::pb::v1alpha::FILE_DESCRIPTOR_SET,
];

static METHODS: LazyLock<Vec<MethodDescriptor>> = LazyLock::new(|| {
    let mut pool = DescriptorPool::new();
    for set in ALL_DESCRIPTORS {
        pool.decode_file_descriptor_set(set).expect("generated descriptors decode");
    }
    pool.services().flat_map(|service| service.methods().collect::<Vec<_>>()).collect()
});

type Call = BoxFuture<Response<Body>, Infallible>;
type Dispatch = Arc<dyn Fn(Request<Body>) -> Call + Send + Sync>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Health,
    Reflection,
    Keys,
    KeysAndSeats,
}

pub struct Route {
    pub name: &'static str,
    pub method: MethodDescriptor,
    pub access: Access,
    pub is_read: bool,
    pub dispatch: Dispatch,
    // Looked up once, and not on every call.
    pub successes: Counter,
    pub seconds: Histogram,
}

pub fn all(
    handlers: Arc<Handlers>,
    health: HealthReporter,
    metrics: &Metrics,
) -> HashMap<String, Route> {
    let (large, small) = (MAX_MESSAGE_BYTES, MOST_BYTES_WITHOUT_KEY);
    let games = GameServiceServer::from_arc(handlers.clone());
    let boards = BoardServiceServer::from_arc(handlers.clone());
    let results = ResultServiceServer::from_arc(handlers);
    let health = HealthServer::new(HealthService::from_health_reporter(health));
    let v1 = reflection().build_v1().expect("generated descriptors decode");
    let v1alpha = reflection().build_v1alpha().expect("generated descriptors decode");
    let services = [
        routes(games.max_decoding_message_size(large), Access::Keys, metrics),
        routes(boards.max_decoding_message_size(large), Access::Keys, metrics),
        routes(results.max_decoding_message_size(large), Access::Keys, metrics),
        routes(health.max_decoding_message_size(small), Access::Health, metrics),
        routes(v1.max_decoding_message_size(small), Access::Reflection, metrics),
        routes(v1alpha.max_decoding_message_size(small), Access::Reflection, metrics),
    ];
    services.into_iter().flatten().collect()
}

fn routes<S>(service: S, access: Access, metrics: &Metrics) -> Vec<(String, Route)>
where
    S: Service<Request<Body>, Future = Call> + NamedService + Clone + Send + Sync + 'static,
{
    let dispatch: Dispatch = Arc::new(move |request| service.clone().call(request));
    let methods = METHODS.iter().filter(|method| method.parent_service().full_name() == S::NAME);
    let routes = methods.map(|method| {
        let name = method.name();
        let route = Route {
            name,
            method: method.clone(),
            access: if OPEN_TO_SEATS.contains(&name) { Access::KeysAndSeats } else { access },
            is_read: READS.iter().any(|verb| name.starts_with(verb)),
            dispatch: dispatch.clone(),
            successes: metrics.calls.get_or_create_owned(&[("method", name), ("code", "OK")]),
            seconds: metrics.call_seconds.get_or_create_owned(&[("method", name)]),
        };
        (format!("/{}/{name}", S::NAME), route)
    });
    routes.collect()
}

fn reflection() -> tonic_reflection::server::Builder<'static> {
    // With google.rpc's error details, which tools then print in full.
    let sets = ALL_DESCRIPTORS.into_iter().chain([tonic_types::pb::FILE_DESCRIPTOR_SET]);
    let builder = tonic_reflection::server::Builder::configure().include_reflection_service(false);
    sets.fold(builder, |builder, set| builder.register_encoded_file_descriptor_set(set))
}
