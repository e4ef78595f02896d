//! An event as the store keeps it: the `update` field of a `StreamEventsResponse`, if it has one,
//! and then the `Event`. `Event` reserves that field's number, so the whole decodes as one too.

use bytes::Bytes;
use prost::{Message, encoding};

use super::{Event, GameUpdate};

const UPDATE_FIELD: u32 = 15;

pub fn encode(event: &Event, update: Option<&GameUpdate>) -> Bytes {
    let update_len = update.map_or(0, |it| encoding::message::encoded_len(UPDATE_FIELD, it));
    let mut body = Vec::with_capacity(update_len + event.encoded_len());
    if let Some(update) = update {
        encoding::message::encode(UPDATE_FIELD, update, &mut body);
    }
    event.encode(&mut body).expect("a vector grows");
    body.into()
}

/// The update's field, which may be empty, and the event. Neither is decoded.
pub fn split(mut body: Bytes) -> (Bytes, Bytes) {
    let mut rest = &body[..];
    let end = match (encoding::decode_key(&mut rest), prost::decode_length_delimiter(&mut rest)) {
        (Ok((UPDATE_FIELD, _)), Ok(len)) if len <= rest.len() => body.len() - rest.len() + len,
        _ => 0,
    };
    (body.split_to(end), body)
}
