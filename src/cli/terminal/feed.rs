//! A game's events, each once and in order, across any number of connections.

use std::time::Duration;

use anyhow::{anyhow, ensure};
use prost_types::Timestamp;
use tokio::{sync::mpsc, time::sleep};
use tonic::Status;

use crate::{
    cli::{
        calls::{may_pass, pauses, within},
        remote::{Client, refused},
    },
    proto::{self, StreamEventsRequest, event::Kind},
    rules::{Event, Game, Happening, State},
};

const HEARTBEAT: Duration = Duration::from_secs(3);
/// A connection that misses a few heartbeats is taken for dead.
const SILENCE: Duration = Duration::from_secs(10);

pub enum Item {
    Event(proto::Event),
    Connected(bool),
    Failed(anyhow::Error),
}

/// Runs until the game's last event, a refusal that will not pass, or nobody listens any more.
pub async fn follow(client: Client, uid: String, items: mpsc::Sender<Item>) {
    let mut feed = Feed { client, uid, items, sequence: 0, time: None, has_ended: false };
    let mut waits = pauses();
    while !feed.items.is_closed() {
        let outcome = feed.read_stream(|| waits = pauses()).await;
        match outcome {
            Ok(()) if feed.has_ended => return,
            Err(status) if !may_pass(&status) => {
                return feed.send(Item::Failed(refused(status))).await;
            }
            _ => feed.send(Item::Connected(false)).await,
        }
        sleep(waits.next().unwrap_or_default()).await;
    }
}

struct Feed {
    client: Client,
    /// Unlike its id, a game's uid cannot come to mean another game.
    uid: String,
    items: mpsc::Sender<Item>,
    sequence: i32,
    /// That of the event `sequence`. The server refuses to resume in a history that has another.
    time: Option<Timestamp>,
    has_ended: bool,
}

impl Feed {
    async fn read_stream(&mut self, mut on_reply: impl FnMut()) -> Result<(), Status> {
        let mut request = StreamEventsRequest::default()
            .with_game_id(&self.uid)
            .with_after_sequence(self.sequence)
            .with_heartbeat(proto::fields::duration(HEARTBEAT));
        request.after_time = self.time;
        let mut stream = within(SILENCE, self.client.stream_events(request)).await?.into_inner();
        self.send(Item::Connected(true)).await;
        while let Some(reply) = within(SILENCE, stream.message()).await? {
            on_reply();
            if let Some(event) = reply.event {
                (self.sequence, self.time) = (event.sequence, event.time);
                self.has_ended |= matches!(event.kind, Some(Kind::GameFinished(_)));
                self.send(Item::Event(event)).await;
            }
        }
        Ok(())
    }

    async fn send(&self, item: Item) {
        // With nobody listening, the loop in `follow` ends.
        let _ = self.items.send(item).await;
    }
}

/// Reads the event that comes next in `game`, or the first. The rules trust what they are given,
/// so this refuses what no server of ours would send.
pub fn read(event: &proto::Event, game: Option<&Game>) -> anyhow::Result<Event> {
    let sequence = event.sequence;
    let event = proto::events::restore(event).ok_or_else(|| {
        anyhow!("event {sequence} is of a kind that this release does not know; update snakeladder")
    })?;
    let fits = match (&event.happening, game) {
        (Happening::Created(_), game) => game.is_none(),
        (_, None) => false,
        (Happening::Started { .. }, Some(game)) => {
            !game.seats().is_empty() || game.settings().rules.free_play
        }
        (Happening::Rolled(_) | Happening::Resolved(_), Some(game)) => {
            game.state() == State::Running
        }
        (Happening::Skipped { .. } | Happening::Undone { .. }, Some(game)) => {
            game.current_player().is_some()
        }
        (_, Some(_)) => true,
    };
    let is_next = event.sequence == game.map_or(0, Game::sequence) + 1;
    ensure!(fits && is_next, "the server's event {sequence} does not follow from those before it");
    Ok(event)
}
