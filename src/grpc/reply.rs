//! A reply on its way out, holding its share of the limits until the caller has taken it.

use std::{
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, ready},
};

use bytes::Bytes;
use futures_util::{FutureExt, future::BoxFuture};
use http::HeaderMap;
use http_body::{Body, Frame};
use tokio::sync::OwnedSemaphorePermit;
use tonic::Status;

use super::limits::{Bounds, Permits};
use crate::games::Error;

/// A larger reply is a call in flight, and is charged to a budget, while it lies in a buffer.
const MOST_BYTES_FREE: usize = 16 << 10;

pub struct Reply {
    body: tonic::body::Body,
    hold: Hold,
}

pub(super) enum Hold {
    Nothing,
    Call {
        permits: Permits,
        bounds: Arc<Bounds>,
        is_read: bool,
    },
    /// It keeps the stream's permits, and ends if the stream must.
    Stream(BoxFuture<'static, Error>),
}

impl Reply {
    pub(super) fn new(body: tonic::body::Body, hold: Hold) -> Self {
        Self { body, hold }
    }

    /// tonic gives whole messages in each frame, so trailers may follow any of them.
    fn end_with(&mut self, error: Error) -> Result<Frame<Bytes>, Status> {
        *self = Self::new(tonic::body::Body::empty(), Hold::Nothing);
        let mut trailers = HeaderMap::new();
        Status::from(error).add_header(&mut trailers)?;
        Ok(Frame::trailers(trailers))
    }

    fn account_for(&mut self, bytes: Bytes) -> Result<Frame<Bytes>, Status> {
        let hold = std::mem::replace(&mut self.hold, Hold::Nothing);
        let Hold::Call { permits, bounds, is_read } = hold else {
            return Ok(Frame::data(bytes));
        };
        match bounds.budget(bytes.len()).take(bytes.len()) {
            // A write is done by now, and a refusal would say that it changed nothing.
            Err(overloaded) if is_read => self.end_with(overloaded),
            charge => {
                let paid = Paid { bytes, _permits: permits, _charge: charge.ok() };
                Ok(Frame::data(Bytes::from_owner(paid)))
            }
        }
    }
}

struct Paid {
    bytes: Bytes,
    _permits: Permits,
    _charge: Option<OwnedSemaphorePermit>,
}

impl AsRef<[u8]> for Paid {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Body for Reply {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        if let Hold::Stream(interruption) = &mut self.hold
            && let Poll::Ready(error) = interruption.poll_unpin(context)
        {
            return Poll::Ready(Some(self.end_with(error)));
        }
        let frame = ready!(Pin::new(&mut self.body).poll_frame(context));
        let is_call = matches!(self.hold, Hold::Call { .. });
        Poll::Ready(frame.map(|frame| match frame?.into_data() {
            Ok(bytes) if is_call && bytes.len() > MOST_BYTES_FREE => self.account_for(bytes),
            Ok(bytes) => Ok(Frame::data(bytes)),
            Err(trailers) => Ok(trailers),
        }))
    }

    fn is_end_stream(&self) -> bool {
        self.body.is_end_stream()
    }
}
