//! How the limits are shared out, and what it costs to identify a token.

use std::{net::IpAddr, sync::Arc, time::Duration};

use futures_util::{FutureExt, future::join_all};
use http::{HeaderMap, header::AUTHORIZATION};
use proptest::{collection::vec, prelude::*};
use tokio::time::Instant;

use super::{
    caller::{Credential, Group},
    streams::StreamLimit,
    tokens::TokenLimits,
    *,
};
use crate::{
    error::Error,
    games::{Access, Freshness, GameIdentity, Games, Guests, Token, system_time},
    proto,
    rules::{Faults, Player, testing},
    store::{Tenant, testing::Remote},
    workers::{Pool, Workers, reserve_for},
};

fn backend(tenant: &str) -> Caller {
    Caller { tenant: tenant.into(), address: None, credential: Credential::Anonymous }
}

fn address(host: u8) -> IpAddr {
    [192, 0, 2, host].into()
}

fn guest(host: u8) -> Caller {
    let address = Some(address(host).into());
    Caller { tenant: Tenant::guests(), address, credential: Credential::Guest }
}

fn group(tenant: &str) -> Group {
    backend(tenant).group()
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
    let mut first = all(|| limit.take(group("a")).map(permit));
    let second = all(|| limit.take(group("b")));
    assert_eq!((first.len(), second.len()), (10, 5));
    let is_displaced =
        first.iter_mut().map(|stream| stream.displacement().now_or_never().is_some());
    assert_eq!(Vec::from_iter(is_displaced), [[false; 5], [true; 5]].concat());

    // The displaced streams have not ended, as when their reader has stalled.
    drop(second);
    assert!(limit.take(group("a")).is_err());
    first.truncate(5);
    assert_eq!(all(|| limit.take(group("a"))).len(), 5);
}

#[tokio::test(start_paused = true)]
async fn a_new_connection_displaces_the_oldest_stranger_and_nobody_who_has_called() {
    let limit = ConnectionLimit::new(20, Default::default());
    let owned = limit.open(address(1));
    limit.claim(&owned.connection, &backend("a")).unwrap();
    let strangers = Vec::from_iter((0..25).map(|_| limit.open(address(1))));
    let is_evicted = |slot: &ConnectionSlot| slot.connection.eviction().now_or_never().is_some();
    assert!(!is_evicted(&owned));
    assert!(strangers[..6].iter().all(is_evicted) && !strangers[6..].iter().any(is_evicted));
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_connections_with_a_key_pushes_out_its_own_and_not_one_that_has_yet_to_call() {
    let limit = ConnectionLimit::new(20, Default::default());
    let connect = |tenant| {
        let slot = limit.open(address(1));
        (limit.claim(&slot.connection, &backend(tenant)).is_ok(), slot)
    };
    let held = Vec::from_iter((0..20).map(|_| connect("flood")));
    let quiet = limit.open(address(1));
    let refused = Vec::from_iter((0..100).map(|_| connect("flood")));
    assert!(held.iter().all(|(is_in, _)| *is_in) && !refused.iter().any(|(is_in, _)| *is_in));

    assert!(quiet.connection.eviction().now_or_never().is_none());
    limit.claim(&quiet.connection, &backend("quiet")).unwrap();
    let is_closing =
        held.iter().map(|(_, slot)| slot.connection.closing().now_or_never().is_some());
    assert_eq!(Vec::from_iter(is_closing), [&[false; 19][..], &[true]].concat());
}

#[test]
fn guests_take_streams_only_from_each_other_and_give_way_to_a_tenant_as_one() {
    let limit = StreamLimit::new(12);
    let of_tenant = Vec::from_iter((0..4).map(|_| limit.take(group("a")).unwrap()));
    let of_guests = Vec::from_iter((0..8).map(|host| limit.take(guest(host).group()).unwrap()));
    assert!(limit.take(guest(9).group()).is_err());
    assert_eq!(all(|| limit.take(group("a"))).len(), 2);

    drop((of_tenant, of_guests));
    let floods = [1, 2].map(|host| all(|| limit.take(guest(host).group())));
    assert_eq!(floods.each_ref().map(Vec::len), [12, 6]);
}

#[tokio::test(start_paused = true)]
async fn an_address_that_opens_connections_without_end_pushes_out_only_its_own() {
    let limit = ConnectionLimit::new(20, Default::default());
    let quiet = limit.open(address(1));
    let flood = Vec::from_iter((0..100).map(|_| limit.open(address(2))));
    assert!(quiet.connection.eviction().now_or_never().is_none());
    assert!(flood[0].connection.eviction().now_or_never().is_some());
}

#[tokio::test(start_paused = true)]
async fn no_number_of_guests_takes_a_tenants_calls_or_memory_and_one_leaves_some_for_the_next() {
    let capacity = Capacity { calls: 4096, streams: 8, connections: 8, calls_a_second: None };
    let limits = Limits::new(capacity, &Default::default());
    let slot = limits.connections.open(address(1));
    let policy = Policy::of("snakeladder.v1.GameService.CreateGame");
    let flood = |caller: Caller| {
        let charge = || {
            let mut charge = limits.charge(&caller);
            charge.raise_to(1 << 20, 1 << 18).map(|()| charge)
        };
        (all(|| limits.begin_call(&caller, &policy, &slot.connection)), all(charge))
    };
    let floods = Vec::from_iter((0..20).map(guest).chain([backend("a")]).map(flood));
    let held = |at: usize| (floods[at].0.len(), floods[at].1.len());
    assert_eq!([0, 1, 19, 20].map(held), [(4096, 64), (512, 8), (0, 0), (4096, 64)]);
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
            Guests::new(1 << 30),
            Arc::default(),
        );
        let identity = GameIdentity { tenant: "acme".into(), name: Some("game".into()), key: None };
        let settings =
            Faults::gather(|faults| proto::settings::check(&Default::default(), 2, faults));
        let setup = crate::games::Setup::plain(settings.unwrap(), vec![Player::human("ann")]);
        let created = games.create(identity, setup, None);
        let token = created.await.unwrap().tokens["ann"].clone();
        *database.round_trip.lock() = ROUND_TRIP;
        let authenticator = Authenticator::new(
            None,
            GuestPolicy::Nobody,
            TrustedProxies::default(),
            games.clone(),
            4,
        );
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
    let (slot, acme) = (scene.connections.open(address(1)), backend("acme"));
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
    let (flooded, quiet) = (scene.connections.open(address(1)), scene.connections.open(address(1)));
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
    let call = async |token: &Token| {
        let credential = Credential::Token { token: Arc::new(*token), game_name: None };
        let _turn = limits.wait_for_heavy_call(&Caller { credential, ..acme.clone() }).await;
        tokio::time::sleep(Duration::from_secs(1)).await;
        began.elapsed().as_secs()
    };
    assert_eq!(join_all([&watch, &watch, &host, &seat].map(call)).await, [1, 2, 3, 1]);
}
