//! Sends a batch of appends as one call of `commit_batch`, which `001_routines.sql` defines.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};
use tokio_postgres::{Client, types::Type};

use super::locks;
use crate::store::{Append, Claim, Ending, GameKey, NewGame, Receipt, Result, Target, append};

pub async fn commit(
    client: &Client,
    batch: &[Append],
    hint: Option<String>,
) -> Result<Vec<Option<GameKey>>> {
    let locks = Vec::from_iter(batch.iter().flat_map(locks).collect::<BTreeSet<_>>());

    let mut placed: Vec<(i32, &Append)> = (1..).zip(batch).collect();
    let mut endings: Vec<_> = placed.iter().filter(|(_, append)| append.ending.is_some()).collect();
    endings.sort_by_key(|(_, append)| &append.tenant);
    let ending_places: Vec<i32> = endings.into_iter().map(|(place, _)| *place).collect();

    // New games come last, since a pool's next lobby can open once the one before has filled.
    placed.sort_by_key(|(_, append)| append.target.key().unwrap_or(GameKey(i64::MAX)));
    let appends = Json::from_iter(placed.iter().map(|(place, append)| describe(*place, append)));

    // Events are most of the bytes, and travel as they are, a column to an array.
    let events = placed.iter().flat_map(|(place, append)| {
        append.events.iter().map(|event| {
            (*place, i64::from(event.sequence), &*event.body, event.receipt.map(Receipt::to_bytes))
        })
    });
    let (places, sequences, bodies, receipts): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = events.collect();
    let receipts: Vec<_> = receipts.iter().map(|bytes| bytes.as_ref().map(|b| &b[..])).collect();

    let outcome = client
        .query_typed_one(
            "CALL commit_batch($1, $2::jsonb, $3, $4, $5, $6, $7, $8)",
            &[
                (&locks, Type::INT8_ARRAY),
                (&appends.to_string(), Type::TEXT),
                (&ending_places, Type::INT4_ARRAY),
                (&places, Type::INT4_ARRAY),
                (&sequences, Type::INT8_ARRAY),
                (&bodies, Type::BYTEA_ARRAY),
                (&receipts, Type::BYTEA_ARRAY),
                (&hint, Type::TEXT),
            ],
        )
        .await?;
    let keys: Vec<Option<i64>> = outcome.try_get(0)?;
    Ok(keys.into_iter().map(|key| key.map(GameKey)).collect())
}

fn locks(append: &Append) -> impl Iterator<Item = i64> {
    let game = if let Target::New(game) = &append.target { Some(game) } else { None };
    let things = [
        append.claim.as_ref().map(|claim| &claim.receipt.key[..]),
        game.and_then(|game| game.name.as_deref()).map(str::as_bytes),
        game.and_then(|game| game.pool.as_ref()).map(|pool| &pool.0[..]),
    ];
    things.into_iter().flatten().map(|thing| locks::for_new(append.tenant.as_str(), thing))
}

/// A `game_append`. What a roll does not need is left out of it.
fn describe(place: i32, append: &Append) -> Json {
    let Append { version, summary, .. } = append;
    let mut json = json!({
        "place": place,
        "tenant": append.tenant.as_str(),
        "sequence": version.sequence,
        "revocations": version.revocations,
        "state": append::state_number(summary.state),
        "deadline": summary.deadline.map(|time| time.0),
        "active": summary.active,
        "vacant": i64::from(summary.vacant),
        "generations": bytea(summary.generations.to_bytes()),
    });
    match &append.target {
        Target::New(game) => {
            json["uid"] = bytea(append.uid.0);
            json["opening"] = new_game(game);
        }
        Target::Stored { key, follows, .. } => {
            json["game"] = key.0.into();
            json["follows_sequence"] = follows.sequence.into();
            json["follows_revocations"] = follows.revocations.into();
        }
    }
    if let Some(roster) = &append.roster {
        json["roster"] = roster.iter().map(|player| player.as_str()).collect();
    }
    if let Some(claim) = &append.claim {
        json["claim"] = new_claim(claim);
    }
    if let Some(ending) = &append.ending {
        json["uid"] = bytea(append.uid.0);
        json["ending"] = game_ending(ending);
    }
    json
}

fn new_game(game: &NewGame) -> Json {
    json!({
        "name": game.name.as_deref(),
        "pool": game.pool.map(|pool| bytea(pool.0)),
        "secret": game.secret.map(|secret| bytea(secret.0)),
        "token_key": bytea(game.token_key.0),
    })
}

fn new_claim(claim: &Claim) -> Json {
    json!({
        "request": bytea(claim.receipt.key),
        "content": bytea(claim.receipt.content),
        "seat": claim.seat,
        "generation": claim.generation,
    })
}

fn game_ending(ending: &Ending) -> Json {
    let people = ending.ranked.iter().flat_map(|ranked| {
        ranked.people.iter().map(|person| {
            let wins = i64::from(ranked.winner.as_ref() == Some(&person.id));
            json!({ "id": person.id.as_str(), "display_name": person.display_name, "wins": wins })
        })
    });
    json!({
        "ended": ending.time.0,
        "body": bytea(&ending.body),
        "leaderboard": ending.ranked.as_ref().map(|ranked| &ranked.leaderboard),
        "people": Json::from_iter(people),
    })
}

fn bytea(bytes: impl AsRef<[u8]>) -> Json {
    format!("\\x{}", hex::encode(bytes)).into()
}
