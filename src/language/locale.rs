//! One language's folder, and the messages in it.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use include_dir::Dir;
use unic_langid::LanguageIdentifier;

use super::pseudo;

pub struct Locale {
    pub tag: &'static str,
    pub id: LanguageIdentifier,
    pub folder: &'static Dir<'static>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Locale {
    pub fn new(tag: &'static str, folder: &'static Dir<'static>) -> Option<Self> {
        Some(Self { tag, id: tag.parse().ok()?, folder, bundle: OnceLock::new() })
    }

    /// The message from this locale, or else from `fallback`, or else its id.
    pub fn format(&self, id: &str, arguments: Option<&FluentArgs<'_>>, fallback: &Self) -> String {
        let message = [self, fallback].into_iter().map(Self::bundle).find_map(|bundle| {
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
        });
        message.unwrap_or_else(|| id.to_owned())
    }

    /// Its files are read when it is first spoken.
    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.id.clone()]);
            // Terminals and chats show the marks that would set off each variable.
            bundle.set_use_isolating(false);
            bundle.add_builtins().expect("no function is added twice");
            if self.tag == pseudo::TAG {
                bundle.set_transform(Some(pseudo::accented));
            }
            for source in self.folder.files().filter_map(|file| file.contents_utf8()) {
                let messages = FluentResource::try_new(source.to_owned());
                bundle.add_resource_overriding(messages.unwrap_or_else(|(readable, _)| readable));
            }
            bundle
        })
    }
}

impl AsRef<LanguageIdentifier> for Locale {
    fn as_ref(&self) -> &LanguageIdentifier {
        &self.id
    }
}

impl PartialEq for Locale {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

#[cfg(test)]
mod tests {
    use include_dir::{DirEntry, File};

    use super::*;

    #[test]
    fn a_message_that_is_missing_or_garbled_falls_back() {
        static ENGLISH: Dir<'_> =
            Dir::new("en", &[DirEntry::File(File::new("en/a.ftl", b"a = A\nb = B\nc = C\n"))]);
        static SPANISH: Dir<'_> =
            Dir::new("es", &[DirEntry::File(File::new("es/a.ftl", b"a = { $\nb = Be\n"))]);
        let english = Locale::new("en", &ENGLISH).unwrap();
        let spanish = Locale::new("es", &SPANISH).unwrap();
        assert_eq!(["a", "b", "c"].map(|id| spanish.format(id, None, &english)), ["A", "Be", "C"]);
    }
}
