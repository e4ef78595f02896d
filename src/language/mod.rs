//! The languages that the service speaks: one for each folder of `locales/`.

mod locale;
mod pseudo;

use std::{
    sync::LazyLock,
    time::{Duration, UNIX_EPOCH},
};

pub use fluent_bundle::FluentArgs;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use include_dir::{Dir, include_dir};
use unic_langid::{CharacterDirection, LanguageIdentifier};

use self::locale::Locale;

static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

/// English comes first, and the pseudo-language last.
static LOCALES: LazyLock<Vec<Locale>> = LazyLock::new(|| {
    let mut locales =
        Vec::from_iter(FOLDERS.dirs().filter_map(|it| Locale::new(it.path().to_str()?, it)));
    locales.sort_by_key(|locale| (locale.tag != "en", locale.tag));
    locales.extend(Locale::new(pseudo::TAG, locales[0].folder));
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

    /// Those that people speak.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len() - 1).map(Self)
    }

    /// The one that suits a BCP 47 tag, as `pt-BR` does `pt`.
    pub fn matching(tag: &str) -> Option<Self> {
        let wanted: LanguageIdentifier = tag.parse().ok()?;
        if wanted.language.is_empty() {
            return None;
        }
        let (pseudo, spoken) = LOCALES.split_last()?;
        if wanted == pseudo.id {
            return Some(Self(spoken.len()));
        }
        let found = negotiate_languages(&[wanted], spoken, None, NegotiationStrategy::Lookup);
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

    pub fn has_decimal_comma(self) -> bool {
        say!(self, "quiz-decimal-sign") == ","
    }

    /// The items with the language's comma between them.
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        Vec::from_iter(items).join(&say!(self, "language-list-separator"))
    }

    /// What [`say!`] calls. A message that the language lacks is given in English.
    pub fn format(self, id: &str, arguments: Option<&FluentArgs<'_>>) -> String {
        LOCALES[self.0].format(id, arguments, &LOCALES[Self::ENGLISH.0])
    }
}

pub fn is_tag(text: &str) -> bool {
    text.parse::<LanguageIdentifier>().is_ok()
}

/// A second since 1970 in UTC, as the digits that every language knows: `2031-05-17` and `14:30`.
pub fn date_and_hour(second: i64) -> (String, String) {
    const LAST_OF_9999: i64 = 253_402_300_799;
    let time = UNIX_EPOCH + Duration::from_secs(second.clamp(0, LAST_OF_9999) as u64);
    let text = humantime::format_rfc3339_seconds(time).to_string();
    (text[..10].to_owned(), text[11..16].to_owned())
}
