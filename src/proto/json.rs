//! Protobuf's standard JSON, as grpcurl reads and prints it.

use prost::{Message, Name};
use prost_reflect::{DynamicMessage, MessageDescriptor, SerializeOptions};
use serde::de::Error as _;

use super::DESCRIPTORS;

fn descriptor<M: Name>() -> MessageDescriptor {
    DESCRIPTORS.get_message_by_name(&M::full_name()).expect("a message of the contract")
}

fn dynamic<M: Name>(message: &M) -> serde_json::Result<DynamicMessage> {
    DynamicMessage::decode(descriptor::<M>(), message.encode_to_vec().as_slice())
        .map_err(serde_json::Error::custom)
}

/// Takes field names in both spellings, and refuses those that the contract does not have.
pub fn parse<M: Message + Name + Default>(text: &str) -> serde_json::Result<M> {
    let mut json = serde_json::Deserializer::from_str(text);
    let message = DynamicMessage::deserialize(descriptor::<M>(), &mut json)?;
    json.end()?;
    message.transcode_to().map_err(serde_json::Error::custom)
}

pub fn print<M: Name>(message: &M) -> serde_json::Result<String> {
    serde_json::to_string_pretty(&dynamic(message)?)
}

/// With the contract's own field names, and with the fields that have their default value.
pub(super) fn tree<M: Name>(message: &M) -> serde_json::Result<serde_json::Value> {
    let options = SerializeOptions::new().use_proto_field_name(true).skip_default_fields(false);
    dynamic(message)?.serialize_with_options(serde_json::value::Serializer, &options)
}
