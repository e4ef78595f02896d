//! Finds what other replicas have written to many games, with one query.

use crate::{
    rules::State,
    store::{EventRow, GameKey, Query, Result, Store, Version, append::state_number},
};

#[derive(Debug)]
pub enum Changed {
    Deleted,
    Advanced { version: Version, finished: bool, latest: Vec<EventRow> },
}

impl Store {
    /// The games that are no longer at the version given. Only for a store that is shared.
    pub async fn changes(
        &self,
        known: &[(GameKey, Version)],
        most_events: u32,
    ) -> Result<Vec<(GameKey, Changed)>> {
        let array = |item: fn(&(GameKey, Version)) -> i64| {
            let items: Vec<_> = known.iter().map(|game| item(game).to_string()).collect();
            format!("{{{}}}", items.join(","))
        };
        let query =
            Query::new("SELECT * FROM changed_games($1::bigint[], $2::bigint[], $3::bigint[], $4)")
                .bind(&*array(|(key, _)| key.0))
                .bind(&*array(|(_, version)| version.sequence.into()))
                .bind(&*array(|(_, version)| version.revocations.into()))
                .bind(most_events);

        let mut changes = Vec::new();
        for mut row in self.query(query).await? {
            let key = GameKey(row.take()?);
            let Some(sequence) = row.take()? else {
                changes.push((key, Changed::Deleted));
                continue;
            };
            let version = Version { sequence, revocations: row.take()? };
            let finished = row.take::<i64>()? == state_number(State::Finished);
            let event = Option::zip(row.take()?, row.take::<Option<Vec<u8>>>()?)
                .map(|(sequence, body)| EventRow { sequence, body: body.into(), receipt: None });
            match changes.last_mut() {
                Some((last, Changed::Advanced { latest, .. })) if *last == key => {
                    latest.extend(event);
                }
                _ => {
                    let latest = Vec::from_iter(event);
                    changes.push((key, Changed::Advanced { version, finished, latest }));
                }
            }
        }
        Ok(changes)
    }
}
