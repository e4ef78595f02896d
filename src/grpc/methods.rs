//! Every method that the server has, with its handler.

use std::{
    convert::Infallible,
    sync::{Arc, LazyLock},
};

use http::{Request, Response};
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
        board_service_server::BoardServiceServer, feed_service_server::FeedServiceServer,
        game_service_server::GameServiceServer, result_service_server::ResultServiceServer,
    },
};
use crate::{access::Caller, proto::DESCRIPTOR_SET};

/// A request has met its caller's limit before it gets here.
const NO_LIMIT: usize = usize::MAX;

const ALL_DESCRIPTORS: [&[u8]; 4] = [
    DESCRIPTOR_SET,
    tonic_health::pb::FILE_DESCRIPTOR_SET,
    tonic_reflection::pb::v1::FILE_DESCRIPTOR_SET,
    tonic_reflection::pb::v1alpha::FILE_DESCRIPTOR_SET,
];

static DESCRIPTORS: LazyLock<Vec<MethodDescriptor>> = LazyLock::new(|| {
    let mut pool = DescriptorPool::new();
    for set in ALL_DESCRIPTORS {
        pool.decode_file_descriptor_set(set).expect("generated descriptors decode");
    }
    pool.services().flat_map(|service| service.methods().collect::<Vec<_>>()).collect()
});

type Handling = BoxFuture<Response<Body>, Infallible>;

pub struct Method {
    pub descriptor: &'static MethodDescriptor,
    pub streams_requests: bool,
    pub streams_replies: bool,
    service: &'static str,
    handler: Arc<dyn Fn(Request<Body>) -> Handling + Send + Sync>,
}

impl Method {
    pub fn name(&self) -> &'static str {
        self.descriptor.name()
    }

    /// The full name of the method's service.
    pub fn service(&self) -> &'static str {
        self.service
    }

    /// `request` must be gRPC, and not compressed.
    pub fn call(&self, caller: Caller, mut request: Request<Body>) -> Handling {
        request.extensions_mut().insert(caller);
        (self.handler)(request)
    }
}

pub fn methods(handlers: Arc<Handlers>, health: HealthReporter) -> impl Iterator<Item = Method> {
    let services = [
        of(GameServiceServer::from_arc(handlers.clone()).max_decoding_message_size(NO_LIMIT)),
        of(BoardServiceServer::from_arc(handlers.clone()).max_decoding_message_size(NO_LIMIT)),
        of(FeedServiceServer::from_arc(handlers.clone()).max_decoding_message_size(NO_LIMIT)),
        of(ResultServiceServer::from_arc(handlers).max_decoding_message_size(NO_LIMIT)),
        of(HealthServer::new(HealthService::from_health_reporter(health))),
        of(reflection().build_v1().expect("generated descriptors decode")),
        of(reflection().build_v1alpha().expect("generated descriptors decode")),
    ];
    services.into_iter().flatten()
}

fn of<S>(service: S) -> Vec<Method>
where
    S: Service<Request<Body>, Future = Handling> + NamedService + Clone + Send + Sync + 'static,
{
    let handler = Arc::new(move |request| service.clone().call(request));
    let own = DESCRIPTORS.iter().filter(|method| method.parent_service().full_name() == S::NAME);
    let method = |descriptor: &'static MethodDescriptor| Method {
        descriptor,
        streams_requests: descriptor.is_client_streaming(),
        streams_replies: descriptor.is_server_streaming(),
        service: S::NAME,
        handler: handler.clone(),
    };
    own.map(method).collect()
}

fn reflection() -> tonic_reflection::server::Builder<'static> {
    // With google.rpc's error details, which tools then print in full.
    let sets = ALL_DESCRIPTORS.into_iter().chain([tonic_types::pb::FILE_DESCRIPTOR_SET]);
    let builder = tonic_reflection::server::Builder::configure().include_reflection_service(false);
    sets.fold(builder, |builder, set| builder.register_encoded_file_descriptor_set(set))
}
