//! What the handlers share in reading a request.

use std::{sync::Arc, time::Duration};

use prost::Name;
use sha2::{Digest, Sha256};
use tracing::Span;

use super::{CallIds, Handlers, Incoming};
use crate::{
    access::Caller,
    error::Error,
    games::Address,
    proto::{self, GameSettings, fields::Fields},
    rules::{Faults, Settings, limits},
    store::{IdempotencyKey, Uid},
};

/// About a millisecond's worth of steps.
const MAX_COST_INLINE: u64 = 50_000;
const MIN_SECRET_ID_BYTES: usize = 32;

impl Handlers {
    pub(super) async fn decode<M: Name + Default + 'static>(
        &self,
        request: Incoming<M>,
    ) -> Result<(Caller, M), Error> {
        let (_, mut extensions, message) = request.into_parts();
        let caller = extensions.remove().expect("a method is called with its caller");
        let message = self.offload(&caller, message.is_large(), move |_| message.decode()).await?;
        Ok((caller, message))
    }

    /// Decodes a request and checks it, on another thread if it is large or its `cost` is.
    pub(super) async fn read<M: Name + Default + 'static, T: Send + 'static>(
        &self,
        request: Incoming<M>,
        cost: fn(&M) -> u64,
        check: fn(&Caller, M) -> Result<T, Error>,
    ) -> Result<(Caller, T), Error> {
        let is_large = request.get_ref().is_large();
        let (caller, message) = self.decode(request).await?;
        let is_slow = is_large || cost(&message) > MAX_COST_INLINE;
        let checked = self.offload(&caller, is_slow, move |caller| check(caller, message)).await?;
        Ok((caller, checked))
    }

    /// Runs `work` here, or on another thread if it is slow enough to hold up games.
    pub(super) async fn offload<T: Send + 'static>(
        &self,
        caller: &Caller,
        is_slow: bool,
        work: impl FnOnce(&Caller) -> Result<T, Error> + Send + 'static,
    ) -> Result<T, Error> {
        if !is_slow {
            return work(caller);
        }
        let (span, ids, own) = (Span::current(), CallIds::current(), caller.clone());
        let work = move || span.in_scope(|| CallIds::within(ids, || work(&own)));
        self.workers.compute.run(caller.party(), work).await?
    }
}

pub fn check<T>(read: impl FnOnce(&mut Faults) -> T) -> Result<T, Error> {
    Ok(Faults::gather(read)?)
}

pub fn game_id(id: &str, faults: &mut Faults) {
    CallIds::note_game_id(id);
    faults.id("game_id", id);
}

/// For a request whose only field is the game.
pub fn address<'a>(caller: &'a Caller, id: &'a str) -> Result<Address<'a>, Error> {
    let address = caller.game(id)?;
    check(|faults| game_id(id, faults))?;
    Ok(address)
}

/// The caller's own id for a game that is to be made.
pub fn game_name(id: &str, faults: &mut Faults) -> Option<Arc<str>> {
    CallIds::note_game_id(id);
    faults.optional_id("game_id", id);
    if id.starts_with(Uid::PREFIX) {
        faults.add("game_id", format!("may not begin with {:?}, as uids do", Uid::PREFIX));
    }
    (!id.is_empty()).then(|| id.into())
}

/// Makes a key from a `request_id`, the player whose id it is, and the call's `content`: its
/// request less the `request_id` and less the game that it acts on, which has two names.
pub fn idempotency_key<Content: Name>(
    request_id: &str,
    player_id: &str,
    content: &Content,
    faults: &mut Faults,
) -> Option<IdempotencyKey> {
    CallIds::note_request_id(request_id);
    digest(request_id, player_id, content, faults)
}

/// Like [`idempotency_key`], for a call that gives tokens to a caller with no key. Its repeat gives them
/// again, so its id is a secret: it must be long, is not logged, and never passes for a key's.
pub fn secret_idempotency_key<Content: Name>(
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

pub fn roll_number(number: i32, faults: &mut Faults) -> u32 {
    if number == 0 {
        faults.add("roll_number", "is required");
    }
    faults.natural("roll_number", number)
}

pub fn heartbeat(value: Option<prost_types::Duration>, faults: &mut Faults) -> Option<Duration> {
    faults.duration("heartbeat", value, limits::TIMEOUT)
}

pub fn settings(settings: &Option<GameSettings>, players: usize, faults: &mut Faults) -> Settings {
    let plain = GameSettings::default();
    let settings = settings.as_ref().unwrap_or(&plain);
    faults.under("settings", |faults| proto::settings::check(settings, players, faults))
}

pub fn cost(settings: &Option<GameSettings>) -> u64 {
    settings.as_ref().map_or(0, proto::settings::cost_of_checking)
}
