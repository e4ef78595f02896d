//! The fonts that a PNG is drawn with: the built-in one, and then the system's.

use std::{
    cmp::Reverse,
    sync::{LazyLock, OnceLock},
};

use fixedbitset::FixedBitSet;
use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver, fontdb};
use ttf_parser::Face;

use crate::boards::drawing::font;

pub const BUILT_IN: FontKey = FontKey(0);

/// Other fonts have only some of Devanagari, the Japanese forms of Chinese characters, or emoji
/// without colour.
const PREFERRED: [&str; 3] = ["Noto Sans Devanagari", "Noto Sans CJK SC", "Noto Color Emoji"];

/// They are read when a picture first has a character that the built-in font lacks.
static SYSTEM: LazyLock<System> = LazyLock::new(System::read);

struct System {
    database: fontdb::Database,
    /// The best first, with keys from 1. Each has a character that those before it lack.
    fonts: Vec<SystemFont>,
}

struct SystemFont {
    id: fontdb::ID,
    is_preferred: bool,
    characters: FixedBitSet,
    data: OnceLock<Option<FontData>>,
}

impl System {
    fn read() -> Self {
        let mut database = fontdb::Database::new();
        database.load_system_fonts();
        // A name that begins with a dot is private to macOS, like that of its font of boxes.
        let mut faces = Vec::from_iter(database.faces().filter(|it| !family(it).starts_with('.')));
        faces.sort_by_key(|face| {
            let is_preferred = PREFERRED.contains(&family(face));
            let is_plain = face.style == fontdb::Style::Normal && !face.monospaced;
            let from_bold = face.weight.0.abs_diff(fontdb::Weight::BOLD.0);
            (!is_preferred, !is_plain, !family(face).contains("Sans"), from_bold, family(face))
        });
        let (mut fonts, mut covered) = (Vec::new(), FixedBitSet::new());
        for face in faces {
            let (id, is_preferred) = (face.id, PREFERRED.contains(&family(face)));
            let characters = database.with_face_data(id, characters).flatten().unwrap_or_default();
            if !characters.is_subset(&covered) {
                covered.union_with(&characters);
                fonts.push(SystemFont { id, is_preferred, characters, data: OnceLock::new() });
            }
        }
        Self { database, fonts }
    }
}

fn family(face: &fontdb::FaceInfo) -> &str {
    face.families.first().map_or("", |(name, _)| name)
}

fn characters(file: &[u8], index: u32) -> Option<FixedBitSet> {
    let mut characters = FixedBitSet::new();
    let tables = Face::parse(file, index).ok()?.tables().cmap?.subtables;
    for table in tables.into_iter().filter(|table| table.is_unicode()) {
        table.codepoints(|code| {
            if char::from_u32(code).is_some() && table.glyph_index(code).is_some_and(|it| it.0 > 0)
            {
                characters.grow_and_insert(code as usize);
            }
        });
    }
    Some(characters)
}

pub fn is_built_in(text: &str) -> bool {
    text.is_ascii() || with_glyphs(text).all(font::has)
}

/// The best font that can draw all of `text`.
pub fn font_for(text: &str) -> Option<FontKey> {
    if is_built_in(text) {
        return Some(BUILT_IN);
    }
    best(&SYSTEM.fonts, text)
}

/// A font for one script borrows a few signs of others, as those for Yi do the Chinese full stop.
/// So the font with the most of a character's neighbours is taken to be made for it.
fn best(fonts: &[SystemFont], text: &str) -> Option<FontKey> {
    let block = with_glyphs(text).find(|it| !font::has(*it))? as usize & !0xff;
    let has_all = |font: &SystemFont| with_glyphs(text).all(|it| font.characters[it as usize]);
    let rank = |SystemFont { is_preferred, characters, .. }: &SystemFont| {
        let neighbours = characters.count_ones(block..characters.len().min(block + 0x100));
        (!is_preferred, Reverse(neighbours))
    };
    let able = (1..).zip(fonts).filter(|(_, font)| has_all(font));
    able.min_by_key(|(_, font)| rank(font)).map(|(key, _)| FontKey(key))
}

/// Leaves out what only steers its neighbours: joiners, marks of direction, selectors and tags.
fn with_glyphs(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|character| {
        !matches!(
            character,
            '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}'
            | '\u{e0000}'..='\u{e01ef}'
        )
    })
}

/// The `font-family` that stands for a font.
pub fn family_of(FontKey(key): FontKey) -> String {
    format!("font-{key}")
}

/// Gives resvg the font that [`family_of`] named, and otherwise the built-in one.
pub struct Resolver;

impl FontResolver for Resolver {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let Some(FontFamily::Named(name)) = font.families().first() else { return Some(BUILT_IN) };
        let key = name.strip_prefix("font-").and_then(|key| key.parse().ok());
        Some(key.map_or(BUILT_IN, FontKey))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, FontKey(key): FontKey) -> Option<FontData> {
        let Some(index) = key.checked_sub(1) else { return Some(FontData::new(font::FILE, 0)) };
        let SystemFont { id, data, .. } = SYSTEM.fonts.get(index as usize)?;
        let read = |file: &[u8], index| FontData::new(file.to_vec(), index);
        data.get_or_init(|| SYSTEM.database.with_face_data(*id, read)).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sign_comes_from_the_font_that_is_made_for_it_and_not_from_one_that_borrows_it() {
        let fonts = ["。一ꀀꀁꀂ", "。、一丁"].map(|characters| SystemFont {
            id: fontdb::ID::dummy(),
            is_preferred: false,
            characters: characters.chars().map(|it| it as usize).collect(),
            data: OnceLock::new(),
        });
        let chosen =
            ["。", "一", "ꀀ", "蛇"].map(|text| best(&fonts, text).map(|FontKey(key)| key));
        assert_eq!(chosen, [Some(2), Some(2), Some(1), None]);
    }
}
