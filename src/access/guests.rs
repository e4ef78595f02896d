//! Who may be a guest.

use std::ops::RangeInclusive;

use sha2::{Digest, Sha256};

use super::keys::has_key_prefix;
use crate::games::Token;

const PASS_LENGTH: RangeInclusive<usize> = 8..=256;

pub enum GuestPolicy {
    Nobody,
    Anyone,
    WithPass(Pass),
}

/// Only its digest is compared, so the time that a comparison takes tells nothing about it.
pub struct Pass([u8; 32]);

impl Pass {
    /// The error does not quote the text.
    pub fn new(text: &str) -> Result<Self, &'static str> {
        let text = text.trim();
        if !text.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') {
            Err("may hold only ASCII letters, digits, signs and spaces, since it goes in a header")
        } else if !PASS_LENGTH.contains(&text.len()) {
            Err("must have 8 to 256 characters")
        } else if has_key_prefix(text) || Token::has_token_prefix(text) {
            Err("cannot begin as a key or a token does, with sk_, st_ or gt_")
        } else {
            Ok(Self(Sha256::digest(text).into()))
        }
    }

    pub(super) fn is(&self, text: &str) -> bool {
        *Sha256::digest(text) == self.0
    }
}
