//! The generated clients, and the calls that most tests make.

use snakeladder::proto::{
    board_service_client::BoardServiceClient, feed_service_client::FeedServiceClient,
    game_service_client::GameServiceClient, result_service_client::ResultServiceClient, *,
};
use tonic::{
    Request, Status, Streaming,
    service::{Interceptor, interceptor::InterceptedService},
    transport::{self, Endpoint},
};

use super::PATIENCE;

pub type Channel = InterceptedService<transport::Channel, Bearer>;

#[derive(Clone)]
pub struct Bearer(Option<String>);

impl Interceptor for Bearer {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        if let Some(secret) = &self.0 {
            let header = format!("Bearer {secret}").parse().unwrap();
            request.metadata_mut().insert("authorization", header);
        }
        Ok(request)
    }
}

#[derive(Clone)]
pub struct Caller {
    channel: transport::Channel,
    bearer: Bearer,
}

impl Caller {
    /// It connects when it is first used, and again whenever it must.
    pub fn to(address: impl std::fmt::Display) -> Self {
        let endpoint = Endpoint::from_shared(format!("http://{address}")).unwrap();
        Self::over(endpoint.timeout(PATIENCE).connect_lazy())
    }

    pub fn over(channel: transport::Channel) -> Self {
        Self { channel, bearer: Bearer(None) }
    }

    /// The same connection, with an API key or a seat token.
    pub fn with_key(&self, secret: &str) -> Self {
        Self { channel: self.channel.clone(), bearer: Bearer(Some(secret.to_owned())) }
    }

    pub fn channel(&self) -> Channel {
        InterceptedService::new(self.channel.clone(), self.bearer.clone())
    }

    pub fn games(&self) -> GameServiceClient<Channel> {
        GameServiceClient::new(self.channel()).max_decoding_message_size(17 << 20)
    }

    pub fn boards(&self) -> BoardServiceClient<Channel> {
        BoardServiceClient::new(self.channel())
    }

    pub fn feeds(&self) -> FeedServiceClient<Channel> {
        FeedServiceClient::new(self.channel())
    }

    pub fn results(&self) -> ResultServiceClient<Channel> {
        ResultServiceClient::new(self.channel())
    }

    pub async fn create(&self, game_id: &str, settings: GameSettings, ids: &[&str]) -> Game {
        let request = CreateGameRequest::default()
            .with_game_id(game_id)
            .with_settings(settings)
            .with_players(players(ids));
        self.games().create_game(request).await.unwrap().into_inner().game.unwrap()
    }

    pub async fn join(&self, game_id: &str, id: &str) -> Result<JoinGameResponse, Status> {
        let request = JoinGameRequest::default().with_game_id(game_id).with_player(player(id));
        Ok(self.games().join_game(request).await?.into_inner())
    }

    pub async fn roll(&self, game_id: &str, id: &str) -> Result<RollDiceResponse, Status> {
        self.roll_once(game_id, id, "").await
    }

    pub async fn roll_once(
        &self,
        game_id: &str,
        id: &str,
        request_id: &str,
    ) -> Result<RollDiceResponse, Status> {
        let request = RollDiceRequest::default().with_game_id(game_id).with_player_id(id);
        Ok(self.games().roll_dice(request.with_request_id(request_id)).await?.into_inner())
    }

    pub async fn batch(
        &self,
        commands: impl IntoIterator<Item = batch_command::Command>,
    ) -> Result<Vec<batch_result::Result>, Status> {
        let commands = commands.into_iter().map(|it| BatchCommand::default().with_command(it));
        let batch = BatchRequest::default().with_commands(Vec::from_iter(commands));
        let results = self.games().batch(batch).await?.into_inner().results;
        Ok(results.into_iter().map(|it| it.result.expect("a result")).collect())
    }

    pub async fn leave(&self, game_id: &str, id: &str) -> Result<Game, Status> {
        let request = LeaveGameRequest::default().with_game_id(game_id).with_player_id(id);
        Ok(self.games().leave_game(request).await?.into_inner().game.unwrap())
    }

    pub async fn cancel(&self, game_id: &str) -> Result<Game, Status> {
        let request = CancelGameRequest::default().with_game_id(game_id);
        Ok(self.games().cancel_game(request).await?.into_inner().game.unwrap())
    }

    pub async fn delete(&self, game_id: &str) -> Result<(), Status> {
        let request = DeleteGameRequest::default().with_game_id(game_id);
        self.games().delete_game(request).await.map(drop)
    }

    pub async fn get(&self, game_id: &str) -> Result<Game, Status> {
        let request = GetGameRequest::default().with_game_id(game_id);
        Ok(self.games().get_game(request).await?.into_inner().game.unwrap())
    }

    pub async fn export(&self, game_id: &str) -> Result<GameRecord, Status> {
        let request = ExportGameRequest::default().with_game_id(game_id);
        Ok(self.games().export_game(request).await?.into_inner().record.unwrap())
    }

    /// Rolls for whoever's turn it is, to the end of a game with no bots.
    pub async fn play_out(&self, game_id: &str) -> GameResult {
        let mut current = self.get(game_id).await.unwrap().current_player_id;
        loop {
            let rolled = self.roll(game_id, &current).await.unwrap();
            match rolled.result {
                Some(result) => return result,
                None => current = rolled.roll.unwrap().next_player_id,
            }
        }
    }

    pub async fn watch(&self, game_id: &str, after: i32) -> Result<Watcher, Status> {
        let request = StreamEventsRequest::default().with_game_id(game_id);
        let stream = self.games().stream_events(request.with_after_sequence(after)).await?;
        Ok(Watcher(stream.into_inner()))
    }

    /// All that has happened so far.
    pub async fn events(&self, game_id: &str) -> Vec<Event> {
        let request = StreamEventsRequest::default().with_game_id(game_id).with_until_latest(true);
        Watcher(self.games().stream_events(request).await.unwrap().into_inner()).rest().await
    }
}

#[derive(Debug)]
pub struct Watcher(Streaming<StreamEventsResponse>);

impl Watcher {
    pub async fn next(&mut self) -> Result<Option<Event>, Status> {
        let reply = tokio::time::timeout(PATIENCE, self.0.message()).await.expect("an event");
        Ok(reply?.map(|reply| reply.event.expect("no heartbeat was asked for")))
    }

    /// Up to the stream's end, which must be `OK`.
    pub async fn rest(mut self) -> Vec<Event> {
        let mut events = Vec::new();
        while let Some(event) = self.next().await.unwrap() {
            events.push(event);
        }
        events
    }
}

/// With a request id of its own.
pub fn roll_command(game_id: &str, id: &str) -> batch_command::Command {
    let roll = RollDiceRequest::default().with_game_id(game_id).with_player_id(id);
    batch_command::Command::RollDice(roll.with_request_id(request_id()))
}

/// A bot if its id begins with `bot`.
pub fn player(id: &str) -> Player {
    Player::default().with_player_id(id).with_bot(id.starts_with("bot"))
}

pub fn players(ids: &[&str]) -> Vec<Player> {
    ids.iter().copied().map(player).collect()
}

/// A board with no snakes or ladders, and dice that show these faces over and over.
pub fn scripted(squares: i32, faces: &[i32]) -> GameSettings {
    GameSettings::default()
        .with_board(Board::default().with_squares(squares))
        .with_dice(Dice::default().with_script(faces))
}

pub fn seconds(seconds: f64) -> prost_types::Duration {
    std::time::Duration::from_secs_f64(seconds).try_into().unwrap()
}

pub fn request_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}
