//! Sends a batch of appends as one call of `commit_batch`, which `002_routines.sql` defines.
//!
//! What every append has travels in arrays, a column to each, and is written by one statement.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};
use tokio_postgres::{Client, types::Type};

use super::locks;
use crate::store::{
    AnswerRow, Append, CreationKey, Ending, GameKey, IdempotencyKey, NewGame, Result, Target,
    append, queries::feed::batch::Run,
};

const CALL: &str = "CALL commit_batch($1, $2, sequences_in_turn($2, $3, $25), $4, $5, $6, $7, $8,
                                      $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19::jsonb,
                                      $20, $21, $22, $23, $24)";

pub async fn commit(
    client: &Client,
    batch: &[Append],
    hint: String,
    replica: i64,
) -> Result<Vec<Option<GameKey>>> {
    let mut order = Vec::from_iter(0..batch.len());
    order.sort_by_key(|&at| batch[at].target.stored().map_or(i64::MAX, |(key, _)| key.0));
    let sorted: Vec<_> = order.iter().map(|&at| &batch[at]).collect();

    let mut keys = vec![None; batch.len()];
    for (at, key) in order.into_iter().zip(call(client, &sorted, hint, replica).await?) {
        keys[at] = key.map(GameKey);
    }
    Ok(keys)
}

async fn call(
    client: &Client,
    batch: &[&Append],
    hint: String,
    replica: i64,
) -> Result<Vec<Option<i64>>> {
    let locks = Vec::from_iter(batch.iter().copied().flat_map(locks).collect::<BTreeSet<_>>());
    let stored = batch.iter().filter_map(|append| append.target.stored());
    let (ids, old_sequences, old_stamps, old_token_versions): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) =
        stored
            .map(|(key, old)| (key.0, i64::from(old.sequence), old.stamp.0, old.token_version))
            .collect();

    let column = |of: fn(&Append) -> i64| Vec::from_iter(batch.iter().copied().map(of));
    let deadlines = Vec::from_iter(batch.iter().map(|a| a.summary.deadline.map(|time| time.0)));
    let generations = Vec::from_iter(batch.iter().map(|a| a.summary.generations.to_bytes()));

    let placed = || (1_i32..).zip(batch);
    let events = placed().flat_map(|(place, append)| {
        append.events.iter().map(move |event| {
            (
                place,
                i64::from(event.sequence),
                &*event.body,
                event.receipt.map(IdempotencyKey::to_bytes),
            )
        })
    });
    let (places, sequences, bodies, receipts): (Vec<_>, Vec<_>, Vec<_>, Vec<_>) = events.collect();
    let receipts = Vec::from_iter(receipts.iter().map(|bytes| bytes.as_ref().map(|all| &all[..])));
    let extras = Json::from_iter(placed().filter_map(|(place, append)| extra(place, append)));

    let runs = Vec::from_iter(batch.iter().copied().map(Run::of));
    let run_lengths = Vec::from_iter(runs.iter().map(|run| run.map(|run| i64::from(run.events))));
    let runs = Vec::from_iter(runs.iter().map(|run| run.map(|run| run.to_bytes().to_vec())));
    let tenants = Vec::from_iter(batch.iter().map(|append| append.tenant.as_str()));

    let outcome = client
        .query_typed_one(
            CALL,
            &[
                (&locks, Type::INT8_ARRAY),
                (&ids, Type::INT8_ARRAY),
                (&old_sequences, Type::INT8_ARRAY),
                (&old_stamps, Type::INT8_ARRAY),
                (&old_token_versions, Type::INT8_ARRAY),
                (&column(|a| a.version.sequence.into()), Type::INT8_ARRAY),
                (&column(|a| a.version.stamp.0), Type::INT8_ARRAY),
                (&column(|a| a.version.token_version), Type::INT8_ARRAY),
                (&column(|a| append::state_number(a.summary.state)), Type::INT8_ARRAY),
                (&deadlines, Type::INT8_ARRAY),
                (&column(|a| a.summary.active), Type::INT8_ARRAY),
                (&column(|a| a.summary.vacant.into()), Type::INT8_ARRAY),
                (&generations, Type::BYTEA_ARRAY),
                (&column(|a| a.summary.format.into()), Type::INT8_ARRAY),
                (&places, Type::INT4_ARRAY),
                (&sequences, Type::INT8_ARRAY),
                (&bodies, Type::BYTEA_ARRAY),
                (&receipts, Type::BYTEA_ARRAY),
                (&extras.to_string(), Type::TEXT),
                (&hint, Type::TEXT),
                (&tenants, Type::TEXT_ARRAY),
                (&runs, Type::BYTEA_ARRAY),
                (&run_lengths, Type::INT8_ARRAY),
                (&batch.iter().map(|append| append.time.0).max(), Type::INT8),
                (&replica, Type::INT8),
            ],
        )
        .await?;
    Ok(outcome.try_get(0)?)
}

