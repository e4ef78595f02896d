//! Bounds what one address can leave unread.
//!
//! A small reply gives up its call's permits once it lies in a buffer, and a refusal or a file of the
//! page never had any. Someone with no credential could pile those up without end.

use std::{
    pin::Pin,
    sync::Arc,
    task::{self, Poll, ready},
};

use bytes::Bytes;
use futures_util::TryFutureExt;
use http::Request;
use http_body::{Frame, SizeHint};
use tonic::{Status, body::Body};

use super::{Answer, Context, Next, Reply};
use crate::{
    access::Connection,
    workers::{ClientAddress, Permit, Pool},
};

/// What the task and the HTTP/2 stream that wait with a frame take.
const BYTES_IN_BARE_FRAME: usize = 4 << 10;

pub fn charge(
    context: &Arc<Context>,
    request: Request<Body>,
    next: &Next<Request<Body>>,
) -> Answer {
    let connection: Option<&Arc<Connection>> = request.extensions().get();
    let Some(connection) = connection.filter(|connection| !connection.is_tenants()).cloned() else {
        return next.run(request);
    };
    let address = context.authenticator.proxies.client(connection.peer, request.headers());
    let budget = context.limits.unread.clone();
    // This may be the call that shows whose the connection is.
    let charged = move |reply| match connection.is_tenants() {
        true => reply,
        false => Reply::new(Body::new(ChargedReply { reply, budget, address })),
    };
    Box::pin(next.run(request).map_ok(|response| response.map(charged)))
}

/// It is cut off if there is no room for a frame. The caller sees that as a lost connection.
struct ChargedReply {
    reply: Reply,
    budget: Arc<Pool<ClientAddress>>,
    address: ClientAddress,
}

impl http_body::Body for ChargedReply {
    type Data = Bytes;
    type Error = Status;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut task::Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Status>>> {
        let frame = ready!(Pin::new(&mut self.reply).poll_frame(context));
        Poll::Ready(frame.map(|frame| match frame?.into_data() {
            Ok(bytes) => {
                let _permit = self.budget.take(self.address, BYTES_IN_BARE_FRAME + bytes.len())?;
                Ok(Frame::data(Bytes::from_owner(Unread { bytes, _permit })))
            }
            Err(trailers) => Ok(trailers),
        }))
    }

    fn is_end_stream(&self) -> bool {
        self.reply.is_end_stream()
    }

    fn size_hint(&self) -> SizeHint {
        self.reply.size_hint()
    }
}

struct Unread {
    bytes: Bytes,
    _permit: Permit<ClientAddress>,
}

impl AsRef<[u8]> for Unread {
    fn as_ref(&self) -> &[u8] {
        &self.bytes
    }
}
