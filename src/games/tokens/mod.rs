//! Credentials for one game: a player's seat token, and the game tokens that its host hands out.
//!
//! Each is signed with a key of the game's that is never published. So the store keeps no token,
//! and a repeated call can give the same one again. A token is made void by advancing a generation
//! that it names.

mod issue;
mod join_codes;

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use bytes::Buf;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256};

use super::live::Live;
use crate::{
    error::{Error, Result},
    rules::{Command, PlayerId, Secret, Sequence},
    store::{GameRow, Uid},
};

const SEAT_PREFIX: &str = "st_";
const GAME_PREFIX: &str = "gt_";
/// A release that knows only format 1 cannot read a token that names its player.
pub const FORMAT_WITH_PLAYER_TAGS: u32 = 2;

/// What a game token is for. The numbers are in tokens and in the store.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Access {
    Watch = 1,
    Join = 2,
    Roll = 3,
    Host = 4,
}

impl Access {
    pub const ALL: [Self; 4] = [Self::Watch, Self::Join, Self::Roll, Self::Host];

    /// Where its generation is kept among the seats', under a sequence that no game reaches.
    pub(super) fn generation_key(self) -> Sequence {
        Sequence::MAX - self as Sequence
    }

    pub(super) fn was_revoked(self, row: &GameRow) -> bool {
        row.generations.of(self.generation_key()) > 0
    }
}

/// It has neither `Debug` nor `Display`, which keeps it out of logs.
#[derive(Clone, Copy)]
pub struct Token {
    pub claims: Claims,
    signature: [u8; 24],
}

/// What a token says of itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Claims {
    pub game: Uid,
    /// A game token's access, and how often that had been revoked. A seat token has none.
    grant: Option<(Access, u32)>,
    seat: Option<SeatClaim>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SeatClaim {
    joined_at: Sequence,
    /// How many tokens of the seat this one has replaced.
    generation: u32,
    /// A failover can lose a join, and then another player may join at the same sequence.
    player_tag: Option<u64>,
}

impl Token {
    pub fn for_seat(
        row: &GameRow,
        player: &PlayerId,
        joined_at: Sequence,
        generation: u32,
    ) -> Self {
        let player_tag = (row.format >= FORMAT_WITH_PLAYER_TAGS).then(|| tag(player));
        let seat = Some(SeatClaim { joined_at, generation, player_tag });
        Self::sign(Claims { game: row.uid, grant: None, seat }, &row.token_key)
    }

    /// With a seat's token, the new one acts for that seat, and is void whenever that one is.
    pub fn for_game(row: &GameRow, access: Access, seat: Option<Self>) -> Self {
        Self::granting(row, (access, row.generations.of(access.generation_key())), seat)
    }

    /// Like [`Self::for_game`], but void if tokens of this access have ever been revoked.
    pub fn first_for_game(row: &GameRow, access: Access, seat: Option<Self>) -> Self {
        Self::granting(row, (access, 0), seat)
    }

    fn granting(row: &GameRow, grant: (Access, u32), seat: Option<Self>) -> Self {
        let seat = seat.and_then(|token| token.claims.seat);
        Self::sign(Claims { game: row.uid, grant: Some(grant), seat }, &row.token_key)
    }

    fn sign(claims: Claims, key: &Secret) -> Self {
        let mac = claims.mac(key).finalize().into_bytes();
        Self { claims, signature: std::array::from_fn(|at| mac[at]) }
    }

    pub fn encode(&self) -> String {
        let mut bytes = self.claims.game.0.to_vec();
        self.claims.write(|part| bytes.extend_from_slice(part));
        bytes.extend(self.signature);
        let prefix = if self.claims.grant.is_some() { GAME_PREFIX } else { SEAT_PREFIX };
        format!("{prefix}{}", URL_SAFE_NO_PAD.encode(bytes))
    }

    /// Whether `text` is meant as a token, well formed or not.
    pub fn has_token_prefix(text: &str) -> bool {
        text.starts_with(SEAT_PREFIX) || text.starts_with(GAME_PREFIX)
    }

    pub fn decode(text: &str) -> Option<Self> {
        let (prefix, encoded) = text.split_at_checked(SEAT_PREFIX.len())?;
        let bytes = URL_SAFE_NO_PAD.decode(encoded).ok()?;
        let (game, rest) = bytes.split_first_chunk()?;
        let (mut rest, signature) = rest.split_last_chunk()?;
        let grant = match prefix {
            SEAT_PREFIX => None,
            GAME_PREFIX => {
                let number = rest.try_get_u8().ok()?;
                let access = Access::ALL.into_iter().find(|access| *access as u8 == number)?;
                Some((access, rest.try_get_u32().ok()?))
            }
            _ => return None,
        };
        let seat = match grant {
            None | Some((Access::Roll, _)) => Some(SeatClaim {
                joined_at: rest.try_get_u32().ok()?,
                generation: rest.try_get_u32().ok()?,
                player_tag: rest.try_get_u64().ok(),
            }),
            Some(_) => None,
        };
        let claims = Claims { game: Uid(*game), grant, seat };
        rest.is_empty().then_some(Self { claims, signature: *signature })
    }

    /// `None` for a seat token.
    pub fn access(&self) -> Option<Access> {
        self.claims.grant.map(|(access, _)| access)
    }

    pub fn is_host(&self) -> bool {
        self.access() == Some(Access::Host)
    }

