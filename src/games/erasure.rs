//! Removes a person from a tenant: from its games, its results and its leaderboards.
//!
//! The store's indexes say what still names the player, and each game is rewritten in one
//! transaction. So an erasure keeps no state of its own, and one that was cut short just goes on.

use std::{collections::HashMap, sync::Arc, time::Duration};

use prost::Message;
use tokio::time::{Instant, sleep};

use super::{Address, Freshness, Games, Held, Order};
use crate::{
    error::{Error, Result},
    proto::{
        self,
        alias::{self, Alias},
        event::Kind,
    },
    rules::{Command, PlayerId, State},
    store::{EventRow, GameRow, Rewrite, StoreError, Tenant, Uid},
};

const MAX_GAMES_IN_CALL: u32 = 256;
/// A call begins no further game after this long.
const MAX_TIME_IN_CALL: Duration = Duration::from_secs(1);
const MAX_BYTES_IN_PAGE: usize = 256 << 10;
/// Keeps a caller who repeats the call from spinning while a copy of the store is in the way.
const PAUSE_WHEN_BLOCKED: Duration = Duration::from_millis(250);

pub struct Erased {
    /// How many games and results of deleted games the call has worked on.
    pub games: u32,
    pub done: bool,
}

impl Games {
    pub async fn erase(self: &Arc<Self>, tenant: &Tenant, player: &PlayerId) -> Result<Erased> {
        let _turn = self.store.unless_failing(self.erasures.wait(tenant.clone())).await?;
        let (began, mut games) = (Instant::now(), std::collections::HashSet::new());
        let mut done = self.finish_backfill().await?;
        while done {
            let naming = self.store.games_naming(tenant, player, MAX_GAMES_IN_CALL).await?;
            // The standings go last, since leaving a game can end it and add to them.
            if naming.is_empty() && !self.store.remove_standing(tenant, player).await? {
                break;
            }
            for uid in naming {
                if games.len() == MAX_GAMES_IN_CALL as usize
                    || began.elapsed() > MAX_TIME_IN_CALL && !games.is_empty()
                {
                    done = false;
                    break;
                }
                games.insert(uid);
                self.erase_from(uid, tenant, player).await?;
            }
            done &= began.elapsed() < MAX_TIME_IN_CALL;
        }
        if done && !self.store.scrub().await? {
            sleep(PAUSE_WHEN_BLOCKED).await;
            done = false;
        }
        Ok(Erased { games: games.len() as u32, done })
    }

    /// Takes one step. If it loses a race, or more are needed, the indexes still list the game.
    async fn erase_from(
        self: &Arc<Self>,
        uid: Uid,
        tenant: &Tenant,
        player: &PlayerId,
    ) -> Result<()> {
        let id = uid.to_string();
        let address = Address { tenant, id: &id, uid: Some(uid), token: None };
        let erased = match self.leave(address, player).await {
            Ok(held) => self.erase_from_events(held, player).await,
            Err(error) => Err(error),
        };
        match erased {
            Err(Error::GameNotFound(_)) => self.erase_from_deleted(uid, player).await,
            // What cannot be read cannot be rewritten. Cancelling it first gives it a result.
            Err(Error::Damaged(_)) => {
                let cancel =
                    Order { command: Command::Cancel, receipt: None, expected_sequence: None };
                _ = self.play(address, &cancel).await;
                self.delete_entries(&[self.entry(address).await?]).await
            }
            Err(Error::HistoryLost) => Err(StoreError::rolled_back().into()),
            erased => erased,
        }
    }

    async fn leave(self: &Arc<Self>, address: Address<'_>, player: &PlayerId) -> Result<Held> {
        let leave = Order {
            command: Command::Leave(player.clone()),
            receipt: None,
            expected_sequence: None,
        };
        match self.play(address, &leave).await {
            Ok((held, _)) => Ok(held),
            // They have left or finished already, or the game is over.
            Err(Error::Refused(_)) => self.open(address, Freshness::Current).await,
            Err(error) => Err(error),
        }
    }

