//! Writes a batch of appends. There is one writer, so a check still holds when its write follows.

use rusqlite::{Connection, Params, Result, TransactionBehavior, params};

use super::feed;
use crate::store::{
    AnswerRow, Append, Ending, GameKey, IdempotencyKey, NewGame, Pool, Ranked, Target, Version,
    append::state_number,
};

pub fn commit(connection: &mut Connection, batch: &[Append]) -> Result<Vec<Option<GameKey>>> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let keys =
        batch.iter().map(|append| write(&transaction, append)).collect::<Result<Vec<_>>>()?;
    feed::write(&transaction, batch, &keys)?;
    transaction.commit()?;
    Ok(keys)
}

fn execute(db: &Connection, sql: &str, values: impl Params) -> Result<usize> {
    db.prepare_cached(sql)?.execute(values)
}

fn exists(db: &Connection, sql: &str, values: impl Params) -> Result<bool> {
    db.prepare_cached(sql)?.exists(values)
}

fn number(db: &Connection, sql: &str, values: impl Params) -> Result<i64> {
    db.prepare_cached(sql)?.query_row(values, |row| row.get(0))
}

fn write(db: &Connection, append: &Append) -> Result<Option<GameKey>> {
    let tenant = append.tenant.as_str();
    for claim in &append.claims {
        let sql = "SELECT 1 FROM claims WHERE tenant = ? AND request = ?";
        if exists(db, sql, (tenant, claim.receipt.key))? {
            return Ok(None);
        }
    }
    let won = match &append.target {
        Target::New(game) => create(db, append, game)?,
        &Target::Stored { key, follows, summary_changed } => {
            advance(db, append, key, follows, summary_changed)?.then_some(key)
        }
        &Target::Staged { key, follows, .. } => publish(db, append, key, follows)?,
    };
    let Some(GameKey(game)) = won else { return Ok(None) };

    for event in &append.events {
        let receipt = event.receipt.map(IdempotencyKey::to_bytes);
        let row = (game, event.sequence, &*event.body, receipt, append.version.stamp.0);
        execute(db, "INSERT INTO events VALUES (?, ?, ?, ?, ?)", row)?;
    }
    if append.roster.is_some() {
        execute(db, "DELETE FROM players WHERE game = ?", [game])?;
    }
    for player in append.roster.as_ref().unwrap_or(&append.newcomers) {
        let row = (game, player.as_str(), tenant, state_number(append.summary.state));
        execute(db, "INSERT INTO players VALUES (?, ?, ?, ?)", row)?;
    }
    for player in &append.leavers {
        let row = (append.uid.0, player.as_str(), tenant);
        execute(db, "INSERT OR IGNORE INTO former_players VALUES (?, ?, ?)", row)?;
    }
    for label in &append.labels {
        execute(db, "INSERT INTO labels VALUES (?, ?)", (label.0, game))?;
    }
    for claim in &append.claims {
        let IdempotencyKey { key, content } = claim.receipt;
        let row = (tenant, key, content, game, claim.seat, claim.generation);
        execute(db, "INSERT INTO claims VALUES (?, ?, ?, ?, ?, ?)", row)?;
    }
    if let Some(deck) = &append.deck {
        execute(db, "INSERT INTO decks VALUES (?, ?, ?)", (game, deck.questions, &*deck.body))?;
    }
    for AnswerRow { sequence, player, text, accepted } in &append.answers {
        let row = (game, sequence, player.as_str(), text.as_bytes(), accepted);
        execute(db, "INSERT INTO answers VALUES (?, ?, ?, ?, ?)", row)?;
    }
    if let Some(ending) = &append.ending {
        end(db, append, ending)?;
    }
    Ok(won)
}

