//! Reads a folder of Fluent files, and finds what is wrong with it.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// A file's path and its text.
pub type File = (String, String);

#[derive(Default)]
pub struct Message {
    file: String,
    /// The variables whose values it shows.
    shown: BTreeSet<String>,
    /// Those, and the ones that only choose a variant.
    variables: BTreeSet<String>,
    /// The names of its variants, other than numbers and plurals.
    variants: BTreeSet<String>,
    /// The messages that it includes.
    pub includes: BTreeSet<String>,
    /// It has a term, an attribute or a function that the service or the page may lack.
    is_unusual: bool,
}

#[derive(Default)]
pub struct Messages {
    pub by_id: BTreeMap<String, Message>,
    pub faults: Vec<String>,
}

impl Messages {
    pub fn read(files: &[File]) -> Self {
        let mut messages = Self::default();
        files.iter().for_each(|(path, text)| messages.add(path, text));
        for (id, Message { file, includes, .. }) in &messages.by_id {
            let absent = includes.iter().filter(|other| !messages.by_id.contains_key(*other));
            messages
                .faults
                .extend(absent.map(|it| format!("{file}: {id} includes {it}, which is absent")));
        }
        messages
    }

    fn add(&mut self, path: &str, text: &str) {
        let (resource, errors) =
            parser::parse(text).map_or_else(|both| both, |it| (it, Vec::new()));
        for error in errors {
            let line = text.bytes().take(error.pos.start).filter(|byte| *byte == b'\n').count() + 1;
            self.faults.push(format!("{path}:{line}: {error}"));
        }
        for entry in resource.body {
            let (id, value, is_unusual) = match entry {
                Entry::Message(it) => (it.id.name, it.value, !it.attributes.is_empty()),
                Entry::Term(term) => (term.id.name, None, true),
                _ => continue,
            };
            let mut message = Message { file: path.to_owned(), is_unusual, ..Message::default() };
            value.iter().for_each(|pattern| message.take_pattern(pattern));
            if message.is_unusual {
                self.faults.push(format!(
                    "{path}: {id} has a term, an attribute, or a function other than NUMBER"
                ));
            }
            if let Some(earlier) = self.by_id.insert(id.to_owned(), message) {
                self.faults.push(format!("{path}: {id} is also in {}", earlier.file));
            }
        }
    }

    /// A translation must show what English shows, but need not choose by what English chooses by.
    pub fn differences_from(&self, english: &Self) -> Vec<String> {
        let mut faults = Vec::new();
        for (id, original) in &english.by_id {
            let Some(Message { file, shown, variables, variants, .. }) = self.by_id.get(id) else {
                faults.push(format!("{id} is missing, from {}", original.file));
                continue;
            };
            let lost = original.shown.difference(shown);
            faults.extend(lost.map(|name| format!("{file}: {id} does not show ${name}")));
            let unknown = variables.difference(&original.variables);
            faults.extend(
                unknown.map(|name| format!("{file}: {id} has ${name}, which English lacks")),
            );
            let unknown = variants.difference(&original.variants);
            faults.extend(
                unknown.map(|name| format!("{file}: {id} has [{name}], which is never chosen")),
            );
        }
        let excess = self.by_id.iter().filter(|(id, _)| !english.by_id.contains_key(*id));
        faults.extend(excess.map(|(id, it)| format!("{}: {id} is not in English", it.file)));
        faults
    }
}

impl Message {
    fn take_pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.take_expression(expression);
            }
        }
    }

    fn take_expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.take_inline(inline, true),
            Expression::Select { selector, variants } => {
                self.take_inline(selector, false);
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURALS.contains(&name)
                    {
                        self.variants.insert(name.to_owned());
                    }
                    self.take_pattern(&variant.value);
                }
            }
        }
    }

    fn take_inline(&mut self, inline: &InlineExpression<&str>, is_shown: bool) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.to_owned());
                self.shown.extend(is_shown.then(|| id.name.to_owned()));
            }
            InlineExpression::FunctionReference { id, arguments } => {
                self.is_unusual |= id.name != "NUMBER";
                arguments.positional.iter().for_each(|it| self.take_inline(it, is_shown));
            }
            InlineExpression::MessageReference { id, attribute } => {
                self.is_unusual |= attribute.is_some();
                self.includes.insert(id.name.to_owned());
            }
            InlineExpression::TermReference { .. } => self.is_unusual = true,
            InlineExpression::Placeable { expression } => self.take_expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

fn read(text: &str) -> Messages {
    Messages::read(&[("f".to_owned(), text.to_owned())])
}

#[test]
fn each_fault_of_a_file_is_found() {
    let cases = [
        ("a = A\nb = { $\n", "f:2: "),
        ("a = A\na = B\n", "f: a is also in f"),
        ("a = { b }\n", "f: a includes b, which is absent"),
        ("-a = A\n", "f: a has a term"),
        ("a = A\n  .b = B\n", "f: a has a term"),
        ("a = { DATETIME($b) }\n", "f: a has a term"),
    ];
    for (text, fault) in cases {
        let faults = read(text).faults;
        assert!(matches!(&faults[..], [only] if only.starts_with(fault)), "{text}: {faults:?}");
    }
}

#[test]
fn each_difference_from_english_is_found() {
    let english = read("a = { $count ->\n [one] { $name }\n *[other] { $name }s\n }\n");
    let cases: [(_, &[&str]); 6] = [
        ("a = { $name }\n", &[]),
        ("", &["a is missing, from f"]),
        ("a = { $name }\nb = B\n", &["f: b is not in English"]),
        ("a = { $count }\n", &["f: a does not show $name"]),
        ("a = { $name }{ $nombre }\n", &["f: a has $nombre, which English lacks"]),
        ("a = { $count ->\n *[uno] { $name }\n }\n", &["f: a has [uno], which is never chosen"]),
    ];
    for (text, faults) in cases {
        assert_eq!(read(text).differences_from(&english), faults);
    }
}
