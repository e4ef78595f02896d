//! Reads a request's one message, and charges a large one to the budget before it is decoded.

use std::time::Duration;

use bytes::{Buf, Bytes};
use http_body::Body;
use http_body_util::{BodyExt, Limited};
use hyper::body::Incoming;
use prost::encoding::{self, DecodeContext, WireType};
use prost_reflect::{Kind, MessageDescriptor};
use tokio::{sync::OwnedSemaphorePermit, time::timeout};

use super::{
    caller::Caller,
    limits::{BUDGET_BYTES, Bounds},
};
use crate::{games::Error, proto::MAX_MESSAGE_BYTES, rules::Faults};

/// A flag, and the message's length.
const PREFIX_BYTES: usize = 5;
/// Up to this, the limit on calls in flight is bound enough.
const MOST_BYTES_FREE: usize = 4 << 10;
const TIME_TO_SEND: Duration = Duration::from_secs(30);
const TIME_TO_DISCARD: Duration = Duration::from_secs(2);

// Roughly what decoding takes. An empty entry of a list is two bytes on the wire.
const MEMORY_FOR_BYTE: usize = 4;
const MEMORY_FOR_ENTRY: usize = 128;
const MOST_ENTRIES: usize = (BUDGET_BYTES - MAX_MESSAGE_BYTES * MEMORY_FOR_BYTE) / MEMORY_FOR_ENTRY;

pub struct Intake {
    /// With its prefix.
    pub bytes: Bytes,
    charge: Option<OwnedSemaphorePermit>,
}

fn fault(message: impl std::fmt::Display) -> Error {
    Faults::one("request", message).into()
}

impl Intake {
    pub async fn read(
        body: &mut Incoming,
        caller: &Caller,
        bounds: &Bounds,
    ) -> Result<Self, Error> {
        let read = timeout(TIME_TO_SEND, Self::read_whole(body, caller, bounds)).await;
        read.map_err(|_| fault(format!("did not arrive within the limit of {TIME_TO_SEND:?}")))?
    }

    async fn read_whole(
        body: &mut Incoming,
        caller: &Caller,
        bounds: &Bounds,
    ) -> Result<Self, Error> {
        let (mut bytes, mut expected, mut charge) = (Vec::new(), None, None);
        while let Some(frame) = body.frame().await {
            let Ok(data) = frame.map_err(fault)?.into_data() else { continue };
            bytes.extend_from_slice(&data);
            if let (None, Some(&[_, length @ ..])) = (expected, bytes.first_chunk::<PREFIX_BYTES>())
            {
                let length = u32::from_be_bytes(length) as usize;
                if length > MOST_BYTES_FREE {
                    check_length(length, caller)?;
                    charge = Some(bounds.budget(length).take(length * MEMORY_FOR_BYTE)?);
                }
                expected = Some(PREFIX_BYTES + length);
                bytes.reserve_exact((PREFIX_BYTES + length).saturating_sub(bytes.len()));
            }
            if expected.is_some_and(|expected| bytes.len() > expected) {
                break;
            }
        }
        if expected != Some(bytes.len()) {
            return Err(fault("must be exactly one whole gRPC message"));
        }
        Ok(Self { bytes: bytes.into(), charge })
    }

    /// Adds the entries of the message's lists to its charge.
    pub fn weigh(&mut self, message: &MessageDescriptor, bounds: &Bounds) -> Result<(), Error> {
        let Some(charge) = &mut self.charge else { return Ok(()) };
        let mut entries = 0;
        // What is malformed is left for the decoder to report, which stops at the same place.
        _ = count_entries(&self.bytes[PREFIX_BYTES..], message, &mut entries);
        if entries > MOST_ENTRIES {
            return Err(fault(format!("has {entries} list entries; the limit is {MOST_ENTRIES}")));
        }
        let budget = bounds.budget(self.bytes.len() - PREFIX_BYTES);
        charge.merge(budget.take(entries * MEMORY_FOR_ENTRY)?);
        Ok(())
    }
}

/// Reads the rest of a small request that was refused. h2 counts frames that nobody reads as an
/// attack, and in time would close the connection, with all the other callers behind a proxy.
pub fn discard(body: Incoming) {
    if !body.is_end_stream() {
        tokio::spawn(timeout(TIME_TO_DISCARD, Limited::new(body, MOST_BYTES_FREE).collect()));
    }
}

/// Nothing that a seat token may ask for is large, so it cannot use up a budget.
fn check_length(length: usize, caller: &Caller) -> Result<(), Error> {
    let limit = match caller.seat() {
        Some(_) => format!("{} KiB with a seat token", MOST_BYTES_FREE >> 10),
        None if length > MAX_MESSAGE_BYTES => format!("{} MiB", MAX_MESSAGE_BYTES >> 20),
        None => return Ok(()),
    };
    Err(fault(format!("is {length} bytes long; the limit is {limit}")))
}

/// No message of the contract holds itself, so this goes no deeper than the contract does.
fn count_entries(mut bytes: &[u8], message: &MessageDescriptor, entries: &mut usize) -> Option<()> {
    while bytes.has_remaining() {
        let (number, wire_type) = encoding::decode_key(&mut bytes).ok()?;
        if wire_type != WireType::LengthDelimited {
            encoding::skip_field(wire_type, number, &mut bytes, DecodeContext::default()).ok()?;
            continue;
        }
        let length = encoding::decode_varint(&mut bytes).ok()?;
        let value = bytes.split_off(..usize::try_from(length).ok()?)?;
        let Some(field) = message.get_field(number) else { continue };
        *entries += usize::from(field.is_list() || field.is_map());
        if let Kind::Message(inner) = field.kind() {
            count_entries(value, &inner, entries)?;
        }
    }
    Some(())
}