fn opening(append: &Append) -> Option<&NewGame> {
    match &append.target {
        Target::New(game) | Target::Staged { game, .. } => Some(game),
        Target::Stored { .. } => None,
    }
}

fn locks(append: &Append) -> impl Iterator<Item = i64> {
    let game = opening(append);
    let things = [
        game.and(append.name.as_deref()).map(str::as_bytes),
        game.and_then(|game| game.pool.as_ref()).map(|pool| &pool.0[..]),
    ];
    let claims = append.claims.iter().map(|claim| &claim.receipt.key[..]);
    claims
        .chain(things.into_iter().flatten())
        .map(|thing| locks::for_new(append.tenant.as_str(), thing))
}

/// An `append_extra`, unless the append has nothing for one.
fn extra(place: i32, append: &Append) -> Option<Json> {
    let (opening, Append { roster, newcomers, claims, ending, .. }) = (opening(append), append);
    let seats_change = roster.is_some() || !newcomers.is_empty() || !append.leavers.is_empty();
    let has_rows = !claims.is_empty() || !append.answers.is_empty();
    (opening.is_some() || seats_change || has_rows || ending.is_some()).then(|| {
        json!({
            "place": place,
            "tenant": append.tenant.as_str(),
            "uid": bytea(append.uid.0),
            "opening": opening.map(|game| new_game(append, game)),
            "roster": roster.as_ref().map(|all| Json::from_iter(all.iter().map(|id| id.as_str()))),
            "newcomers": Json::from_iter(newcomers.iter().map(|id| id.as_str())),
            "leavers": Json::from_iter(append.leavers.iter().map(|id| id.as_str())),
            "labels": Json::from_iter(append.labels.iter().map(|label| bytea(label.0))),
            "claims": Json::from_iter(claims.iter().map(new_claim)),
            "ending": ending.as_deref().map(game_ending),
            "questions": append.deck.as_ref().map(|deck| deck.questions),
            "deck": append.deck.as_ref().map(|deck| bytea(&deck.body)),
            "answers": Json::from_iter(append.answers.iter().map(new_answer)),
        })
    })
}

fn new_game(append: &Append, game: &NewGame) -> Json {
    json!({
        "name": append.name.as_deref(),
        "pool": game.pool.map(|pool| bytea(pool.0)),
        "secret": game.secret.map(|secret| bytea(secret.0)),
        "token_key": bytea(game.token_key.0),
    })
}

fn new_claim(claim: &CreationKey) -> Json {
    json!({
        "request": bytea(claim.receipt.key),
        "content": bytea(claim.receipt.content),
        "seat": claim.seat,
        "generation": claim.generation,
    })
}

fn new_answer(answer: &AnswerRow) -> Json {
    json!({
        "sequence": answer.sequence,
        "player_id": answer.player.as_str(),
        "answer": bytea(&answer.text),
        "accepted": i64::from(answer.accepted),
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
