//! The reads that take more than a look at one game in memory.

use std::sync::{Arc, OnceLock};

use futures_util::{StreamExt, TryStreamExt, stream};

use super::{Address, Error, Freshness, Games, Result, live::CachedOdds, live::Live};
use crate::{
    boards::analysis,
    proto::{self, GetOddsResponse, MAX_REPLY_BYTES},
    rules::{Refusal, State},
    store::{Filter, GameKey, GamePage, GameRow, StoreError},
    workers::Party,
};

/// Listing a game replays it, so this bounds the time that a page takes.
const MAX_EVENTS_IN_LIST: u32 = 500_000;
const REPLAYS_AT_ONCE: usize = 2;

impl Games {
    /// A page of games, newest first, and the key that the next page lies before.
    pub async fn list(
        &self,
        filter: Filter<'_>,
        mut before: Option<GameKey>,
        size: u32,
    ) -> Result<(Vec<proto::Game>, Option<GameKey>)> {
        let party = Party::Tenant(filter.tenant.clone());
        let _lane = self.begin_bulk_read(party).await?;
        let GamePage { games: rows, next } = self.store.list_games(filter, before, size).await?;
        let replays = stream::iter(rows).map(|(key, row)| self.listed(key, row));
        let mut replays = replays.buffered(REPLAYS_AT_ONCE);
        let (mut games, mut bytes, mut events) = (Vec::new(), 0, 0);
        while let Some(replayed) = replays.try_next().await? {
            let Some(live) = replayed else { continue };
            let game = live.to_proto();
            bytes += prost::encoding::message::encoded_len(1, &game);
            if !games.is_empty() && (bytes > MAX_REPLY_BYTES || events > MAX_EVENTS_IN_LIST) {
                return Ok((games, before));
            }
            (events, before) = (events + live.game.sequence(), Some(live.row.key));
            games.push(game);
        }
        Ok((games, next))
    }

    /// The game as `row` found it, read past the cache. `None` if it is gone or cannot be read.
    async fn listed(&self, key: GameKey, row: Result<GameRow, StoreError>) -> Result<Option<Live>> {
        let Ok(row) = row.inspect_err(|cause| self.history.row_damaged(key, cause)) else {
            return Ok(None);
        };
        let mut copy = None;
        let listed = match self.history.replay(&row, &mut copy).await {
            // It was rewritten just now, or is damaged. Opening it tells which.
            Err(Error::HistoryLost) => {
                let held = self.open_uid(row.uid, Freshness::Current).await;
                held.map(|held| held.map(|held| held.snapshot()))
            }
            replayed => replayed.map(|_| copy),
        };
        match listed {
            Err(Error::GameNotFound(_) | Error::Damaged(_) | Error::LaterRelease) => Ok(None),
            listed => listed,
        }
    }

    pub async fn odds(
        &self,
        address: Address<'_>,
        pass_probability: f64,
    ) -> Result<GetOddsResponse> {
        let mut held = self.open(address, Freshness::Current).await?;
        held.odds.take_if(|cached| cached.pass_probability != pass_probability);
        let fresh = || Arc::new(CachedOdds { pass_probability, odds: OnceLock::new() });
        let (game, cached) = (held.game.clone(), held.odds.get_or_insert_with(fresh).clone());
        drop(held);
        if game.settings().rules.free_play {
            return Err(Refusal::NoTurnOrder("odds").into());
        }
        if game.state() == State::Waiting {
            return Err(game.not_started().into());
        }
        let is_known = cached.odds.get().is_some();
        let answer =
            move || match cached.odds.get_or_init(|| analysis::odds(&game, pass_probability)) {
                Ok(odds) => Ok(proto::analysis::write_odds(odds, &game)),
                Err(too_complex) => Err(too_complex.clone().into()),
            };
        if is_known { answer() } else { self.workers.compute.run(address.party(), answer).await? }
    }
}
