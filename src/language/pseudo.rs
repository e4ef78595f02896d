//! English with every letter disguised. A plain letter in its output comes from no message, and so
//! would stay English in every language.

use std::borrow::Cow;

pub const TAG: &str = "en-XA";

const SMALL: &str = "áƀçðéƒĝĥíĵķĺḿñóþǫŕšţúṽŵẋýž";
const CAPITALS: &str = "ÁƁÇÐÉƑĜĤÍĴĶĹḾÑÓÞǪŔŠŢÚṼŴẊÝŽ";

pub fn accented(text: &str) -> Cow<'_, str> {
    let disguise = |letter: char| match letter {
        'a'..='z' => SMALL.chars().nth(letter as usize - 'a' as usize),
        'A'..='Z' => CAPITALS.chars().nth(letter as usize - 'A' as usize),
        _ => None,
    };
    text.chars().map(|character| disguise(character).unwrap_or(character)).collect()
}
