//! The callers who follow streams.

use std::sync::{Arc, atomic::Ordering::Relaxed};

use snakeladder::proto::*;
use tonic::{Code, Status};

use super::{
    record::{End, Reading, Stream},
    workload::Tenant,
};
use crate::{
    common::seconds,
    rig::{Callers, HEARTBEAT, is_no_answer, rpc},
};

pub fn end_of(outcome: Result<(), Status>) -> End {
    match outcome {
        Ok(()) => End::Ok,
        Err(status) if is_no_answer(&status) => End::Broken,
        Err(status) if status.code() == Code::OutOfRange => End::OutOfRange,
        Err(status) if status.code() == Code::NotFound => End::NotFound,
        Err(status) => panic!("a stream ended with {status:?}"),
    }
}

impl Tenant {
    /// Follows a game to its end, and begins anew if told that it has seen lost events.
    pub async fn watch(&self, game: &str) {
        let mut after = 0;
        loop {
            let stream = self.stream_events(game, after).await;
            let (end, position) = (stream.end, stream.position());
            self.history.lock().streams.push(stream);
            after = match end {
                End::Broken => position,
                End::OutOfRange => 0,
                End::Ok | End::NotFound => return,
            };
        }
    }

    async fn stream_events(&self, game: &str, after: usize) -> Stream {
        let (began, mut opened, mut events) = (self.now(), None, Vec::new());
        let open = StreamEventsRequest::default().with_game_id(game);
        let open = open.with_after_sequence(after as i32).with_heartbeat(seconds(HEARTBEAT));
        let follow = async {
            let mut stream = self.callers.call(rpc!(games.stream_events), open).await?;
            opened = Some(self.now());
            while let Some(message) = Callers::next(&mut stream).await? {
                events.extend(message.event.map(|event| (self.now(), event)));
            }
            Ok(())
        };
        let end = end_of(follow.await);
        Stream { game: game.into(), after, began, opened, events, ended: self.now(), end }
    }

    /// Reads every result, and begins anew if its cursor is lost.
    pub async fn read_results(self: Arc<Self>) {
        let (mut results, mut cursor) = (Vec::new(), String::new());
        loop {
            // A stream that opens after the last game has ended is quiet only at the feed's end.
            let is_last = self.stopped.load(Relaxed);
            let lost_cursor = match end_of(self.stream_results(&mut cursor, &mut results).await) {
                End::Ok if is_last => false,
                End::Ok | End::Broken => continue,
                End::OutOfRange => true,
                End::NotFound => panic!("the feed of results was not found"),
            };
            let results = std::mem::take(&mut results);
            self.history.lock().readings.push(Reading { results, lost_cursor });
            if !lost_cursor {
                return;
            }
            cursor.clear();
        }
    }

    /// Reads until a heartbeat comes after the last game has ended.
    async fn stream_results(
        &self,
        cursor: &mut String,
        results: &mut Vec<EndedGame>,
    ) -> Result<(), Status> {
        let open = StreamResultsRequest::default().with_cursor(&*cursor);
        let open = open.with_heartbeat(seconds(HEARTBEAT));
        let mut stream = self.callers.call(rpc!(results.stream_results), open).await?;
        loop {
            let message = Callers::next(&mut stream).await?.expect("the feed has no end");
            *cursor = message.cursor;
            match message.game {
                Some(mut game) => {
                    // Results are compared with events, which never have this.
                    game.result.iter_mut().for_each(|result| result.tied = false);
                    results.push(game);
                }
                None if self.stopped.load(Relaxed) => return Ok(()),
                None => {}
            }
        }
    }
}