fn create(db: &Connection, append: &Append, game: &NewGame) -> Result<Option<GameKey>> {
    if let Some(pool) = game.pool
        && has_lobby_for(db, append, pool)?
    {
        return Ok(None);
    }
    let Append { uid, tenant, version, summary, .. } = append;
    let inserted = execute(
        db,
        "INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0, 0)
         ON CONFLICT DO NOTHING",
        params![
            uid.0,
            tenant.as_str(),
            append.name,
            version.sequence,
            version.token_version,
            state_number(summary.state),
            summary.deadline.map(|time| time.0),
            summary.active,
            summary.vacant,
            summary.generations.to_bytes(),
            game.pool.map(|pool| pool.0),
            game.secret.map(|secret| secret.0),
            game.token_key.0,
            version.stamp.0,
            summary.format,
        ],
    )?;
    Ok((inserted == 1).then(|| GameKey(db.last_insert_rowid())))
}

/// Whether the pool has a lobby with a vacancy, or one in which a player of the new game waits.
fn has_lobby_for(db: &Connection, append: &Append, pool: Pool) -> Result<bool> {
    for player in append.roster.iter().flatten() {
        let sql = "SELECT 1 FROM players WHERE tenant = ? AND player_id = ? AND state = 1
                   AND (SELECT pool FROM games WHERE id = game) = ?";
        if exists(db, sql, (append.tenant.as_str(), player.as_str(), pool.0))? {
            return Ok(true);
        }
    }
    exists(db, "SELECT 1 FROM games WHERE pool = ? AND vacant = 1", [pool.0])
}

fn publish(
    db: &Connection,
    append: &Append,
    key: GameKey,
    follows: Version,
) -> Result<Option<GameKey>> {
    let (tenant, name) = (append.tenant.as_str(), &append.name);
    if exists(db, "SELECT 1 FROM games WHERE tenant = ? AND name = ?", (tenant, name))?
        || !advance(db, append, key, follows, true)?
    {
        return Ok(None);
    }
    execute(db, "UPDATE games SET tenant = ?, name = ? WHERE id = ?", (tenant, name, key.0))?;
    Ok(Some(key))
}

fn advance(
    db: &Connection,
    Append { version, summary, .. }: &Append,
    key: GameKey,
    follows: Version,
    summary_changed: bool,
) -> Result<bool> {
    let won = execute(
        db,
        "UPDATE games SET sequence = ?, stamp = ?, token_version = ?
         WHERE id = ? AND sequence = ? AND stamp = ? AND token_version = ?",
        params![
            version.sequence,
            version.stamp.0,
            version.token_version,
            key.0,
            follows.sequence,
            follows.stamp.0,
            follows.token_version
        ],
    )? == 1;
    if won && summary_changed {
        execute(
            db,
            "UPDATE games
             SET state = ?, deadline = ?, active = ?, vacant = ?, generations = ?, format = ?,
                 deadline_slack = 0, active_slack = 0
             WHERE id = ?",
            params![
                state_number(summary.state),
                summary.deadline.map(|time| time.0),
                summary.active,
                summary.vacant,
                summary.generations.to_bytes(),
                summary.format,
                key.0,
            ],
        )?;
    }
    Ok(won)
}

fn end(db: &Connection, append: &Append, ending: &Ending) -> Result<()> {
    let tenant = append.tenant.as_str();
    let position = number(
        db,
        "INSERT INTO feeds VALUES (?, 1) ON CONFLICT DO UPDATE SET head = head + 1 RETURNING head",
        [tenant],
    )?;
    let row = (tenant, position, append.uid.0, ending.time.0, &ending.body);
    execute(db, "INSERT INTO results VALUES (?, ?, ?, ?, ?)", row)?;
    ending.ranked.iter().try_for_each(|ranked| rank(db, tenant, ranked))
}

fn rank(db: &Connection, tenant: &str, ranked: &Ranked) -> Result<()> {
    for person in &ranked.people {
        let won = ranked.winner.as_ref() == Some(&person.id);
        let wins = number(
            db,
            "INSERT INTO standings VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT DO UPDATE
             SET display_name = excluded.display_name, wins = wins + excluded.wins, games = games + 1
             RETURNING wins",
            (tenant, &ranked.leaderboard, person.id.as_str(), &person.display_name, won),
        )?;
        if won {
            execute(
                db,
                "INSERT INTO win_levels VALUES (?, ?, ?, 1)
                 ON CONFLICT DO UPDATE SET players = players + 1",
                (tenant, &ranked.leaderboard, wins),
            )?;
        }
    }
    Ok(())
}
