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
    games::{Address, CommandRequest, Freshness, Games, Live},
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

/// Each as it is stored, and decoded.
type Events = Vec<(EventRow, proto::Event)>;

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
            Ok(game) => self.erase_from_events(address, game, player).await,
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

    async fn leave(&self, address: Address<'_>, player: &PlayerId) -> Result<Live> {
        let leave = CommandRequest {
            command: Command::Leave(player.clone()),
            key: None,
            expected_sequence: None,
        };
        match self.games.play(address, &leave).await {
            Ok(played) => Ok(played.0),
            // They have left or finished already, or the game is over.
            Err(Error::Refused(_)) => {
                Ok(self.games.open(address, Freshness::Current).await?.snapshot())
            }
            Err(error) => Err(error),
        }
    }

    /// It reads the history while the game goes on, and stops the game only for what came since.
    async fn erase_from_events(
        &self,
        address: Address<'_>,
        earlier: Live,
        player: &PlayerId,
    ) -> Result<()> {
        let (store, mut read) = (&self.games.store, EventId::default());
        let mut events = self.events_after(&earlier.row, &mut read).await?;
        let joined = joined_in(&events);
        let people = joined.iter().filter(|(_, is_bot)| !**is_bot).map(|(id, _)| id.as_str());
        let is_finished = earlier.game.state() == State::Finished;
        if is_finished && people.eq([player.as_str()]) {
            self.games.delete_entries(&[earlier.entry()]).await?;
            return self.erase_from_deleted(earlier.row.uid, player).await;
        }

        let alias = alias::first_free(|alias| joined.contains_key(alias));
        let alias = Alias { player_id: player.as_str(), alias: &alias };
        let mut format = 0;
        if let Some(started) = events.iter_mut().find_map(|(_, event)| start_with(event, player)) {
            started.mix = hex::encode(earlier.game.mix().0);
            format = earlier.game.with_recorded_mix().format();
        }
        let mut events = changed_by(&alias, events);

        let turn = (!is_finished).then(|| store.write_turn(earlier.row.key));
        if let Some(turn) = &turn {
            store.wait_for(turn).await?;
        }
        let held = self.games.open(address, Freshness::Current).await?;
        if (held.row.edition, held.game.state()) != (earlier.row.edition, earlier.game.state()) {
            return Ok(());
        }
        let later = self.events_after(&held.row, &mut read).await?;
        if joined_in(&later).keys().any(|id| id == alias.player_id || id == alias.alias) {
            return Ok(());
        }
        events.extend(changed_by(&alias, later));

        let (before, mut after) = (held.row.clone(), held.row.clone());
        // The step is random, so that two histories of one game do not arrive at one edition.
        after.edition += rand::random_range(1..1 << 32);
        after.format = after.format.max(format);
        after.version.revoke_tokens();
        let seat = held.game.seat_of(player).map(|seat| held.game.seats()[seat].joined_at);
        seat.into_iter().for_each(|seat| after.generations.advance(seat));
        let result = self.games.store.result_of(before.uid).await?.map(|(_, body)| {
            let mut ended = self.games.history.ended_game(before.uid, &body);
            alias.in_ended_game(&mut ended);
            ended.encode_to_vec()
        });

        let rewrite = Rewrite { before, after, alias: alias.alias.into(), events, result };
        self.games.rewrite(held, player.clone(), rewrite).await
    }

    async fn events_after(&self, row: &GameRow, read: &mut EventId) -> Result<Events> {
        let mut events = Vec::new();
        while let Some(page) = self.games.history.next_page(row, read).await? {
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

/// Everyone who joined, and whether each is a bot.
fn joined_in(events: &Events) -> HashMap<String, bool> {
    let joined = events.iter().filter_map(|(_, event)| match &event.kind {
        Some(Kind::PlayerJoined(joined)) => joined.player.as_ref(),
        _ => None,
    });
    joined.map(|player| (player.player_id.clone(), player.bot)).collect()
}

/// The start of the game, if the player was in it and so in the mix of its dice.
fn start_with<'a>(
    event: &'a mut proto::Event,
    player: &PlayerId,
) -> Option<&'a mut proto::GameStarted> {
    let Some(Kind::GameStarted(started)) = &mut event.kind else { return None };
    started.turn_order.iter().any(|id| id == player.as_str()).then_some(started)
}

fn changed_by(alias: &Alias<'_>, events: Events) -> Vec<EventRow> {
    let change = |(stored, mut event): (EventRow, _)| {
        alias.in_event(&mut event);
        // An update names nobody, so it stays as it is.
        let (update, before) = proto::stored::split(stored.body.clone());
        let after = event.encode_to_vec();
        (before != after)
            .then(|| EventRow { body: [&update[..], &after].concat().into(), ..stored })
    };
    events.into_iter().filter_map(change).collect()
}
