//! Runs each tenant's callers, who all retry and resume as the docs say.
//!
//! A new kind of caller is a method of [`Tenant`] that is started in [`Workload::start`], and
//! that adds what it saw to the tenant's [`History`].

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Instant,
};

use parking_lot::Mutex;
use snakeladder::proto::*;
use tokio::{sync::watch, task::JoinSet, time::timeout};

use super::{
    feed_readers::unreliable_receiver,
    record::{Answer, Call, Fork, History, Loss, Moment},
};
use crate::{
    common::{PATIENCE, Receiver, eventually},
    rig::{Callers, ERASER, TENANTS, rpc},
};

// For each tenant.
const HOSTS: usize = 2;
const STRANGERS: usize = 3;
const READERS: usize = 2;

/// Both tenants use this name and the same players' ids, so any mix-up shows in the totals.
pub const LEADERBOARD: &str = "season";

/// A receiver for each of the [`TENANTS`].
pub struct Webhooks([Receiver; 2]);

impl Webhooks {
    pub async fn start() -> Self {
        Self([unreliable_receiver().await, unreliable_receiver().await])
    }

    pub fn file(&self) -> String {
        self.0.iter().zip(TENANTS).map(|(receiver, tenant)| receiver.line(tenant)).collect()
    }
}

pub struct Workload {
    tenants: Vec<Arc<Tenant>>,
    /// They end once the tenants are `stopping`.
    players: JoinSet<()>,
    /// They end once the tenants have `stopped`.
    readers: JoinSet<()>,
    webhooks: Webhooks,
}

pub struct Tenant {
    name: &'static str,
    pub callers: Callers,
    began: Instant,
    pub history: Mutex<History>,
    /// The second player of each game that has no clock, by uid.
    pub guests: Mutex<HashMap<String, String>>,
    /// The uids of the games that have no turn order.
    pub races: Mutex<HashSet<String>>,
    /// Counts the rolls that were answered.
    pub rolls: watch::Sender<usize>,
    /// No further game is to be begun.
    pub stopping: AtomicBool,
    /// Every game has ended.
    pub stopped: AtomicBool,
}

impl Workload {
    pub fn start(callers: &Callers, webhooks: Webhooks) -> Self {
        let tenants = TENANTS.map(|name| Arc::new(Tenant::new(name, callers.with_key(name))));
        let (mut players, mut readers) = (JoinSet::new(), JoinSet::new());
        players.spawn(tenants[0].clone().erase_racers(callers.with_key(ERASER)));
        for tenant in &tenants {
            players.spawn(tenant.clone().hold_races());
            players.extend((0..HOSTS).map(|number| tenant.clone().host(number)));
            players.extend((0..STRANGERS).map(|number| tenant.clone().stranger(number)));
            readers.extend((0..READERS).map(|_| tenant.clone().read_results()));
            readers.extend((0..READERS).map(|_| tenant.clone().read_feed()));
        }
        Self { tenants: tenants.into(), players, readers, webhooks }
    }

    /// Waits until so many more rolls of each tenant have been answered.
    pub async fn rolls(&self, more: usize) {
        let goals = self.tenants.iter().map(|tenant| (tenant, *tenant.rolls.borrow() + more));
        for (tenant, goal) in Vec::from_iter(goals) {
            let mut rolls = tenant.rolls.subscribe();
            let reached = timeout(PATIENCE, rolls.wait_for(|rolls| *rolls >= goal));
            reached.await.expect("play goes on").unwrap();
        }
    }

    /// Records what the next store lacks, by tenant and uid, while replicas can reach no store.
    pub fn lose(&mut self, mut forks: HashMap<String, BTreeMap<String, Fork>>) {
        for tenant in &self.tenants {
            let games = forks.remove(tenant.name).unwrap_or_default();
            // The players may have left a game whose end is taken back.
            for (game, guest) in
                tenant.guests.lock().iter().filter(|(game, _)| games.contains_key(*game))
            {
                let (tenant, game, guest) = (tenant.clone(), game.clone(), guest.clone());
                self.players.spawn(async move { tenant.play_hosted(&game, &guest).await });
            }
            for game in tenant.races.lock().iter().filter(|game| games.contains_key(*game)) {
                let (tenant, game) = (tenant.clone(), game.clone());
                self.players.spawn(async move { tenant.run_race(&game).await });
            }
            tenant.history.lock().losses.push(Loss { at: tenant.now(), games });
        }
    }

    /// Plays the games to their ends, and gives each tenant's history with what is then stored.
    pub async fn finish(self) -> Vec<History> {
        self.tenants.iter().for_each(|tenant| tenant.stopping.store(true, Relaxed));
        timeout(PATIENCE, self.players.join_all()).await.expect("every game and stream ends");
        for tenant in &self.tenants {
            tenant.record_store().await;
            tenant.stopped.store(true, Relaxed);
        }
        timeout(PATIENCE, self.readers.join_all()).await.expect("every reader reaches the end");
        for (tenant, receiver) in self.tenants.iter().zip(&self.webhooks.0) {
            tenant.record_webhook(receiver).await;
        }
        self.tenants.iter().map(|tenant| std::mem::take(&mut *tenant.history.lock())).collect()
    }
}

impl Tenant {
    fn new(name: &'static str, callers: Callers) -> Self {
        Self {
            name,
            callers,
            began: Instant::now(),
            history: Mutex::default(),
            guests: Mutex::default(),
            races: Mutex::default(),
            rolls: watch::Sender::new(0),
            stopping: AtomicBool::new(false),
            stopped: AtomicBool::new(false),
        }
    }

    pub fn now(&self) -> Moment {
        self.began.elapsed()
    }

    pub fn note(&self, game: &str, began: Moment, answer: Answer) {
        let call = Call { game: game.into(), began, ended: self.now(), answer };
        self.history.lock().calls.push(call);
    }

    async fn record_store(&self) {
        // A game whose end was taken back may be left to its clock.
        let all_ended = async || {
            let games = self.callers.list_games().await;
            games.iter().all(|game| game.state() == GameState::Finished).then_some(games)
        };
        for game in eventually("every game has ended", all_ended).await {
            let export = ExportGameRequest::default().with_game_id(&game.uid);
            let exported = self.callers.call(rpc!(games.export_game), export).await.unwrap();
            self.history.lock().games.insert(game.uid, exported.record.unwrap().events);
        }
        let page = GetLeaderboardRequest::default().with_leaderboard(LEADERBOARD);
        let page = self.callers.call(rpc!(results.get_leaderboard), page).await.unwrap();
        self.history.lock().leaderboard = page.entries;
    }
}
