//! A call's span. Its ids go on the call's log lines and, if there are traces, to the collector.

use opentelemetry::{
    Context,
    propagation::TextMapPropagator,
    trace::{Status, TraceContextExt},
};
use opentelemetry_http::HeaderExtractor;
use opentelemetry_sdk::propagation::TraceContextPropagator;
use tonic::Code;
use tracing::{Span, field::Empty};
use tracing_opentelemetry::OpenTelemetrySpanExt;

use super::{Call, Protocol};
use crate::{grpc::Method, store::Tenant};

/// It costs nothing unless every call is logged.
pub fn for_logs(method: &Method) -> Span {
    tracing::debug_span!("call", method = method.name(), game_id = Empty, request_id = Empty)
}

/// Follows OpenTelemetry's conventions for RPC, and continues the caller's `traceparent`.
pub fn exported(call: &Call) -> Span {
    let method = &call.route.method;
    let span = tracing::error_span!(
        "call",
        method = method.name(),
        game_id = Empty,
        request_id = Empty,
        trace_id = Empty,
        otel.kind = "server",
    );
    let headers = HeaderExtractor(call.request.headers());
    _ = span
        .set_parent(TraceContextPropagator::new().extract_with_context(&Context::new(), &headers));
    let full_name = format!("{}/{}", method.service(), method.name());
    let context = span.context();
    context.span().update_name(full_name.clone());
    span.record("trace_id", context.span().span_context().trace_id().to_string());
    let system = match call.protocol {
        Protocol::ConnectUnary(_) | Protocol::ConnectStream(_) => "connectrpc",
        Protocol::Grpc | Protocol::GrpcWeb | Protocol::GrpcWebText => "grpc",
    };
    span.set_attribute("rpc.system.name", system);
    span.set_attribute("rpc.method", full_name);
    span
}

pub fn note_tenant(tenant: &Tenant) {
    Span::current().set_attribute("tenant", tenant.as_str().to_owned());
}

pub fn note_outcome(code: Code, name: &'static str) {
    use Code::*;
    let span = Span::current();
    span.set_attribute("rpc.status_code", name);
    // The other codes are the caller's mistakes.
    if matches!(
        code,
        Unknown | DeadlineExceeded | Unimplemented | Internal | Unavailable | DataLoss
    ) {
        span.set_attribute("error.type", name);
        span.set_status(Status::error(name));
    }
}
