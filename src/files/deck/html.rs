//! The text of a question that Moodle exported as HTML.

use quick_xml::escape::{resolve_xml_entity, unescape_with};

/// A raised part gets a `^` and a lowered one a `_`, or else 5² would read as 52.
pub fn text_of(html: &str) -> String {
    let mut pieces = html.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let begins_tag =
            piece.starts_with(|it: char| it.is_ascii_alphabetic() || "/!".contains(it));
        let Some((tag, rest)) = piece.split_once('>').filter(|_| begins_tag) else {
            text.extend(["<", piece]);
            continue;
        };
        let name = tag.trim_end_matches('/').split_whitespace().next().unwrap_or_default();
        let sign = match name.to_ascii_lowercase().as_str() {
            "br" | "/p" | "/div" | "/li" | "/tr" => "\n",
            "/td" | "/th" => " ",
            "sup" => "^",
            "sub" => "_",
            _ => "",
        };
        text.extend([sign, rest]);
    }
    let entity = |name: &str| resolve_xml_entity(name).or((name == "nbsp").then_some(" "));
    let mut plain = String::new();
    // One `&` that begins no entity must not keep the others from being read.
    for piece in text.split_inclusive(';') {
        let (before, reference) = piece.split_at(piece.rfind('&').unwrap_or(piece.len()));
        plain.extend([before, &unescape_with(reference, entity).unwrap_or(reference.into())]);
    }
    plain.trim().to_owned()
}
