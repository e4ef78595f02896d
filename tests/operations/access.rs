//! Every method of the contract, in every protocol, with every kind of credential. The methods come
//! from the descriptor, so one that is added later is tried too.

use prost_reflect::{DynamicMessage, MethodDescriptor, Value};
use snakeladder::proto::{ErrorReason as Reason, *};
use tonic::{Code, Status};
use tonic_health::pb::{HealthCheckRequest, health_client::HealthClient};
use tonic_reflection::pb::v1::{
    ServerReflectionRequest, server_reflection_client::ServerReflectionClient,
    server_reflection_request::MessageRequest,
};
use tonic_types::{ErrorDetails, StatusExt};

use crate::{
    common::*,
    support::{client::*, *},
};

const READS_OF_A_SEAT: [&str; 7] = [
    "GetGame",
    "StreamEvents",
    "ExportGame",
    "GetOdds",
    "RenderBoard",
    "GetNextGame",
    "GetQuestion",
];
const GAME_TOKENS: [Access; 4] = [Access::Watch, Access::Join, Access::Roll, Access::Host];
const CALLS_OF_A_ROLLER: [&str; 3] = ["RollDice", "AnswerQuestion", "GetMarks"];

/// All but the one that needs no credential, which `guesses` tries.
fn methods() -> Vec<MethodDescriptor> {
    let all = client::methods().into_iter();
    all.filter(|method| method.name() != "RedeemJoinCode").collect()
}

/// Calls a method about this game and about Ann, as far as its request has room for them.
async fn call(client: &Client, method: &MethodDescriptor, game_id: &str) -> Result<(), Status> {
    let mut request = DynamicMessage::new(method.input());
    // A game that is made must not take the name that later calls try.
    let game_id = if method.name() == "CreateGame" { &format!("{game_id}-2") } else { game_id };
    for (field, text) in [("game_id", game_id), ("player_id", "ann"), ("answer", "56")] {
        _ = request.try_set_field_by_name(field, Value::String(text.into()));
    }
    if ["AnswerQuestion", "AcceptAnswer"].contains(&method.name()) {
        request.set_field_by_name("roll_number", Value::I32(1));
    }
    if request.has_field_by_name("game_id")
        && let Some(Value::Message(player)) = request.get_field_by_name_mut("player")
    {
        player.set_field_by_name("player_id", Value::String("cat".into()));
    }
    if method.name() == "IssueGameToken" {
        request.set_field_by_name("access", Value::EnumNumber(Access::Roll.into()));
    }
    println!("{} on {game_id} in {:?}", method.name(), client.protocol);
    if method.name() == "Batch" {
        return roll_in_batch(client, game_id).await;
    }
    client.open(method.name(), &request).await.map(drop)
}

/// A batch is refused if its one command is.
async fn roll_in_batch(client: &Client, game_id: &str) -> Result<(), Status> {
    let command = BatchCommand::default().with_command(roll_command(game_id, "ann"));
    let batch = BatchRequest::default().with_commands([command]);
    let mut reply: BatchResponse = client.call("Batch", &batch).await?;
    let Some(batch_result::Result::Failure(failure)) = reply.results.remove(0).result else {
        return Ok(());
    };
    let details = ErrorDetails::with_error_info(failure.reason().as_str_name(), "snakeladder", []);
    Err(Status::with_error_details(failure.code.into(), failure.message, details))
}

fn names_a_game(method: &MethodDescriptor) -> bool {
    method.name() == "Batch" || method.input().get_field_by_name("game_id").is_some()
}

struct Scene {
    service: Service,
    clients: Vec<Client>,
    owner: Caller,
    game: Game,
    bobs_token: String,
    token_of_other_game: String,
}

impl Scene {
    async fn with(setup: Setup) -> Self {
        let service = setup.start().await;
        let owner = service.caller().with_key(ACME);
        let tokens = async |id| seat(&owner, id, scripted(30, &[1]), &["ann", "bob"]).await;
        let (mine, other) = (tokens("mine").await, tokens("other").await);
        Self {
            clients: Client::all(service.address),
            game: owner.get("mine").await.unwrap(),
            bobs_token: mine["bob"].clone(),
            token_of_other_game: other["ann"].clone(),
            owner,
            service,
        }
    }

    /// Tries every method on the game, by each of its names, and sees that it stays as it was.
    async fn walk(
        &self,
        secret: Option<&str>,
        expect: impl Fn(&MethodDescriptor, Result<(), Status>),
    ) {
        for client in &self.clients {
            let client = secret.map_or(client.clone(), |secret| client.with_key(secret));
            for method in methods() {
                for name in [&self.game.game_id, &self.game.uid] {
                    expect(&method, call(&client, &method, name).await);
                }
            }
        }
        assert_eq!(self.owner.get("mine").await.unwrap(), self.game);
    }
}

