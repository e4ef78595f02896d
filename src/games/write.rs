//! The one write path: lock, decide, append, apply, publish.

use std::sync::Arc;

use super::{
    Freshness, Games, Held, Result,
    cache::Locked,
    change::Change,
    history::Replayed,
    live::Live,
    streams::heads::{MAX_RECENT, News},
};
use crate::{
    rules::{Sequence, State},
    store::{Append, EventId, EventRow, GameRow, RequestKey, Version},
    workers::Uncancellable,
};

/// One lost race is usual, since a game's players call different replicas.
const LOSSES_BEFORE_QUEUEING: usize = 2;

/// What is to be written, if anything, and the answer that holds once it has been.
pub type Decision<T> = (Option<Box<Change>>, T);

impl Games {
    /// Opens a game and decides, again and again until the store agrees with the copy in memory.
    pub(super) async fn write<T, Opening: Future<Output = Result<Held>>>(
        self: &Arc<Self>,
        open: impl Fn(Freshness) -> Opening,
        decide: impl Fn(&Live) -> Result<Decision<T>>,
    ) -> Result<(Held, T)> {
        let (mut freshness, mut losses, mut turn) = (Freshness::Cached, 0, None);
        loop {
            let held = open(freshness).await?;
            freshness = Freshness::Current;
            match decide(&held) {
                Ok((Some(change), answer)) => {
                    let game = held.row.key;
                    if let Some(held) = self.commit(held.locked, change).await? {
                        return Ok((held, answer));
                    }
                    losses += 1;
                    if losses >= LOSSES_BEFORE_QUEUEING {
                        let turn = turn.get_or_insert_with(|| self.store.write_turn(game));
                        Box::pin(self.store.wait_for(turn)).await?;
                    }
                }
                // The store checks a write. Any other answer needs a copy known to be current.
                _ if !held.is_current => {}
                decided => return decided.map(|(_, answer)| (held, answer)),
            }
        }
    }

    /// Stores a change, and gives the game back unless it lost a race.
    pub(super) fn commit(
        self: &Arc<Self>,
        locked: Locked,
        change: Box<Change>,
    ) -> impl Future<Output = Result<Option<Held>>> {
        self.run_to_end(self.clone().append_apply_publish(locked, change))
    }

    /// A caller who hangs up, or whom an outage releases, leaves the write to finish by itself.
    pub(super) fn run_to_end<T: Send + 'static>(
        &self,
        write: impl Future<Output = Result<T>> + Send + 'static,
    ) -> impl Future<Output = Result<T>> {
        let write = Uncancellable::new(write);
        async { self.store.unless_failing(write).await? }
    }

    async fn append_apply_publish(
        self: Arc<Self>,
        mut locked: Locked,
        mut change: Box<Change>,
    ) -> Result<Option<Held>> {
        if let Some(live) = locked.live() {
            // It stays so after a lost race, and after an error that may hide a commit.
            live.stale = true;
        }
        // The block keeps the append, which is large, out of the future that waits for the store.
        let (written, storing) = {
            let append = change.take_append();
            (Written::of(&append), self.store.append(append))
        };
        let stored = storing.await;
        let Some(key) = stored.map_err(|error| self.history.blame(change.row.uid, error))? else {
            return Ok(None);
        };

        let Change { mut row, game, quiz, footprint, .. } = *change;
        row.key = key;
        let live = match locked.live() {
            Some(live) => {
                (live.row, live.game, live.stale) = (row, game, false);
                live
            }
            None => locked.fill(Live::new(row, game)),
        };
        (live.quiz, live.footprint) = (quiz, footprint);
        live.requests.extend(written.requests);
        live.odds = None;

        let Live { row, game, .. } = &*live;
        if let Some(follows) = written.follows {
            let finished = game.state() == State::Finished;
            self.heads.announce(
                row.uid,
                None,
                &News { version: row.version, finished, follows, latest: &written.latest },
            );
        } else {
            log(row, "game created");
        }
        if written.ends_game {
            log(row, "game finished");
        }
        game.deadline().into_iter().for_each(|deadline| self.clock.note(deadline, self.now()));
        Ok(locked.held(true))
    }
}

/// What the copy in memory and the streams need of an append, once it is stored.
struct Written {
    requests: Vec<(RequestKey, Sequence)>,
    /// Streams are offered the last few events, and read any earlier ones from the store.
    latest: Vec<EventRow>,
    /// The event before `latest`, unless the game is new.
    follows: Option<EventId>,
    ends_game: bool,
}

impl Written {
    fn of(Append { events, target, ending, .. }: &Append) -> Self {
        let (earlier, latest) = events.split_at(events.len().saturating_sub(MAX_RECENT));
        let follows = |(_, old): (_, Version)| earlier.last().map_or(old.event(), EventRow::id);
        Self {
            requests: events.iter().filter_map(|it| Some((it.receipt?.key, it.sequence))).collect(),
            latest: latest.to_vec(),
            follows: target.stored().map(follows),
            ends_game: ending.is_some(),
        }
    }
}

fn log(row: &GameRow, news: &str) {
    let (tenant, game_id) = (row.tenant.as_str(), row.name.as_deref());
    tracing::info!(tenant, uid = %row.uid, game_id, "{news}");
}
