//! Removes a person from a tenant: from its games, its results and its leaderboards.
//!
//! The store's indexes say what still names the player, and each game is rewritten in one
//! transaction. So an erasure keeps no state of its own, and one that was cut short just goes on.

use std::{collections::HashMap, sync::Arc, time::Duration};

use prost::Message;
use tokio::time::{Instant, sleep};

use super::Backfill;
use crate::{
    error::{Error, Result},
    games::{Address, CommandRequest, Freshness, Games, Held},
    proto::{
        self,
        alias::{self, Alias},
        event::Kind,
    },
    rules::{Command, PlayerId, State},
    store::{EventId, EventRow, GameRow, Rewrite, StoreError, Tenant, Uid},
    workers::Turns,
};

const MAX_GAMES_IN_CALL: u32 = 256;
/// A call begins no further game after this long.
const MAX_TIME_IN_CALL: Duration = Duration::from_secs(1);
/// Keeps a caller who repeats the call from spinning while a copy of the store is in the way.
const PAUSE_WHEN_BLOCKED: Duration = Duration::from_millis(250);

pub struct Erased {
    /// How many games and results of deleted games the call has worked on.
    pub games: u32,
    pub done: bool,
}

pub struct Eraser {
    games: Arc<Games>,
    backfill: Backfill,
    turns: Turns<Tenant>,
}

impl Eraser {
    pub fn new(games: Arc<Games>, backfill: Backfill) -> Self {
        Self { games, backfill, turns: Turns::new(1) }
    }

    pub async fn erase(&self, tenant: &Tenant, player: &PlayerId) -> Result<Erased> {
        let _turn = self.games.store.unless_failing(self.turns.wait(tenant.clone())).await?;
        let (began, mut games) = (Instant::now(), std::collections::HashSet::new());
        let mut done = self.backfill.finish().await?;
        while done {
            let found = self.games.store.games_naming(tenant, player, MAX_GAMES_IN_CALL).await?;
            // The standings go last, since leaving a game can end it and add to them.
            if found.is_empty() && !self.games.store.remove_standing(tenant, player).await? {
                break;
            }
            for uid in found {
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
        if done && !self.games.store.scrub().await? {
            sleep(PAUSE_WHEN_BLOCKED).await;
            done = false;
        }
        Ok(Erased { games: games.len() as u32, done })
    }

    /// Takes one step. If it loses a race, or more are needed, the indexes still list the game.
    async fn erase_from(&self, uid: Uid, tenant: &Tenant, player: &PlayerId) -> Result<()> {
        let id = uid.to_string();
        let address = Address { tenant, id: &id, uid: Some(uid), token: None, guest: None };
        let erased = match self.leave(address, player).await {
            Ok(held) => self.erase_from_events(held, player).await,
            Err(error) => Err(error),
        };
        match erased {
            Err(Error::GameNotFound(_)) => self.erase_from_deleted(uid, player).await,
            // What cannot be read cannot be rewritten. Cancelling it first gives it a result.
            Err(Error::Damaged(_)) => {
                let cancel =
                    CommandRequest { command: Command::Cancel, key: None, expected_sequence: None };
                _ = self.games.play(address, &cancel).await;
                self.games.delete_entries(&[self.games.entry(address).await?]).await
            }
            Err(Error::HistoryLost) => Err(StoreError::rolled_back().into()),
            erased => erased,
        }
    }

    async fn leave(&self, address: Address<'_>, player: &PlayerId) -> Result<Held> {
        let leave = CommandRequest {
            command: Command::Leave(player.clone()),
            key: None,
            expected_sequence: None,
        };
        match self.games.play(address, &leave).await {
            Ok((held, _)) => Ok(held),
            // They have left or finished already, or the game is over.
            Err(Error::Refused(_)) => self.games.open(address, Freshness::Current).await,
            Err(error) => Err(error),
        }
    }

    async fn erase_from_events(&self, held: Held, player: &PlayerId) -> Result<()> {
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
            self.games.delete_entries(&[entry]).await?;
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
        let result = self.games.store.result_of(before.uid).await?.map(|(_, body)| {
            let mut ended = self.games.history.ended_game(before.uid, &body);
            alias.in_ended_game(&mut ended);
            ended.encode_to_vec()
        });

        let events = events.into_iter().map(|(stored, _)| stored).collect();
        let rewrite = Rewrite { before, after, alias: alias.alias.into(), events, result };
        self.games.rewrite(held, player.clone(), rewrite).await
    }

    async fn all_events(&self, row: &GameRow) -> Result<Vec<(EventRow, proto::Event)>> {
        let (mut events, mut read) = (Vec::new(), EventId::default());
        while let Some(page) = self.games.history.next_page(row, &mut read).await? {
            for stored in page.events {
                let event = self.games.history.decode(row.uid, &stored)?;
                events.push((stored, event));
            }
        }
        Ok(events)
    }

    async fn erase_from_deleted(&self, uid: Uid, player: &PlayerId) -> Result<()> {
        if self.games.store.purge_events_of(uid).await? {
            return Ok(());
        }
        let result = self.games.store.result_of(uid).await?.map(|(_, body)| {
            let mut ended = self.games.history.ended_game(uid, &body);
            if ended.players.iter().all(|other| other.bot || other.player_id == player.as_str()) {
                (ended.game_id, ended.labels) = Default::default();
            }
            let alias =
                alias::first_free(|alias| ended.players.iter().any(|it| it.player_id == alias));
            Alias { player_id: player.as_str(), alias: &alias }.in_ended_game(&mut ended);
            [body, ended.encode_to_vec()]
        });
        Ok(self.games.store.rewrite_deleted(player, uid, result).await?)
    }
}
