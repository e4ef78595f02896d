//! Checks the JSDoc types of the web page against the contract.

use std::collections::BTreeMap;

use prost_reflect::{FieldDescriptor, Kind};

use super::DESCRIPTORS;

struct Typedef<'a> {
    message: &'a str,
    /// Each field's name and type.
    fields: Vec<(&'a str, &'a str)>,
}

/// The object types of `source` by name, whether they take one line or a line for each property.
fn typedefs(source: &str) -> BTreeMap<&str, Typedef<'_>> {
    let typedefs = source.split("@typedef {").skip(1).filter_map(|block| {
        let mut lines = block.lines();
        let (shape, names) = lines.next()?.rsplit_once("} ")?;
        let fields = if shape == "object" {
            let properties = lines.filter_map(|line| line.split_once("@property {"));
            let fields = properties.map(|(_, property)| property.split_once("} ").unwrap());
            fields.map(|(kind, name)| (name.trim_matches(['[', ']']), kind)).collect()
        } else {
            let fields = shape.strip_prefix("{ ")?.strip_suffix(" }")?.split(", ");
            let fields = fields.map(|field| field.split_once(": ").unwrap());
            fields.map(|(name, kind)| (name.trim_end_matches('?'), kind)).collect()
        };
        let name = names.split(' ').next()?;
        Some((name, Typedef { message: names.split('`').nth(1).unwrap_or(name), fields }))
    });
    typedefs.collect()
}

/// The type that protobuf's JSON gives the field, in the page's names.
fn json_type(field: &FieldDescriptor, types: &BTreeMap<&str, Typedef<'_>>) -> String {
    let one = match field.kind() {
        Kind::Int32 | Kind::Uint32 | Kind::Double => "number",
        Kind::Bool => "boolean",
        Kind::Message(entry) if field.is_map() => {
            return format!("Record<string, {}>", json_type(&entry.map_entry_value_field(), types));
        }
        Kind::Message(message) if message.package_name() != "google.protobuf" => {
            let own = types.iter().find(|(_, typedef)| typedef.message == message.name());
            own.map_or("a message with no type here", |(name, _)| name)
        }
        _ => "string",
    };
    if field.is_list() { format!("{one}[]") } else { one.to_owned() }
}

fn mismatches(source: &str) -> Vec<String> {
    let (types, mut mismatches) = (typedefs(source), Vec::new());
    for Typedef { message, fields } in types.values() {
        let descriptor = DESCRIPTORS.get_message_by_name(&format!("snakeladder.v1.{message}"));
        for (name, written) in fields {
            let field = descriptor.as_ref().and_then(|it| it.get_field_by_json_name(name));
            let actual = field.map_or("missing".to_owned(), |field| json_type(&field, &types));
            if actual != *written {
                mismatches.push(format!("{message}.{name} is {actual}"));
            }
        }
    }
    mismatches
}

#[test]
fn the_pages_types_are_those_of_the_contract() {
    let source = include_str!("../../web/src/api/types.js");
    assert_eq!(mismatches(source), [""; 0]);

    let spoilt =
        source.replace("[rankingSquare]", "[rank]").replace("{number[]} faces", "{1} faces");
    assert_eq!(
        mismatches(&spoilt),
        ["DiceRolled.faces is number[]", "PlayerState.rank is missing"]
    );
}
