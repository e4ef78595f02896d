//! Turns protobuf's standard JSON into protobuf for the handlers, and their replies into JSON.

use std::{collections::BTreeMap, io::Write, mem::take, sync::Arc};

use bytes::Bytes;
use futures_util::{TryFutureExt, stream};
use http_body::Frame;
use http_body_util::{BodyExt, StreamBody};
use prost::Message;
use prost_reflect::{DynamicMessage, MessageDescriptor};
use tonic::{Status, body::Body};
use tower::BoxError;

use super::{
    Admitted, Answer, Context, Next, Reply, Route,
    envelope::{Envelope, PLAIN, fault},
    reply, wire,
};
use crate::{
    access::Caller,
    error::{Error, Result},
    files::decode,
    rules::Faults,
};

/// A decoded message takes some fifty times its length, so a larger one is printed in parts.
const MAX_BYTES_PRINTED_WHOLE: usize = 16 << 10;
/// A larger reply takes long enough to print that it would hold up games.
const MAX_INLINE_BYTES: usize = 64 << 10;

/// Takes field names in both spellings. It refuses a field that the contract does not have, since a
/// misspelt setting must not start a different game.
pub fn parse(text: &[u8], descriptor: &MessageDescriptor) -> Result<Envelope> {
    let text = decode(text).map_err(|_| fault("is not valid JSON: it is not UTF-8"))?;
    if text.is_empty() {
        return Err(fault("is empty; a request with no fields is {}"));
    }
    let (mut json, mut track) =
        (serde_json::Deserializer::from_str(&text), serde_path_to_error::Track::new());
    let tracked = serde_path_to_error::Deserializer::new(&mut json, &mut track);
    let message = DynamicMessage::deserialize(descriptor.clone(), tracked)
        .and_then(|message| json.end().map(|()| message))
        .map_err(|error| match track.path() {
            _ if !error.is_data() => fault(format!("is not valid JSON: {error}")),
            path if path.iter().len() == 0 => fault(error),
            path => Faults::one(path, error).into(),
        })?;
    let mut bytes = Envelope::buffer(message.encoded_len());
    message.encode(&mut bytes).expect("the buffer grows");
    Ok(Envelope::seal(PLAIN, bytes))
}

pub fn print(message: &[u8], descriptor: &MessageDescriptor) -> Result<Envelope> {
    let mut text = Envelope::buffer(message.len() * 4);
    write(message, descriptor, &mut text).map_err(|error| Error::Internal(error.to_string()))?;
    Ok(Envelope::seal(PLAIN, text))
}

fn write(
    message: &[u8],
    descriptor: &MessageDescriptor,
    text: &mut Vec<u8>,
) -> Result<(), BoxError> {
    let print_whole = |message: &[u8], text: &mut Vec<u8>| -> Result<(), BoxError> {
        Ok(serde_json::to_writer(text, &DynamicMessage::decode(descriptor.clone(), message)?)?)
    };
    if message.len() <= MAX_BYTES_PRINTED_WHOLE {
        return print_whole(message, text);
    }

    // The fields that hold messages are printed one message at a time, after all the others.
    let (mut others, mut nested) = (Vec::new(), BTreeMap::new());
    for wire in wire::fields(message) {
        let field = descriptor.get_field(wire.number).filter(|field| !field.is_map());
        let inner = field.and_then(|field| Some((field.kind().as_message()?.clone(), field)));
        match inner.zip(wire.contents) {
            Some((inner, contents)) => {
                nested.entry(wire.number).or_insert((inner, Vec::new())).1.push(contents);
            }
            None => others.extend_from_slice(wire.whole),
        }
    }
    print_whole(&others, text)?;
    text.pop();
    for ((inner, field), messages) in nested.into_values() {
        let (open, close) = if field.is_list() { ("[", "]") } else { ("", "") };
        let comma = if text.ends_with(b"{") { "" } else { "," };
        write!(text, "{comma}\"{}\":{open}", field.json_name())?;
        for message in messages {
            write(message, &inner, text)?;
            text.push(b',');
        }
        text.pop();
        text.extend_from_slice(close.as_bytes());
    }
    text.push(b'}');
    Ok(())
}

pub fn print_replies(
    context: &Arc<Context>,
    admitted: Admitted,
    next: &Next<Admitted, Status>,
) -> Answer<Status> {
    let Admitted { call, caller } = &admitted;
    if !call.protocol.is_json() {
        return next.run(admitted);
    }
    let (context, route, caller) = (context.clone(), call.route.clone(), caller.clone());
    let print =
        |reply| Printer { context, route, caller, reply, unprinted: Bytes::new() }.into_reply();
    Box::pin(next.run(admitted).map_ok(|response| response.map(print)))
}

/// Prints one message at a time, so that a reader who stalls holds little JSON.
struct Printer {
    context: Arc<Context>,
    route: Arc<Route>,
    caller: Caller,
    reply: Reply,
    unprinted: Bytes,
}

impl Printer {
    fn into_reply(self) -> Reply {
        let frames = stream::unfold(self, |mut printer| async move {
            let frame =
                printer.next().await.unwrap_or_else(|status| Some(reply::trailers(&status)));
            Some((Ok::<_, Status>(frame?), printer))
        });
        Reply::new(Body::new(StreamBody::new(frames)))
    }

    async fn next(&mut self) -> Result<Option<Frame<Bytes>>, Status> {
        if self.unprinted.is_empty() {
            let Some(frame) = self.reply.frame().await.transpose()? else { return Ok(None) };
            match frame.into_data() {
                Ok(messages) => self.unprinted = messages,
                Err(trailers) => return Ok(Some(trailers)),
            }
        }
        let envelope = Envelope::split_from(&mut self.unprinted)
            .ok_or_else(|| Error::Internal("a reply's frame ends inside a message".into()))?;
        if self.unprinted.is_empty() {
            // Even when it is empty, it keeps the whole buffer.
            drop(take(&mut self.unprinted));
        }
        let Route { method, policy, .. } = &*self.route;
        let (length, output) = (envelope.message().len(), method.descriptor.output());
        let print = move || print(envelope.message(), &output);
        // Waiting for a thread can end in a refusal, which would be untrue of a write that is done.
        let text = if length > MAX_INLINE_BYTES && policy.is_read && !method.streams_replies {
            let mut charge = self.context.limits.charge(&self.caller);
            charge.raise_to(length, length)?;
            self.context.workers.compute.run(self.caller.party(), print).await??
        } else {
            print()?
        };
        Ok(Some(Frame::data(text.into_bytes())))
    }
}
