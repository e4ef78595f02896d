//! Wakes this replica's streams for what the others write, and for what a failover takes back.
//!
//! A hint says at once which games to look at. Hints can be lost, so a poll looks at all that are
//! watched. Either way it is one query, however many games and streams there are.

use std::{sync::Arc, time::Duration};

use futures_util::future::join;
use tokio::time::sleep;

use super::heads::{MAX_RECENT, News};
use crate::{
    error::Result,
    games::Games,
    store::{Changed, Known, Priority},
};

const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// Runs until it is dropped. It has nothing to do unless the store is shared.
pub async fn follow_replicas(games: Arc<Games>) {
    if !games.store.is_shared() {
        return std::future::pending().await;
    }
    // These run side by side, so that a poll of many games delays no hint.
    Priority::Urgent.scope(join(poll(&games), follow_hints(&games))).await;
}

async fn poll(games: &Games) {
    loop {
        if let Err(error) = follow(games, &games.heads.all_known()).await {
            games.workers.task_failed("follow", &error);
        }
        sleep(POLL_INTERVAL).await;
    }
}

/// It drops its errors, since the next poll makes up for them or reports them.
async fn follow_hints(games: &Games) {
    loop {
        let hint = games.store.hint().await;
        let watched = hint.games.iter().filter_map(|game| games.heads.known(*game));
        _ = follow(games, &watched.collect::<Vec<_>>()).await;
    }
}

async fn follow(games: &Games, watched: &[Known]) -> Result<()> {
    if watched.is_empty() {
        return Ok(());
    }
    for (game, changed) in games.store.changes(watched, MAX_RECENT as u32).await? {
        let Changed::Moved { version, finished, latest } = changed else {
            games.heads.announce_gone(game.uid);
            continue;
        };
        let (follows, latest) = match latest.split_first() {
            Some((first, rest)) => (first.id(), rest),
            None => (version.event(), &[][..]),
        };
        let news = News { version, finished, follows, latest };
        games.heads.announce(game.uid, Some(game.version), &news);
    }
    Ok(())
}