    /// The sequence at which the token's seat was taken, if it has one.
    pub fn seat(&self) -> Option<Sequence> {
        self.claims.seat.map(|seat| seat.joined_at)
    }

    pub fn is_signed_with(&self, key: &Secret) -> bool {
        self.claims.mac(key).verify_truncated_left(&self.signature).is_ok()
    }

    /// The refusal of this token.
    pub fn void(&self) -> Error {
        Error::BadCredentials(match self.access() {
            None => {
                "this seat token is void or was never issued; ask for a new one with IssueSeatToken"
            }
            Some(_) => {
                "this game token was revoked or never issued; ask the game's host for a new one"
            }
        })
    }

    /// Refuses a token that is not good for the game as it now is.
    pub(super) fn check(&self, live: &Live) -> Result<()> {
        let (Claims { grant, seat, .. }, generations) = (self.claims, &live.row.generations);
        let is_good = self.is_signed_with(&live.row.token_key)
            && grant.is_none_or(|(access, own)| generations.of(access.generation_key()) == own)
            && seat.is_none_or(|seat| {
                generations.of(seat.joined_at) == seat.generation
                    && self
                        .player(live)
                        .is_some_and(|player| seat.player_tag.is_none_or(|own| own == tag(player)))
            })
            && !self.is_shut_out(live);
        if is_good { Ok(()) } else { Err(self.void()) }
    }

    /// Whoever has left must not keep a view that revoking the invitation took from everyone else.
    fn is_shut_out(&self, Live { row, game, .. }: &Live) -> bool {
        let seat = || game.seat_taken_at(self.seat()?);
        Access::Join.was_revoked(row)
            && seat().is_some_and(|seat| game.position().contestants[seat].has_left())
    }

    /// Refuses a command whose method the token may call, but not for this player.
    pub(super) fn permit(&self, live: &Live, command: &Command) -> Result<()> {
        let is_own = |player| self.player(live) == Some(player);
        match (self.access(), command) {
            (Some(Access::Host), _) => Ok(()),
            (Some(Access::Join), Command::Join(player)) if !player.bot => Ok(()),
            (Some(Access::Join), _) => {
                Err(Error::NotAllowed("an invitation seats people, not bots"))
            }
            (None | Some(Access::Roll), Command::Roll(player) | Command::Answer { player, .. })
                if is_own(player) =>
            {
                Ok(())
            }
            (None, Command::Leave(player) | Command::LeaveLobby(player)) if is_own(player) => {
                Ok(())
            }
            _ => Err(Error::NotAllowed("this token acts for its own player only")),
        }
    }

    pub(super) fn player<'a>(&self, live: &'a Live) -> Option<&'a PlayerId> {
        Some(&live.game.seats()[live.game.seat_taken_at(self.seat()?)?].player.id)
    }
}

impl Claims {
    /// Each kind of token comes to a length of its own, so none can pass for another.
    fn write(&self, mut write: impl FnMut(&[u8])) {
        if let Some((access, generation)) = self.grant {
            write(&[access as u8]);
            write(&generation.to_be_bytes());
        }
        if let Some(SeatClaim { joined_at, generation, player_tag }) = self.seat {
            write(&joined_at.to_be_bytes());
            write(&generation.to_be_bytes());
            player_tag.into_iter().for_each(|tag| write(&tag.to_be_bytes()));
        }
    }

    fn mac(&self, key: &Secret) -> Hmac<Sha256> {
        let mut mac = Hmac::<Sha256>::new_from_slice(&key.0).expect("any key fits");
        self.write(|part| Mac::update(&mut mac, part));
        mac
    }
}

fn tag(player: &PlayerId) -> u64 {
    let digest = Sha256::digest(player.as_str());
    u64::from_be_bytes(std::array::from_fn(|at| digest[at]))
}

#[cfg(test)]
mod tests {
    use proptest::{option, prelude::*, sample::select};

    use super::*;
    use crate::rules::testing;

    const KEY: Secret = Secret([7; 32]);

    fn token() -> impl Strategy<Value = String> {
        let grant = option::of((select(&Access::ALL[..]), 0..3_u32));
        (any::<[u8; 16]>(), grant, 0..9_u32, 0..3_u32, any::<Option<u64>>()).prop_map(
            |(game, grant, joined_at, generation, player_tag)| {
                let has_seat = matches!(grant, None | Some((Access::Roll, _)));
                let seat = has_seat.then_some(SeatClaim { joined_at, generation, player_tag });
                Token::sign(Claims { game: Uid(game), grant, seat }, &KEY).encode()
            },
        )
    }

    proptest! {
        #![proptest_config(testing::seeded(500))]

        #[test]
        fn a_token_reads_back_and_no_edit_of_it_is_good_for_its_game(
            text in token(),
            at in any::<prop::sample::Index>(),
            removed in 0..12_usize,
            added in "[A-Dgs_é]{0,12}",
        ) {
            let token = Token::decode(&text).unwrap();
            prop_assert!(token.is_signed_with(&KEY) && !token.is_signed_with(&Secret([8; 32])));
            prop_assert_eq!(&token.encode(), &text);

            let (before, after) = text.split_at(at.index(text.len()));
            let edited = [before, &added, after.get(removed..).unwrap_or_default()].concat();
            let other = Token::decode(&edited).filter(|other| other.is_signed_with(&KEY));
            let is_good = other.is_some_and(|other| other.claims.game == token.claims.game);
            prop_assert_eq!(is_good, edited == text);
        }
    }
}
