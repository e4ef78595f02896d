//! The languages that the service speaks: one for each folder of `locales/`.

use std::sync::{LazyLock, OnceLock};

pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use unic_langid::{CharacterDirection, LanguageIdentifier};

static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// English comes first.
static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let mut locales = Vec::from_iter(FOLDERS.dirs().filter_map(Locale::of));
    locales.sort_by_key(|locale| (locale.tag != "en", locale.tag));
    locales
});

/// A browser sends a few, and a stranger could send thousands.
const MAX_LANGUAGES_ACCEPTED: usize = 16;

/// A message in a language: `say!(language, "message-id", name = value)`.
macro_rules! say {
    ($language:expr, $id:expr $(,)?) => {
        $language.format($id, None)
    };
    ($language:expr, $id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = $crate::language::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $language.format($id, Some(&arguments))
    }};
}
pub(crate) use say;

/// A language that the service has. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(Self)
    }

    /// The one that suits a BCP 47 tag, as `pt-BR` does `pt`.
    pub fn matching(tag: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = tag.parse().ok()?;
        if wanted.language.is_empty() {
            return None;
        }
        let found = negotiate_languages(&[wanted], &LOCALES, None, NegotiationStrategy::Lookup);
        let tag = found.first()?.tag;
        Self::all().find(|language| language.tag() == tag)
    }

    /// The one that an `Accept-Language` header prefers.
    pub fn accepted(header: &str) -> Option<Self> {
        let offers = header.split(',').take(MAX_LANGUAGES_ACCEPTED).filter_map(|offer| {
            let (tag, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
            let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
            Some((Self::matching(tag.trim()).filter(|_| weight > 0.0)?, weight))
        });
        offers.min_by(|(_, one), (_, other)| other.total_cmp(one)).map(|(language, _)| language)
    }

    pub fn tag(self) -> &'static str {
        LOCALES[self.0].tag
    }

    pub fn is_right_to_left(self) -> bool {
        LOCALES[self.0].id.character_direction() == CharacterDirection::RTL
    }

    /// Its files. Those of the page are in the folder `page`.
    pub fn folder(self) -> &'static Dir<'static> {
        LOCALES[self.0].folder
    }

    /// What [`say!`] calls. A message that the language lacks is given in English.
    pub fn format(self, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        let message = [self, Self::ENGLISH].into_iter().find_map(|language| {
            let bundle = LOCALES[language.0].bundle();
            let pattern = bundle.get_message(id)?.value()?;
            Some(bundle.format_pattern(pattern, arguments, &mut Vec::new()).into_owned())
        });
        message.unwrap_or_else(|| id.to_owned())
    }
}

pub fn is_tag(text: &str) -> bool {
    text.parse::<LanguageIdentifier>().is_ok()
}

struct Locale {
    tag: &'static str,
    id: LanguageIdentifier,
    folder: &'static Dir<'static>,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Locale {
    fn of(folder: &'static Dir<'static>) -> Option<Self> {
        let tag = folder.path().to_str()?;
        Some(Self { tag, id: tag.parse().ok()?, folder, bundle: OnceLock::new() })
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.id.clone()]);
            // Terminals and chats show the marks that would set off each variable.
            bundle.set_use_isolating(false);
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
