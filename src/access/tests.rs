//! How the limits are shared out, and what it costs to identify a token.

use std::{sync::Arc, time::Duration};

use futures_util::{FutureExt, future::join_all};
use http::{HeaderMap, header::AUTHORIZATION};
use proptest::{collection::vec, prelude::*};
use tokio::time::Instant;

use super::{
    caller::{Credential, Party},
    pool::{Pool, reserve_for},
    streams::StreamLimit,
    tokens::TokenLimits,
    *,
};
use crate::{
    error::Error,
    games::{Access, Freshness, GameIdentity, Games, Token, system_time},
    proto,
    rules::{Faults, Labels, Player, testing},
    store::testing::Remote,
    workers::Workers,
};

fn backend(tenant: &str) -> Caller {
    Caller { tenant: tenant.into(), credential: Credential::Anonymous }
}

fn party(tenant: &str) -> Party {
    backend(tenant).party()
}

/// Takes from `take` until it refuses.
fn all<T>(mut take: impl FnMut() -> Result<T, Error>) -> Vec<T> {
    std::iter::from_fn(|| take().ok()).collect()
}

#[test]
fn a_holder_alone_has_the_whole_limit_and_each_further_flood_leaves_half_of_the_reserve() {
    let pool = Pool::shared(4096, "calls");
    let floods = ["a", "b", "c", "d"].map(|holder| all(|| pool.take(holder, 1)));
    assert_eq!(floods.each_ref().map(Vec::len), [4096, 512, 256, 128]);
    drop(floods);
    assert_eq!(all(|| pool.take("d", 1)).len(), 4096);
}

proptest! {
    #![proptest_config(testing::seeded(200))]

    #[test]
    fn a_pool_stays_within_its_bound_and_one_flood_never_shuts_out_a_quiet_holder(
        limit in 1..300_usize,
        steps in vec((1..40_usize, any::<bool>()), 0..100),
    ) {
        let (pool, mut held) = (Pool::shared(limit, "bytes"), Vec::new());
        for (amount, gives_back) in steps {
            if gives_back {
                held.pop();
            }
            held.extend(pool.take("flood", amount).ok().map(|permit| (amount, permit)));
            prop_assert!(held.iter().map(|(amount, _)| amount).sum::<usize>() <= limit);
            prop_assert!(pool.take("quiet", reserve_for(limit)).is_ok());
        }
    }
}

#[test]
fn streams_are_given_up_until_the_shares_are_even() {
    let limit = StreamLimit::new(10);
    let permit = |slot| StreamPermit { slot: Some(slot), _of_token: None, _of_stranger: None };
    let mut first = all(|| limit.take(party("a")).map(permit));
    let second = all(|| limit.take(party("b")));
    assert_eq!((first.len(), second.len()), (10, 5));
    let is_displaced =
        first.iter_mut().map(|stream| stream.displacement().now_or_never().is_some());
    assert_eq!(Vec::from_iter(is_displaced), [[false; 5], [true; 5]].concat());

    // The displaced streams have not ended, as when their reader has stalled.
    drop(second);
    assert!(limit.take(party("a")).is_err());
    first.truncate(5);
    assert_eq!(all(|| limit.take(party("a"))).len(), 5);
}

