//! The contract's services. A call reaches them as gRPC, once [`crate::http`] has let it in.

mod batch;
mod board_service;
mod call_ids;
mod codec;
mod commands;
mod create;
mod feed_service;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod game_service;
mod guests;
mod methods;
mod paging;
mod quiz;
mod render;
mod requests;
mod result_service;
mod status;
mod tokens;

use std::sync::Arc;

use futures_util::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use tonic::{Request, Response, Status};

pub use call_ids::CallIds;
pub use codec::MAX_INLINE_BYTES;
pub use methods::{Method, methods};
pub use status::{code_name, code_of};

use crate::{
    access::Limits,
    error::Error,
    feeds::Feed,
    games::{Games, Matchmaker},
    language::Language,
    maintenance::{Backfill, Eraser},
    metrics::Metrics,
    workers::Workers,
};

mod generated {
    include!(concat!(env!("OUT_DIR"), "/snakeladder.v1.GameService.rs"));
    include!(concat!(env!("OUT_DIR"), "/snakeladder.v1.BoardService.rs"));
    include!(concat!(env!("OUT_DIR"), "/snakeladder.v1.ResultService.rs"));
    include!(concat!(env!("OUT_DIR"), "/snakeladder.v1.FeedService.rs"));
}

/// Implements all the services.
pub struct Handlers {
    pub games: Arc<Games>,
    pub matchmaker: Arc<Matchmaker>,
    pub feed: Arc<Feed>,
    pub eraser: Eraser,
    pub backfill: Backfill,
    pub workers: Arc<Workers>,
    pub limits: Arc<Limits>,
    pub metrics: Arc<Metrics>,
}

type Incoming<M> = Request<codec::Undecoded<M>>;
type Answer<T> = Result<Response<T>, Status>;
type Replies<T> = BoxStream<'static, Result<T, Status>>;

fn answer<T>(reply: T) -> Answer<T> {
    Ok(Response::new(reply))
}

/// The language that the call's `Accept-Language` asks for, if the service has it.
fn accepted_language<M>(request: &Request<M>) -> Option<Language> {
    Language::accepted(request.metadata().get("accept-language")?.to_str().ok()?)
}

/// Streams what `step` makes of a cursor, until it gives `None` or fails.
fn replies<Cursor: Send + 'static, T: 'static, Step>(
    cursor: Cursor,
    step: fn(Cursor) -> Step,
) -> Answer<Replies<T>>
where
    Step: Future<Output = Result<Option<(T, Cursor)>, Error>> + Send + 'static,
{
    answer(stream::try_unfold(cursor, step).err_into().boxed())
}
