//! Replicas on one database, on paused time. A distance or an outage costs no real time here.

mod clocks;
mod damage;
mod failover;
mod fairness;
mod guests;
mod matchmaking;
mod referee;
mod rush;
mod streams;

use std::{ops::Deref, sync::Arc, time::Duration};

use prost::Message;
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use super::*;
use crate::{
    maintenance::Retention,
    proto::{self, GameSettings},
    rules::{Command, Faults, Player, Settings},
    store::{Filter, Tenant, Uid, testing::Remote},
    workers::ClientAddress,
};

struct World {
    database: Arc<Remote>,
    began: Instant,
}

impl World {
    fn new() -> Self {
        Self { database: Remote::new(), began: Instant::now() }
    }

    fn set_round_trip(&self, round_trip: Duration) {
        *self.database.round_trip.lock() = round_trip;
    }

    /// It is ready, and has no game in memory.
    fn replica(&self, tenant: &str) -> Replica {
        self.replica_with(tenant, 32 << 30)
    }

    fn replica_with(&self, tenant: &str, guest_storage: u64) -> Replica {
        let began = self.began;
        let clock = Box::new(move || Time(1_800_000_000_000_000) + began.elapsed());
        let metrics = Arc::<Metrics>::default();
        let (store, workers) = (self.database.store(), Workers::new(metrics.clone()));
        let guests = Guests::new(guest_storage);
        let games = Games::new(store, workers, clock, None, 20_000, guests, metrics.clone());
        games.clock.set_ready_since(Some(games.now()));
        Replica {
            matchmaker: Matchmaker::new(games.clone()),
            games,
            metrics,
            tenant: tenant.into(),
            guest: None,
        }
    }
}

/// A replica, as one tenant calls it.
#[derive(Clone)]
struct Replica {
    games: Arc<Games>,
    matchmaker: Arc<Matchmaker>,
    metrics: Arc<Metrics>,
    tenant: Tenant,
    guest: Option<ClientAddress>,
}

impl Deref for Replica {
    type Target = Arc<Games>;

    fn deref(&self) -> &Arc<Games> {
        &self.games
    }
}

impl Replica {
    fn as_tenant(&self, tenant: &str) -> Self {
        Self { tenant: tenant.into(), ..self.clone() }
    }

    fn address<'a>(&'a self, id: &'a str) -> Address<'a> {
        Address { tenant: &self.tenant, id, uid: Uid::parse(id), token: None, guest: self.guest }
    }

    fn identity(&self, name: Option<&str>) -> GameIdentity {
        GameIdentity { tenant: self.tenant.clone(), name: name.map(Into::into), key: None }
    }

    /// A running game of Ann and Bob, whose latest event is the fourth.
    async fn start(&self, name: &str, settings: GameSettings) -> Uid {
        self.seat(name, settings, &[Player::human("ann"), Player::human("bob")]).await
    }

    async fn seat(&self, name: &str, settings: GameSettings, players: &[Player]) -> Uid {
        let (identity, settings) = (self.identity(Some(name)), checked(&settings));
        let created = self.create(identity, Setup::plain(settings, players.into()), self.guest);
        created.await.unwrap().game.row.uid
    }

    /// Gives the sequence of the first event written.
    async fn command(&self, id: &str, command: Command) -> Result<i32> {
        let order = CommandRequest { command, key: None, expected_sequence: None };
        Ok(self.play(self.address(id), &order).await?.1.sequence)
    }

    async fn roll(&self, id: &str, player: &str) -> Result<i32> {
        self.command(id, Command::Roll(player.into())).await
    }

    async fn get(&self, id: &str) -> Result<proto::Game> {
        Ok(self.open(self.address(id), Freshness::Current).await?.to_proto())
    }

    async fn listed(&self) -> Vec<String> {
        let filter = Filter { tenant: &self.tenant, state: None, player: None, labels: &[] };
        self.list(filter, None, 9).await.unwrap().0.into_iter().map(|game| game.game_id).collect()
    }

    async fn watch(&self, id: &str, after: u32) -> Result<EventStream> {
        let following = Following {
            after,
            after_time: None,
            language: None,
            until_latest: false,
            heartbeat: None,
            with_text: false,
        };
        self.stream_events(self.address(id), following).await
    }

    async fn seek(&self, pool: &str, player: &str) -> Result<Uid> {
        let (identity, settings) = (self.identity(None), checked(&GameSettings::default()));
        Ok(self.matchmaker.find(identity, pool, settings, Player::human(player)).await?.0.row.uid)
    }

    fn retention(&self) -> Retention {
        Retention { games: self.games.clone(), workers: self.workers.clone() }
    }

    fn run_clock(&self) -> AbortOnDropHandle<()> {
        AbortOnDropHandle::new(tokio::spawn(Clock::run(self.games.clone())))
    }
}

fn checked(settings: &GameSettings) -> Settings {
    Faults::gather(|faults| proto::settings::check(settings, 2, faults)).unwrap()
}

/// Every throw is a 1, on a board of 10,000 squares.
fn long_game() -> GameSettings {
    GameSettings::default()
        .with_board(proto::Board::default().with_squares(10_000))
        .with_dice(proto::Dice::default().with_script([1]))
}

fn seconds(seconds: i64) -> prost_types::Duration {
    prost_types::Duration { seconds, nanos: 0 }
}

fn with_turn_timeout(timeout: i64, action: proto::TurnTimeout) -> GameSettings {
    let mut clock = proto::Clock::default().with_turn_timeout(seconds(timeout));
    clock.set_on_turn_timeout(action);
    long_game().with_clock(clock)
}

async fn next_event(stream: &mut EventStream) -> Result<proto::Event> {
    let Next::Item(event) = stream.next().await? else { panic!("the stream gave no event") };
    Ok(proto::Event::decode(event).unwrap())
}
