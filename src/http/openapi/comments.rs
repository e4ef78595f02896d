//! The contract's comments, which are Markdown already.

use prost_reflect::{EnumValueDescriptor, FileDescriptor};

/// The comment above the declaration at `path`, with each paragraph on one line.
pub fn comment(file: &FileDescriptor, path: &[i32]) -> String {
    let source = file.file_descriptor_proto().source_code_info.iter();
    let location = source.flat_map(|source| &source.location).find(|it| it.path == path);
    let paragraphs = location.map_or("", |location| location.leading_comments()).split("\n\n");
    Vec::from_iter(paragraphs.map(|lines| lines.trim().replace('\n', ""))).join("\n\n")
}

/// A list of an enum's values, each with its comment.
pub fn list(values: impl Iterator<Item = EnumValueDescriptor>) -> String {
    let item = |value: EnumValueDescriptor| {
        format!("- `{}`: {}", value.name(), comment(&value.parent_file(), value.path()))
    };
    Vec::from_iter(values.map(item)).join("\n")
}
