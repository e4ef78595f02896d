//! Issues, checks and revokes a game's tokens.

use std::sync::Arc;

use super::{Access, Token};
use crate::{
    error::{Error, Result},
    games::{Address, Freshness, Games, change::Change, live::Live},
    rules::{PlayerId, Refusal, Sequence},
};

impl Games {
    /// Makes the seat's earlier tokens void.
    pub async fn issue_token(
        self: &Arc<Self>,
        address: Address<'_>,
        player: &PlayerId,
    ) -> Result<Token> {
        let replace = |live: &Live| {
            let mut change = Change::to(live, self.now());
            change.replace_token(seat_of(live, player)?);
            Ok((Some(change), ()))
        };
        let (held, _) = self.write(|freshness| self.open(address, freshness), replace).await?;
        latest_token(&held, player)
    }

    /// It writes nothing. `player` is for [`Access::Roll`], which needs one.
    pub async fn issue_game_token(
        &self,
        address: Address<'_>,
        access: Access,
        player: Option<&PlayerId>,
    ) -> Result<Token> {
        let held = self.open(address, Freshness::Current).await?;
        if access == Access::Join && !held.game.settings().leaderboard.is_empty() {
            return Err(Error::RankedInvitation);
        }
        let seat = player.map(|player| latest_token(&held, player)).transpose()?;
        Ok(Token::for_game(&held.row, access, seat))
    }

    /// Gives the host's token as it then is.
    pub async fn revoke_game_tokens(
        self: &Arc<Self>,
        address: Address<'_>,
        kinds: &[Access],
    ) -> Result<Token> {
        let revoke = |live: &Live| {
            let mut change = Change::to(live, self.now());
            kinds.iter().for_each(|access| change.replace_token(access.generation_key()));
            Ok((Some(change), ()))
        };
        let (held, _) = self.write(|freshness| self.open(address, freshness), revoke).await?;
        Ok(Token::for_game(&held.row, Access::Host, None))
    }

    /// Refuses a token that is void.
    pub async fn check_token(&self, token: &Token) -> Result<()> {
        let held = self.open_uid(token.claims.game, Freshness::Current).await?;
        token.check(&*held.ok_or_else(|| token.void())?)
    }
}

fn seat_of(live: &Live, player: &PlayerId) -> Result<Sequence, Refusal> {
    match live.game.seat_of(player).map(|seat| &live.game.seats()[seat]) {
        Some(seat) if seat.player.bot => Err(Refusal::Bot(player.clone())),
        Some(seat) => Ok(seat.joined_at),
        None => Err(Refusal::PlayerNotFound(player.clone())),
    }
}

fn latest_token(live: &Live, player: &PlayerId) -> Result<Token> {
    let seat = seat_of(live, player)?;
    Ok(Token::for_seat(&live.row, player, seat, live.row.generations.of(seat)))
}
