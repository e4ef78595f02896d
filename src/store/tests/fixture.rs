//! A fresh store, and appends to fill it with.

use std::ops::Deref;

use tempfile::TempDir;

use super::databases::Database;
use crate::{
    rules::{Player, Secret, State, Time},
    store::*,
};

/// Where a store can be made. It is removed with this.
pub enum Place {
    Folder(TempDir),
    Database(Database),
}

impl Place {
    pub fn file() -> Self {
        Self::Folder(TempDir::new().unwrap())
    }

    /// With the defaults that would do the most harm if the store went by them.
    pub fn database() -> Self {
        let database = Database::create_with("LOCALE_PROVIDER icu ICU_LOCALE 'en'");
        database.set("default_transaction_isolation = 'repeatable read'");
        database.set("synchronous_commit = off");
        Self::Database(database)
    }

    pub fn location(&self) -> Location {
        match self {
            Self::Folder(folder) => Location::File(folder.path().join("games.db")),
            Self::Database(database) => Location::Url(database.url.clone()),
        }
    }

    pub async fn open(&self) -> Store {
        Store::open(&self.location(), Arc::default()).await.unwrap()
    }
}

pub struct Fixture {
    store: Store,
    pub place: Place,
}

impl Fixture {
    pub async fn sqlite() -> Self {
        Self::at(Place::file()).await
    }

    pub async fn postgres() -> Self {
        Self::at(Place::database()).await
    }

    async fn at(place: Place) -> Self {
        let store = place.open().await;
        store.probe().await.unwrap();
        Self { store, place }
    }

    pub fn database(&self) -> &Database {
        let Place::Database(database) = &self.place else { panic!("the store is a file") };
        database
    }
}

impl Deref for Fixture {
    type Target = Store;

    fn deref(&self) -> &Store {
        &self.store
    }
}

impl Store {
    /// Stores an append that must win, and reads its game back.
    pub(super) async fn put(&self, append: Append) -> GameRow {
        let uid = append.uid;
        self.append(append).await.unwrap().expect("the append wins");
        self.game(uid).await.unwrap().unwrap()
    }

    pub(super) async fn loses(&self, append: Append) -> bool {
        self.append(append).await.unwrap().is_none()
    }

    pub(super) async fn page(
        &self,
        game: &GameRow,
        after: u32,
        last: u32,
        bytes: usize,
    ) -> Vec<EventRow> {
        self.events_after(game.uid, after, last, bytes).await.unwrap().unwrap().events
    }

    pub(super) async fn listed(
        &self,
        state: Option<State>,
        player: Option<&str>,
        labels: &[Label],
        before: Option<GameKey>,
        size: u32,
    ) -> Vec<Uid> {
        let (tenant, player) = (&acme(), player.map(Into::into));
        let filter = Filter { tenant, state, player: player.as_ref(), labels };
        let listed = self.list_games(filter, before, size).await.unwrap();
        listed.games.into_iter().map(|(_, game)| game.unwrap().uid).collect()
    }

    pub(super) async fn delete(&self, game: &GameRow) {
        let entry = self.entry(&game.tenant, game.uid).await.unwrap().unwrap();
        assert_eq!(self.delete_games(&[entry]).await.unwrap(), 1);
    }

    pub(super) async fn bodies(&self, game: &GameRow) -> Vec<String> {
        let events = self.page(game, 0, 1000, usize::MAX).await;
        events.iter().map(|event| String::from_utf8_lossy(&event.body).into()).collect()
    }

    /// A whole game on the leaderboard `season`.
    pub(super) async fn play(&self, winner: &str, loser: &str) -> GameRow {
        let game = self.put(new_game()).await;
        self.put(next(&game).won_by(winner, loser)).await
    }

    pub(super) async fn feed(&self, after: Mark) -> Option<Vec<Mark>> {
        let results = self.results_after(&acme(), after).await.unwrap()?;
        Some(results.iter().map(|result| result.mark).collect())
    }

    /// Each line is a rank, a player, and wins out of games.
    pub(super) async fn table(&self, after: Option<(u32, &str)>, limit: u32) -> Vec<String> {
        let line = |Standing { rank, player_id, wins, games, .. }| {
            format!("{rank} {player_id} {wins}/{games}")
        };
        let standings = self.standings(&acme(), "season", after, limit).await.unwrap();
        standings.into_iter().map(line).collect()
    }
}

pub fn acme() -> Tenant {
    "acme".into()
}

pub fn receipt(number: u8) -> IdempotencyKey {
    IdempotencyKey { key: [number; 12], content: [!number; 8] }
}

pub fn new_game() -> Append {
    let game = NewGame {
        pool: None,
        secret: Some(Secret([1; 32])),
        token_key: Secret([2; 32]),
        is_import: false,
    };
    append(acme(), Uid(rand::random()), Target::New(Box::new(game)), Version::default())
}

/// One more event.
pub fn next(game: &GameRow) -> Append {
    let target = Target::Stored { key: game.key, follows: game.version, summary_changed: true };
    append(game.tenant.clone(), game.uid, target, game.version)
}

fn append(tenant: Tenant, uid: Uid, target: Target, follows: Version) -> Append {
    let (sequence, stamp) = (follows.sequence + 1, Stamp::random());
    let generations = Generations::default();
    let summary = Summary {
        state: State::Running,
        deadline: None,
        active: 0,
        vacant: false,
        generations,
        format: 2,
    };
    Append {
        tenant,
        uid,
        name: None,
        target,
        time: Time::default(),
        version: Version { sequence, stamp, ..follows },
        summary,
        events: vec![EventRow {
            sequence,
            stamp,
            body: format!("e{sequence}").into(),
            receipt: None,
        }],
        roster: None,
        newcomers: Vec::new(),
        leavers: Vec::new(),
        labels: Vec::new(),
        claims: Vec::new(),
        ending: None,
        deck: None,
        answers: Vec::new(),
    }
}

impl Append {
    pub(super) fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    fn with_new(mut self, change: impl FnOnce(&mut NewGame)) -> Self {
        let Target::New(game) = &mut self.target else { panic!("the game is not new") };
        change(game);
        self
    }

    pub(super) fn named(self, name: &str) -> Self {
        self.with(|append| append.name = Some(name.into()))
    }

    pub(super) fn lobby_of(mut self, pool: u8) -> Self {
        (self.summary.state, self.summary.vacant) = (State::Waiting, true);
        self.with_new(|game| game.pool = Some(Pool([pool; 16])))
    }

    pub(super) fn of_tenant(self, tenant: &str) -> Self {
        Self { tenant: tenant.into(), ..self }
    }

    pub(super) fn claiming(mut self, number: u8) -> Self {
        self.claims.push(CreationKey { receipt: receipt(number), seat: 2, generation: 3 });
        self
    }

    pub(super) fn seating(self, players: &[&str]) -> Self {
        Self { roster: Some(players.iter().map(|&player| player.into()).collect()), ..self }
    }

    pub(super) fn won_by(mut self, winner: &str, loser: &str) -> Self {
        let people = vec![Player::human(winner), Player::human(loser)];
        let ranked = Ranked { leaderboard: "season".into(), people, winner: Some(winner.into()) };
        let ending = Ending { time: Time(100), body: winner.into(), ranked: Some(ranked) };
        (self.summary.state, self.ending) = (State::Finished, Some(Box::new(ending)));
        self.seating(&[winner, loser])
    }
}

/// Of a game that was ended with `won_by`.
pub(super) fn mark(position: i64, game: &GameRow) -> Mark {
    Mark { position, game: game.uid, ended: Time(100) }
}
