//! Players, watchers and readers of results, who all retry and resume as the docs say.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::{Duration, Instant},
};

use futures_util::future::{join, join_all, join3};
use parking_lot::Mutex;
use snakeladder::proto::*;
use tokio::{
    sync::watch,
    task::JoinHandle,
    time::{sleep, timeout},
};
use tonic::Code;

use super::record::{Answer, Call, History, Moment, Watcher};
use crate::{
    common::{PATIENCE, player, request_id, seconds},
    rig::{Callers, HEARTBEAT, rpc, short_game},
};

const HOSTS: usize = 3;
const STRANGERS: usize = 6;
const READERS: usize = 2;
const LEADERBOARD: &str = "season";

pub struct Workload {
    run: Arc<Run>,
    players: JoinHandle<()>,
    readers: JoinHandle<Vec<Vec<EndedGame>>>,
}

struct Run {
    callers: Callers,
    began: Instant,
    history: Mutex<History>,
    rolls: watch::Sender<usize>,
    stopping: AtomicBool,
    stopped: AtomicBool,
}

impl Workload {
    pub fn start(callers: Callers) -> Self {
        let run = Arc::new(Run {
            callers,
            began: Instant::now(),
            history: Mutex::default(),
            rolls: watch::Sender::new(0),
            stopping: AtomicBool::new(false),
            stopped: AtomicBool::new(false),
        });
        let (playing, reading) = (run.clone(), run.clone());
        let players = tokio::spawn(async move {
            let hosts = join_all((0..HOSTS).map(|number| playing.host(number)));
            join(hosts, join_all((0..STRANGERS).map(|number| playing.stranger(number)))).await;
        });
        let readers =
            tokio::spawn(
                async move { join_all((0..READERS).map(|_| reading.read_results())).await },
            );
        Self { run, players, readers }
    }

    /// Waits until so many more rolls have been answered.
    pub async fn rolls(&self, more: usize) {
        let goal = *self.run.rolls.borrow() + more;
        let mut rolls = self.run.rolls.subscribe();
        timeout(PATIENCE, rolls.wait_for(|rolls| *rolls >= goal))
            .await
            .expect("play goes on")
            .unwrap();
    }

    /// Plays the games to their ends, and adds what the store then holds.
    pub async fn finish(self) -> History {
        self.run.stopping.store(true, Relaxed);
        timeout(PATIENCE, self.players).await.expect("every game and stream ends").unwrap();
        self.run.stopped.store(true, Relaxed);
        let callers = &self.run.callers;
        let mut history = self.run.history.lock().clone();
        for game in callers.list_games().await {
            let export = ExportGameRequest::default().with_game_id(&game.uid);
            let exported = callers.call(rpc!(games.export_game), export);
            history.games.insert(game.uid, exported.await.unwrap().record.unwrap().events);
        }
        let page = GetLeaderboardRequest::default().with_leaderboard(LEADERBOARD);
        let page = callers.call(rpc!(results.get_leaderboard), page);
        history.leaderboard = page.await.unwrap().entries;
        History { readers: self.readers.await.unwrap(), ..history }
    }
}

/// Short enough that a fault makes deadlines fire.
fn settings() -> GameSettings {
    let clock = Clock::default()
        .with_turn_timeout(seconds(0.4))
        .with_lobby_timeout(seconds(1.5))
        .with_on_lobby_timeout(LobbyTimeout::FillWithBots);
    short_game().with_clock(clock).with_leaderboard(LEADERBOARD)
}

impl Run {
    fn now(&self) -> Moment {
        self.began.elapsed()
    }

    fn note(&self, game: &str, began: Moment, answer: Answer) {
        let call = Call { game: game.into(), began, ended: self.now(), answer };
        self.history.lock().calls.push(call);
    }

    /// Makes games with no clock. Each player joins and plays on two devices, which race.
    async fn host(&self, number: usize) {
        while !self.stopping.load(Relaxed) {
            let create = CreateGameRequest::default()
                .with_settings(short_game().with_leaderboard(LEADERBOARD))
                .with_request_id(request_id());
            let began = self.now();
            let created = self.callers.call(rpc!(games.create_game), create);
            let game = &created.await.unwrap().game.unwrap().uid;
            self.note(game, began, Answer::Created);
            let guest = |id: String| async move {
                self.join(game, &id).await;
                join(self.play(game, &id), self.play(game, &id)).await;
            };
            // Ann is in many games at once, so their ends contend for her standing.
            join3(guest("ann".into()), guest(format!("guest-{number}")), self.watch(game)).await;
        }
    }