#[tokio::test(start_paused = true)]
async fn a_new_connection_displaces_the_oldest_stranger_and_nobody_who_has_called() {
    let limit = ConnectionLimit::new(20, Default::default());
    let owned = limit.open();
    limit.claim(&owned.connection, &backend("a")).unwrap();
    let strangers = Vec::from_iter((0..25).map(|_| limit.open()));
    let is_evicted = |slot: &ConnectionSlot| slot.connection.eviction().now_or_never().is_some();
    assert!(!is_evicted(&owned));
    assert!(strangers[..6].iter().all(is_evicted) && !strangers[6..].iter().any(is_evicted));
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_connections_with_a_key_pushes_out_its_own_and_not_one_that_has_yet_to_call() {
    let limit = ConnectionLimit::new(20, Default::default());
    let connect = |tenant| {
        let slot = limit.open();
        (limit.claim(&slot.connection, &backend(tenant)).is_ok(), slot)
    };
    let held = Vec::from_iter((0..20).map(|_| connect("flood")));
    let quiet = limit.open();
    let refused = Vec::from_iter((0..100).map(|_| connect("flood")));
    assert!(held.iter().all(|(is_in, _)| *is_in) && !refused.iter().any(|(is_in, _)| *is_in));

    assert!(quiet.connection.eviction().now_or_never().is_none());
    limit.claim(&quiet.connection, &backend("quiet")).unwrap();
    let is_closing =
        held.iter().map(|(_, slot)| slot.connection.closing().now_or_never().is_some());
    assert_eq!(Vec::from_iter(is_closing), [&[false; 19][..], &[true]].concat());
}

struct Scene {
    database: Arc<Remote>,
    games: Arc<Games>,
    authenticator: Authenticator,
    connections: Arc<ConnectionLimit>,
    token: String,
}

const ROUND_TRIP: Duration = Duration::from_millis(50);

impl Scene {
    /// A game of acme's on a distant store, and an authenticator with room for four lookups.
    async fn new() -> Self {
        let database = Remote::new();
        let games = Games::new(
            database.store(),
            Workers::new(Arc::default()),
            Box::new(system_time),
            None,
            100,
            Arc::default(),
        );
        let identity = GameIdentity { tenant: "acme".into(), name: Some("game".into()), key: None };
        let settings =
            Faults::gather(|faults| proto::settings::check(&Default::default(), 2, faults));
        let created =
            games.create(identity, settings.unwrap(), Labels::new(), vec![Player::human("ann")]);
        let token = created.await.unwrap().tokens["ann"].clone();
        *database.round_trip.lock() = ROUND_TRIP;
        let authenticator = Authenticator::new(None, false, games.clone(), 4);
        let connections = ConnectionLimit::new(10, Default::default());
        Self { database, games, authenticator, connections, token }
    }

    async fn identify(&self, token: &str, slot: &ConnectionSlot) -> Result<Caller, Error> {
        let bearer = format!("Bearer {token}").parse().unwrap();
        let headers = HeaderMap::from_iter([(AUTHORIZATION, bearer)]);
        self.authenticator.identify(&headers, &slot.connection).await
    }

    fn token_altered_at(&self, at: usize) -> String {
        let other = if &self.token[at..=at] == "A" { "B" } else { "A" };
        [&self.token[..at], other, &self.token[at + 1..]].concat()
    }
}

#[tokio::test(start_paused = true)]
async fn a_games_tokens_cost_one_read_and_never_its_lock() {
    let scene = Scene::new().await;
    let (slot, acme) = (scene.connections.open(), backend("acme"));
    let _locked = scene.games.open(acme.game("game").unwrap(), Freshness::Current).await.unwrap();

    let caller = scene.identify(&scene.token, &slot).await.unwrap();
    assert_eq!(caller.tenant, acme.tenant);
    assert!(caller.game("game").is_ok() && caller.game("other").is_err());
    let (began, reads) = (Instant::now(), scene.database.read_batches.lock().len());
    scene.identify(&scene.token, &slot).await.unwrap();
    let forged = scene.identify(&scene.token_altered_at(scene.token.len() - 10), &slot).await;
    assert!(matches!(forged, Err(Error::BadCredentials(_))));
    assert_eq!(
        (began.elapsed(), scene.database.read_batches.lock().len()),
        (Duration::ZERO, reads)
    );
}

#[tokio::test(start_paused = true)]
async fn made_up_tokens_on_one_connection_leave_lookups_for_another() {
    let scene = Scene::new().await;
    let (flooded, quiet) = (scene.connections.open(), scene.connections.open());
    let made_up = scene.token_altered_at(15);
    let flood = join_all((0..20).map(|_| scene.identify(&made_up, &flooded)));
    let (flood, real) = tokio::join!(biased; flood, scene.identify(&scene.token, &quiet));
    assert!(real.is_ok());
    let shed = flood.iter().filter(|outcome| matches!(outcome, Err(Error::Overloaded(_))));
    assert_eq!(shed.count(), 16);
}

#[tokio::test(start_paused = true)]
async fn a_games_game_tokens_take_turns_at_heavy_calls_and_a_seat_does_not_wait_for_them() {
    let (scene, acme, limits) = (Scene::new().await, backend("acme"), TokenLimits::new());
    let issue = |access| scene.games.issue_game_token(acme.game("game").unwrap(), access, None);
    let (watch, host) = (issue(Access::Watch).await.unwrap(), issue(Access::Host).await.unwrap());
    let seat = Token::decode(&scene.token).unwrap();

    let began = Instant::now();
    let call = async |token| {
        let _turn = limits.wait_for_heavy_call(token).await;
        tokio::time::sleep(Duration::from_secs(1)).await;
        began.elapsed().as_secs()
    };
    assert_eq!(join_all([&watch, &watch, &host, &seat].map(call)).await, [1, 2, 3, 1]);
}
