//! The front door: one stack of `tower` layers that every request passes, whatever its protocol.

mod admit;
mod asset;
mod compression;
mod connect;
mod deadline;
mod decode;
mod envelope;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod json;
mod locales;
mod middleware;
mod observe;
mod openapi;
mod origin;
mod page;
mod protocol;
mod reply;
mod request_body;
mod route;
mod site;
#[cfg(test)]
mod tests;
mod trace;
mod unread;
mod web;
mod weight;
mod wire;

use std::sync::Arc;

use bytes::Bytes;
use http::Request;
use tonic::body::Body;
use tonic_health::server::HealthReporter;
use tower::ServiceBuilder;

pub use origin::Origin;
pub use reply::Reply;
pub use site::Site;

use self::{
    middleware::{Answer, Next, from_fn, with_state},
    origin::Origins,
    page::WebPage,
    protocol::Protocol,
    request_body::RequestBody,
    route::{Route, Routes},
};
use crate::{
    access::{Authenticator, Caller, Connection, Limits},
    grpc::Handlers,
    metrics::Metrics,
    workers::Workers,
};

/// What the layers work with.
pub struct Context {
    pub handlers: Arc<Handlers>,
    pub workers: Arc<Workers>,
    pub authenticator: Authenticator,
    pub limits: Arc<Limits>,
    pub metrics: Arc<Metrics>,
    pub health: HealthReporter,
    pub allowed_origins: Vec<Origin>,
    pub page: Option<Site>,
    /// Whether the calls' spans are exported.
    pub is_traced: bool,
}

/// A request for a method that exists, in a protocol that the method can speak.
struct Call {
    route: Arc<Route>,
    protocol: Protocol,
    connection: Arc<Connection>,
    /// The box keeps a call small, since every layer moves it.
    request: Box<Request<Body>>,
}

/// A call whose caller may make it, and has room to.
struct Admitted {
    call: Call,
    caller: Caller,
}

pub struct Stack(Next<Request<Body>>);

impl Stack {
    /// A request passes the layers from the top down, and its reply from the bottom up.
    ///
    /// Each guard comes before what it protects: nothing is read for a caller who is not admitted,
    /// and nothing is inflated or parsed that is not charged for. The protocols part ways above the
    /// guards, so all of them meet the same ones.
    pub fn new(context: Context) -> Self {
        let (origins, routes) = (Arc::new(Origins::new(&context)), Arc::new(Routes::new(&context)));
        let (page, context) = (Arc::new(WebPage::new(&context)), Arc::new(context));
        let stack = ServiceBuilder::new()
            // Bounds the replies that an address with no tenant's credential leaves unread.
            .layer(with_state(context.clone(), unread::charge))
            // Turns away other sites' pages (403), and answers CORS for those that are allowed.
            .layer(with_state(origins, origin::check))
            // Answers a browser's GET for a file of the page.
            .layer(with_state(page, page::serve))
            // Answers a GET for the OpenAPI document.
            .layer(from_fn(openapi::serve))
            // Finds the method and the protocol (404, 405, 415).
            .layer(with_state(routes, route::find))
            // Gives gRPC's replies the form of gRPC-Web or of Connect.
            .layer(from_fn(protocol::translate))
            // Traces, counts and logs the call. Below here a refusal is an error.
            .layer(with_state(context.clone(), observe::observe))
            // Ends the call, or its stream, when the caller's timeout is up.
            .layer(from_fn(deadline::enforce))
            // Identifies the caller, takes its share of the limits, and checks what it may call.
            .layer(with_state(context.clone(), admit::admit))
            // Prints replies as JSON, if the request was.
            .layer(with_state(context.clone(), json::print_replies))
            // Reads the request within the budget of memory, and makes it plain protobuf.
            .layer(with_state(context.clone(), decode::decode))
            // Lines up the heavy calls of a game's tokens, once their requests have arrived.
            .layer(with_state(context.clone(), admit::line_up))
            .service(Next::new(route::dispatch));
        Self(stack)
    }

    pub fn call<B>(&self, request: Request<B>, connection: Arc<Connection>) -> Answer
    where
        B: http_body::Body<Data = Bytes, Error: Into<tower::BoxError>> + Unpin + Send + 'static,
    {
        let version = request.version();
        let mut request = request.map(|body| Body::new(RequestBody::new(body, version)));
        request.extensions_mut().insert(connection);
        self.0.run(request)
    }
}
