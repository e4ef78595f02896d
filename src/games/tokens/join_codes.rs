//! Short codes that people type in place of an invitation's token.

use super::{Access, Token};
use crate::{
    error::{Error, Result},
    games::{Freshness, Games},
    rules::{State, quiz::normal_form},
};

/// No two look alike, and with no vowels a code spells no word.
const ALPHABET: &[u8] = b"23456789cdfhjkmnprtwxy";
/// There are 55 billion codes of this length.
const LENGTH: usize = 8;

impl Games {
    /// The code of an invitation, unless its game is over.
    pub async fn join_code(&self, invitation: &Token) -> Result<Option<String>> {
        let uid = invitation.claims.game;
        let (_, generation) = invitation.claims.grant.ok_or_else(|| invitation.void())?;
        loop {
            let held = self.open_existing(uid, Freshness::Current).await?;
            if held.game.state() == State::Finished {
                return Ok(None);
            }
            drop(held);
            if let Some(code) = self.store.join_code(uid, generation).await? {
                let (first, second) = code.split_at(code.floor_char_boundary(LENGTH / 2));
                return Ok(Some(format!("{first}-{second}").to_uppercase()));
            }
            let draw = |_| char::from(ALPHABET[rand::random_range(..ALPHABET.len())]);
            let code = String::from_iter((0..LENGTH).map(draw));
            self.store.add_join_code(uid, generation, &code).await?;
        }
    }

    /// The invitation that a code stands for.
    pub async fn redeem(&self, typed: &str) -> Result<Token> {
        let found = self.store.invitation(&as_stored(typed)).await?;
        let (uid, generation) = found.ok_or(Error::UnknownJoinCode)?;
        let held = self.open_uid(uid, Freshness::Current).await?.ok_or(Error::UnknownJoinCode)?;
        let token = Token::granting(&held.row, (Access::Join, generation), None);
        let is_good = held.game.state() != State::Finished && token.check(&held).is_ok();
        is_good.then_some(token).ok_or(Error::UnknownJoinCode)
    }
}

/// A letter that no code has is taken for the digit that it resembles.
fn as_stored(typed: &str) -> String {
    let mend = |character| match character {
        'z' => '2',
        's' => '5',
        'g' => '6',
        'b' => '8',
        other => other,
    };
    normal_form(typed).chars().filter(char::is_ascii_alphanumeric).map(mend).collect()
}