#[track_caller]
fn assert_let_in(outcome: Result<(), Status>) {
    let code = outcome.err().map(|status| status.code());
    assert!(!matches!(code, Some(Code::Unauthenticated | Code::PermissionDenied | Code::Internal)));
}

/// These games have no open question, so a call about one gets no further than that.
#[track_caller]
fn assert_done(method: &str, outcome: Result<(), Status>) {
    match method {
        "GetQuestion" | "AnswerQuestion" => assert_eq!(reason(&outcome), Reason::NoChallenge),
        _ => outcome.unwrap(),
    }
}

#[track_caller]
fn assert_refused(outcome: Result<(), Status>, why: Reason, code: Code) {
    assert_eq!((reason(&outcome), outcome.unwrap_err().code()), (why, code));
}

#[tokio::test]
async fn every_method_refuses_no_key_a_wrong_key_and_a_made_up_or_replaced_token() {
    let scene = Scene::with(with_keys(&[])).await;
    let digest = line("", ACME);
    let mut forged = scene.bobs_token.clone();
    let last = if forged.pop() == Some('A') { 'B' } else { 'A' };
    forged.push(last);
    let replace = IssueSeatTokenRequest::default().with_game_id("mine").with_player_id("bob");
    scene.owner.games().issue_seat_token(replace).await.unwrap();
    let wrong = ["wrong", "", digest.trim(), "st_", &forged, &scene.bobs_token];
    for secret in wrong.map(Some).into_iter().chain([None]) {
        let refused =
            |_: &_, outcome| assert_refused(outcome, Reason::BadCredentials, Code::Unauthenticated);
        scene.walk(secret, refused).await;
    }
}

#[tokio::test]
async fn no_method_finds_another_tenants_game() {
    let scene = Scene::with(with_keys(&[])).await;
    let expect = |method: &MethodDescriptor, outcome: Result<(), Status>| {
        // These two name a game that is to be made.
        if names_a_game(method) && !["CreateGame", "ImportGame"].contains(&method.name()) {
            return assert_refused(outcome, Reason::GameNotFound, Code::NotFound);
        }
        // The rest let the key in, and keep to its own tenant.
        assert_let_in(outcome);
    };
    scene.walk(Some(GLOBEX), expect).await;
}

#[tokio::test]
async fn every_method_refuses_the_token_of_another_game_with_or_without_keys() {
    for setup in [with_keys(&[]), Setup::new()] {
        let scene = Scene::with(setup).await;
        let refused =
            |_: &_, outcome| assert_refused(outcome, Reason::NotAllowed, Code::PermissionDenied);
        scene.walk(Some(&scene.token_of_other_game), refused).await;
    }
}

#[tokio::test]
async fn the_token_of_another_seat_only_reads_the_game_with_or_without_keys() {
    for setup in [with_keys(&[]), Setup::new()] {
        let scene = Scene::with(setup).await;
        let expect = |method: &MethodDescriptor, outcome: Result<(), Status>| {
            // A seat's marks are its own, whoever the others are.
            if READS_OF_A_SEAT.contains(&method.name()) || method.name() == "GetMarks" {
                assert_done(method.name(), outcome);
            } else {
                assert_refused(outcome, Reason::NotAllowed, Code::PermissionDenied);
            }
        };
        scene.walk(Some(&scene.bobs_token), expect).await;
    }
}

#[tokio::test]
async fn a_players_own_token_also_rolls_answers_and_leaves_and_no_more() {
    let scene = Scene::with(with_keys(&[])).await;
    for (method, client) in methods().into_iter().zip(scene.clients.iter().cycle()) {
        let name = method.name();
        let tokens = seat(&scene.owner, name, scripted(30, &[1]), &["ann", "bob"]).await;
        let outcome = call(&client.with_key(&tokens["ann"]), &method, name).await;
        if READS_OF_A_SEAT.contains(&name)
            || CALLS_OF_A_ROLLER.contains(&name)
            || name == "LeaveGame"
        {
            assert_done(name, outcome);
        } else {
            assert_refused(outcome, Reason::NotAllowed, Code::PermissionDenied);
        }
    }
}

#[tokio::test]
async fn every_method_refuses_each_game_token_of_another_game_and_each_that_is_revoked() {
    let scene = Scene::with(with_keys(&[])).await;
    for access in GAME_TOKENS {
        let other = game_token(&scene.owner, "other", access).await.unwrap();
        let refused =
            |_: &_, outcome| assert_refused(outcome, Reason::NotAllowed, Code::PermissionDenied);
        scene.walk(Some(&other), refused).await;

        let revoked = game_token(&scene.owner, "mine", access).await.unwrap();
        let revoke = RevokeGameTokensRequest::default().with_game_id("mine").with_access(access);
        scene.owner.games().revoke_game_tokens(revoke).await.unwrap();
        let refused =
            |_: &_, outcome| assert_refused(outcome, Reason::BadCredentials, Code::Unauthenticated);
        scene.walk(Some(&revoked), refused).await;
    }
}

