//! XML, read once from start to end. No tree is built, and names lose their prefixes.

use std::{borrow::Cow, str::FromStr};

use quick_xml::{
    Reader,
    escape::unescape,
    events::{BytesStart, Event},
};

use super::{DAMAGED, Result};

/// This bounds the stack of a reader that follows the nesting.
const MAX_DEPTH: usize = 64;

pub struct Xml<'a> {
    reader: Reader<&'a [u8]>,
    depth: usize,
}

/// An element that has begun.
pub struct Tag<'a> {
    start: BytesStart<'a>,
    depth: usize,
}

pub enum Node<'a> {
    Element(Tag<'a>),
    Text(Cow<'a, str>),
}

impl<'a> Xml<'a> {
    /// Also gives the root element.
    pub fn open(text: &'a str) -> Result<(Self, Tag<'a>)> {
        let mut xml = Self { reader: Reader::from_str(text), depth: 0 };
        xml.reader.config_mut().expand_empty_elements = true;
        let document = Tag { start: BytesStart::new(""), depth: 0 };
        let root = xml.child(&document)?.ok_or(DAMAGED)?;
        Ok((xml, root))
    }

    /// The next thing directly inside `parent`, after whatever is unread of the one before it.
    pub fn node(&mut self, parent: &Tag<'_>) -> Result<Option<Node<'a>>> {
        while self.depth >= parent.depth {
            let is_child = self.depth == parent.depth;
            let node = match self.reader.read_event().or(Err(DAMAGED))? {
                Event::Start(start) => {
                    self.depth += 1;
                    let is_well_formed = start.attributes().with_checks(false).all(|it| it.is_ok());
                    if !is_well_formed || self.depth > MAX_DEPTH {
                        return Err(DAMAGED);
                    }
                    Node::Element(Tag { start, depth: self.depth })
                }
                Event::End(_) => {
                    self.depth -= 1;
                    continue;
                }
                Event::Text(text) => Node::Text(text.into_inner()),
                Event::CData(text) => Node::Text(text.into_inner()),
                Event::GeneralRef(name) => {
                    let reference = format!("&{};", &*name);
                    Node::Text(unescape(&reference).or(Err(DAMAGED))?.into_owned().into())
                }
                Event::Eof => return Err(DAMAGED),
                _ => continue,
            };
            if is_child {
                return Ok(Some(node));
            }
        }
        Ok(None)
    }

    /// The next element directly inside `parent`.
    pub fn child(&mut self, parent: &Tag<'_>) -> Result<Option<Tag<'a>>> {
        while let Some(node) = self.node(parent)? {
            if let Node::Element(tag) = node {
                return Ok(Some(tag));
            }
        }
        Ok(None)
    }

    /// The next element called `name` directly inside `parent`.
    pub fn find(&mut self, parent: &Tag<'_>, name: &str) -> Result<Option<Tag<'a>>> {
        while let Some(tag) = self.child(parent)? {
            if tag.name() == name {
                return Ok(Some(tag));
            }
        }
        Ok(None)
    }

    /// The text directly inside `parent`.
    pub fn text(&mut self, parent: &Tag<'_>) -> Result<String> {
        let mut text = String::new();
        while let Some(node) = self.node(parent)? {
            if let Node::Text(piece) = node {
                text.push_str(&piece);
            }
        }
        Ok(text)
    }
}

impl Tag<'_> {
    pub fn name(&self) -> &str {
        self.start.local_name().into_inner()
    }

    /// Of two attributes that differ only in their prefixes, it gives the later.
    pub fn get(&self, name: &str) -> Option<String> {
        let mut attributes = self.start.attributes();
        let all = attributes.with_checks(false).flatten();
        let found = all.filter(|it| it.key.local_name().into_inner() == name).last()?;
        Some(unescape(&found.value).ok()?.into_owned())
    }

    pub fn is_set(&self, name: &str) -> bool {
        matches!(self.get(name).as_deref(), Some("1" | "true"))
    }

    pub fn parse<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        self.get(name).map(|value| value.trim().parse().or(Err(DAMAGED))).transpose()
    }

    /// A count or a position. It fits 32 bits, so no sum of them in a file overflows 64.
    pub fn number(&self, name: &str) -> Result<Option<usize>> {
        Ok(self.parse::<u32>(name)?.map(|number| number as usize))
    }
}
