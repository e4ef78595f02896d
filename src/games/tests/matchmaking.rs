//! A pool's callers are seated many at a time, just as if they had come one by one.

use futures_util::future::{join, join_all};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use tokio::time::{sleep, timeout};

use super::*;
use crate::{proto::event::Kind, rules::State, store::IdempotencyKey};

const ROUND_TRIP: Duration = Duration::from_millis(10);

/// A call of `FindGame`.
#[derive(Clone, Copy, Debug)]
struct Call {
    player: u16,
    /// The request's id, which is the player's own, and its other content.
    request: Option<(u8, u8)>,
}

fn first_call(player: u16) -> Call {
    Call { player, request: Some((0, 0)) }
}

struct Found {
    game: Arc<live::Live>,
    token: Token,
}

impl Found {
    fn seat(&self) -> (Uid, String) {
        (self.game.row.uid, self.token.encode())
    }
}

impl Replica {
    async fn call(&self, settings: &GameSettings, call: Call) -> Result<Found> {
        let receipt = call.request.map(|(id, content)| {
            let mut key = [id; 12];
            key[..2].copy_from_slice(&call.player.to_be_bytes());
            IdempotencyKey { key, content: [content; 8] }
        });
        let (identity, player) =
            (GameIdentity { key: receipt, ..self.identity(None) }, call.player.to_string());
        let found =
            self.matchmaker.find(identity, "pool", checked(settings), Player::human(&player)).await;
        found.map(|(game, token)| Found { game, token })
    }

    /// They arrive together, in this order.
    async fn crowd(
        &self,
        settings: &GameSettings,
        players: impl IntoIterator<Item = u16>,
    ) -> Vec<Found> {
        let calls = players.into_iter().map(|player| self.call(settings, first_call(player)));
        join_all(calls).await.into_iter().map(Result::unwrap).collect()
    }

    async fn players(&self, game: Uid) -> Vec<u16> {
        let seats = self.get(&game.to_string()).await.unwrap().players.into_iter();
        seats.map(|seat| seat.player.unwrap().player_id.parse::<u16>().unwrap()).collect()
    }

    async fn happenings(&self, game: Uid) -> Vec<Option<Kind>> {
        let record =
            self.export(self.address(&game.to_string()), Extras::default()).await.unwrap().record;
        let events = proto::GameRecord::decode(&*record).unwrap().events;
        events.into_iter().map(|event| event.kind).collect()
    }
}

fn seats(seats: u16) -> GameSettings {
    let dice = proto::Dice::default().with_script([1]);
    GameSettings::default().with_dice(dice).with_seats(seats)
}

