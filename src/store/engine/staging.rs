//! Stores a long new game, which is an import, in parts that other writes can get between.
//!
//! The parts go to a game of a tenant that nobody can name. The last part gives that game to its
//! real tenant, so callers see all of it or nothing. What a crash leaves is swept up later.

use crate::{
    rules::State,
    store::{
        Append, EventRow, GameEntry, GameKey, NewGame, Result, Store, StoreError, Summary, Target,
        Tenant, Version,
    },
};

const MAX_EVENTS_IN_PART: usize = 2000;
const MAX_BYTES_IN_PART: usize = 1 << 20;

impl Store {
    pub(in crate::store) async fn append_in_parts(
        &self,
        mut whole: Append,
    ) -> Result<Option<GameKey>> {
        let mut parts = split(std::mem::take(&mut whole.events));
        whole.events = parts.pop().unwrap_or_default();
        let Target::New(game) = whole.target.clone() else { unreachable!("the game is new") };

        let mut staged = None;
        for events in parts {
            let target = match staged {
                Some((key, follows)) => Target::Stored { key, follows, summary_changed: false },
                None => Target::New(Box::new(NewGame { pool: None, ..*game })),
            };
            let part = part_of(&mut whole, target, events);
            let version = part.version;
            let key = self.committer.append(part).await?.ok_or_else(StoreError::rolled_back)?;
            staged = Some((key, version));
        }
        let Some((key, follows)) = staged else { return self.committer.append(whole).await };

        let uid = whole.uid;
        whole.target = Target::Staged { key, follows, game };
        let published = self.committer.append(whole).await?;
        if published.is_none() {
            // It lost its name or its claim, unless the store lost the parts.
            let entry = self.entry(&Tenant::STAGING.into(), uid).await?;
            let is_whole = |entry: &GameEntry| entry.events == i64::from(follows.sequence);
            self.delete_games(&[entry.filter(is_whole).ok_or_else(StoreError::rolled_back)?])
                .await?;
        }
        Ok(published)
    }
}

/// It takes the answers of its events out of `whole`.
fn part_of(whole: &mut Append, target: Target, events: Vec<EventRow>) -> Append {
    let sequence = events.last().map_or(0, |last| last.sequence);
    Append {
        tenant: Tenant::STAGING.into(),
        uid: whole.uid,
        name: None,
        target,
        time: whole.time,
        version: Version { sequence, ..whole.version },
        summary: Summary { state: State::Waiting, deadline: None, ..whole.summary.clone() },
        events,
        roster: None,
        newcomers: Vec::new(),
        leavers: Vec::new(),
        labels: Vec::new(),
        claims: Vec::new(),
        ending: None,
        deck: None,
        answers: whole.answers.extract_if(.., |answer| answer.sequence <= sequence).collect(),
    }
}

fn split(events: Vec<EventRow>) -> Vec<Vec<EventRow>> {
    let (mut parts, mut bytes) = (Vec::<Vec<_>>::new(), 0);
    for event in events {
        bytes += event.body.len();
        match parts.last_mut() {
            Some(part) if part.len() < MAX_EVENTS_IN_PART && bytes <= MAX_BYTES_IN_PART => {
                part.push(event);
            }
            _ => {
                bytes = event.body.len();
                parts.push(vec![event]);
            }
        }
    }
    parts
}
