//! The one write path: lock, decide, append, apply, publish.

use std::sync::Arc;

use super::{
    Freshness, Games, Held, Result, cache::Locked, change::Change, clock, feeds, live::Live, now,
};
use crate::{proto, rules::State, store::GameRow};

/// What a call makes of the game that it has locked.
pub enum Decision<T> {
    Write(Box<Change>),
    /// Nothing is to be written.
    Pass(T),
}

pub enum Outcome<T> {
    /// With the first event written, if there was one.
    Written(Option<proto::Event>),
    Passed(T),
}

impl Games {
    /// Opens a game and decides, again and again until the store agrees with the copy in memory.
    pub(super) async fn write<T, Opening: Future<Output = Result<Held>>>(
        self: &Arc<Self>,
        open: impl Fn(Freshness) -> Opening,
        decide: impl Fn(&Live) -> Result<Decision<T>>,
    ) -> Result<(Held, Outcome<T>)> {
        let mut freshness = Freshness::Cached;
        loop {
            let held = open(freshness).await?;
            freshness = Freshness::Current;
            match decide(&held) {
                Ok(Decision::Write(mut change)) => {
                    let first = change.first.take();
                    if let Some(held) = self.commit(held.locked, change).await? {
                        return Ok((held, Outcome::Written(first)));
                    }
                }
                // The store checks a write. Any other answer needs a copy known to be current.
                _ if !held.is_current => {}
                Ok(Decision::Pass(answer)) => return Ok((held, Outcome::Passed(answer))),
                Err(refusal) => return Err(refusal),
            }
        }
    }

    /// Stores a change, and gives the game back unless it lost a race.
    pub(super) fn commit(
        self: &Arc<Self>,
        locked: Locked,
        change: Box<Change>,
    ) -> impl Future<Output = Result<Option<Held>>> {
        self.to_its_end(self.clone().append_apply_publish(locked, change))
    }

    /// Starts a write in a task of its own, since tonic drops a handler whose caller hangs up.
    pub(super) fn to_its_end<T: Send + 'static>(
        &self,
        write: impl Future<Output = Result<T>> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        let task = tokio::spawn(write);
        async { self.store.unless_failing(task).await?? }
    }

    async fn append_apply_publish(
        self: Arc<Self>,
        mut locked: Locked,
        mut change: Box<Change>,
    ) -> Result<Option<Held>> {
        let append = change.take_append(locked.live().as_deref());
        let (events, ends_game) = (feeds::worth_keeping(&append.events), append.ending.is_some());
        let signed = append.events.first().cloned();
        if let Some(live) = locked.live() {
            // It stays so after a lost race, and after an error that may hide a commit.
            live.stale = true;
        }
        let Some(key) = self.store.append(append).await? else { return Ok(None) };

        let Change { mut row, game, .. } = *change;
        row.key = key;
        let live = match locked.live() {
            Some(live) => {
                (live.row, live.game, live.stale) = (row, game, false);
                live
            }
            None => {
                log(&row, "game created");
                locked.fill(Live::new(row, game))
            }
        };
        signed.iter().for_each(|event| live.note(event));

        let Live { row, game, .. } = &*live;
        self.feeds.announce(key, row.version, game.state() == State::Finished, &events);
        if ends_game {
            log(row, "game finished");
            self.feeds.announce_result(&row.tenant);
        }
        if game.deadline().is_some_and(|deadline| deadline < now() + clock::LONGEST_NAP) {
            self.deadline_is_near.notify_one();
        }
        Ok(locked.held(true))
    }
}

fn log(row: &GameRow, news: &str) {
    let (tenant, game_id) = (row.tenant.as_str(), row.name.as_deref());
    tracing::info!(tenant, uid = %row.uid, game_id, "{news}");
}
