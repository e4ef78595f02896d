//! What the handlers share in reading a request.

use std::{sync::Arc, time::Duration};

use prost::Name;
use sha2::{Digest, Sha256};
use tonic::Request;
use tracing::Span;

use super::Handlers;
use crate::{
    access::Caller,
    error::Error,
    proto::{self, GameSettings, fields::Fields},
    rules::{Faults, Player, Refusal, Settings, limits},
    store::{IdempotencyKey, Uid},
};

/// About a millisecond's worth of steps.
const MOST_CHECKED_HERE: u64 = 50_000;
const MIN_SECRET_ID_BYTES: usize = 32;

pub fn split<T>(request: Request<T>) -> (Caller, T) {
    let (_, mut extensions, message) = request.into_parts();
    (extensions.remove().expect("a method is called with its caller"), message)
}

pub fn check<T>(read: impl FnOnce(&mut Faults) -> T) -> Result<T, Error> {
    Ok(Faults::gather(read)?)
}

/// Puts an id on the call's log lines, unless it is one that will be refused for its length.
fn log(field: &str, id: &str) {
    if (1..=limits::ID_BYTES).contains(&id.len()) {
        Span::current().record(field, id);
    }
}

pub fn game_id(id: &str, faults: &mut Faults) {
    log("game_id", id);
    faults.id("game_id", id);
}

/// The caller's own id for a game that is to be made.
pub fn game_name(id: &str, faults: &mut Faults) -> Option<Arc<str>> {
    log("game_id", id);
    faults.optional_id("game_id", id);
    if id.starts_with(Uid::PREFIX) {
        faults.add("game_id", format!("may not begin with {:?}, as uids do", Uid::PREFIX));
    }
    (!id.is_empty()).then(|| id.into())
}

/// Makes a receipt from a `request_id`, the player whose id it is, and the call's `content`: its
/// request less the `request_id` and less the game that it acts on, which has two names.
pub fn receipt<Content: Name>(
    request_id: &str,
    player_id: &str,
    content: &Content,
    faults: &mut Faults,
) -> Option<IdempotencyKey> {
    log("request_id", request_id);
    digest(request_id, player_id, content, faults)
}

/// Like [`receipt`], for a call that gives tokens to a caller with no key. Its repeat gives them
/// again, so its id is a secret: it must be long, is not logged, and never passes for a key's.
pub fn secret_receipt<Content: Name>(
    request_id: &str,
    player_id: &str,
    content: &Content,
    faults: &mut Faults,
) -> Option<IdempotencyKey> {
    if (1..MIN_SECRET_ID_BYTES).contains(&request_id.len()) {
        let message = "random bytes or more, since whoever repeats this call gets its tokens";
        faults.add("request_id", format!("must be {MIN_SECRET_ID_BYTES} {message}"));
    }
    digest(request_id, &format!("{player_id}\0without a key"), content, faults)
}

fn digest<Content: Name>(
    request_id: &str,
    scope: &str,
    content: &Content,
    faults: &mut Faults,
) -> Option<IdempotencyKey> {
    faults.optional_id("request_id", request_id);
    (!request_id.is_empty()).then(|| {
        // No id holds a control character, so a zero keeps them apart.
        let parts = [Content::NAME, "\0", scope, "\0", request_id];
        let key = parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize();
        let content = Sha256::digest(content.encode_to_vec());
        IdempotencyKey {
            key: std::array::from_fn(|at| key[at]),
            content: std::array::from_fn(|at| content[at]),
        }
    })
}

pub fn expected_sequence(sequence: i32, faults: &mut Faults) -> Option<u32> {
    Some(faults.natural("expected_sequence", sequence)).filter(|sequence| *sequence > 0)
}

pub fn heartbeat(value: Option<prost_types::Duration>, faults: &mut Faults) -> Option<Duration> {
    faults.duration("heartbeat", value, limits::TIMEOUT)
}

pub fn settings(settings: &Option<GameSettings>, players: usize, faults: &mut Faults) -> Settings {
    let plain = GameSettings::default();
    let settings = settings.as_ref().unwrap_or(&plain);
    faults.under("settings", |faults| proto::settings::check(settings, players, faults))
}

pub fn players(players: &[proto::Player], settings: &Settings, faults: &mut Faults) -> Vec<Player> {
    let (seats, is_free) = (settings.seats, settings.rules.free_play);
    if players.len() > seats {
        let (given, most) = (players.len(), *limits::seats(is_free).end());
        let message =
            format!("has {given} players for {seats} seats; settings.seats goes to {most}");
        faults.add("players", message);
    }
    let mut read: Vec<Player> = Vec::new();
    for (index, player) in players.iter().enumerate().take(seats) {
        faults.under(format_args!("players[{index}]"), |faults| {
            let player = proto::game::read_player(player, faults);
            if !player.id.as_str().is_empty() && read.iter().any(|other| other.id == player.id) {
                faults.add(
                    "player_id",
                    format!("{} is given twice; each needs their own", player.id),
                );
            }
            if player.bot && is_free {
                faults.add("bot", Refusal::BotInFreePlay);
            }
            read.push(player);
        });
    }
    read
}

impl Handlers {
    /// Like [`check`], on another thread if settings of this [`cost`] take long to check.
    pub async fn check_with_settings<T: Send + 'static>(
        &self,
        caller: &Caller,
        cost: u64,
        read: impl FnOnce(&mut Faults) -> T + Send + 'static,
    ) -> Result<T, Error> {
        if cost <= MOST_CHECKED_HERE {
            return check(read);
        }
        let span = Span::current();
        self.workers.compute.run(&caller.tenant, move || span.in_scope(|| check(read))).await?
    }
}

pub fn cost(settings: &Option<GameSettings>) -> u64 {
    settings.as_ref().map_or(0, proto::settings::cost_of_checking)
}
