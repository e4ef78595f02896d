//! The contract's services, and the gate that every call passes on its way to them.

mod board_service;
mod caller;
mod codec;
mod game_service;
mod gate;
mod intake;
mod keys;
mod limits;
mod paging;
mod reply;
mod requests;
mod result_service;
mod routes;
mod status;
mod tally;
mod trace;
mod watched;

use std::sync::Arc;

use futures_util::{
    StreamExt, TryStreamExt,
    stream::{self, BoxStream},
};
use tonic::{Response, Status};

pub use gate::Gate;
pub use keys::{KeyFile, new_key};
pub use limits::Limits;
pub use watched::{File, FileError, Watched};

use crate::games::{Error, Games};

mod generated {
    include!(concat!(env!("OUT_DIR"), "/snakeladder.v1.GameService.rs"));
    include!(concat!(env!("OUT_DIR"), "/snakeladder.v1.BoardService.rs"));
    include!(concat!(env!("OUT_DIR"), "/snakeladder.v1.ResultService.rs"));
}

/// Implements all three services.
struct Handlers {
    games: Arc<Games>,
}

type Answer<T> = Result<Response<T>, Status>;
type Replies<T> = BoxStream<'static, Result<T, Status>>;

fn answer<T>(reply: T) -> Answer<T> {
    Ok(Response::new(reply))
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
