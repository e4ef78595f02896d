//! Calls that outlast a lost reply or a server's restart.

use std::time::Duration;

use tokio::time::{sleep, timeout};
use tonic::{Code, Response, Status};

use super::remote::Client;
use crate::proto::{Game, GetGameRequest};

/// Long enough for a large record, or for odds that have to be simulated.
const PATIENCE: Duration = Duration::from_secs(30);
/// The pauses between them come to about 10 s.
const RETRIES: usize = 8;

#[derive(Clone)]
pub struct Calls(pub Client);

impl Calls {
    /// Sends the same request until it is answered. One that writes needs a [`fresh_id`], so that
    /// the server does it once.
    pub async fn make<Request: Clone, Reply, Call>(
        &self,
        request: Request,
        call: impl Fn(Client, Request) -> Call,
    ) -> Result<Reply, Status>
    where
        Call: Future<Output = Result<Response<Reply>, Status>>,
    {
        let mut pauses = pauses().take(RETRIES);
        loop {
            match within(PATIENCE, call(self.0.clone(), request.clone())).await {
                Ok(reply) => return Ok(reply.into_inner()),
                Err(status) => match pauses.next().filter(|_| may_pass(&status)) {
                    Some(pause) => sleep(pause).await,
                    None => return Err(status),
                },
            }
        }
    }
}

/// `call!(calls.roll_dice(request))` is [`Calls::make`] for that method of the client.
macro_rules! call {
    ($calls:ident.$method:ident($request:expr)) => {
        $calls.make($request, |mut client, request| async move { client.$method(request).await })
    };
}
pub(super) use call;

impl Calls {
    pub async fn game(&self, id: &str) -> Result<Game, Status> {
        let request = GetGameRequest::default().with_game_id(id);
        Ok(call!(self.get_game(request)).await?.game.unwrap_or_default())
    }
}

/// 128 random bits: a request's id, or a player's share in the dice.
pub fn fresh_id() -> String {
    hex::encode(rand::random::<[u8; 16]>())
}

pub async fn within<T>(
    limit: Duration,
    call: impl Future<Output = Result<T, Status>>,
) -> Result<T, Status> {
    let silence = || Err(Status::deadline_exceeded("the server does not answer"));
    timeout(limit, call).await.unwrap_or_else(|_| silence())
}

/// Whether trying again may help.
pub fn may_pass(status: &Status) -> bool {
    use Code::*;
    match status.code() {
        Unavailable | DeadlineExceeded | Cancelled | ResourceExhausted | Unknown => true,
        // The service's own errors come with details. Without, it is a connection that broke.
        Internal => status.details().is_empty(),
        _ => false,
    }
}

/// Doubling up to 2 s, and uneven, so that a server's clients do not all come back at once.
pub fn pauses() -> impl Iterator<Item = Duration> {
    let longer = |pause: &Duration| Some((*pause * 2).min(Duration::from_secs(2)));
    std::iter::successors(Some(Duration::from_millis(125)), longer)
        .map(|pause| pause.mul_f64(rand::random_range(0.75..1.25)))
}
