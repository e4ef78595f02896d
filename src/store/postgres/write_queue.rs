//! The routines of `003_write_queue.sql`, by which replicas take turns at a busy game.

use tokio_postgres::{Client, SimpleQueryMessage};

use crate::store::{GameKey, Result};

/// Under a stricter default, two replicas that queue at once could fail each other.
const BEGIN: &str = "BEGIN ISOLATION LEVEL READ COMMITTED";

pub async fn join(client: &Client, ticket: i64, game: GameKey, replica: i64) -> Result<bool> {
    let join = format!("{BEGIN}; SELECT queue_to_write({ticket}, {}, {replica}); COMMIT", game.0);
    let is_first = |it: &_| matches!(it, SimpleQueryMessage::Row(row) if row.get(0) == Some("t"));
    Ok(client.simple_query(&join).await?.iter().any(is_first))
}

/// It also removes what replicas that died have left.
pub async fn leave(client: &Client, ticket: i64) -> Result<()> {
    let leave = format!(
        "{BEGIN}; DELETE FROM write_queue WHERE ticket IN (
             SELECT ticket FROM write_queue WHERE ticket = {ticket} OR expires < now()
             FOR UPDATE SKIP LOCKED); COMMIT"
    );
    Ok(client.batch_execute(&leave).await?)
}
