//! The calls with which a host runs a game from a browser.

use snakeladder::proto::*;
use tonic::Status;

use crate::common::*;

/// A guest's game, and its host.
pub async fn host(guest: &Caller, request: CreateGameRequest) -> (Caller, CreateGameResponse) {
    let created = guest.games().create_game(request).await.unwrap().into_inner();
    (guest.with_key(&created.host_token), created)
}

pub fn uid(created: &CreateGameResponse) -> &str {
    &created.game.as_ref().unwrap().uid
}

/// The token and the code.
pub async fn invite(host: &Caller, game_id: &str) -> (String, String) {
    let request = IssueGameTokenRequest::default().with_game_id(game_id).with_with_code(true);
    let issued = host.games().issue_game_token(request.with_access(Access::Join)).await;
    let IssueGameTokenResponse { token, join_code, .. } = issued.unwrap().into_inner();
    (token, join_code)
}

pub async fn spectator(host: &Caller, game_id: &str) -> Caller {
    let request = IssueGameTokenRequest::default().with_game_id(game_id).with_access(Access::Watch);
    host.with_key(&host.games().issue_game_token(request).await.unwrap().into_inner().token)
}

pub async fn cancel_links(host: &Caller, game_id: &str) {
    let request = RevokeGameTokensRequest::default().with_game_id(game_id);
    host.games().revoke_game_tokens(request).await.unwrap();
}

pub async fn start(host: &Caller, game_id: &str) -> Game {
    let started = host.games().start_game(StartGameRequest::default().with_game_id(game_id)).await;
    started.unwrap().into_inner().game.unwrap()
}

pub async fn end(host: &Caller, game_id: &str) {
    host.games().end_game(EndGameRequest::default().with_game_id(game_id)).await.unwrap();
}

pub async fn import(caller: &Caller, record: GameRecord) -> Result<Game, Status> {
    let request = ImportGameRequest::default().with_record(record);
    Ok(caller.games().import_game(request).await?.into_inner().game.unwrap())
}

pub async fn erase(caller: &Caller, player_id: &str) {
    let request = ErasePlayerRequest::default().with_player_id(player_id);
    while !caller.games().erase_player(request.clone()).await.unwrap().into_inner().done {}
}

/// The exit status of `snakeladder verify`.
pub fn verify(service: &Service, game_id: &str, spoil: impl Fn(String) -> String) -> i32 {
    let server = format!("http://{}", service.address);
    let saved = binary().args(["export", game_id, "--server", &server]).output().unwrap();
    let file = service.setup.path("saved.json");
    std::fs::write(&file, spoil(String::from_utf8(saved.stdout).unwrap())).unwrap();
    binary().arg("verify").arg(file).output().unwrap().status.code().unwrap()
}

pub fn race() -> GameSettings {
    scripted(100, &[1]).with_rules(Rules::default().with_free_play(true)).with_seats(30)
}

pub fn ids(game: &Game) -> Vec<&str> {
    game.players.iter().map(|state| state.player.as_ref().unwrap().player_id.as_str()).collect()
}
