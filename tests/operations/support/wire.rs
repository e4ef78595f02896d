//! Calls over bare HTTP/2, for what the generated clients cannot do: name any method, send half a
//! request, or stop reading.

use std::{convert::Infallible, net::SocketAddr};

use bytes::Bytes;
use futures_util::{StreamExt, stream};
use http::{Request, Response};
use http_body::Frame;
use http_body_util::{BodyExt, StreamBody, combinators::UnsyncBoxBody};
use hyper::{body::Incoming, client::conn::http2};
use hyper_util::rt::{TokioExecutor, TokioIo};
use prost::Message;
use tokio::{net::TcpStream, time::timeout};
use tonic::{Code, Status};

use crate::common::PATIENCE;

pub type Body = UnsyncBoxBody<Bytes, Infallible>;

#[derive(Clone)]
pub struct Wire {
    sender: http2::SendRequest<Body>,
    secret: Option<String>,
}

impl Wire {
    pub async fn to(address: SocketAddr) -> Self {
        Self::over(TcpStream::connect(address).await.unwrap(), 1 << 20).await
    }

    /// It takes the headers of replies, and never their messages.
    pub async fn stalled(address: SocketAddr) -> Self {
        Self::over(TcpStream::connect(address).await.unwrap(), 1).await
    }

    pub async fn over(socket: TcpStream, window_bytes: u32) -> Self {
        socket.set_nodelay(true).unwrap();
        let mut http = http2::Builder::new(TokioExecutor::new());
        let handshake =
            http.initial_stream_window_size(window_bytes).handshake(TokioIo::new(socket));
        let (sender, connection) = handshake.await.unwrap();
        tokio::spawn(connection);
        Self { sender, secret: None }
    }

    pub fn with_key(&self, secret: &str) -> Self {
        Self { sender: self.sender.clone(), secret: Some(secret.to_owned()) }
    }

    /// Waits for the headers of `method`, such as `GameService/GetGame`. A refusal comes in them.
    pub async fn call(&self, method: &str, body: Body) -> Result<Response<Incoming>, Status> {
        let mut request = Request::post(format!("http://test/snakeladder.v1.{method}"))
            .header("content-type", "application/grpc");
        if let Some(secret) = &self.secret {
            request = request.header("authorization", format!("Bearer {secret}"));
        }
        let response = self.sender.clone().send_request(request.body(body).unwrap());
        let response = timeout(PATIENCE, response).await.expect("an answer");
        let response = response.map_err(|error| Status::from_error(error.into()))?;
        match Status::from_header_map(response.headers()) {
            Some(status) if status.code() != Code::Ok => Err(status),
            _ => Ok(response),
        }
    }
}

/// What comes before a message of this length.
pub fn prefix(length: usize) -> Bytes {
    [&[0], &(length as u32).to_be_bytes()[..]].concat().into()
}

pub fn message(message: &impl Message) -> Body {
    encoded(message.encode_to_vec().into())
}

pub fn encoded(message: Bytes) -> Body {
    let frames = [prefix(message.len()), message].map(|bytes| Ok(Frame::data(bytes)));
    StreamBody::new(stream::iter(frames)).boxed_unsync()
}

/// Arrives only once `signal` ends, as over a slow network.
pub fn message_after(message: &impl Message, signal: impl Future + Send + 'static) -> Body {
    let bytes =
        Bytes::from([&prefix(message.encoded_len())[..], &message.encode_to_vec()].concat());
    StreamBody::new(stream::once(signal).map(move |_| Ok(Frame::data(bytes.clone()))))
        .boxed_unsync()
}

/// Announces a message of this length, and never sends it.
pub fn unfinished(length: usize) -> Body {
    let first = stream::iter([Ok(Frame::data(prefix(length)))]);
    StreamBody::new(first.chain(stream::pending())).boxed_unsync()
}
