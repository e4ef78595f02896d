//! The page's messages: a list of the languages, and one file for each.

use std::collections::BTreeMap;

use fluent_syntax::{
    ast::{Entry, Resource},
    parser::parse_runtime,
    serializer::serialize,
};
use include_dir::{Dir, File};
use serde_json::{Value, json};

use super::asset::Asset;
use crate::language::{Language, say};

/// By their paths.
pub fn assets() -> impl Iterator<Item = (String, Asset)> {
    let list = Asset::json(&Language::all().map(description).collect());
    let files = Language::all().map(|language| {
        let messages = joined(sources(Language::ENGLISH).chain(sources(language)));
        let asset = Asset::new("text/plain; charset=utf-8", messages.into());
        (format!("locales/{}.ftl", language.tag()), asset)
    });
    files.chain([("locales.json".to_owned(), list)])
}

fn description(language: Language) -> Value {
    let direction = if language.is_right_to_left() { "rtl" } else { "ltr" };
    json!({ "tag": language.tag(), "name": say!(language, "language-name"), "direction": direction })
}

fn sources(language: Language) -> impl Iterator<Item = &'static str> {
    let folder = language.folder().dirs().filter(|folder| folder.path().ends_with("page"));
    folder.flat_map(Dir::files).filter_map(File::contents_utf8)
}

/// Each message once and without comments, from the last source that has it in a readable form.
fn joined<'a>(sources: impl Iterator<Item = &'a str>) -> String {
    let parse = |source| parse_runtime(source).unwrap_or_else(|(readable, _)| readable).body;
    let messages = sources.flat_map(parse).filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, message)),
        _ => None,
    });
    let body = BTreeMap::from_iter(messages).into_values().map(Entry::Message).collect();
    serialize(&Resource { body })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_stands_in_for_a_message_that_is_missing_or_broken() {
        let english = "# A comment.\nbye = Bye\nhello = Hello, { $name }\nroll = Roll\n";
        let spanish = "## A heading.\nhello = Hola, { $name }\nroll = Tira { $\n";
        let expected = "bye = Bye\nhello = Hola, { $name }\nroll = Roll\n";
        assert_eq!(joined([english, spanish].into_iter()), expected);
    }
}