    async fn erase_from_events(self: &Arc<Self>, mut held: Held, player: &PlayerId) -> Result<()> {
        let mut events = self.all_events(&held.row).await?;
        let joined: HashMap<_, _> = events
            .iter()
            .filter_map(|(_, event)| match &event.kind {
                Some(Kind::PlayerJoined(joined)) => {
                    joined.player.as_ref().map(|it| (it.player_id.clone(), it.bot))
                }
                _ => None,
            })
            .collect();
        let people = joined.iter().filter(|(_, is_bot)| !**is_bot).map(|(id, _)| id.as_str());
        if held.game.state() == State::Finished && people.eq([player.as_str()]) {
            let entry = held.entry();
            drop(held);
            self.delete_entries(&[entry]).await?;
            return self.erase_from_deleted(entry.uid, player).await;
        }

        let alias = alias::first_free(|alias| joined.contains_key(alias));
        let alias = Alias { player_id: player.as_str(), alias: &alias };
        let (before, mut after) = (held.row.clone(), held.row.clone());
        after.edition += 1;
        after.version.revoke_tokens();
        let seat = held.game.seat_of(player).map(|seat| held.game.seats()[seat].joined_at);
        seat.into_iter().for_each(|seat| after.generations.advance(seat));
        events.retain_mut(|(stored, event)| {
            if let Some(Kind::GameStarted(started)) = &mut event.kind
                && started.turn_order.iter().any(|id| id == player.as_str())
            {
                started.mix = hex::encode(held.game.mix().0);
                after.format = after.format.max(held.game.with_recorded_mix().format());
            }
            alias.in_event(event);
            let body = event.encode_to_vec();
            stored.body != body && {
                stored.body = body.into();
                true
            }
        });
        let result = self.store.result_of(before.uid).await?.map(|(_, body)| {
            let mut ended = self.ended_game(before.uid, &body);
            alias.in_ended_game(&mut ended);
            ended.encode_to_vec()
        });

        let events = events.into_iter().map(|(stored, _)| stored).collect();
        let rewrite = Rewrite { before, after, alias: alias.alias.into(), events, result };
        let (games, player) = (self.clone(), player.clone());
        self.run_to_end(async move {
            let uid = held.row.uid;
            held.locked.empty();
            let written = games.store.rewrite(&player, rewrite).await;
            drop(held);
            // Loading it again tells its streams, which check their tokens and drop what they hold.
            if games.heads.known(uid).is_some() {
                games.open_uid(uid, Freshness::Current).await?;
            }
            Ok(written?)
        })
        .await
    }

    async fn all_events(&self, row: &GameRow) -> Result<Vec<(EventRow, proto::Event)>> {
        let mut events = Vec::new();
        self.each_page(row, MAX_BYTES_IN_PAGE, |page| {
            for stored in page.events {
                let event = self.decode(row.uid, &stored)?;
                events.push((stored, event));
            }
            Ok(())
        })
        .await?;
        Ok(events)
    }

    async fn erase_from_deleted(&self, uid: Uid, player: &PlayerId) -> Result<()> {
        if self.store.purge_events_of(uid).await? {
            return Ok(());
        }
        let result = self.store.result_of(uid).await?.map(|(_, body)| {
            let mut ended = self.ended_game(uid, &body);
            if ended.players.iter().all(|other| other.bot || other.player_id == player.as_str()) {
                (ended.game_id, ended.labels) = Default::default();
            }
            let alias =
                alias::first_free(|alias| ended.players.iter().any(|it| it.player_id == alias));
            Alias { player_id: player.as_str(), alias: &alias }.in_ended_game(&mut ended);
            [body, ended.encode_to_vec()]
        });
        Ok(self.store.rewrite_deleted(player, uid, result).await?)
    }
}
