//! Two players and their watchers, playing one game after another.

use anyhow::{Context, ensure};
use futures_util::future::try_join_all;
use tonic::Streaming;

use super::Tally;
use crate::{
    cli::remote::{Client, Connection, refused},
    proto::{
        CreateGameRequest, Player, RollDiceRequest, StreamEventsRequest, StreamEventsResponse,
    },
};

pub const SEATS: usize = 2;

pub struct Table {
    players: [String; SEATS],
    clients: [Client; SEATS],
    watchers: Vec<Client>,
}

type Watcher = Streaming<StreamEventsResponse>;

impl Table {
    /// With a connection for each player, the first two watchers share theirs.
    pub fn new(number: usize, connections: &[Connection], watchers: usize) -> Self {
        let client = |place: usize| {
            Client::new(connections[(number * SEATS + place) % connections.len()].clone())
        };
        Self {
            players: players(number),
            clients: std::array::from_fn(client),
            watchers: (0..watchers).map(client).collect(),
        }
    }

    pub async fn play(mut self, tally: Tally) -> anyhow::Result<()> {
        loop {
            let (game_id, mut watchers) = self.begin_game().await?;
            for seat in (0..SEATS).cycle() {
                if tally.time(self.roll(&game_id, seat, &mut watchers)).await? {
                    break;
                }
            }
            for mut watcher in watchers {
                ensure!(watcher.message().await.map_err(refused)?.is_none(), "an event too many");
            }
        }
    }

    async fn begin_game(&mut self) -> anyhow::Result<(String, Vec<Watcher>)> {
        let created = self.clients[0].create_game(creation(&self.players)).await;
        let game = created.map_err(refused)?.into_inner().game.context("no game was made")?;

        let follow = StreamEventsRequest::default().with_game_id(&game.uid);
        let follow = follow.with_after_sequence(game.sequence);
        let streams = self.watchers.iter_mut().map(|client| client.stream_events(follow.clone()));
        let streams = try_join_all(streams).await.map_err(refused)?;
        Ok((game.uid, streams.into_iter().map(tonic::Response::into_inner).collect()))
    }

    /// Waits until every watcher has seen the roll, and says whether it ended the game.
    async fn roll(
        &mut self,
        game_id: &str,
        seat: usize,
        watchers: &mut [Watcher],
    ) -> anyhow::Result<bool> {
        let rolled = self.clients[seat].roll_dice(roll(game_id, &self.players[seat])).await;
        let rolled = rolled.map_err(refused)?.into_inner();
        for watcher in watchers {
            while next_sequence(watcher).await? < rolled.sequence {}
        }
        Ok(rolled.result.is_some())
    }
}

async fn next_sequence(watcher: &mut Watcher) -> anyhow::Result<i32> {
    let event = watcher.message().await.map_err(refused)?.and_then(|reply| reply.event);
    Ok(event.context("a stream ended before its game")?.sequence)
}

pub fn players(table: usize) -> [String; SEATS] {
    std::array::from_fn(|seat| format!("bench-{table}-{seat}"))
}

pub fn creation(players: &[String]) -> CreateGameRequest {
    let players = Vec::from_iter(players.iter().map(|id| Player::default().with_player_id(id)));
    CreateGameRequest::default().with_players(players).with_request_id(request_id())
}

pub fn roll(game_id: &str, player_id: &str) -> RollDiceRequest {
    let roll = RollDiceRequest::default().with_game_id(game_id).with_player_id(player_id);
    roll.with_request_id(request_id())
}

fn request_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}
