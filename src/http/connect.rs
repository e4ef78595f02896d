//! Gives gRPC's replies the form of the Connect protocol: <https://connectrpc.com/docs/protocol>.
//!
//! Connect has no trailers. A unary call's outcome is its HTTP status, and a stream's is a last
//! message in JSON.

use std::{convert::Infallible, sync::LazyLock};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use bytes::Bytes;
use http::{
    HeaderMap, HeaderValue, Response, StatusCode,
    header::{CONTENT_TYPE, RETRY_AFTER, WWW_AUTHENTICATE},
};
use http_body::Frame;
use http_body_util::{BodyExt, Full};
use prost::Message;
use prost_reflect::{DescriptorPool, DynamicMessage};
use serde_json::{Map, Value, json};
use tonic::{Code, Status, body::Body};
use tonic_types::StatusExt;

use super::{
    Call, Next, Reply,
    envelope::{END_OF_STREAM, Envelope, PREFIX_BYTES},
};
use crate::{error::Error, grpc, rules::Faults};

const VERSION: &str = "connect-protocol-version";
/// HTTP requires one with every 401.
const CHALLENGE: HeaderValue = HeaderValue::from_static(r#"Bearer realm="snakeladder""#);

static ERROR_DETAILS: LazyLock<DescriptorPool> = LazyLock::new(|| {
    let mut pool = DescriptorPool::global();
    pool.decode_file_descriptor_set(tonic_types::pb::FILE_DESCRIPTOR_SET)
        .expect("generated descriptors decode");
    pool
});

pub async fn adapt_unary(call: Call, next: Next<Call>) -> Result<Response<Reply>, Infallible> {
    let content_type = call.protocol.content_type();
    let message = async {
        let reply = call_grpc(call, next).await?.collect().await?;
        reply.trailers().map_or(Ok(()), check_status)?;
        Ok::<_, Status>(reply.to_bytes().slice(PREFIX_BYTES..))
    };
    Ok(match message.await {
        Ok(message) => response(content_type, HeaderMap::new(), Body::new(Full::new(message))),
        Err(status) => {
            let body = Body::new(Full::from(error(&status).to_string()));
            let mut response = response("application/json", headers(&status), body);
            *response.status_mut() = http_status(status.code());
            if status.code() == Code::Unauthenticated {
                response.headers_mut().insert(WWW_AUTHENTICATE, CHALLENGE);
            }
            response
        }
    })
}

pub async fn adapt_stream(call: Call, next: Next<Call>) -> Result<Response<Reply>, Infallible> {
    let content_type = call.protocol.content_type();
    Ok(match call_grpc(call, next).await {
        Ok(reply) => {
            let body = reply.map_frame(|frame| match frame.trailers_ref() {
                Some(trailers) => Frame::data(end_of_stream(check_status(trailers))),
                None => frame,
            });
            response(content_type, HeaderMap::new(), Body::new(body))
        }
        Err(status) => {
            let headers = headers(&status);
            response(content_type, headers, Body::new(Full::new(end_of_stream(Err(status)))))
        }
    })
}

async fn call_grpc(call: Call, next: Next<Call>) -> Result<Reply, Status> {
    if call.request.headers().get(VERSION).is_some_and(|version| version != "1") {
        return Err(Error::from(Faults::one(VERSION, "must be 1")).into());
    }
    let Ok(response) = next.run(call).await;
    check_status(response.headers())?;
    Ok(response.into_body())
}

fn check_status(headers: &HeaderMap) -> Result<(), Status> {
    Status::from_header_map(headers).filter(|status| status.code() != Code::Ok).map_or(Ok(()), Err)
}

fn response(content_type: &'static str, mut headers: HeaderMap, body: Body) -> Response<Reply> {
    headers.insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    let mut response = Response::new(Reply::new(body));
    *response.headers_mut() = headers;
    response
}

/// A status's metadata without what only gRPC reads, and with the wait as HTTP gives it.
fn headers(status: &Status) -> HeaderMap {
    let metadata = status.metadata().as_ref().iter();
    let kept =
        metadata.filter(|(name, _)| *name != CONTENT_TYPE && !name.as_str().starts_with("grpc-"));
    let mut headers: HeaderMap = kept.map(|(name, value)| (name.clone(), value.clone())).collect();
    if let Some(wait) = status.get_details_retry_info().and_then(|info| info.retry_delay) {
        headers.insert(RETRY_AFTER, (wait.as_secs_f64().ceil() as u64).into());
    }
    headers
}

fn end_of_stream(outcome: Result<(), Status>) -> Bytes {
    let end = outcome.err().map_or(json!({}), |status| {
        let headers = headers(&status);
        let metadata = headers.iter().map(|(name, value)| {
            (name.to_string(), json!([String::from_utf8_lossy(value.as_bytes())]))
        });
        json!({ "error": error(&status), "metadata": Map::from_iter(metadata) })
    });
    Envelope::new(END_OF_STREAM, end.to_string().as_bytes()).into_bytes()
}

pub fn code_name(code: Code) -> String {
    match code {
        Code::Cancelled => "canceled".to_owned(),
        code => grpc::code_name(code).to_ascii_lowercase(),
    }
}

fn error(status: &Status) -> Value {
    let details = tonic_types::Status::decode(status.details()).unwrap_or_default().details;
    let details = Vec::from_iter(details.iter().map(detail));
    json!({ "code": code_name(status.code()), "message": status.message(), "details": details })
}

/// `debug` has the same as `value`, for a reader with no protobuf.
fn detail(detail: &prost_types::Any) -> Value {
    let name = detail.type_url.rsplit('/').next().unwrap_or_default();
    let debug = ERROR_DETAILS
        .get_message_by_name(name)
        .and_then(|descriptor| DynamicMessage::decode(descriptor, &*detail.value).ok());
    json!({ "type": name, "value": STANDARD_NO_PAD.encode(&detail.value), "debug": debug })
}

pub fn http_status(code: Code) -> StatusCode {
    match code {
        Code::Ok => StatusCode::OK,
        Code::Cancelled => StatusCode::from_u16(499).expect("it has three digits"),
        Code::InvalidArgument | Code::FailedPrecondition | Code::OutOfRange => {
            StatusCode::BAD_REQUEST
        }
        Code::Unauthenticated => StatusCode::UNAUTHORIZED,
        Code::PermissionDenied => StatusCode::FORBIDDEN,
        Code::NotFound => StatusCode::NOT_FOUND,
        Code::AlreadyExists | Code::Aborted => StatusCode::CONFLICT,
        Code::ResourceExhausted => StatusCode::TOO_MANY_REQUESTS,
        Code::Unknown | Code::Internal | Code::DataLoss => StatusCode::INTERNAL_SERVER_ERROR,
        Code::Unimplemented => StatusCode::NOT_IMPLEMENTED,
        Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        Code::DeadlineExceeded => StatusCode::GATEWAY_TIMEOUT,
    }
}
