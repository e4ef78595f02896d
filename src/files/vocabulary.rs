//! The words that sheets use, in every language. Each message of `headings.ftl` lists some that
//! mean the same.

use std::collections::BTreeMap;

use unicode_normalization::{UnicodeNormalization, char::canonical_combining_class};

use crate::language::{Language, say};

/// No word is longer, and a cell may be.
const MAX_CHARS: usize = 200;
/// It only stretches the letters of an Arabic word.
const TATWEEL: char = '\u{640}';

/// What words mean in one place, such as a board's headings. They are kept in their [`plain`] form.
pub struct Vocabulary<T>(BTreeMap<String, T>);

impl<T: Copy + PartialEq> Vocabulary<T> {
    /// From the ids of messages, and what the words of each mean.
    pub fn of(meanings: &[(&str, T)]) -> Self {
        Self::from_words(Language::all().flat_map(|language| {
            meanings.iter().flat_map(move |&(id, meaning)| {
                words(language, id).into_iter().map(move |word| (word, meaning))
            })
        }))
    }

    pub fn from_words(words: impl IntoIterator<Item = (String, T)>) -> Self {
        let mut meanings = BTreeMap::new();
        for (word, meaning) in words.into_iter().filter(|(word, _)| !plain(word).is_empty()) {
            let earlier = *meanings.entry(plain(&word)).or_insert(meaning);
            debug_assert!(
                earlier == meaning,
                "{word:?} has two meanings in locales/*/headings.ftl"
            );
        }
        Self(meanings)
    }

    pub fn get(&self, text: &str) -> Option<T> {
        self.0.get(&plain(text)).copied()
    }

    pub fn has(&self, text: &str) -> bool {
        self.get(text).is_some()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, T)> {
        self.0.iter().map(|(word, meaning)| (&**word, *meaning))
    }
}

/// As the translator wrote them.
pub fn words(language: Language, id: &str) -> Vec<String> {
    let list = say!(language, id);
    list.split([',', '،', '，', '、']).map(|word| word.trim().to_owned()).collect()
}

/// The one to write.
pub fn word(language: Language, id: &str) -> String {
    words(language, id).swap_remove(0)
}

/// Lower case, with nothing but its letters and digits, and no accents.
pub fn plain(text: &str) -> String {
    let is_kept =
        |it: &char| it.is_alphanumeric() && canonical_combining_class(*it) == 0 && *it != TATWEEL;
    text.chars().take(MAX_CHARS).nfd().filter(is_kept).flat_map(char::to_lowercase).collect()
}
