//! Reads the games and results of store format 1, to index their labels and their former players.

use std::{sync::Arc, time::Duration};

use futures_util::future::try_join_all;
use prost::Message;
use tokio::time::{Instant, sleep};

use crate::{
    error::{Error, Result},
    games::History,
    proto::{self, EndedGame, event::Kind},
    store::{GameRow, IndexRows, Label, Priority, Uid},
    workers::Workers,
};

const GAMES_IN_STEP: u32 = 128;
/// Most lobbies are over within so many events.
const EVENTS_IN_PAGE: u32 = 16;
const MAX_BYTES_IN_PAGE: usize = 64 << 10;
/// A backup of format 1 can be restored under a running replica.
const CHECK_INTERVAL: Duration = Duration::from_secs(60);
const MAX_TIME_FOR_CALLER: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Backfill {
    pub history: Arc<History>,
    pub workers: Arc<Workers>,
}

impl Backfill {
    /// Runs until it is dropped.
    pub async fn run(self) {
        loop {
            self.workers.repeat_while_busy("backfill", || self.backfill_some()).await;
            sleep(CHECK_INTERVAL).await;
        }
    }

    /// Works for a little while, for a call that needs the indexes whole. Says whether they are.
    pub async fn finish(&self) -> Result<bool> {
        let began = Instant::now();
        while self.backfill_some().await? {
            if began.elapsed() > MAX_TIME_FOR_CALLER {
                return Ok(false);
            }
        }
        Ok(true)
    }

    async fn backfill_some(&self) -> Result<bool> {
        let uids = self.history.store.unindexed(GAMES_IN_STEP).await?;
        if uids.is_empty() {
            return Ok(false);
        }
        let read = uids.into_iter().map(async |stored| {
            let mut found = IndexRows::default();
            let uid = Uid(stored.clone().try_into().unwrap_or_default());
            match Priority::Patient.scope(self.read_for_indexes(uid, &mut found)).await {
                // What came before the damage is indexed.
                Ok(()) | Err(Error::Damaged(_)) => Ok((stored, found)),
                Err(error) => Err(error),
            }
        });
        self.history.store.backfill(try_join_all(read).await?).await?;
        Ok(true)
    }

    async fn read_for_indexes(&self, uid: Uid, found: &mut IndexRows) -> Result<()> {
        if let Some(row) = self.history.store.game(uid).await? {
            match self.read_lobby(&row, found).await {
                Err(Error::GameNotFound(_)) => {}
                read => return read,
            }
        }
        if let Some((tenant, body)) = self.history.store.result_of(uid).await? {
            let players = EndedGame::decode(&*body).unwrap_or_default().players;
            let ids =
                players.iter().map(|player| (tenant.clone(), player.player_id.as_str().into()));
            found.former_players.extend(ids);
        }
        Ok(())
    }

    async fn read_lobby(&self, row: &GameRow, found: &mut IndexRows) -> Result<()> {
        let mut read = 0;
        while read < row.version.sequence {
            let last = row.version.sequence.min(read + EVENTS_IN_PAGE);
            let page =
                self.history.page_after(row.uid, (read, None), last, MAX_BYTES_IN_PAGE).await?;
            read = page.events.last().ok_or(Error::HistoryLost)?.sequence;
            for stored in &page.events {
                match self.history.decode(row.uid, stored)? {
                    proto::Event { kind: Some(Kind::GameCreated(created)), .. } => {
                        found.labels = Label::all(&row.tenant, &created.labels);
                    }
                    proto::Event { kind: Some(Kind::PlayerLeft(left)), .. } => {
                        found
                            .former_players
                            .push((row.tenant.clone(), left.player_id.as_str().into()));
                    }
                    proto::Event { kind: Some(Kind::GameStarted(_)), .. } => return Ok(()),
                    _ => {}
                }
            }
        }
        Ok(())
    }
}
