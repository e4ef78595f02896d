//! Reads a request, and makes it what a handler takes: plain protobuf in gRPC's envelope. A large
//! request is charged for the memory of each step before that step is taken.

use std::{convert::Infallible, mem::take, sync::Arc, time::Duration};

use futures_util::{TryStreamExt, stream};
use http::Response;
use http_body::Frame;
use http_body_util::{Full, StreamBody};
use prost_reflect::MessageDescriptor;
use tokio::time::timeout;
use tonic::{Status, body::Body};
use tracing::Span;

use super::{
    Admitted, Answer, Context, Next, Protocol, Reply,
    compression::Compression,
    envelope::{COMPRESSED, Envelope, PLAIN, Reader, fault},
    json, weight,
};
use crate::{
    access::{Charge, MAX_CHARGE_BYTES},
    error::Result,
    grpc::MAX_INLINE_BYTES,
};

const READ_TIMEOUT: Duration = Duration::from_secs(30);
/// Up to this, the limit on calls in flight is bound enough.
const MAX_UNCHARGED_BYTES: usize = 4 << 10;
/// A message is held as it came, in tonic's buffer, decoded, and in the handler's hands.
const MEMORY_PER_BYTE: usize = 4;

/// The layers below this one, which answer as gRPC does.
type Handlers = Next<Admitted, Infallible, Body>;

pub fn decode(context: &Arc<Context>, admitted: Admitted, next: &Handlers) -> Answer<Status> {
    Box::pin(decode_and_run(context.clone(), admitted, next.clone()))
}

async fn decode_and_run(
    context: Arc<Context>,
    mut admitted: Admitted,
    next: Handlers,
) -> Result<Response<Reply>, Status> {
    let mut decoder = Decoder::new(&context, &mut admitted)?;
    let mut reader = Reader::new(take(admitted.call.request.body_mut()));
    if admitted.call.route.method.streams_requests {
        *admitted.call.request.body_mut() = decoder.stream(reader);
        let Ok(response) = next.run(admitted).await;
        return Ok(response.map(Reply::new));
    }

    let late = |_| fault(format!("did not arrive within the limit of {READ_TIMEOUT:?}"));
    let mut envelope = timeout(READ_TIMEOUT, decoder.read(&mut reader)).await.map_err(late)??;
    if decoder.is_quick(&envelope) {
        envelope = decoder.decode(envelope)?;
    } else {
        let span = Span::current();
        let work = move || span.in_scope(|| decoder.decode(envelope)).map(|plain| (plain, decoder));
        (envelope, decoder) = context.workers.compute.run(admitted.caller.party(), work).await??;
    }
    // The request may have been long on its way. A token is checked later still, under its lock.
    context.authenticator.confirm_key(&admitted.caller)?;

    *admitted.call.request.body_mut() = Body::new(Full::new(envelope.into_bytes()));
    let Ok(response) = next.run(admitted).await;
    // The handler had the decoded request until now.
    drop(decoder);
    Ok(response.map(Reply::new))
}

struct Decoder {
    input: MessageDescriptor,
    protocol: Protocol,
    compression: Option<Compression>,
    limit: (usize, &'static str),
    charge: Charge,
}

impl Decoder {
    fn new(context: &Context, Admitted { call, caller }: &mut Admitted) -> Result<Self, Status> {
        Ok(Self {
            input: call.route.method.descriptor.input(),
            protocol: call.protocol,
            compression: Compression::take_from(call.request.headers_mut(), call.protocol)?,
            limit: caller.request_limit(&call.route.policy),
            charge: context.limits.charge(caller),
        })
    }

    async fn read(&mut self, reader: &mut Reader) -> Result<Envelope> {
        let flags = if self.compression.is_some() { COMPRESSED } else { PLAIN };
        match self.protocol {
            Protocol::ConnectUnary(_) => reader.bare(flags, |length| self.allow(length)).await,
            _ => reader.only(|length| self.allow(length)).await,
        }
    }

    /// Only reflection streams its requests, and they are small.
    fn stream(self, reader: Reader) -> Body {
        let step = |(mut decoder, mut reader): (Self, Reader)| async move {
            let Some(envelope) = reader.next(|length| decoder.allow(length)).await? else {
                return Result::<_>::Ok(None);
            };
            let frame = Frame::data(decoder.decode(envelope)?.into_bytes());
            Ok(Some((frame, (decoder, reader))))
        };
        Body::new(StreamBody::new(stream::try_unfold((self, reader), step).map_err(Status::from)))
    }

    fn allow(&mut self, length: usize) -> Result<()> {
        let (max, limit) = self.limit;
        if length > max {
            return Err(fault(format!("has {length} bytes or more; the limit is {limit}")));
        }
        if length > MAX_UNCHARGED_BYTES {
            self.charge.raise_to(length * MEMORY_PER_BYTE, length)?;
        }
        Ok(())
    }

    /// A small compressed message can be a large one, and only inflating it can tell.
    fn is_quick(&self, envelope: &Envelope) -> bool {
        let (message, compression) = (envelope.message(), self.compression);
        message.len() <= MAX_INLINE_BYTES
            && compression
                .filter(|_| envelope.flags() == COMPRESSED && self.limit.0 > MAX_INLINE_BYTES)
                .is_none_or(|compression| compression.stays_within(message, MAX_INLINE_BYTES))
    }

    fn decode(&mut self, envelope: Envelope) -> Result<Envelope> {
        let envelope = match (envelope.flags(), self.compression) {
            (PLAIN, _) => envelope,
            (COMPRESSED, Some(compression)) => {
                compression.inflate(envelope.message(), |length| self.allow(length))?
            }
            (COMPRESSED, None) => {
                let (header, _) = self.protocol.encoding_headers();
                return Err(fault(format!("is compressed, but has no header {header} to say how")));
            }
            (flags, _) => return Err(fault(format!("has the flags {flags}; they must be 0 or 1"))),
        };
        let message = envelope.message();
        if message.len() > MAX_UNCHARGED_BYTES {
            let (bytes, is_json) = (message.len() * MEMORY_PER_BYTE, self.protocol.is_json());
            let structure = match is_json {
                true => weight::of_json(message, MAX_CHARGE_BYTES - bytes)?,
                false => weight::of_protobuf(message, &self.input)?,
            };
            self.charge.raise_to(bytes + structure, message.len())?;
        }
        if self.protocol.is_json() { json::parse(message, &self.input) } else { Ok(envelope) }
    }
}
