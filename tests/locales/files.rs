//! Every language has every message that the code uses, and no other.

use std::{collections::BTreeSet, env, fs, path::Path};

use unic_langid::LanguageIdentifier;

use crate::messages::{File, Messages};

/// The service and the page each read their own messages.
struct Reader {
    /// Within a language's folder.
    messages: &'static str,
    code: &'static str,
    extension: &'static str,
    quote: char,
    /// The calls that take an id, up to their bracket.
    calls: &'static [&'static str],
}

const READERS: [Reader; 2] = [
    Reader {
        messages: "",
        code: "src",
        extension: "rs",
        quote: '"',
        calls: &["say!(", "message!(", "refuse!("],
    },
    Reader { messages: "page", code: "web/src", extension: "js", quote: '\'', calls: &["t("] },
];

/// Those of one folder, in order. A folder that is absent has none.
fn files_in(folder: &Path, extension: &str, is_deep: bool) -> Vec<File> {
    let entries = fs::read_dir(folder).into_iter().flatten();
    let paths = BTreeSet::from_iter(entries.map(|entry| entry.unwrap().path()));
    let mut files = Vec::new();
    for path in paths {
        if path.file_stem().is_some_and(|name| name == "tests" || name == "vendor") {
            continue;
        } else if path.is_dir() && is_deep {
            files.extend(files_in(&path, extension, is_deep));
        } else if path.extension().is_some_and(|it| it == extension) {
            files.push((path.display().to_string(), fs::read_to_string(path).unwrap()));
        }
    }
    files
}

impl Reader {
    fn messages_in(&self, tag: &str) -> Messages {
        Messages::read(&files_in(&Path::new("locales").join(tag).join(self.messages), "ftl", false))
    }

    /// Without its comments and its tests.
    fn code(&self) -> Vec<File> {
        let mut files = files_in(Path::new(self.code), self.extension, true);
        for (_, code) in &mut files {
            let lines = code.lines().take_while(|line| *line != "mod tests {");
            let is_comment =
                |line: &&str| ["//", "/*", "* "].iter().any(|it| line.trim_start().starts_with(it));
            *code = Vec::from_iter(lines.filter(|line| !is_comment(line))).join("\n");
        }
        files
    }

    /// Each string in `code` that has the form of an id.
    fn literals<'a>(&self, code: &'a str) -> impl Iterator<Item = &'a str> {
        let is_word = |word: &str| {
            !word.is_empty()
                && word.chars().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
        };
        code.split(self.quote)
            .filter(move |text| text.contains('-') && text.split('-').all(is_word))
    }

    /// The ids that are written in a call, which come before its arguments.
    fn ids_in_calls<'a>(&self, code: &'a str) -> Vec<&'a str> {
        let starts = self.calls.iter().flat_map(|call| code.match_indices(call));
        let starts =
            starts.filter(|(at, _)| !code[..*at].ends_with(|it: char| it.is_alphanumeric()));
        let before_arguments = starts.map(|(at, call)| {
            let (rest, mut depth) = (&code[at + call.len()..], 0);
            let end = rest.find(|character| {
                depth += i32::from(character == '(') - i32::from(character == ')');
                depth < 0 || character == '{'
            });
            rest[..end.unwrap_or(rest.len())].split(" = ").next().unwrap()
        });
        before_arguments.flat_map(|text| self.literals(text)).collect()
    }

    fn faults_of_use(&self, english: &Messages, code: &[File]) -> Vec<String> {
        let included = english.by_id.values().flat_map(|it| &it.includes).map(String::as_str);
        let used =
            BTreeSet::from_iter(code.iter().flat_map(|(_, it)| self.literals(it)).chain(included));
        let unused = english.by_id.keys().filter(|id| !used.contains(id.as_str()));
        let mut faults =
            Vec::from_iter(unused.map(|id| format!("nothing in {} uses {id}", self.code)));
        for (path, code) in code {
            let absent =
                self.ids_in_calls(code).into_iter().filter(|id| !english.by_id.contains_key(*id));
            faults.extend(absent.map(|id| format!("{path} uses {id}, which English lacks")));
        }
        faults
    }
}

fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "{} faults:\n{}\n", faults.len(), faults.join("\n"));
}

#[test]
fn english_has_just_the_messages_that_the_code_uses() {
    let faults = READERS.map(|reader| {
        let english = reader.messages_in("en");
        assert!(!english.by_id.is_empty());
        [reader.faults_of_use(&english, &reader.code()), english.faults].concat()
    });
    assert_none(&faults.concat());
}

/// With `SNAKELADDER_TEST_LOCALE=es`, only that folder is checked.
#[test]
fn every_language_matches_english() {
    let folders =
        fs::read_dir("locales").unwrap().map(Result::unwrap).filter(|it| it.path().is_dir());
    let tags = match env::var("SNAKELADDER_TEST_LOCALE") {
        Ok(tag) => vec![tag],
        Err(_) => folders.map(|folder| folder.file_name().into_string().unwrap()).collect(),
    };
    let mut faults = Vec::new();
    for tag in &tags {
        if tag.parse::<LanguageIdentifier>().map(|id| id.to_string()).as_ref() != Ok(tag) {
            faults.push(format!("locales/{tag} must be named by a language tag, such as pt-BR"));
        }
        for reader in &READERS {
            let messages = reader.messages_in(tag);
            let differences = messages.differences_from(&reader.messages_in("en"));
            faults.extend(
                messages.faults.iter().chain(&differences).map(|it| format!("{tag}: {it}")),
            );
        }
    }
    assert_none(&faults);
}

#[test]
fn an_unused_message_and_an_unknown_id_are_found() {
    let english = Messages::read(&[("f".to_owned(), "a-used = A\na-spare = B\n".to_owned())]);
    let codes = [
        "say!(language(), \"a-used\");\nsay!(\n  language,\n  \"a-new\",\n  tag = \"not-an-id\",\n);",
        "t(isSo() ? 'a-used' : 'a-new', { tag: 'not-an-id' }); split('not-an-id');",
    ];
    for (reader, code) in READERS.iter().zip(codes) {
        let faults = reader.faults_of_use(&english, &[("c".to_owned(), code.to_owned())]);
        let unused = format!("nothing in {} uses a-spare", reader.code);
        assert_eq!(faults, [&unused, "c uses a-new, which English lacks"]);
    }
}
