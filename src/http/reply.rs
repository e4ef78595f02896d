//! A reply on its way out, holding its share of the limits until the caller has taken it.

use std::{
    mem::take,
    pin::Pin,
    task::{Context, Poll, ready},
};

use bytes::Bytes;
use futures_util::{StreamExt, future::BoxFuture, stream::FuturesUnordered};
use http::{HeaderMap, HeaderValue, Response, StatusCode, header::CONTENT_TYPE};
use http_body::{Frame, SizeHint};
use http_body_util::Full;
use tonic::{Code, Status, body::Body};

use crate::{
    access::{CallPermit, Charge},
    error::Error,
};

/// A larger reply is a call in flight, and is charged to a budget, while it lies in a buffer.
const MAX_UNCHARGED_BYTES: usize = 16 << 10;

#[derive(Default)]
pub struct Reply {
    body: Body,
    hold: Hold,
}

#[derive(Default)]
enum Hold {
    #[default]
    Nothing,
    /// The box keeps a reply small, since every layer moves it.
    Call { held: Box<(CallPermit, Charge)>, is_read: bool },
    /// The futures keep the stream's permits, and one ends if the stream must. The set polls only
    /// those that were woken, so an event does not pay for them.
    Stream(FuturesUnordered<BoxFuture<'static, Error>>),
}

impl Reply {
    pub(super) fn new(body: Body) -> Self {
        Self { body, hold: Hold::Nothing }
    }

    pub(super) fn hold_call(&mut self, permit: CallPermit, charge: Charge, is_read: bool) {
        self.hold = Hold::Call { held: Box::new((permit, charge)), is_read };
    }

    pub(super) fn hold_stream(&mut self, interruption: BoxFuture<'static, Error>) {
        self.hold = Hold::Stream(FuturesUnordered::from_iter([interruption]));
    }

    /// Gives a stream one more cause to end. Any other reply is complete, and is left alone.
    pub(super) fn interrupt_on(&mut self, cause: impl Future<Output = Error> + Send + 'static) {
        if let Hold::Stream(causes) = &self.hold {
            causes.push(Box::pin(cause));
        }
    }

    /// Each frame has whole messages, so trailers may follow any of them.
    fn end_with(&mut self, error: Error) -> Frame<Bytes> {
        *self = Self::default();
        trailers(&error.into())
    }

    fn charge_for(&mut self, bytes: Bytes) -> Frame<Bytes> {
        let Hold::Call { held, is_read } = take(&mut self.hold) else {
            return Frame::data(bytes);
        };
        let (permit, mut charge) = *held;
        match charge.raise_to(bytes.len(), bytes.len()) {
            // A write is done by now, and a refusal would say that it changed nothing.
            Err(overloaded) if is_read => self.end_with(overloaded),
            // A guest could leave any number of them unread.
            Err(_) if charge.is_guests() => self.end_with(Error::NoRoomForReply),
            _ => Frame::data(Bytes::from_owner(Charged { bytes, _held: (permit, charge) })),
        }
    }
}

struct Charged {
    bytes: Bytes,
    _held: (CallPermit, Charge),
}

impl AsRef<[u8]> for Charged {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl http_body::Body for Reply {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        if let Hold::Stream(causes) = &mut self.hold
            && let Poll::Ready(Some(error)) = causes.poll_next_unpin(context)
        {
            return Poll::Ready(Some(Ok(self.end_with(error))));
        }
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        let is_call = matches!(self.hold, Hold::Call { .. });
        Poll::Ready(frame.map(|frame| {
            Ok(match frame?.into_data() {
                Ok(bytes) if is_call && bytes.len() > MAX_UNCHARGED_BYTES => self.charge_for(bytes),
                Ok(bytes) => Frame::data(bytes),
                Err(trailers) => {
                    *self = Self::default();
                    trailers
                }
            })
        }))
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.body.size_hint()
    }
}

pub fn trailers(status: &Status) -> Frame<Bytes> {
    let mut trailers = HeaderMap::new();
    status.add_header(&mut trailers).expect("a status is encoded into what a header takes");
    Frame::trailers(trailers)
}

/// How a call began. One that its handler refused has its status in the headers.
pub fn code(outcome: &Result<Response<Reply>, Status>) -> Code {
    match outcome.as_ref().map(|response| response.headers().get(Status::GRPC_STATUS)) {
        Ok(Some(status)) => Code::from_bytes(status.as_bytes()),
        Ok(None) => Code::Ok,
        Err(status) => status.code(),
    }
}

/// Refuses a request that is no call in any protocol.
pub fn plain_text(status: StatusCode, advice: &str) -> Response<Reply> {
    let mut response = Response::new(Reply::new(Body::new(Full::from(format!("{advice}\n")))));
    *response.status_mut() = status;
    let text = HeaderValue::from_static("text/plain; charset=utf-8");
    response.headers_mut().insert(CONTENT_TYPE, text);
    response
}