    async fn join(&self, game: &str, id: &str) {
        let join = JoinGameRequest::default().with_game_id(game).with_player(player(id));
        let (join, began) = (join.with_request_id(request_id()), self.now());
        self.callers.call(rpc!(games.join_game), join).await.unwrap();
        self.note(game, began, Answer::Seated { player: id.into() });
    }

    async fn stranger(&self, number: usize) {
        let id = format!("stranger-{number}");
        while !self.stopping.load(Relaxed) {
            let began = self.now();
            let find =
                FindGameRequest::default().with_settings(settings()).with_player(player(&id));
            let find = find.with_request_id(request_id());
            let found = self.callers.call(rpc!(games.find_game), find);
            let game = &found.await.unwrap().game.unwrap().uid;
            self.note(game, began, Answer::Seated { player: id.clone() });
            join(self.play(game, &id), self.watch(game)).await;
        }
    }

    /// Looks at the game again and again, and rolls in its turn and now and then out of it.
    async fn play(&self, game: &str, id: &str) {
        loop {
            let began = self.now();
            let seen = self.callers.get(game).await;
            let turn = seen.current_player_id.clone();
            self.note(game, began, Answer::Read { sequence: seen.sequence, turn });
            if seen.state() == GameState::Finished {
                return;
            }
            if seen.current_player_id == id || self.callers.below(4) == 0 {
                self.roll(game, id).await;
            } else {
                sleep(Duration::from_millis(self.callers.below(40) as u64)).await;
            }
        }
    }

    async fn roll(&self, game: &str, id: &str) {
        let roll = RollDiceRequest::default().with_game_id(game).with_player_id(id);
        let (roll, began) = (roll.with_request_id(request_id()), self.now());
        let rolled = self.callers.retry(rpc!(games.roll_dice), roll);
        let answer = match rolled.await {
            (Ok(rolled), _) => {
                self.rolls.send_modify(|rolls| *rolls += 1);
                // The answer names the last event written, and an end follows its roll.
                let sequence = rolled.sequence - i32::from(rolled.result.is_some());
                Answer::Rolled { sequence, roll: rolled.roll.unwrap() }
            }
            (Err(refusal), attempts) => {
                assert_eq!(refusal.code(), Code::FailedPrecondition, "{refusal}");
                Answer::Refused { player: id.into(), after_silence: attempts > 1 }
            }
        };
        self.note(game, began, answer);
    }

    async fn watch(&self, game: &str) {
        let mut events: Vec<(Moment, Event)> = Vec::new();
        'resuming: loop {
            let after = events.last().map_or(0, |(_, event)| event.sequence);
            let open = StreamEventsRequest::default().with_game_id(game).with_after_sequence(after);
            let open = open.with_heartbeat(seconds(HEARTBEAT));
            let stream = self.callers.call(rpc!(games.stream_events), open);
            let mut stream = stream.await.unwrap();
            while let Some(message) = Callers::next(&mut stream).await {
                let Some(message) = message else { break 'resuming };
                events.extend(message.event.map(|event| (self.now(), event)));
            }
        }
        self.history.lock().watchers.push(Watcher { game: game.into(), events });
    }

    async fn read_results(&self) -> Vec<EndedGame> {
        let (mut ended, mut cursor) = (Vec::new(), String::new());
        loop {
            let open = StreamResultsRequest::default().with_cursor(&cursor);
            let open = open.with_heartbeat(seconds(HEARTBEAT));
            // A stream that opens after the last game has ended is quiet only at the feed's end.
            let is_last = self.stopped.load(Relaxed);
            let stream = self.callers.call(rpc!(results.stream_results), open);
            let mut stream = stream.await.unwrap();
            while let Some(Some(message)) = Callers::next(&mut stream).await {
                cursor = message.cursor;
                match message.game {
                    Some(game) => ended.push(game),
                    None if is_last => return ended,
                    None if self.stopped.load(Relaxed) => break,
                    None => {}
                }
            }
        }
    }
}
