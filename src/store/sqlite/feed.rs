//! The feed's writes, which take the next positions at once, and its one read that is SQLite's own.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension, Result, Row};

use crate::{
    rules::Time,
    store::{
        Append, GameKey, Stamp,
        queries::feed::batch::{Batch, Run},
    },
};

/// `CROSS JOIN` keeps the planner from beginning with all the tenant's games.
pub const EVENTS_QUERY: &str = "
    WITH asked (tenant) AS (VALUES ($1))
    SELECT span.key, name, token_version, format,
           (SELECT stamp FROM events WHERE game = games.id AND sequence = span.value ->> 1),
           events.sequence, events.stamp, body
    FROM asked CROSS JOIN json_each($2) AS span
    CROSS JOIN games ON uid = unhex(span.value ->> 0) AND +games.tenant = asked.tenant
    LEFT JOIN events
        ON game = games.id AND events.sequence BETWEEN span.value ->> 2 AND span.value ->> 3";

/// Lists the appends that won.
pub fn write(db: &Connection, appends: &[Append], keys: &[Option<GameKey>]) -> Result<()> {
    let mut batches = BTreeMap::<_, Batch>::new();
    for (append, key) in appends.iter().zip(keys) {
        if let Some(run) = key.and_then(|_| Run::of(append)) {
            batches.entry(append.tenant.as_str()).or_default().add(append, run);
        }
    }
    batches.iter().try_for_each(|(tenant, batch)| number(db, tenant, batch))
}

/// Numbers what a copy from PostgreSQL has left in the queue.
pub fn number_queued(db: &Connection) -> Result<()> {
    let read = |row: &Row<'_>| {
        let (tenant, events, stamp, written, ended, runs): (String, _, _, _, _, _) =
            row.try_into()?;
        Ok((tenant, Batch { events, stamp: Stamp(stamp), written: Time(written), ended, runs }))
    };
    let mut queued = db.prepare(
        "SELECT tenant, events, stamp, written, ended, runs FROM feed_queue ORDER BY id",
    )?;
    for row in queued.query_map([], read)? {
        let (tenant, batch) = row?;
        number(db, &tenant, &batch)?;
    }
    db.execute_batch("DELETE FROM feed_queue")
}

fn number(db: &Connection, tenant: &str, batch: &Batch) -> Result<()> {
    let latest =
        "SELECT position, stamp FROM feed_batches WHERE tenant = ? ORDER BY position DESC LIMIT 1";
    let latest = db.prepare_cached(latest)?.query_row([tenant], |row| row.try_into()).optional()?;
    let (position, stamp): (i64, i64) = latest.unwrap_or_default();
    let (position, stamp) = (position + batch.events, batch.stamp_after(Stamp(stamp)));
    let row = (tenant, position, stamp.0, batch.written.0, batch.ended, &batch.runs);
    db.prepare_cached("INSERT INTO feed_batches VALUES (?, ?, ?, ?, ?, ?)")?.execute(row).map(drop)
}
