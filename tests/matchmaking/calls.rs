//! The calls that these tests are about, and games that end as a test needs them to.

use snakeladder::proto::*;
use tonic::{Status, Streaming};

use crate::common::*;

pub fn search(id: &str) -> FindGameRequest {
    FindGameRequest::default().with_player(player(id))
}

pub fn seats(seats: i32) -> GameSettings {
    GameSettings::default().with_seats(seats)
}

pub fn ranked(leaderboard: &str) -> GameSettings {
    GameSettings::default().with_leaderboard(leaderboard)
}

pub fn top_of(leaderboard: &str) -> GetLeaderboardRequest {
    GetLeaderboardRequest::default().with_leaderboard(leaderboard)
}

pub fn seated(game: &Game) -> Vec<&str> {
    game.players.iter().map(|seat| seat.player.as_ref().unwrap().player_id.as_str()).collect()
}

#[derive(Debug)]
pub struct Found {
    pub game: Game,
    pub token: String,
}

impl Found {
    pub fn seat(&self) -> (&str, &str) {
        (&self.game.uid, &self.token)
    }
}

impl Caller {
    pub async fn try_find(&self, request: FindGameRequest) -> Result<Found, Status> {
        let reply = self.games().find_game(request).await?.into_inner();
        Ok(Found { game: reply.game.unwrap(), token: reply.seat_token })
    }

    pub async fn find(&self, request: FindGameRequest) -> Found {
        self.try_find(request).await.unwrap()
    }

    pub async fn all_games(&self) -> Vec<Game> {
        let request = ListGamesRequest::default().with_page_size(1000);
        let page = self.games().list_games(request).await.unwrap().into_inner();
        assert_eq!(page.next_page_token, "");
        page.games
    }

    pub async fn leaderboard(
        &self,
        request: GetLeaderboardRequest,
    ) -> Result<GetLeaderboardResponse, Status> {
        Ok(self.results().get_leaderboard(request).await?.into_inner())
    }

    /// A ranked game that `loser` gives up.
    pub async fn beat(&self, leaderboard: &str, winner: &str, loser: &str) {
        let game = self.create("", ranked(leaderboard), &[winner, loser]).await;
        self.roll(&game.uid, winner).await.unwrap();
        self.leave(&game.uid, loser).await.unwrap();
    }

    /// Adds one result to the feed for each id.
    pub async fn end_games(&self, game_ids: &[&str]) {
        for game_id in game_ids {
            self.create(game_id, seats(2), &[]).await;
            self.cancel(game_id).await.unwrap();
        }
    }

    pub async fn feed(&self, request: StreamResultsRequest) -> Result<Feed, Status> {
        Ok(Feed(self.results().stream_results(request).await?.into_inner()))
    }

    pub async fn feed_after(&self, cursor: &str) -> Result<Feed, Status> {
        self.feed(StreamResultsRequest::default().with_cursor(cursor)).await
    }

    /// The results that the feed holds after `cursor`, and the cursor at its end.
    pub async fn ended_after(&self, cursor: &str) -> Result<(Vec<EndedGame>, String), Status> {
        let mut feed = self.feed(with_heartbeats().with_cursor(cursor)).await?;
        let mut games = Vec::new();
        loop {
            let reply = feed.try_next().await?;
            match reply.game {
                Some(game) => games.push(game),
                None => return Ok((games, reply.cursor)),
            }
        }
    }

    pub async fn ids_after(&self, cursor: &str) -> Result<Vec<String>, Status> {
        Ok(self.ended_after(cursor).await?.0.into_iter().map(|game| game.game_id).collect())
    }

    pub async fn last_cursor(&self) -> String {
        self.ended_after("").await.unwrap().1
    }
}

pub fn with_heartbeats() -> StreamResultsRequest {
    StreamResultsRequest::default().with_heartbeat(seconds(0.1))
}

#[derive(Debug)]
pub struct Feed(Streaming<StreamResultsResponse>);

impl Feed {
    pub async fn try_next(&mut self) -> Result<StreamResultsResponse, Status> {
        let reply = tokio::time::timeout(PATIENCE, self.0.message()).await.expect("a reply")?;
        Ok(reply.expect("the feed never ends with OK"))
    }

    /// The next game's id, and the cursor after it.
    pub async fn next(&mut self) -> (String, String) {
        let reply = self.try_next().await.unwrap();
        (reply.game.expect("no heartbeat was asked for").game_id, reply.cursor)
    }

    pub async fn take(&mut self, count: usize) -> Vec<(String, String)> {
        let mut results = Vec::new();
        while results.len() < count {
            results.push(self.next().await);
        }
        results
    }
}

pub fn lobby_clock(timeout: f64, action: LobbyTimeout) -> Clock {
    Clock::default().with_lobby_timeout(seconds(timeout)).with_on_lobby_timeout(action)
}

/// A service with two tenants, and a caller for each.
pub async fn two_tenants() -> (Service, [Caller; 2]) {
    let new_key = |tenant| {
        let printed = binary().args(["keys", "new", tenant]).output().unwrap().stdout;
        let printed = String::from_utf8(printed).unwrap();
        let (key, line) = printed.split_once('\n').unwrap();
        (key.to_owned(), line.to_owned())
    };
    let (setup, keys) = (Setup::new(), ["red", "blue"].map(new_key));
    std::fs::write(setup.path("keys"), keys.clone().map(|(_, line)| line).concat()).unwrap();
    let service = setup.flags(&["--api-keys", "keys"]).start().await;
    let callers = keys.map(|(key, _)| service.caller().with_key(&key));
    (service, callers)
}
