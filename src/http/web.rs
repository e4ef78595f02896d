//! gRPC-Web, through `tonic-web`.

use std::{convert::Infallible, iter};

use bytes::Bytes;
use futures_util::{StreamExt, TryFutureExt, stream};
use http::{HeaderValue, Response, header::CONTENT_TYPE};
use http_body::{Body as _, Frame};
use http_body_util::{BodyStream, StreamBody};
use tonic::{Status, body::Body};
use tonic_web::GrpcWebLayer;
use tower::{Layer, ServiceExt, service_fn};

use super::{Call, Next, Reply};

/// It is a multiple of three, so that base64 puts no padding inside a message.
const PIECE_BYTES: usize = 3 << 12;

pub async fn adapt(call: Call, next: Next<Call>) -> Result<Response<Reply>, Infallible> {
    let Call { route, protocol, connection, request } = call;
    let mut request = *request;
    // tonic-web knows a content type only in its plainest spelling.
    request.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(protocol.content_type()));
    let grpc = service_fn(move |request| {
        let (route, connection, request) = (route.clone(), connection.clone(), Box::new(request));
        let call = Call { route, protocol, connection, request };
        next.run(call).map_ok(|response| response.map(in_pieces))
    });
    let Ok(response) = GrpcWebLayer::new().layer(grpc).oneshot(request).await;
    Ok(response.map(Reply::new))
}

/// A large reply is charged for while its bytes last. Encoding it in base64 all at once would swap
/// those for a copy that nobody is charged for.
fn in_pieces(reply: Reply) -> Body {
    if reply.is_end_stream() {
        return Body::empty();
    }
    let split = |frame: Result<Frame<Bytes>, Status>| {
        let mut rest = Some(frame);
        stream::iter(iter::from_fn(move || {
            match rest.as_mut().and_then(|frame| frame.as_mut().ok()?.data_mut()) {
                Some(data) if data.len() > PIECE_BYTES => {
                    Some(Ok(Frame::data(data.split_to(PIECE_BYTES))))
                }
                _ => rest.take(),
            }
        }))
    };
    Body::new(StreamBody::new(BodyStream::new(reply).flat_map(split)))
}
