//! A schema for each message and enum, by protobuf's mapping to JSON.

use prost_reflect::{EnumDescriptor, FieldDescriptor, Kind, MessageDescriptor};
use serde_json::{Map, Value, json};

use super::comments::{comment, list};
use crate::proto::DESCRIPTORS;

const PACKAGE: &str = "snakeladder.v1";

pub fn all() -> Map<String, Value> {
    let files = DESCRIPTORS.files().filter(|file| file.package_name() == PACKAGE);
    let mut schemas = Map::new();
    for file in files {
        schemas.extend(file.messages().map(|it| (it.name().to_owned(), of_message(&it))));
        schemas.extend(file.enums().map(|it| (it.name().to_owned(), of_enum(&it))));
    }
    schemas
}

pub fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

/// The content of a request or of a reply.
pub fn content(name: &str) -> Value {
    json!({ "application/json": { "schema": reference(name) } })
}

fn of_message(message: &MessageDescriptor) -> Value {
    let mut description = comment(&message.parent_file(), message.path());
    // Generators make poor code of `oneOf` among properties, so this rule is given in words.
    for oneof in message.oneofs().filter(|oneof| !oneof.is_synthetic()) {
        let names = Vec::from_iter(oneof.fields().map(|field| format!("`{}`", field.json_name())));
        description += &format!("\n\nAt most one of these is set: {}.", names.join(", "));
    }
    let properties = message.fields().map(|field| (field.json_name().to_owned(), of_field(&field)));
    json!({ "type": "object", "description": description, "properties": Map::from_iter(properties) })
}

fn of_enum(names: &EnumDescriptor) -> Value {
    let meaning = comment(&names.parent_file(), names.path());
    json!({
        "type": "string",
        "description": format!("{meaning}\n\n{}", list(names.values())),
        "enum": Vec::from_iter(names.values().map(|value| value.name().to_owned())),
    })
}

fn of_field(field: &FieldDescriptor) -> Value {
    let mut schema = match field.kind() {
        Kind::Message(entry) if field.is_map() => {
            let values = of_kind(entry.map_entry_value_field().kind());
            json!({ "type": "object", "additionalProperties": values })
        }
        kind if field.is_list() => json!({ "type": "array", "items": of_kind(kind) }),
        kind => of_kind(kind),
    };
    // A description beside a reference would be ignored.
    if schema.get("$ref").is_some() {
        schema = json!({ "allOf": [schema] });
    }
    schema["description"] = comment(&field.parent_file(), field.path()).into();
    schema
}

fn of_kind(kind: Kind) -> Value {
    let typed = |name, format| json!({ "type": name, "format": format });
    match kind {
        Kind::Bool => json!({ "type": "boolean" }),
        Kind::String => json!({ "type": "string" }),
        Kind::Bytes => typed("string", "byte"),
        Kind::Float | Kind::Double => typed("number", "double"),
        Kind::Int32 | Kind::Sint32 | Kind::Sfixed32 => typed("integer", "int32"),
        Kind::Uint32 | Kind::Fixed32 => typed("integer", "uint32"),
        Kind::Int64 | Kind::Sint64 | Kind::Sfixed64 => typed("string", "int64"),
        Kind::Uint64 | Kind::Fixed64 => typed("string", "uint64"),
        Kind::Enum(names) => reference(names.name()),
        Kind::Message(message) => match message.full_name() {
            "google.protobuf.Timestamp" => typed("string", "date-time"),
            "google.protobuf.Duration" => {
                json!({ "type": "string", "pattern": r"^-?[0-9]+(\.[0-9]{1,9})?s$", "example": "30s" })
            }
            _ => reference(message.name()),
        },
    }
}
