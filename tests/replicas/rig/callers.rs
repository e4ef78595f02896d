//! A client that does as the docs say: it repeats an unanswered call on any replica.

use std::{
    error::Error,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use snakeladder::proto::*;
use tokio::time::{sleep, timeout};
use tonic::{Code, Response, Status, Streaming};

use crate::common::{Caller, PATIENCE, failure_reason, roll_command};

/// In seconds.
pub const HEARTBEAT: f64 = 0.25;
const DEADLINE: Duration = Duration::from_secs(1);
const BACK_OFF: Duration = Duration::from_millis(20);

/// A method, as [`Callers::call`] takes it.
macro_rules! rpc {
    ($service:ident.$method:ident) => {
        |to: $crate::common::Caller, request| async move { to.$service().$method(request).await }
    };
}
pub(crate) use rpc;

#[derive(Clone)]
pub struct Callers {
    replicas: Arc<Mutex<(Vec<Caller>, StdRng)>>,
    /// For each attempt at a call.
    pub deadline: Duration,
}

impl Callers {
    pub fn new(replicas: Vec<Caller>, seed: u64) -> Self {
        let replicas = Arc::new(Mutex::new((replicas, StdRng::seed_from_u64(seed))));
        Self { replicas, deadline: DEADLINE }
    }

    /// The same replicas, with an API key.
    pub fn with_key(&self, key: &str) -> Self {
        let (replicas, random) = &mut *self.replicas.lock();
        Self::new(replicas.iter().map(|replica| replica.with_key(key)).collect(), random.random())
    }

    pub fn below(&self, limit: usize) -> usize {
        self.replicas.lock().1.random_range(0..limit)
    }

    fn any(&self) -> Caller {
        let (replicas, random) = &mut *self.replicas.lock();
        replicas[random.random_range(0..replicas.len())].clone()
    }

    pub async fn call<Q: Clone, A, F: Future<Output = Result<Response<A>, Status>>>(
        &self,
        method: impl Fn(Caller, Q) -> F,
        request: Q,
    ) -> Result<A, Status> {
        self.retry(method, request).await.0
    }

    /// Gives the number of attempts too.
    pub async fn retry<Q: Clone, A, F: Future<Output = Result<Response<A>, Status>>>(
        &self,
        method: impl Fn(Caller, Q) -> F,
        request: Q,
    ) -> (Result<A, Status>, usize) {
        let (began, mut attempts) = (Instant::now(), 0);
        loop {
            attempts += 1;
            let attempt = timeout(self.deadline, method(self.any(), request.clone())).await;
            match attempt.unwrap_or_else(|_| Err(Status::deadline_exceeded("no answer"))) {
                Err(status) if is_no_answer(&status) => {
                    assert!(began.elapsed() < PATIENCE, "no replica answers: {status}");
                }
                answer => return (answer.map(Response::into_inner), attempts),
            }
            sleep(BACK_OFF).await;
        }
    }

    /// Rolls for each player, and repeats the whole batch until every command has an answer.
    pub async fn roll_in_batch(
        &self,
        game: &str,
        players: &[&str],
    ) -> (Vec<Result<RollDiceResponse, ErrorReason>>, usize) {
        let send = |to: Caller, commands: Vec<_>| async move {
            let results = to.batch(commands).await?;
            match results.iter().any(|it| failure_reason(it) == Some(ErrorReason::StoreUnavailable))
            {
                true => Err(Status::unavailable("a command has no answer")),
                false => Ok(Response::new(results)),
            }
        };
        let commands = Vec::from_iter(players.iter().map(|player| roll_command(game, player)));
        let (results, attempts) = self.retry(send, commands).await;
        let outcomes = results.unwrap().into_iter().map(|result| match result {
            batch_result::Result::RollDice(rolled) => Ok(rolled),
            other => Err(failure_reason(&other).expect("a roll or a failure")),
        });
        (outcomes.collect(), attempts)
    }

    /// A stream whose heartbeats have stopped counts as broken.
    pub async fn next<T>(stream: &mut Streaming<T>) -> Result<Option<T>, Status> {
        let message = timeout(DEADLINE, stream.message()).await;
        message.unwrap_or_else(|_| Err(Status::deadline_exceeded("no heartbeat")))
    }

    pub async fn list_games(&self) -> Vec<Game> {
        let (mut games, mut list) = (Vec::new(), ListGamesRequest::default());
        loop {
            let page = self.call(rpc!(games.list_games), list.clone()).await.unwrap();
            games.extend(page.games);
            if page.next_page_token.is_empty() {
                return games;
            }
            list.page_token = page.next_page_token;
        }
    }
}

/// tonic reports a broken connection under several codes, but always with a cause.
pub fn is_no_answer(status: &Status) -> bool {
    matches!(status.code(), Code::Unavailable | Code::DeadlineExceeded | Code::Cancelled)
        || status.source().is_some()
}