#[tokio::test(start_paused = true)]
async fn a_crowd_is_seated_in_the_order_of_arrival_and_in_few_round_trips() {
    for size in [1, 2, 3, 7, 100] {
        let (world, players) = (World::new(), Vec::from_iter(0..601));
        let (replica, began) = (world.replica("acme"), Instant::now());
        world.set_round_trip(ROUND_TRIP);
        let found = replica.crowd(&seats(size), players.clone()).await;
        assert!(began.elapsed() < ROUND_TRIP * 60, "{size} seats: {:?}", began.elapsed());

        for (players, found) in players.chunks(size.into()).zip(found.chunks(size.into())) {
            let game = found[0].game.row.uid;
            assert!(found.iter().all(|found| found.game.row.uid == game));
            assert_eq!(replica.players(game).await, players);
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_lone_caller_takes_a_read_and_a_write_unless_another_replica_has_changed_the_lobby() {
    let (world, settings) = (World::new(), seats(4));
    let (one, other) = (world.replica("acme"), world.replica("acme"));
    world.set_round_trip(ROUND_TRIP);
    for (player, replica, round_trips) in [(0, &one, 2), (1, &one, 2), (2, &other, 4), (3, &one, 4)]
    {
        let began = Instant::now();
        let found = replica.call(&settings, first_call(player)).await.unwrap();
        assert_eq!(began.elapsed(), ROUND_TRIP * round_trips, "player {player}");
        assert_eq!(found.game.game.seats().len(), usize::from(player) + 1);
    }
}

#[tokio::test(start_paused = true)]
async fn a_waiting_player_gets_the_token_that_another_replica_has_just_issued() {
    let (world, settings) = (World::new(), seats(2));
    let (one, call) = (world.replica("acme"), Call { player: 0, request: None });
    let first = one.call(&settings, call).await.unwrap();
    let other = world.replica("acme");
    let issued = other.issue_token(other.address(&first.game.id()), &"0".into()).await.unwrap();
    assert_eq!(one.call(&settings, call).await.unwrap().seat().1, issued.encode());
}

/// What each caller was told, with games numbered as they come up, and each game's events.
async fn outcome(
    replica: &Replica,
    answers: Vec<Result<Found>>,
) -> (Vec<Result<(usize, Option<u32>), String>>, Vec<Vec<Option<Kind>>>) {
    let mut games = Vec::new();
    let told = Vec::from_iter(answers.into_iter().map(|answer| {
        let Found { game, token } = answer.map_err(|error| error.to_string())?;
        let known = games.iter().position(|uid| *uid == game.row.uid);
        games.extend(known.is_none().then_some(game.row.uid));
        Ok((known.unwrap_or(games.len() - 1), token.seat()))
    }));
    (told, join_all(games.into_iter().map(|game| replica.happenings(game))).await)
}

#[tokio::test(start_paused = true)]
async fn any_queue_gets_the_seats_refusals_and_events_that_its_callers_would_get_one_by_one() {
    let world = World::new();
    for seed in 0..24 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let settings = seats(rng.random_range(1..=4)).with_manual_start(rng.random_bool(0.5));
        let calls = Vec::from_iter((0..40).map(|_| Call {
            player: rng.random_range(0..10),
            request: rng.random_bool(0.7).then(|| (rng.random_range(0..2), rng.random_range(0..2))),
        }));

        let (alone, mut one_by_one) = (world.replica(&format!("alone-{seed}")), Vec::new());
        for &call in &calls {
            one_by_one.push(alone.call(&settings, call).await);
        }
        let (crowded, mut together) = (alone.as_tenant(&format!("crowded-{seed}")), Vec::new());
        for queue in calls.chunks(rng.random_range(5..=40)) {
            together.extend(join_all(queue.iter().map(|&it| crowded.call(&settings, it))).await);
        }
        let expected = outcome(&alone, one_by_one).await;
        assert_eq!(outcome(&crowded, together).await, expected, "seed {seed}");
    }
}

#[tokio::test(start_paused = true)]
async fn repeats_in_one_queue_and_on_another_replica_get_the_first_seat_and_token() {
    let (world, settings) = (World::new(), seats(3));
    let (one, other) = (world.replica("acme"), world.replica("acme"));
    world.set_round_trip(ROUND_TRIP);
    let twice = (0..99).flat_map(|player| [player, player]);
    let (twice, backwards) =
        join(one.crowd(&settings, twice), other.crowd(&settings, (0..99).rev())).await;

    for (pair, elsewhere) in twice.chunks(2).zip(backwards.iter().rev()) {
        assert_eq!([pair[0].seat(), pair[1].seat()], [elsewhere.seat(), elsewhere.seat()]);
    }
    assert_eq!(world.database.count("games").await, 33);
    assert_eq!(world.database.count("players").await, 99);
}

#[tokio::test(start_paused = true)]
async fn replicas_with_odd_crowds_never_leave_two_lobbies_with_a_vacancy() {
    let (world, settings) = (World::new(), seats(4));
    let replicas = [0, 1, 2].map(|_| world.replica("acme"));
    let guard = "CREATE UNIQUE INDEX one_vacancy ON games (pool) WHERE vacant = 1";
    world.database.sql(guard).await;
    world.set_round_trip(ROUND_TRIP);
    let [first, second, third] = &replicas;
    tokio::join!(
        first.crowd(&settings, 0..3),
        second.crowd(&settings, 3..74),
        third.crowd(&settings, 74..200)
    );
    assert_eq!(world.database.count("games").await, 50);
    assert_eq!(world.database.count("games WHERE state = 2").await, 50);
}

#[tokio::test(start_paused = true)]
async fn a_player_who_asks_two_replicas_at_once_waits_in_one_lobby() {
    let (world, settings) = (World::new(), seats(2).with_manual_start(true));
    world.set_round_trip(ROUND_TRIP);
    let pair_up = async |partner| {
        let (replica, call) = (world.replica("acme"), |player| Call { player, request: None });
        let calls = join(replica.call(&settings, call(0)), replica.call(&settings, call(partner)));
        calls.await.0.unwrap().seat()
    };
    let (one, other) = join(pair_up(1), pair_up(2)).await;
    assert_eq!(one, other);
    assert_eq!(world.database.count("players").await, 3);
}

#[tokio::test(start_paused = true)]
async fn a_caller_who_hangs_up_holds_up_nobody_and_is_seated_only_if_the_write_had_begun() {
    for (patience, game) in [(ROUND_TRIP / 2, [1, 2]), (ROUND_TRIP * 3 / 2, [0, 1])] {
        let (world, settings) = (World::new(), seats(2));
        let replica = world.replica("acme");
        world.set_round_trip(ROUND_TRIP);
        let hasty = timeout(patience, replica.call(&settings, first_call(0)));
        let (hung_up, found) = join(hasty, replica.crowd(&settings, 1..4)).await;
        assert!(hung_up.is_err());
        assert_eq!(replica.players(found[0].game.row.uid).await, game);
    }
}

#[tokio::test(start_paused = true)]
async fn a_caller_whose_own_game_is_damaged_fails_alone() {
    for (damage, call) in [
        ("UPDATE events SET body = x'ff'", first_call(0)),
        ("UPDATE games SET uid = x'ff'", Call { player: 0, request: None }),
    ] {
        let (world, settings) = (World::new(), seats(2).with_manual_start(true));
        world.replica("acme").crowd(&settings, 0..2).await;
        world.database.sql(damage).await;

        let replica = world.replica("acme");
        let (own, others) =
            join(replica.call(&settings, call), replica.crowd(&settings, 2..4)).await;
        assert!(matches!(own, Err(Error::Damaged(_))), "{damage}");
        assert_eq!(replica.players(others[0].game.row.uid).await, [2, 3]);
    }
}

#[tokio::test(start_paused = true)]
async fn a_crowd_that_comes_after_the_end_time_starts_no_game() {
    let world = World::new();
    let long_ago = prost_types::Timestamp { seconds: 1_700_000_000, nanos: 0 };
    let settings = seats(2).with_clock(proto::Clock::default().with_end_time(long_ago));
    for Found { game, .. } in world.replica("acme").crowd(&settings, 0..4).await {
        assert_eq!((game.game.state(), game.game.seats().len()), (State::Finished, 1));
    }
}

#[tokio::test(start_paused = true)]
async fn a_stream_and_the_feed_get_every_join_of_a_round() {
    let (world, settings) = (World::new(), seats(60));
    let replica = world.replica("acme");
    let lobby = replica.crowd(&settings, 0..1).await[0].game.id();
    let mut stream = replica.watch(&lobby, 2).await.unwrap();
    replica.crowd(&settings, 1..60).await;
    assert_eq!(*world.database.commits.lock(), [2, 60]);

    for player in 1..60 {
        let kind = next_event(&mut stream).await.unwrap().kind;
        let Some(Kind::PlayerJoined(joined)) = kind else { panic!("{kind:?}") };
        assert_eq!(joined.player.unwrap().player_id, player.to_string());
    }
    assert!(matches!(next_event(&mut stream).await.unwrap().kind, Some(Kind::GameStarted(_))));
    assert_eq!(replica.store.feed_end(&replica.tenant).await.unwrap().position, 62);
}

#[tokio::test(start_paused = true)]
async fn a_rush_of_thousands_takes_a_small_part_of_each_commit() {
    let (world, settings) = (World::new(), seats(2));
    let loud = world.replica("loud");
    let quiet = loud.as_tenant("quiet");
    quiet.start("game", long_game()).await;
    world.set_round_trip(ROUND_TRIP);

    let rolls = async {
        for player in ["ann", "bob"].repeat(20) {
            let began = Instant::now();
            quiet.roll("game", player).await.unwrap();
            assert!(began.elapsed() <= ROUND_TRIP * 2, "{:?}", began.elapsed());
        }
    };
    join(loud.crowd(&settings, 0..4000), rolls).await;
    // A round has 32 games of four events, and the roll has one event.
    assert!(world.database.commits.lock().iter().all(|&events| events <= 32 * 4 + 1));
}

#[tokio::test(start_paused = true)]
async fn a_store_that_falls_silent_releases_the_whole_queue_and_then_serves_it_again() {
    let (world, settings) = (World::new(), seats(2));
    let (replica, began) = (world.replica("acme"), Instant::now());
    world.set_round_trip(Duration::from_hours(1));
    let calls = join_all((0..500).map(|player| replica.call(&settings, first_call(player)))).await;
    assert!(calls.iter().all(|call| matches!(call, Err(Error::Store(_)))));
    assert!(began.elapsed() < Duration::from_secs(5));

    world.set_round_trip(ROUND_TRIP);
    sleep(Duration::from_secs(5)).await;
    assert_eq!(world.database.count("games").await, 0);
    replica.crowd(&settings, 0..500).await;
    assert_eq!(world.database.count("games").await, 250);
}
