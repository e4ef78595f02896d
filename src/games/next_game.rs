//! Follows a finished game with another, and lets its players find that one.
//!
//! The next game claims a key that is made from the finished one's uid. So there is only ever one,
//! and nothing else links the two.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{Address, Freshness, GameIdentity, Games, Live, Seated, Setup, Token};
use crate::{
    error::{Error, Result},
    proto::alias,
    rules::{Game, Player, Refusal, Settings, State, Time},
    store::{IdempotencyKey, Uid},
};

impl Games {
    pub async fn play_again(self: &Arc<Self>, address: Address<'_>) -> Result<Seated> {
        let held = self.open(address, Freshness::Current).await?;
        let earlier = self.end_if_out_of_time(held).await?.snapshot();
        if earlier.game.state() != State::Finished {
            return Err(Error::GameNotFinished);
        }
        let setup = Setup {
            settings: settings_after(&earlier.game, self.now()),
            labels: earlier.game.labels().clone(),
            players: players_after(&earlier.game),
            deck: earlier.quiz.as_ref().map(|quiz| quiz.deck().clone()),
        };
        self.create(identity_after(&earlier), setup, address.guest).await
    }

    /// The game that follows, if there is one, and the like of the caller's token for it.
    pub async fn next_game(&self, address: Address<'_>) -> Result<Option<(Uid, Option<Token>)>> {
        let earlier = self.open(address, Freshness::Current).await?.snapshot();
        let Some((next, claim)) = self.claimed(&identity_after(&earlier)).await? else {
            return Ok(None);
        };
        let Some(token) = address.token else { return Ok(Some((next.row.uid, None))) };
        let seat = token.player(&earlier).map(|player| {
            // Whoever has joined since under the same id is somebody else.
            let seat = next.game.seat_of(player).map(|seat| next.game.seats()[seat].joined_at);
            let seat = seat.filter(|joined_at| *joined_at <= claim.seat);
            let seat = seat.ok_or_else(|| Refusal::PlayerNotFound(player.clone()))?;
            Ok::<_, Refusal>(Token::for_seat(&next.row, player, seat, 0))
        });
        let token = match (token.access(), seat.transpose()?) {
            (Some(access), seat) => Some(Token::first_for_game(&next.row, access, seat)),
            (None, seat) => seat,
        };
        Ok(Some((next.row.uid, token)))
    }
}

fn identity_after(Live { row, .. }: &Live) -> GameIdentity {
    let digest = Sha256::new().chain_update("the game after\0").chain_update(row.uid.0).finalize();
    let key = IdempotencyKey { key: std::array::from_fn(|at| digest[at]), content: [0; 8] };
    GameIdentity { tenant: row.tenant.clone(), name: None, key: Some(key) }
}

fn settings_after(game: &Game, now: Time) -> Settings {
    let mut settings = Settings::clone(game.settings());
    settings.clock.end_time = settings.clock.end_time.map(|end| now + end.since(game.created()));
    settings
}

fn players_after(game: &Game) -> Vec<Player> {
    let stayers = game
        .players()
        .into_iter()
        .filter(|state| !state.left && !state.player.id.as_str().starts_with(alias::PREFIX));
    let mut players =
        Vec::from_iter(stayers.map(|state| Player { piece: state.piece, ..state.player }));
    // Going first is an advantage, so it passes on.
    if !players.is_empty() && !game.settings().rules.free_play {
        players.rotate_left(1);
    }
    players
}
