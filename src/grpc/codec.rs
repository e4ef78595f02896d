//! Protobuf on the wire. Unlike tonic's own codec, this one can send stored bytes as they are,
//! keeps small buffers, and leaves a request for its handler to decode, on a thread that suits its size.

use std::marker::PhantomData;

use bytes::{Buf, BufMut, Bytes};
use prost::{Message, Name, encoding};
use tonic::{
    Status,
    codec::{self, BufferSettings, DecodeBuf, EncodeBuf},
};

use crate::{error::Error, rules::Faults};

/// Room for a few events. Every open stream holds one.
const BUFFER_BYTES: usize = 256;
const MAX_BYTES_IN_FRAME: usize = 8 << 10;
/// A larger request takes long enough to decode that it would hold up games.
pub const MAX_INLINE_BYTES: usize = 64 << 10;

pub struct Undecoded<M>(Bytes, PhantomData<fn() -> M>);

impl<M: Name + Default> Undecoded<M> {
    pub fn is_large(&self) -> bool {
        self.0.len() > MAX_INLINE_BYTES
    }

    pub fn decode(&self) -> Result<M, Error> {
        self.decode_as()
    }

    /// `Part` is a message that has only some of the fields.
    pub fn decode_as<Part: Message + Default>(&self) -> Result<Part, Error> {
        let malformed = |error| Faults::one("request", format!("is not a {}: {error}", M::NAME));
        Ok(Part::decode(&*self.0).map_err(malformed)?)
    }
}

/// A reply whose field 1 is a message that is encoded already. Its field 2, if it has one, is text.
#[derive(Default)]
pub struct Encoded {
    pub message: Option<Bytes>,
    pub text: String,
    /// Any further fields, keys and all.
    pub rest: Bytes,
}

pub trait Encode: Send + 'static {
    fn write(self, buffer: &mut EncodeBuf<'_>);
}

impl<M: Message + 'static> Encode for M {
    fn write(self, buffer: &mut EncodeBuf<'_>) {
        self.encode(buffer).expect("the buffer grows");
    }
}

impl Encode for Encoded {
    fn write(self, buffer: &mut EncodeBuf<'_>) {
        if let Some(message) = self.message {
            encoding::encode_key(1, encoding::WireType::LengthDelimited, buffer);
            encoding::encode_varint(message.len() as u64, buffer);
            buffer.put_slice(&message);
        }
        if !self.text.is_empty() {
            encoding::string::encode(2, &self.text, buffer);
        }
        buffer.put_slice(&self.rest);
    }
}

pub struct Codec<Out, In>(PhantomData<fn(Out) -> In>);

impl<Out, In> Default for Codec<Out, In> {
    fn default() -> Self {
        Self(PhantomData)
    }
}

impl<Out: Encode, In: 'static> codec::Codec for Codec<Out, Undecoded<In>> {
    type Encode = Out;
    type Decode = Undecoded<In>;
    type Encoder = Self;
    type Decoder = Self;

    fn encoder(&mut self) -> Self {
        Self::default()
    }

    fn decoder(&mut self) -> Self {
        Self::default()
    }
}

impl<Out: Encode, In> codec::Encoder for Codec<Out, In> {
    type Item = Out;
    type Error = Status;

    fn encode(&mut self, reply: Out, buffer: &mut EncodeBuf<'_>) -> Result<(), Status> {
        reply.write(buffer);
        Ok(())
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(BUFFER_BYTES, MAX_BYTES_IN_FRAME)
    }
}

impl<Out, In> codec::Decoder for Codec<Out, Undecoded<In>> {
    type Item = Undecoded<In>;
    type Error = Status;

    fn decode(&mut self, buffer: &mut DecodeBuf<'_>) -> Result<Option<Self::Item>, Status> {
        Ok(Some(Undecoded(buffer.copy_to_bytes(buffer.remaining()), PhantomData)))
    }

    fn buffer_settings(&self) -> BufferSettings {
        BufferSettings::new(BUFFER_BYTES, MAX_BYTES_IN_FRAME)
    }
}
