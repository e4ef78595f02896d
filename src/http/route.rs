//! Finds the method that a request names, and in the end calls it.

use std::{convert::Infallible, sync::Arc};

use foldhash::HashMap;
use http::{HeaderValue, Request, Response, StatusCode, Version, header::ALLOW};
use tonic::{Status, body::Body};

use super::{
    Admitted, Answer, Call, Context, Next, Protocol, Reply, middleware::answer,
    observe::MethodMetrics, reply::plain_text,
};
use crate::{
    access::Policy,
    grpc::{self, Method},
};

pub struct Route {
    pub method: Method,
    pub policy: Policy,
    pub metrics: MethodMetrics,
}

pub struct Routes(HashMap<String, Arc<Route>>);

impl Routes {
    pub fn new(context: &Context) -> Self {
        let route = |method: Method| {
            let path = format!("/{}/{}", method.service(), method.name());
            let policy = Policy::of(method.descriptor.full_name());
            let metrics = MethodMetrics::new(method.name(), &context.metrics);
            (path, Arc::new(Route { method, policy, metrics }))
        };
        Self(grpc::methods(context.handlers.clone(), context.health.clone()).map(route).collect())
    }
}

pub fn find(routes: &Arc<Routes>, mut request: Request<Body>, next: &Next<Call>) -> Answer {
    let protocol = Protocol::of(request.headers());
    let Some(route) = routes.0.get(request.uri().path()) else {
        return answer(not_found(protocol));
    };
    if request.method() != http::Method::POST {
        let mut refusal =
            plain_text(StatusCode::METHOD_NOT_ALLOWED, "a method is called with POST");
        refusal.headers_mut().insert(ALLOW, HeaderValue::from_static("POST"));
        return answer(refusal);
    }
    let Some(protocol) = protocol.filter(|protocol| protocol.can_carry(&route.method)) else {
        return answer(unsupported(&route.method));
    };
    if protocol == Protocol::Grpc && request.version() != Version::HTTP_2 {
        let advice = "application/grpc needs HTTP/2; over HTTP/1.1, use Connect or gRPC-Web";
        return answer(plain_text(StatusCode::UNSUPPORTED_MEDIA_TYPE, advice));
    }
    let connection = request.extensions_mut().remove().expect("the stack notes the connection");
    next.run(Call { route: route.clone(), protocol, connection, request: Box::new(request) })
}

pub fn dispatch(Admitted { call, caller }: Admitted) -> Answer<Infallible, Body> {
    call.route.method.call(caller, *call.request)
}

fn not_found(protocol: Option<Protocol>) -> Response<Reply> {
    if protocol == Some(Protocol::Grpc) {
        return Status::unimplemented("there is no such method; reflection lists them").into_http();
    }
    let advice = "there is no such method; a path is like /snakeladder.v1.GameService/GetGame";
    plain_text(StatusCode::NOT_FOUND, advice)
}

fn unsupported(method: &Method) -> Response<Reply> {
    let types = Protocol::content_types_for(method);
    let advice = format!("the content-type of {} must be one of: {types}", method.name());
    let mut refusal = plain_text(StatusCode::UNSUPPORTED_MEDIA_TYPE, &advice);
    let types = HeaderValue::try_from(types).expect("content types fit in a header");
    refusal.headers_mut().insert("accept-post", types);
    refusal
}
