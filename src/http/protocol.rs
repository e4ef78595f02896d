//! The protocols that a call can come in. Its content type says which.

use futures_util::TryFutureExt;
use http::{HeaderMap, HeaderValue, header::CONTENT_TYPE};

use super::{Answer, Call, Next, connect, web};
use crate::grpc::Method;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Grpc,
    GrpcWeb,
    /// gRPC-Web in base64.
    GrpcWebText,
    ConnectUnary(Codec),
    ConnectStream(Codec),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Codec {
    Proto,
    Json,
}

/// The first of each protocol's is the one that it is known by.
const CONTENT_TYPES: [(&str, Protocol); 9] = [
    ("application/grpc", Protocol::Grpc),
    ("application/json", Protocol::ConnectUnary(Codec::Json)),
    ("application/proto", Protocol::ConnectUnary(Codec::Proto)),
    ("application/connect+json", Protocol::ConnectStream(Codec::Json)),
    ("application/connect+proto", Protocol::ConnectStream(Codec::Proto)),
    ("application/grpc-web+proto", Protocol::GrpcWeb),
    ("application/grpc-web", Protocol::GrpcWeb),
    ("application/grpc-web-text+proto", Protocol::GrpcWebText),
    ("application/grpc-web-text", Protocol::GrpcWebText),
];

impl Protocol {
    pub fn of(headers: &HeaderMap) -> Option<Self> {
        let with_parameters = headers.get(CONTENT_TYPE)?.to_str().ok()?;
        let name = with_parameters.split(';').next()?.trim();
        match CONTENT_TYPES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, protocol)) => Some(*protocol),
            // A gRPC client puts its codec's name here, and protobuf's codecs go by many names.
            None => (name.strip_prefix("application/grpc+")? != "json").then_some(Self::Grpc),
        }
    }

    pub fn content_type(self) -> &'static str {
        CONTENT_TYPES.iter().find(|(_, protocol)| *protocol == self).expect("each is listed").0
    }

    pub fn content_types_for(method: &Method) -> String {
        let usable = CONTENT_TYPES.iter().filter(|(_, protocol)| protocol.can_carry(method));
        Vec::from_iter(usable.map(|(name, _)| *name)).join(", ")
    }

    pub fn can_carry(self, method: &Method) -> bool {
        match self {
            Self::Grpc | Self::GrpcWeb | Self::GrpcWebText => true,
            Self::ConnectUnary(_) => !method.streams_replies,
            Self::ConnectStream(_) => method.streams_replies,
        }
    }

    pub fn is_json(self) -> bool {
        matches!(self, Self::ConnectUnary(Codec::Json) | Self::ConnectStream(Codec::Json))
    }

    /// The header that names a request's compression, and the one that lists what is supported.
    pub fn encoding_headers(self) -> (&'static str, &'static str) {
        match self {
            Self::Grpc | Self::GrpcWeb | Self::GrpcWebText => {
                ("grpc-encoding", "grpc-accept-encoding")
            }
            Self::ConnectUnary(_) => ("content-encoding", "accept-encoding"),
            Self::ConnectStream(_) => ("connect-content-encoding", "connect-accept-encoding"),
        }
    }
}

pub fn translate(call: Call, next: &Next<Call>) -> Answer {
    let is_stream = call.route.method.streams_replies;
    let answer: Answer = match call.protocol {
        Protocol::Grpc => return next.run(call),
        Protocol::GrpcWeb | Protocol::GrpcWebText => Box::pin(web::adapt(call, next.clone())),
        Protocol::ConnectUnary(_) => Box::pin(connect::adapt_unary(call, next.clone())),
        Protocol::ConnectStream(_) => Box::pin(connect::adapt_stream(call, next.clone())),
    };
    if !is_stream {
        return answer;
    }
    Box::pin(answer.map_ok(|mut response| {
        // Without this, nginx holds a stream's messages back until its buffer is full.
        response.headers_mut().insert("x-accel-buffering", HeaderValue::from_static("no"));
        response
    }))
}