#[tokio::test]
async fn on_its_own_game_each_game_token_makes_the_calls_of_its_access_and_no_more() {
    let scene = Scene::with(with_keys(&[])).await;
    for access in GAME_TOKENS {
        for (method, client) in methods().into_iter().zip(scene.clients.iter().cycle()) {
            let (name, id) = (method.name(), request_id());
            scene.owner.create(&id, scripted(30, &[1]), &["ann", "bob"]).await;
            let token = game_token(&scene.owner, &id, access).await.unwrap();
            let outcome = call(&client.with_key(&token), &method, &id).await;
            let acts_on_a_game = names_a_game(&method)
                && !["CreateGame", "ImportGame", "DeleteGame", "PlayAgain"].contains(&name);
            match (access, name) {
                _ if READS_OF_A_SEAT.contains(&name) => assert_done(name, outcome),
                (Access::Roll, _) if CALLS_OF_A_ROLLER.contains(&name) => {
                    assert_done(name, outcome)
                }
                (Access::Join, "JoinGame") => assert_eq!(reason(&outcome), Reason::GameStarted),
                (Access::Host, _) if acts_on_a_game => assert_let_in(outcome),
                _ => assert_refused(outcome, Reason::NotAllowed, Code::PermissionDenied),
            }
        }
    }
}

#[tokio::test]
async fn a_guest_only_creates_games_and_designs_boards_with_or_without_keys_or_a_pass() {
    for (setup, pass) in [
        (with_keys(&["--allow-guests"]), None),
        (Setup::new().flags(&["--allow-guests"]), None),
        (with_keys(&["--guest-pass", "the club's pass"]), Some("the club's pass")),
    ] {
        let service = setup.start().await;
        let guest = pass.map_or(service.caller(), |pass| service.caller().with_key(pass));
        let made = guest.games().create_game(CreateGameRequest::default()).await.unwrap();
        let CreateGameResponse { game, host_token, .. } = made.into_inner();
        let game = game.unwrap();
        for (method, client) in methods().iter().flat_map(|method| {
            Client::all(service.address).into_iter().map(move |client| (method, client))
        }) {
            let client = pass.map_or(client.clone(), |pass| client.with_key(pass));
            let outcome = call(&client, method, &game.uid).await;
            // The walk's RenderBoard names a game, and not a board.
            let is_on_boards =
                method.parent_service().name() == "BoardService" && method.name() != "RenderBoard";
            if is_on_boards || method.name() == "CreateGame" {
                assert_let_in(outcome);
            } else {
                assert_refused(outcome, Reason::BadCredentials, Code::Unauthenticated);
            }
            // So many wrong passes would use up the address's tries.
            let wrong = if pass.is_some() { "sk_wrong" } else { "wrong" };
            let outcome = call(&client.with_key(wrong), method, &game.uid).await;
            assert_refused(outcome, Reason::BadCredentials, Code::Unauthenticated);
        }
        guest.boards().render_board(RenderBoardRequest::default()).await.unwrap();
        assert_eq!(guest.with_key(&host_token).get(&game.uid).await.unwrap(), game);
    }
}

#[tokio::test]
async fn every_method_lets_in_the_guests_key_on_a_guests_game_and_on_no_tenants() {
    let setup = with_keys(&["--allow-guests"]);
    std::fs::write(setup.path(KEYS_FILE), line("acme", ACME) + &line("@guests", GLOBEX)).unwrap();
    let scene = Scene::with(setup).await;
    let guest = scene.service.caller();
    for (method, client) in methods().into_iter().zip(scene.clients.iter().cycle()) {
        let uid = guest.create("", scripted(30, &[1]), &["ann", "bob"]).await.uid;
        let is_on_a_game =
            names_a_game(&method) && !["CreateGame", "ImportGame"].contains(&method.name());
        for (key, uid) in [(ACME, &uid), (GLOBEX, &scene.game.uid)].iter().filter(|_| is_on_a_game)
        {
            let outcome = call(&client.with_key(key), &method, uid).await;
            assert_refused(outcome, Reason::GameNotFound, Code::NotFound);
        }
        let outcome = call(&client.with_key(GLOBEX), &method, &uid).await;
        assert!(outcome.as_ref().err().is_none_or(|status| status.code() != Code::NotFound));
        assert_let_in(outcome);
    }
}

#[tokio::test]
async fn health_and_reflection_need_no_key() {
    let service = with_keys(&[]).start().await;
    let channel = service.caller().channel();
    HealthClient::new(channel.clone()).check(HealthCheckRequest::default()).await.unwrap();

    let message_request = Some(MessageRequest::ListServices(String::new()));
    let requests = futures_util::stream::iter([ServerReflectionRequest {
        message_request,
        host: String::new(),
    }]);
    let replies = ServerReflectionClient::new(channel).server_reflection_info(requests).await;
    let services = replies.unwrap().into_inner().message().await.unwrap();
    assert!(format!("{services:?}").contains("snakeladder.v1.GameService"));
}
